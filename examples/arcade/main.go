// Arcade plays Parlor's games in a browser, alone or in online rooms.
//
//	go run ./examples/arcade
//
// See -help, docs/arcade.md and docs/rooms.md.
package main

import (
	"context"
	"fmt"
	"io"
	"time"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/examples/arcade/internal/site"
	"github.com/go-parlor/parlor/internal/cli"
	"github.com/go-parlor/parlor/internal/files"
)

func main() { cli.Main("arcade", run) }

func run(ctx context.Context, args []string, std cli.Streams) error {
	o, err := parseOptions(args, std.Out)
	if err != nil {
		return err
	}
	ctx, stop := cli.Interruptible(ctx)
	defer stop()
	if o.export != "" {
		return export(ctx, o.export, std)
	}
	return serve(ctx, o, std)
}

func export(ctx context.Context, dir string, std cli.Streams) error {
	if err := site.CheckFolder(dir); err != nil {
		return err
	}
	s, err := build(ctx, std.Err)
	if err != nil {
		return err
	}
	var saver files.Saver
	err = s.Export(&saver, dir)
	fmt.Fprint(std.Out, saver.Report())
	if err != nil {
		return err
	}
	fmt.Fprintf(std.Out, "Wrote the site to %s. Put it on any static host, or serve it with -site %[1]s.\n", dir)
	return nil
}

// build makes the site, and on a terminal shows each step.
func build(ctx context.Context, progress io.Writer) (site.Site, error) {
	fmt.Fprintln(progress, "Building the WebAssembly module. Only the first time is slow.")
	began, steps := time.Now(), io.Discard
	if cli.IsTerminal(progress) {
		steps = progress
	}
	s, err := site.Build(ctx, parlor.Games(), func(step string) { fmt.Fprintf(steps, "\r  %.76s\x1b[K", step) })
	fmt.Fprint(steps, "\r\x1b[K")
	if err == nil {
		fmt.Fprintf(progress, "Built in %.1f s: %.2f MB compressed.\n", time.Since(began).Seconds(), float64(len(s[site.ModuleFile]))/1e6)
	}
	return s, err
}
