// Match plays bots, engines and outside programs against each other, and
// reports the results with their intervals.
//
//	go run ./examples/match linksix hard medium -opening 4
//
// The manual is docs/programs.md.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"runtime"

	"github.com/go-parlor/parlor/examples/internal/cli"
)

const usage = `Usage: match GAME [key=value ...] PLAYER ...
       match merge [FILE ...]
       match speak PLAYER

Plays many games, rotating the seats, and prints each player's results with 95%
intervals. With fewer players than seats the list repeats. In a game for one,
every player gets the same deals.

A player is a bot (easy, medium, hard, expert), an engine (random, greedy,
minimax:depth=3, expectimax:nodes=1000, mcts:time=1s; for Quoridor also
engine:time=100ms) or an outside Quoridor program (exec:time=100ms:COMMAND ARGS).

merge adds up the -json of ranges of one run, from files or standard input.
speak makes a player an outside Quoridor program, on standard input and output.

  match linksix hard medium -opening 4
  match gridthuselah easy medium -games 1000
  match quoridor engine:time=100ms 'exec:time=100ms:./rival session' -opening 2
`

func main() { cli.Main("match", run) }

func run(ctx context.Context, args []string, std cli.Streams) error {
	command := cli.NewCommand(usage, std)
	m := &match{progress: std.Err}
	command.IntVar(&m.options.Games, "games", 100, "how many games to play")
	command.IntVar(&m.options.First, "first", 0, "the index of the first game, to run a range apart")
	command.Uint64Var(&m.options.Seed, "seed", 0, "the seed of the dice, the openings and the players")
	command.IntVar(&m.options.Opening, "opening", 0, "how many first decisions are made at random")
	command.IntVar(&m.options.Workers, "workers", runtime.GOMAXPROCS(0), "how many games to play at once")
	command.IntVar(&m.options.MaxMoves, "max-moves", 10_000, "give a game up as unfinished after so many moves")
	command.BoolVar(&m.options.FixedSeats, "fixed-seats", false, "do not rotate the seats")
	command.StringVar(&m.records, "records", "", "write each game's record to a file in this `directory`; an old one is kept as FILE.~1~")
	asJSON := command.Bool("json", false, "print the report as one line of JSON")
	words, err := command.Parse(args)
	if err != nil {
		return err
	}
	var r *report
	switch {
	case len(words) > 0 && words[0] == "speak":
		if err = command.Only("speak", "seed"); err == nil {
			err = speak(ctx, words[1:], m.options.Seed, std)
		}
	case len(words) > 0 && words[0] == "merge":
		if err = command.Only("merge", "json"); err == nil {
			r, err = mergeFiles(command, words[1:])
		}
	default:
		r, err = m.run(ctx, command, words)
		if kept := m.saver.Report(); kept != "" {
			fmt.Fprint(std.Err, kept) // not among the results, which may be JSON
		}
	}
	if r != nil {
		err = errors.Join(err, write(std.Out, r, *asJSON))
	}
	return err
}

func write(out io.Writer, r *report, asJSON bool) error {
	r.estimate()
	if asJSON {
		return json.NewEncoder(out).Encode(r)
	}
	_, err := fmt.Fprint(out, r)
	return err
}
