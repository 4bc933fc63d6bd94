// Package play is the command that plays a game at a prompt, between people and machines.
package play

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game/session"
	"github.com/go-parlor/parlor/internal/cli"
	"github.com/go-parlor/parlor/search"
)

const usage = `Usage: {name} GAME [key=value ...] [PLAYER ...]

Plays a game at a prompt, or from a pipe. Type help there for the commands.

The players sit in order, and the last one fills the seats that are left. Each
is human, a bot (easy, medium, hard, expert) or an engine (random, greedy,
minimax:depth=3, expectimax:nodes=1000, mcts:time=1s). The default is human medium,
or the players that a save names.
`

const human = "human"

// Run is the command.
func Run(ctx context.Context, args []string, env cli.Env) error {
	command := cli.NewCommand("play", usage, env)
	c := &console{out: env.Out, input: newInput(env.Streams), onScreen: cli.IsTerminal(env.In) && cli.IsTerminal(env.Out)}
	command.Uint64Var(&c.seed, "seed", 0, "repeat the dice, the draws and the machines' moves (default random)")
	command.StringVar(&c.autosave, "save", "",
		"keep the game in a `file`, saved at every prompt and at the end; an old one is kept as FILE.~1~")
	command.IntVar(&c.maxMoves, "max-moves", 10_000, "give up after so many moves in a row with none by a human")
	command.ClockVar(&c.options.Clock, "clock", "give each seat a `time` and an increment, such as 5m+3s")
	hint := command.String("hint", "hard", "the `player` that gives hints")
	words, err := command.Parse(args)
	if err != nil {
		return err
	}
	if c.maxMoves < 1 {
		return cli.Usage("-max-moves is %d, and must be 1 or more", c.maxMoves)
	}
	start, names, err := command.Start(words)
	if err != nil {
		return err
	}
	c.players, c.dialect = names, command.Dialect
	if c.adviser, err = start.Game.Player(*hint); err != nil {
		return cli.Usage("-hint: %w", err)
	}
	if !command.Given("seed") {
		c.seed = rand.Uint64N(1e9)
	}
	if err := c.begin(start); err != nil {
		return err
	}
	if !command.Given("seed") {
		// Only afterwards, since the seed gives away every draw.
		defer fmt.Fprintf(env.Out, "To repeat this game, add -seed %d.\n", c.seed)
	}
	err = c.play(ctx)
	return errors.Join(err, c.checkSaved())
}

// begin starts or loads the game that the command line chose.
func (c *console) begin(start *cli.Start) error {
	const seats = 64 // the most that a session has
	c.options.Seats = slices.Repeat([]session.Seat{{Player: search.Medium.String()}}, seats)
	c.options.Seats[0] = session.Seat{}
	c.options.Seed, c.options.DiceByMove = &c.seed, true
	s, err := start.Session(c.options)
	if err != nil {
		return err
	}
	if clock := c.options.Clock; clock != (search.Clock{}) && clock != s.Options().Clock {
		return cli.Usage("-clock does not apply: a saved game keeps the clock that it was played with")
	}
	if err := c.adopt(s, start.Source); err != nil {
		return err
	}
	// The session has made any chance moves that were due, and they are news.
	if record, err := start.Record(); err == nil && record.Len() < s.Record().Len() {
		c.told = s.At(record.Len())
	}
	return nil
}

// seat hands the seats to the named players, of whom the last fills any that are left.
func seat(s *session.Session, names []string) error {
	seats := s.Seats()
	if len(names) > len(seats) {
		return cli.Usage("there are %d players, and this game seats %d", len(names), len(seats))
	}
	if len(names) == 0 {
		return nil
	}
	for i, who := range seats {
		who.Player = strings.ToLower(names[min(i, len(names)-1)])
		if who.Player == human {
			who.Player = ""
		} else if _, err := s.State().Game().Player(who.Player); err != nil {
			return cli.Usage("%w, or %s", err, human)
		}
		if who == seats[i] {
			continue
		}
		if err := s.SetSeat(board.Seat(i), who); err != nil {
			return err
		}
	}
	return nil
}
