// Package play is the command that plays a game at a prompt, between people and machines.
package play

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/cli"
)

const usage = `Usage: {name} GAME [key=value ...] [PLAYER ...]

Plays a game at a prompt, or from a pipe. Type help there for the commands.

The players sit in order, and the last one fills the seats that are left. Each
is human, a bot (easy, medium, hard, expert) or an engine (random, greedy,
minimax:depth=3, expectimax:nodes=1000, mcts:time=1s). The default is human medium.
`

const human = "human"

// Run is the command.
func Run(ctx context.Context, args []string, env cli.Env) error {
	command := cli.NewCommand("play", usage, env)
	t := &table{out: env.Out, input: newInput(env.Streams), onScreen: cli.IsTerminal(env.In) && cli.IsTerminal(env.Out)}
	command.Uint64Var(&t.seed, "seed", 0, "repeat the dice, the draws and the machines' moves (default random)")
	command.StringVar(&t.autosave, "save", "", "keep the record in a `file`, saved at every prompt and at the end; an old one is kept as FILE.~1~")
	command.IntVar(&t.maxMoves, "max-moves", 10_000, "give up after so many moves in a row with none by a human")
	hint := command.String("hint", "hard", "the `player` that gives hints")
	words, err := command.Parse(args)
	if err != nil {
		return err
	}
	if t.maxMoves < 1 {
		return cli.Usage("-max-moves is %d, and must be 1 or more", t.maxMoves)
	}
	start, names, err := command.Start(words)
	if err != nil {
		return err
	}
	record, err := start.Record()
	if err != nil {
		return err
	}
	t.game, t.dialect = start.Game, command.Dialect
	if t.adviser, err = t.game.Player(*hint); err != nil {
		return cli.Usage("-hint: %w", err)
	}
	if t.sitters, err = seat(t.game, names, record.State().Players()); err != nil {
		return err
	}
	if !command.Given("seed") {
		t.seed = rand.Uint64N(1e9)
		// Only afterwards, since the seed gives away every draw.
		defer fmt.Fprintf(env.Out, "To repeat this game, add -seed %d.\n", t.seed)
	}
	t.greet()
	if err := t.adopt(record, start.Source); err != nil {
		return err
	}
	err = t.play(ctx)
	return errors.Join(err, t.checkSaved())
}

// sitter is whoever has a seat.
type sitter struct {
	name    string
	machine game.Player // nil for a human
}

func seat(rules *game.Game, names []string, seats int) ([]sitter, error) {
	if len(names) > seats {
		return nil, cli.Usage("there are %d players, and this game seats %d", len(names), seats)
	}
	if len(names) == 0 {
		names = []string{human, "medium"}
	}
	sitters := make([]sitter, seats)
	for i := range sitters {
		s := &sitters[i]
		if s.name = strings.ToLower(names[min(i, len(names)-1)]); s.name == human {
			continue
		}
		var err error
		if s.machine, err = rules.Player(s.name); err != nil {
			return nil, cli.Usage("%w, or %s", err, human)
		}
	}
	return sitters, nil
}
