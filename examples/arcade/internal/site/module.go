package site

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

const modulePackage = "github.com/go-parlor/parlor/examples/arcade/wasm"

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

// buildModule returns the module, compressed.
func buildModule(ctx context.Context, report func(step string)) ([]byte, error) {
	dir, err := os.MkdirTemp("", "parlor-arcade-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir) //nolint:errcheck // it is a temporary folder
	file := filepath.Join(dir, "parlor.wasm")
	if err := compile(ctx, file, report); err != nil {
		return nil, err
	}
	module, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	report("compressing")
	if joined, err := joinSegments(module); err == nil { // otherwise it is only larger
		module = joined
	}
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, 7) // a valid level; those above it take seconds
	_, err = packer.Write(module)
	err = errors.Join(err, packer.Close())
	return packed.Bytes(), err
}

func compile(ctx context.Context, file string, report func(step string)) error {
	report("compiling")
	cmd := goCommand(ctx, "build", "-v", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", file, modulePackage)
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
