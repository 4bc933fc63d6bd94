// Package cmd is the commands of the program parlor, for any games: play,
// analyze, solve, draw, match, speak and referee.
//
// A program for a game of your own is one line:
//
//	func main() { cmd.Main(game.Define(game.Spec[State, Move]{Name: "chomp", Start: start})) }
//
// The manual is docs/programs.md.
package cmd

import (
	"context"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-parlor/parlor/cmd/internal/analyze"
	"github.com/go-parlor/parlor/cmd/internal/draw"
	"github.com/go-parlor/parlor/cmd/internal/match"
	"github.com/go-parlor/parlor/cmd/internal/play"
	"github.com/go-parlor/parlor/cmd/internal/referee"
	"github.com/go-parlor/parlor/cmd/internal/solve"
	"github.com/go-parlor/parlor/cmd/internal/speak"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/cli"
	"github.com/go-parlor/parlor/internal/text"
)

type command struct {
	name, summary string
	run           func(context.Context, []string, cli.Env) error
}

var commands = []command{
	{name: "play", summary: "play at a prompt, against people or machines", run: play.Run},
	{name: "analyze", summary: "show the best lines in a position, or review a game", run: analyze.Run},
	{name: "solve", summary: "prove who wins, and how", run: solve.Run},
	{name: "draw", summary: "draw a position as SVG", run: draw.Run},
	{name: "match", summary: "play many games between machines, and compare them", run: match.Run},
	{name: "speak", summary: "be an engine for another program", run: speak.Run},
	{name: "referee", summary: "offer the rules as JSON lines, or check a port against them", run: referee.Run},
}

// Main runs the command that the process's arguments name, and exits. Where there
// is only one game, its name may be left out of a command line.
//
// It panics if there is no game, if one is nil, or if two have the same name.
func Main(games ...*game.Game) {
	os.Exit(run(context.Background(), os.Args[1:], cli.Env{
		Streams: cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr},
		Games:   games,
		Program: strings.TrimSuffix(filepath.Base(os.Args[0]), ".exe"),
	}))
}

// Run is [Main] without the process. The first argument is the command's name.
// It prints any error, and returns the exit status: 0 for success, 2 for a
// mistake in the command line, and 1 for any other failure.
func Run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer, games ...*game.Game) (status int) {
	return run(ctx, args, cli.Env{Streams: cli.Streams{In: stdin, Out: stdout, Err: stderr}, Games: games})
}

func run(ctx context.Context, args []string, env cli.Env) (status int) {
	checkGames(env.Games)
	if len(args) > 1 && args[0] == "help" {
		args = slices.Concat(args[1:], []string{"-help"})
	}
	for _, c := range commands {
		if len(args) > 0 && strings.EqualFold(args[0], c.name) {
			return cli.Report(env.Err, env.Typed(c.name), c.run(ctx, args[1:], env))
		}
	}
	if env.Program == "" {
		env.Program = "parlor"
	}
	return cli.Report(env.Err, env.Program, help(args, env))
}

func checkGames(games game.Set) {
	if len(games) == 0 || slices.Contains(games, nil) {
		panic("cmd: it needs one game or more, and none may be nil")
	}
	for i, g := range games {
		if slices.ContainsFunc(games[:i], func(other *game.Game) bool { return other.Name() == g.Name() }) {
			panic("cmd: two games have the name " + g.Name())
		}
	}
}

// help answers arguments that name no command.
func help(args []string, env cli.Env) error {
	if len(args) > 0 && !slices.Contains([]string{"help", "h"}, strings.TrimLeft(args[0], "-")) {
		var names []string
		for _, c := range commands {
			names = append(names, c.name)
		}
		return cli.Usage("%s is not a command: choose from %s", text.Quote(args[0]), strings.Join(names, ", "))
	}
	fmt.Fprintf(env.Out, "Usage: %s COMMAND GAME [key=value ...] ...\n\nCommands (add -help for more):\n", env.Program)
	table := cli.Table(env.Out)
	for _, c := range commands {
		fmt.Fprintf(table, "  %s\t%s\n", c.name, c.summary)
	}
	if err := table.Flush(); err != nil {
		return err
	}
	fmt.Fprintln(env.Out, "\nGames:")
	cli.ListGames(env.Out, env.Games)
	return flag.ErrHelp
}
