// Package solve is the command that gives exact answers.
package solve

import (
	"context"
	"fmt"
	"math"
	"runtime"

	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/cli"
)

const usage = `Usage: {name} GAME [key=value ...] [FILE | POSITION | DEAL | CARDS] [MOVE ...]
       {name} GAME [key=value ...] -deals FIRST-LAST

Solves the position after the moves, and prints the answer and the best line.
Add -moves, and then one move after another, to walk the game tree. An answer is
proved, or says that it is not. A game with no solver of its own must be for
two, with no chance and no secrets.
`

// Run is the command.
func Run(ctx context.Context, args []string, env cli.Env) error {
	command := cli.NewCommand("solve", usage, env)
	var (
		nodes   = command.Int("nodes", 0, "the most positions to visit for one answer (default the game's own)")
		memory  = command.Int("memory", 0, "the most `MiB` to use for one answer (default the game's own)")
		timeout = command.Duration("time", 0, "stop after so long, such as 30s")
		moves   = command.Bool("moves", false, "give the exact value of every legal move")
		deals   = command.String("deals", "", "survey a `range` of numbered deals, such as 1-1000")
		workers = command.Int("workers", runtime.GOMAXPROCS(0), "how many deals to solve at once")
	)
	words, err := command.Parse(args)
	if err != nil {
		return err
	}
	if *nodes < 0 || *timeout < 0 || *memory < 0 || *memory > math.MaxInt>>20 || *workers < 1 || *workers > maxWorkers {
		return cli.Usage("-nodes and -time must be 0 or more, -memory 0..%d, and -workers 1..%d", math.MaxInt>>20, maxWorkers)
	}
	start, rest, err := command.Question(words)
	if err != nil {
		return err
	}
	ctx, stop := cli.Interruptible(ctx)
	defer stop()
	if *timeout > 0 {
		ctx, stop = context.WithTimeoutCause(ctx, *timeout, fmt.Errorf("the -time of %v is up", *timeout))
		defer stop()
	}
	limits := game.Bounds{Nodes: *nodes, Memory: *memory << 20}
	if command.Given("deals") {
		if err := command.Only("-deals", "deals", "config", "nodes", "memory", "time", "workers"); err != nil {
			return err
		}
		return surveyDeals(ctx, start, rest, *deals, *workers, limits, env.Streams)
	}
	if command.Given("workers") {
		return cli.Usage("-workers applies only to -deals")
	}
	record, err := pose(start, rest)
	if err != nil {
		return err
	}
	return explain(ctx, env.Out, record.State(), limits, *moves)
}

// pose returns the game whose last position is to be solved. Unless the text has
// a position, the game reads it with the words, since it may be a list of cards.
func pose(start *cli.Start, words []string) (record *game.Record, err error) {
	if _, err := (game.Set{start.Game}).Detect(start.Text); err == nil {
		return start.RecordWith(words)
	}
	asked := words
	if start.Text != "" {
		asked = append([]string{start.Text + "\n"}, words...)
	}
	if start.More, asked, err = start.Pose(start.More, asked); err != nil {
		return nil, cli.Usage("%w", err)
	}
	if len(asked) <= len(words) {
		start.Text, words = "", asked
	}
	return start.RecordWith(words)
}
