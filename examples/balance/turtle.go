package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/go-parlor/parlor/examples/balance/internal/report"
	"github.com/go-parlor/parlor/examples/balance/internal/survey"
	"github.com/go-parlor/parlor/examples/balance/internal/turtlelab"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/cli"
	"github.com/go-parlor/parlor/internal/files"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/turtle"
)

const boardUsage = `
Turtle Burglars has further questions: what a lost turn costs, how many laps a
win takes, and what the starting tokens, the tokens to win and the shortcut
should be. With no GAME, balance asks those alone, with the seats and the length.

  balance -print text > mine.txt      start a board of your own
  balance turtle mine.txt             study it
  balance -players 2                  add the exact figures for best play
  balance -sweep die=4..8 -sweep tile-9=-3..6:3

These numbers of a board can be swept:
` + turtlelab.KnobHelp

var (
	// boardFlags apply only to a board, and gameFlags only where a game is named.
	boardFlags = []string{"turns", "exact", "print"}
	gameFlags  = []string{"levels", "opening", "time", "load", "position", "config", "dialect"}
)

// namesNoGame reports whether the command line has a board file or nothing in
// place of GAME. A file that exists comes before a game of the same name.
func (c *command) namesNoGame() bool {
	if slices.ContainsFunc(gameFlags, c.Given) {
		return false
	}
	if len(c.words) == 0 || c.words[0] == "" {
		return true
	}
	if info, err := os.Stat(c.words[0]); err == nil && !info.IsDir() {
		return true
	}
	_, err := c.env.Games.Find(c.words[0])
	return err != nil && strings.ContainsAny(c.words[0], `./\`)
}

// hasBoard reports whether the questions about a board apply. They are about
// whole games, and so not about one that is under way.
func hasBoard(start *cli.Start) bool { return start.Game == turtle.Game() && start.Text == "" }

// studyBoardFile asks only the questions about a board.
func (c *command) studyBoardFile(ctx context.Context) (err error) {
	if len(c.words) > 1 {
		return cli.Usage("give one board file, not both %q and %q", c.words[0], c.words[1])
	}
	o := c.studyOptions()
	if path := strings.Join(c.words, ""); path != "" {
		o.Name = filepath.Base(path)
		if o.Board, err = readBoard(path); err != nil {
			return err
		}
	}
	o.Players, o.Sweeps = cmp.Or(c.players, len(o.Board.StartTokens)), c.sweeps
	study, err := turtlelab.New(o)
	if err != nil {
		return cli.Usage("%w", err)
	}
	if c.print != "" {
		return printBoard(c.env.Out, o.Board, c.print)
	}
	return c.publish(ctx, study.Run)
}

// studyBoard asks the questions about a board, and those for every game.
func (c *command) studyBoard(ctx context.Context, start *cli.Start, paths []string) error {
	o, err := c.chooseBoard(start, paths)
	if err != nil {
		return err
	}
	var ofSettings []string
	for _, spec := range c.sweeps {
		if sweepsSetting(o, spec) {
			ofSettings = append(ofSettings, spec)
		} else {
			o.Sweeps = append(o.Sweeps, spec)
		}
	}
	study, err := turtlelab.New(o)
	if err != nil {
		return cli.Usage("%w", err)
	}
	if c.print != "" {
		return printBoard(c.env.Out, o.Board, c.print)
	}
	policy, _ := turtlelab.NewPolicy(c.policy) // the study has checked it
	general := c.surveyOptions(untyped(policy))
	general.Sweeps, general.MaxMoves = ofSettings, study.MaxMoves
	s, err := survey.New(start, general)
	if err != nil {
		return err
	}
	return c.publish(ctx, func(ctx context.Context, stderr io.Writer) (report.Report, error) {
		own, err := study.Run(ctx, stderr)
		if err != nil {
			return report.Report{}, err
		}
		surveyed, err := s.Run(ctx, stderr)
		return survey.Extend(own, surveyed), err
	})
}

// studyOptions are for the standard board, and lack the players and the sweeps.
func (c *command) studyOptions() turtlelab.Options {
	return turtlelab.Options{
		Name:     "the standard board",
		Board:    turtle.StandardBoard(),
		Policy:   c.policy,
		Games:    c.games,
		MaxMoves: c.maxMoves,
		Turns:    c.turns,
		Workers:  c.workers,
		Seed:     c.seed,
		Exact:    c.exact,
	}
}

// chooseBoard settles the board and the players, both in the options and in start.
func (c *command) chooseBoard(start *cli.Start, paths []string) (turtlelab.Options, error) {
	o := c.studyOptions()
	if err := c.applyPlayers(start); err != nil {
		return o, err
	}
	switch {
	case len(paths) > 1, len(paths) == 1 && start.More.Has("board"):
		return o, cli.Usage("give one board file")
	case len(paths) == 1:
		b, err := readBoard(paths[0])
		if errors.Is(err, fs.ErrNotExist) {
			return o, cli.Usage("%.200q is neither a board file nor a setting such as key=value", paths[0])
		} else if err != nil {
			return o, err
		}
		o.Name, start.More["board"] = filepath.Base(paths[0]), b.String()
		everySeat := strconv.Itoa(len(b.StartTokens))
		start.More["players"] = cmp.Or(start.More["players"], start.Settings["players"], everySeat)
	case start.More.Has("board"):
		o.Name = "your board"
	}
	state, err := start.Start(start.More)
	if err != nil {
		return o, cli.Usage("%w", err)
	}
	own, _ := game.As[turtle.State](state)
	o.Board, o.Players = own.Config().Board, own.Players()
	if changes := survey.DescribeSettings(start, "board", "players"); changes != "" {
		o.Name += ", with " + changes
	}
	return o, nil
}

// sweepsSetting tells a sweep of one of the game's settings from one of a board's
// numbers. A name that is both is the number, unless the values are lists.
func sweepsSetting(o turtlelab.Options, spec string) bool {
	name, values, _ := strings.Cut(spec, "=")
	_, isSetting := turtle.Game().Setting(name)
	return isSetting && (!o.IsKnob(spec) || strings.Contains(values, "/"))
}

func readBoard(path string) (*turtle.Board, error) {
	content, err := files.Read(path)
	if err != nil {
		return nil, err
	}
	b, err := turtle.ParseBoard(content)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return b, nil
}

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

// untyped lets a player of the game's own states take part in a survey.
func untyped(p search.Player[turtle.State, turtle.Move]) survey.Player {
	choose := func(ctx context.Context, s game.State, rng *rand.Rand) (game.Move, error) {
		own, _ := game.As[turtle.State](s)
		m, err := p.Choose(ctx, own, rng)
		return game.MoveOf(m), err
	}
	return search.PlayerFunc[game.State, game.Move](choose)
}
