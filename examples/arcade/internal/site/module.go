package site

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/go-parlor/parlor/examples/arcade/internal/shrink"
)

const (
	library       = "github.com/go-parlor/parlor"
	modulePackage = library + "/examples/arcade/wasm"
)

// goCommand runs Go for WebAssembly, beside this file if its source is still
// here, and otherwise in the current folder.
func goCommand(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "go", args...)
	if _, file, _, ok := runtime.Caller(0); ok {
		if _, err := os.Stat(file); err == nil {
			cmd.Dir = filepath.Dir(file)
		}
	}
	cmd.Env = append(cmd.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0")
	return cmd
}

// goRuntime returns the script that runs a module. It must be of the same release as the compiler.
func goRuntime(ctx context.Context) ([]byte, error) {
	root, err := goCommand(ctx, "env", "GOROOT").Output()
	if err != nil {
		return nil, fmt.Errorf("building the site needs Go, though -site can serve an exported one: %w", err)
	}
	return os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", runtimeFile))
}

// addModule builds the module, and adds it and the weights that only the worker needs.
func (s Site) addModule(ctx context.Context, report func(step string)) error {
	dir, err := os.MkdirTemp("", "parlor-arcade-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir) //nolint:errcheck // it is a temporary folder
	file := filepath.Join(dir, "parlor.wasm")
	if err := compile(ctx, file, report); err != nil {
		return err
	}
	module, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	weights, err := embeddedWeights(ctx)
	if err != nil {
		return err
	}
	report("compressing")
	if small, err := shrink.Module(module, weights); err == nil { // otherwise it is only larger
		module = small
		maps.Copy(s, weights)
	}
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, 8) // a valid level; 9 takes seconds more, and gains little
	_, err = packer.Write(module)
	err = errors.Join(err, packer.Close())
	s[ModuleFile] = packed.Bytes()
	return err
}

// embeddedWeights returns the .bin files that the module embeds. Each is named
// by its contents, so that no cache can pair it with another release's module.
func embeddedWeights(ctx context.Context) (map[string][]byte, error) {
	const format = `{{$dir := .Dir}}{{range .EmbedFiles}}{{$dir}}/{{.}}{{"\n"}}{{end}}`
	list, err := goCommand(ctx, "list", "-deps", "-f", format, modulePackage).Output()
	if err != nil {
		return nil, fmt.Errorf("cannot list the module's files: %w", err)
	}
	weights := map[string][]byte{}
	for file := range strings.SplitSeq(string(list), "\n") {
		if filepath.Ext(file) != ".bin" {
			continue
		}
		data, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		weights[fmt.Sprintf("weights/%.8x.bin", sha256.Sum256(data))] = data
	}
	return weights, nil
}

// coldPackages take no part in a search, and are smaller without inlining.
var coldPackages = []string{
	"encoding/json", "encoding/xml", "fmt", "reflect", "strconv", "internal/strconv", "time", "text/...", "os", "syscall",
	library + "/examples/...", library + "/game/...", library + "/internal/notation", library + "/internal/svg",
}

func compile(ctx context.Context, file string, report func(step string)) error {
	report("compiling")
	args := []string{"build", "-v", "-trimpath", "-buildvcs=false", "-ldflags=-w", "-o", file}
	for _, pattern := range coldPackages {
		args = append(args, "-gcflags="+pattern+"=-l")
	}
	cmd := goCommand(ctx, append(args, modulePackage)...)
	output, err := cmd.StderrPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	var complaints strings.Builder
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if line := lines.Text(); strings.Contains(line, " ") {
			fmt.Fprint(&complaints, "\n", line)
		} else {
			report("compiling " + line) // -v names each package as it starts
		}
	}
	if err := cmd.Wait(); err != nil {
		return fmt.Errorf("cannot build the WebAssembly module, which needs a checkout of Parlor: %w%s", errors.Join(ctx.Err(), err), &complaints)
	}
	return nil
}
