// Package match is the command that plays bots, engines and outside programs against each other.
package match

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/go-parlor/parlor/cmd/internal/speak"
	"github.com/go-parlor/parlor/internal/cli"
)

const usage = `Usage: {name} GAME [key=value ...] PLAYER ...
       {name} merge [FILE ...]
       {name} speak PLAYER

Plays many games, rotating the seats, and prints each player's results with 95%
intervals. With fewer players than seats the list repeats, and with more it is a
round robin. In a game for one, every player gets the same deals. A crash, an
illegal move, silence or an overstepped time loses the game.

A player is a bot (easy, medium, hard, expert), an engine (random, greedy,
minimax:depth=3, expectimax:nodes=1000, mcts:time=1s; in some games
engine:time=100ms) or an outside program: ugi:[OPTIONS:]COMMAND ARGS speaks
UGI, and exec: the game's own protocol, if it has one. OPTIONS are time=100ms,
nodes=N, depth=N, timeout=30s, name=NAME and option.NAME=VALUE, between commas.

merge adds up the -json of ranges of one run, from files or standard input.
speak makes a player an outside program with Titanium's protocol.
`

// Run is the command.
func Run(ctx context.Context, args []string, env cli.Env) error {
	command := cli.NewCommand("match", usage, env)
	m := &match{progress: env.Err}
	m.declare(command)
	asJSON := command.Bool("json", false, "print the report as one line of JSON")
	words, err := command.Parse(args)
	if err != nil {
		return err
	}
	var r *report
	switch {
	case len(words) > 0 && words[0] == "speak":
		if err = command.Only("speak", "seed"); err == nil {
			err = speak.Serve(ctx, words[1:], m.options.Seed, env)
		}
	case len(words) > 0 && words[0] == "merge":
		if err = command.Only("merge", "json"); err == nil {
			r, err = mergeFiles(command, words[1:])
		}
	default:
		r, err = m.run(ctx, command, words)
		if kept := m.saver.Report(); kept != "" {
			fmt.Fprint(env.Err, kept) // not among the results, which may be JSON
		}
	}
	if r != nil {
		err = errors.Join(err, write(env.Out, r, *asJSON))
	}
	return err
}

func write(out io.Writer, r *report, asJSON bool) (err error) {
	r.derive()
	printed := r.String()
	if asJSON {
		if printed, err = r.encode(); err != nil {
			return err
		}
	}
	_, err = fmt.Fprint(out, printed)
	return err
}
