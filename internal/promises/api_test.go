package promises

import (
	"flag"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/go-parlor/parlor/internal/gametest"
)

var extend = flag.Bool("extend", false, "add new exported names to the API baseline")

const (
	module   = "github.com/go-parlor/parlor"
	root     = "../.."
	baseline = "testdata/api.txt"
)

// goCommand runs the go command in a folder, and returns what it prints.
func goCommand(t *testing.T, dir string, args ...string) string {
	t.Helper()
	if _, err := exec.LookPath("go"); err != nil || gametest.Race {
		t.Skip("this needs the go command, and has no use for the race detector")
	}
	var errors strings.Builder
	command := exec.Command("go", args...)
	command.Dir, command.Stderr = dir, &errors
	out, err := command.Output()
	if err != nil {
		t.Fatalf("go %s: %v\n%s", strings.Join(args, " "), err, &errors)
	}
	return string(out)
}

// TestAPI holds the exported API to the baseline, which has a line for each
// thing that a program can rely on. Changing one of them removes its line.
func TestAPI(t *testing.T) {
	today := exportedAPI(t)
	promised := strings.Split(strings.TrimSpace(string(gametest.Must(os.ReadFile(baseline)))), "\n")
	for _, line := range promised {
		if !slices.Contains(today, line) {
			t.Errorf("an incompatible change; this is gone: %s", line)
		}
	}
	if *extend && !t.Failed() {
		gametest.NoError(t, os.WriteFile(baseline, []byte(strings.Join(today, "\n")+"\n"), 0o644))
		return
	}
	for _, line := range today {
		if !slices.Contains(promised, line) {
			t.Errorf("not in the baseline; if it is to be promised, run this test with -extend: %s", line)
		}
	}
}

func publicPackages(t *testing.T) (public []string) {
	for _, path := range strings.Fields(goCommand(t, root, "list", "-f", `{{if ne .Name "main"}}{{.ImportPath}}{{end}}`, "./...")) {
		if !slices.Contains(strings.Split(path, "/"), "internal") {
			public = append(public, path)
		}
	}
	return public
}

// compiledPackages returns an importer of the packages, and of all that they import.
func compiledPackages(t *testing.T, paths []string) types.Importer {
	exportFiles := map[string]string{}
	listing := goCommand(t, root, append([]string{"list", "-export", "-deps", "-f", "{{.ImportPath}} {{.Export}}"}, paths...)...)
	for line := range strings.Lines(listing) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		exportFiles[path] = file
	}
	return importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(exportFiles[path]) })
}

func exportedAPI(t *testing.T) (lines []string) {
	public := publicPackages(t)
	compiled := compiledPackages(t, public)
	for _, path := range public {
		pkg := gametest.Must(compiled.Import(path))
		for _, name := range pkg.Scope().Names() {
			for _, feature := range features(pkg.Scope().Lookup(name)) {
				lines = append(lines, strings.TrimPrefix(path, module+"/")+": "+feature)
			}
		}
	}
	slices.Sort(lines)
	return lines
}

// features describes an object, leaving out what no program can depend on:
// private fields and the names of parameters.
func features(object types.Object) []string {
	if !object.Exported() {
		return nil
	}
	switch object := object.(type) {
	case *types.Const:
		return []string{fmt.Sprintf("const %s %s = %s", object.Name(), spell(object.Type()), object.Val().ExactString())}
	case *types.Func:
		return []string{"func " + object.Name() + signature(object.Signature())}
	case *types.TypeName:
		if named, ok := object.Type().(*types.Named); ok {
			return typeFeatures(named)
		}
		return []string{"type " + object.Name() + " = " + spell(types.Unalias(object.Type()))}
	}
	return []string{"var " + object.Name() + " " + spell(object.Type())}
}

func typeFeatures(named *types.Named) (lines []string) {
	name := named.Obj().Name()
	declared := "type " + name + typeParameters(named.TypeParams())
	if fields, ok := named.Underlying().(*types.Struct); ok {
		lines = append(lines, declared+" struct")
		if types.Comparable(named) {
			lines = append(lines, "type "+name+" is comparable")
		}
		for field := range fields.Fields() {
			if field.Exported() {
				lines = append(lines, fmt.Sprintf("field %s.%s %s", name, field.Name(), spell(field.Type())))
			}
		}
	} else {
		// An interface is one line, since adding a method breaks its implementers.
		lines = append(lines, declared+" "+spell(named.Underlying()))
	}
	for method := range named.Methods() {
		receiver := name
		if _, ok := method.Signature().Recv().Type().(*types.Pointer); ok {
			receiver = "(*" + name + ")"
		}
		if method.Exported() {
			lines = append(lines, "method "+receiver+"."+method.Name()+signature(method.Signature()))
		}
	}
	return lines
}

func spell(typ types.Type) string { return types.TypeString(typ, (*types.Package).Name) }

func typeParameters(list *types.TypeParamList) string {
	var words []string
	for parameter := range list.TypeParams() {
		words = append(words, parameter.Obj().Name()+" "+spell(parameter.Constraint()))
	}
	if len(words) == 0 {
		return ""
	}
	return "[" + strings.Join(words, ", ") + "]"
}

func signature(s *types.Signature) string {
	unnamed := func(tuple *types.Tuple) *types.Tuple {
		var variables []*types.Var
		for v := range tuple.Variables() {
			variables = append(variables, types.NewParam(token.NoPos, nil, "", v.Type()))
		}
		return types.NewTuple(variables...)
	}
	plain := types.NewSignatureType(nil, nil, nil, unnamed(s.Params()), unnamed(s.Results()), s.Variadic())
	return typeParameters(s.TypeParams()) + strings.TrimPrefix(spell(plain), "func")
}

func TestTheLibraryImportsOnlyTheStandardLibrary(t *testing.T) {
	for _, path := range strings.Fields(goCommand(t, root, "list", "-deps", "-f", "{{if not .Standard}}{{.ImportPath}}{{end}}",
		".", "./board/...", "./game/...", "./search/...", "./quoridor", "./quinto", "./accordion", "./linksix", "./turtle")) {
		if !strings.HasPrefix(path, module) {
			t.Errorf("the library imports %s", path)
		}
	}
}
