package promises

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-parlor/parlor/internal/gametest"
)

// standard is what a fragment may use without importing it, besides Parlor's packages.
var standard = strings.Fields("context errors fmt io log math/rand/v2 net/http os os/exec runtime slices strings testing time encoding/json encoding/gob bytes")

// TestGoBlocksCompile type-checks every Go block of the manual. A block is a whole
// program, declarations, or statements that follow those of the page's earlier
// blocks. What a page takes as given is declared in testdata/given.
func TestGoBlocksCompile(t *testing.T) {
	packages := slices.Concat(publicPackages(t), standard)
	compiled := compiledPackages(t, packages)
	pages := slices.Concat(gametest.Must(filepath.Glob(root+"/docs/*.md")), gametest.Must(filepath.Glob(root+"/examples/*/*.md")), []string{root + "/README.md"})
	checked := 0
	for _, page := range pages {
		for _, source := range sourcesOf(page, packages) {
			checked++
			for _, err := range typeCheck(source, compiled) {
				t.Error(err)
			}
		}
	}
	if checked == 0 {
		t.Error("no block was found")
	}
	broken := source{text: "package main\nimport \"fmt\"\nfunc main() { fmt.Prnt() }"}
	gametest.Equal(t, "the faults in a broken block", len(typeCheck(broken, compiled)), 1)
}

// source is a file made of blocks.
type source struct {
	text     string
	fragment bool // it may leave variables and imports unused
}

func sourcesOf(page string, packages []string) (sources []source) {
	var declarations, statements []string
	text := read(page)
	for _, at := range goBlock.FindAllStringSubmatchIndex(text, -1) {
		code := text[at[2]:at[3]]
		block := fmt.Sprintf("\n//line %s:%d\n%s", filepath.Base(page), 1+strings.Count(text[:at[2]], "\n"), code)
		switch {
		case parses(code):
			sources = append(sources, source{text: block})
		case strings.HasPrefix(code, "import "):
			sources = append(sources, source{text: "package manual" + block, fragment: true})
		case parses("package manual\n" + code):
			declarations = append(declarations, block)
		default:
			statements = append(statements, "{"+block)
		}
	}
	if len(declarations)+len(statements) == 0 {
		return sources
	}
	var file strings.Builder
	file.WriteString("package manual\n")
	for _, path := range packages {
		fmt.Fprintf(&file, "import %q\n", path)
	}
	given, _ := os.ReadFile("testdata/given/" + strings.TrimSuffix(filepath.Base(page), ".md") + ".txt") // most pages have none
	fmt.Fprintf(&file, "var ctx context.Context\n%s\n%s\n", given, strings.Join(declarations, ""))
	fmt.Fprintf(&file, "func _() error {%s%s\nreturn nil}", strings.Join(statements, ""), strings.Repeat("}", len(statements)))
	return append(sources, source{text: file.String(), fragment: true})
}

func parses(code string) bool {
	_, err := parser.ParseFile(token.NewFileSet(), "", code, 0)
	return err == nil
}

func typeCheck(s source, compiled types.Importer) (faults []error) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "given", s.text, 0)
	if err != nil {
		return []error{err}
	}
	config := types.Config{Importer: compiled, Error: func(err error) {
		if message := err.Error(); !s.fragment || !strings.Contains(message, " and not used") {
			faults = append(faults, err)
		}
	}}
	_, _ = config.Check("manual", files, []*ast.File{file}, nil) // Error has had them all
	return faults
}
