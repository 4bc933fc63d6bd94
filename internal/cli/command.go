// Package cli is the command line that Parlor's programs share: flags
// anywhere, a game by name, its settings as key=value, and a record to start from.
package cli

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"github.com/go-parlor/parlor/game"
)

// Streams are a program's standard input, output and error.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// Env is what a command has besides its arguments.
type Env struct {
	Streams
	Games   game.Set
	Program string // what is typed before the command's name, such as parlor; it may be empty
}

// Typed returns a command line with the program's name in front.
func (e Env) Typed(line string) string { return strings.TrimSpace(e.Program + " " + line) }

// Program is the whole of a program but for its process, so that tests can run it.
type Program func(ctx context.Context, args []string, std Streams) error

// Main runs a program and exits: with 2 after a mistake in the command line,
// and with 1 after any other error.
func Main(name string, run Program) {
	std := Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}
	os.Exit(Report(std.Err, name, run(context.Background(), os.Args[1:], std)))
}

// Report prints a program's error, if it has one, and returns its exit status.
func Report(out io.Writer, name string, err error) (status int) {
	switch {
	case err == nil, errors.Is(err, flag.ErrHelp):
		return 0
	case errors.As(err, new(usageError)):
		fmt.Fprintf(out, "%s: %v\nSee %[1]s -help.\n", name, err)
		return 2
	}
	fmt.Fprintf(out, "%s: %v\n", name, err)
	return 1
}

type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

// Usage returns the error of a mistake in the command line.
func Usage(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// Interruptible returns a context that the first Ctrl-C ends, so that a long
// run can report what it has. A second one ends the process.
func Interruptible(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

// IsTerminal reports whether a stream is a terminal, or a device like one.
func IsTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// Command is a command line. A program adds its own flags, and then calls Parse.
type Command struct {
	*flag.FlagSet
	// Dialect is the notation of the records to read and write.
	Dialect string

	env                    Env
	usage                  string
	load, position, config string
}

// NewCommand returns a command line with the flags that choose a start. The
// usage is the top of its help, where {name} stands for what is typed to run it.
func NewCommand(name, usage string, env Env) *Command {
	c := &Command{FlagSet: flag.NewFlagSet(name, flag.ContinueOnError), env: env, usage: usage}
	c.SetOutput(io.Discard)
	c.StringVar(&c.load, "load", "", "start from the record or position in a `file`; - is standard input")
	c.StringVar(&c.position, "position", "", "start from this `text`: a position, moves, or both")
	c.StringVar(&c.config, "config", "", "take settings from this `JSON`, or from a file of it")
	c.StringVar(&c.Dialect, "dialect", "", "the `notation` of records, where a game has several"+dialects(env.Games))
	return c
}

// Parse reads the flags, wherever they stand before a --, and returns the other
// words. After printing the help it returns [flag.ErrHelp].
func (c *Command) Parse(args []string) (words []string, err error) {
	for rest := args; len(rest) > 0; {
		if err := c.FlagSet.Parse(rest); errors.Is(err, flag.ErrHelp) {
			c.help(args)
			return nil, err
		} else if err != nil {
			return nil, Usage("%.200s", err.Error())
		}
		if read := len(rest) - c.NArg(); c.NArg() == 0 || read > 0 && rest[read-1] == "--" {
			return append(words, c.Args()...), nil
		}
		words, rest = append(words, c.Arg(0)), c.Args()[1:]
	}
	return words, nil
}

// Given reports whether a flag was on the command line.
func (c *Command) Given(name string) (given bool) {
	c.Visit(func(f *flag.Flag) { given = given || f.Name == name })
	return given
}

// Only refuses any flag but those that apply to a mode, so that none is silently ignored.
func (c *Command) Only(mode string, names ...string) (err error) {
	c.Visit(func(f *flag.Flag) {
		if !slices.Contains(names, f.Name) {
			err = Usage("-%s does not apply to %s", f.Name, mode)
		}
	})
	return err
}
