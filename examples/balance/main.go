// Balance is a lab for designers of Turtle Burglars boards. It plays a board
// many thousands of times, and reports whether it is fair and what each of its
// numbers does.
//
//	go run ./examples/balance [flags] [board file]
//
// See -help, or docs/balance.md.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"

	"github.com/go-parlor/parlor/internal/files"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	status := exitStatus(run(ctx, os.Args[1:], os.Stdout, os.Stderr), os.Stderr)
	stop()
	os.Exit(status)
}

func exitStatus(err error, stderr io.Writer) int {
	switch {
	case err == nil, errors.Is(err, flag.ErrHelp):
		return 0
	case errors.Is(err, context.Canceled):
		fmt.Fprintln(stderr, "balance: interrupted, so nothing was written")
		return 130
	case errors.As(err, new(usageError)):
		fmt.Fprintf(stderr, "balance: %v (see -help)\n", err)
		return 2
	}
	fmt.Fprintln(stderr, "balance:", err)
	return 1
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	o, err := parseOptions(args, stdout)
	if err != nil {
		return err
	}
	if o.print != "" {
		return printBoard(stdout, o.board, o.print)
	}
	// Before the work, so that none is wasted on a folder that cannot be made.
	if err := os.MkdirAll(o.out, 0o755); err != nil {
		return err
	}
	s, err := conduct(ctx, o, stderr)
	if err != nil {
		return err
	}
	r := NewReport(s)
	r.Summarize(stdout)
	var saver files.Saver
	err = r.Save(&saver, o.out)
	fmt.Fprint(stdout, saver.Report())
	if err != nil {
		return err
	}
	fmt.Fprintf(stdout, "Wrote %s, and its tables as CSV beside it.\n", filepath.Join(o.out, PageFile))
	return nil
}
