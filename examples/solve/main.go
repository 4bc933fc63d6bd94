// Solve gives exact answers: who wins a position and how, what each move is
// worth, and what share of Accordion's deals can be won.
//
//	go run ./examples/solve accordion 617
//
// The manual is docs/programs.md.
package main

import (
	"context"
	"fmt"
	"math"
	"runtime"

	"github.com/go-parlor/parlor/examples/internal/cli"
)

const usage = `Usage: solve GAME [key=value ...] [FILE | POSITION | DEAL | CARDS] [MOVE ...]
       solve accordion [key=value ...] -deals FIRST-LAST

Solves the position after the moves, and prints the answer and the best line.
Add -moves, and then one move after another, to walk the game tree. An answer is
proved, or says that it is not. Quinto has no solver.

  solve accordion 617                    a numbered deal, laid out
  solve accordion 7S 2D 9H 7C 2C         some cards
  solve accordion take=18 -deals 1-1000  the share of 18-card deals that can be won
  solve linksix size=4x4 b2 -moves       every answer to b2
  solve quoridor size=3x5 walls=2
  solve turtle                           the chances of two players
`

func main() { cli.Main("solve", run) }

// bounds limit the work on one position; 0 is the game's default.
type bounds struct{ nodes, memory int }

func run(ctx context.Context, args []string, std cli.Streams) error {
	command := cli.NewCommand(usage, std)
	var (
		nodes   = command.Int("nodes", 0, "the most positions to visit for one answer (default the game's own)")
		memory  = command.Int("memory", 0, "the most `MiB` to use for one answer (default the game's own)")
		timeout = command.Duration("time", 0, "stop after so long, such as 30s")
		moves   = command.Bool("moves", false, "give the exact value of every legal move")
		deals   = command.String("deals", "", "survey a `range` of Accordion's numbered deals, such as 1-1000")
		workers = command.Int("workers", runtime.GOMAXPROCS(0), "how many deals to solve at once")
	)
	words, err := command.Parse(args)
	if err != nil {
		return err
	}
	if *nodes < 0 || *timeout < 0 || *memory < 0 || *memory > math.MaxInt>>20 || *workers < 1 || *workers > maxWorkers {
		return cli.Usage("-nodes and -time must be 0 or more, -memory 0..%d, and -workers 1..%d", math.MaxInt>>20, maxWorkers)
	}
	start, rest, err := command.Start(words)
	if err != nil {
		return err
	}
	ctx, stop := cli.Interruptible(ctx)
	defer stop()
	if *timeout > 0 {
		ctx, stop = context.WithTimeoutCause(ctx, *timeout, fmt.Errorf("the -time of %v is up", *timeout))
		defer stop()
	}
	limits := bounds{*nodes, *memory << 20}
	if command.Given("deals") {
		if err := command.Only("-deals", "deals", "config", "nodes", "memory", "time", "workers"); err != nil {
			return err
		}
		return surveyDeals(ctx, start, rest, *deals, *workers, limits, std)
	}
	if command.Given("workers") {
		return cli.Usage("-workers applies only to -deals")
	}
	record, err := question(command, start, rest)
	if err != nil {
		return err
	}
	return explain(ctx, std.Out, record.State(), limits, *moves)
}
