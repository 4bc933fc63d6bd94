package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/go-parlor/parlor/internal/files"
	"github.com/go-parlor/parlor/turtle"
)

const usage = `Balance plays a Turtle Burglars board many thousands of times, and reports
whether the seats are fair, what a lost turn costs, how many laps a win takes,
and what the tokens to win and the shortcut should be.

Usage: balance [flags] [board file]

With no file it studies the standard board. It prints a summary, and writes
report.html and a CSV file for each table.

  balance -print text > mine.txt      start a board of your own
  balance mine.txt                    study it
  balance -players 2                  add the exact figures for best play
  balance -sweep die=4..8 -sweep tile-9=-3..6:3

A sweep is NAME=FROM..TO, NAME=FROM..TO:STEP or NAME=A,B,C. The names are:
` + knobHelp + `
Flags:
`

// usageError is a mistake in the command line.
type usageError struct{ error }

type options struct {
	name     string // of the board
	board    *turtle.Board
	players  int
	policy   string
	games    int
	maxMoves int
	turns    int
	workers  int
	seed     uint64
	exact    bool
	sweeps   []sweep
	out      string
	print    string
}

const maxGames = 100_000_000

func parseOptions(args []string, help io.Writer) (o options, err error) {
	var sweeps []string
	flags := flag.NewFlagSet("balance", flag.ContinueOnError)
	flags.IntVar(&o.players, "players", 0, "2 to 4 (default: every seat that the board has start tokens for)")
	flags.StringVar(&o.policy, "policy", "medium", "how everyone plays: a bot's `level` (easy, medium, hard or expert), or model,\nwhich never takes the shortcut; hard and expert need far fewer -games")
	flags.IntVar(&o.games, "games", 10_000, "games for each step of a sweep; the board itself gets 10 times as many")
	flags.IntVar(&o.maxMoves, "max-moves", 10_000, "moves after which a game counts as unfinished")
	flags.IntVar(&o.turns, "turns", 20, "how many turns you would like each player to have in a game")
	flags.IntVar(&o.workers, "workers", runtime.GOMAXPROCS(0), "cores to use, which never changes the results")
	flags.Uint64Var(&o.seed, "seed", 1, "decides the dice")
	flags.BoolVar(&o.exact, "exact", true, "solve each board when there are two players; -exact=false is quicker")
	flags.Func("sweep", "vary a number of the board, as in `die=4..8`; may be repeated", func(s string) error {
		sweeps = append(sweeps, s)
		return nil
	})
	flags.StringVar(&o.out, "out", "balance-report", "the `folder` to write to")
	flags.StringVar(&o.print, "print", "", "only check the board, and print it in this `format`: text or json")
	file, err := parseFlags(flags, args, help)
	if err != nil {
		return o, err
	}
	if err := o.load(file); err != nil {
		return o, err
	}
	if err := cmp.Or(o.validate(), o.parseSweeps(sweeps)); err != nil {
		return o, usageError{err}
	}
	return o, nil
}

// parseFlags takes flags on both sides of the file's name.
func parseFlags(flags *flag.FlagSet, args []string, help io.Writer) (file string, err error) {
	flags.SetOutput(io.Discard)
	if err = flags.Parse(args); err == nil && flags.NArg() > 0 {
		file = flags.Arg(0)
		err = flags.Parse(flags.Args()[1:])
	}
	switch {
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprint(help, usage)
		flags.SetOutput(help)
		flags.PrintDefaults()
		return "", err
	case err != nil:
		return "", usageError{err}
	case flags.NArg() > 0:
		return "", usageError{fmt.Errorf("give one board file, not both %q and %q", file, flags.Arg(0))}
	}
	return file, nil
}

func (o *options) load(path string) (err error) {
	o.name, o.board = "the standard board", turtle.StandardBoard()
	if path != "" {
		o.name = filepath.Base(path)
		if o.board, err = readBoard(path); err != nil {
			return err
		}
	}
	o.players = cmp.Or(o.players, len(o.board.StartTokens))
	return nil
}

func readBoard(path string) (*turtle.Board, error) {
	text, err := files.Read(path)
	if err != nil {
		return nil, err
	}
	b, err := turtle.ParseBoard(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return b, nil
}

func (o *options) validate() error {
	switch {
	case o.games < 1 || o.games > maxGames:
		return fmt.Errorf("-games is %d, and must be 1..%d", o.games, maxGames)
	case min(o.maxMoves, o.turns, o.workers) < 1:
		return errors.New("-max-moves, -turns and -workers must each be at least 1")
	case !slices.Contains([]string{"", "text", "json"}, o.print):
		return fmt.Errorf("-print is %q, and must be text or json", o.print)
	}
	if _, err := newPolicy(o.policy); err != nil {
		return err
	}
	_, err := o.start(o.board)
	return err
}

func (o *options) parseSweeps(specs []string) error {
	for _, spec := range specs {
		s, err := parseSweep(spec, o.board, o.players)
		if err != nil {
			return fmt.Errorf("-sweep %s: %w", spec, err)
		}
		if slices.ContainsFunc(o.sweeps, func(earlier sweep) bool { return earlier.name == s.name }) {
			return fmt.Errorf("%s is swept twice", s.name)
		}
		o.sweeps = append(o.sweeps, s)
	}
	return nil
}

func (o *options) start(b *turtle.Board) (turtle.State, error) {
	return turtle.New(turtle.Config{Players: o.players, Board: b})
}

// solves reports whether the study has exact figures.
func (o *options) solves() bool { return o.exact && o.players == 2 }

// fairShare is what each seat would win in a fair game.
func (o *options) fairShare() float64 { return 1 / float64(o.players) }

func printBoard(w io.Writer, b *turtle.Board, format string) error {
	if format == "text" {
		_, err := fmt.Fprint(w, b)
		return err
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(b)
}
