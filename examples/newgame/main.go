// Newgame shows that five methods make a game. It defines Chomp, by David Gale,
// and gets checked play, the engines and the arena from Parlor. With a name and
// a start, it also gets all of Parlor's commands:
//
//	go run ./examples/newgame        # a tour of the library
//	go run ./examples/newgame play   # or solve, analyze, match, draw
//
// The players take turns to bite a bar of chocolate. A bite takes a square and
// all that lie above it and to its right. Whoever eats a1, the poisoned one, loses.
package main

import (
	"context"
	"fmt"
	"io"
	"log"
	"os"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/cmd"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/search/arena"
)

// chomp is a position. It holds an array, not a slice, so that it is a value.
type chomp struct {
	heights [4]int // the squares left in each file
	mover   board.Seat
}

var start = chomp{heights: [4]int{4, 4, 4, 4}}

func (chomp) Players() int { return 2 }

func (c chomp) Turn() board.Seat {
	if c.heights[0] == 0 {
		return board.Nobody
	}
	return c.mover
}

func (c chomp) AppendMoves(dst []board.Cell) []board.Cell {
	for col, height := range c.heights {
		for row := range height {
			dst = append(dst, board.Cell{Col: col, Row: row})
		}
	}
	return dst
}

func (c chomp) Next(bite board.Cell) chomp {
	for col := bite.Col; col < len(c.heights); col++ {
		c.heights[col] = min(c.heights[col], bite.Row)
	}
	c.mover = 1 - c.mover
	return c
}

func (c chomp) Result() board.Result {
	if c.Turn() != board.Nobody {
		return board.Result{}
	}
	return board.Win(c.mover) // the other seat has just eaten a1
}

var chompGame = game.Define(game.Spec[chomp, board.Cell]{
	Name:  "chomp",
	Start: func(game.Settings) (chomp, error) { return start, nil },
})

func main() {
	if len(os.Args) > 1 {
		cmd.Main(chompGame)
	}
	if err := run(context.Background(), os.Stdout); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, out io.Writer) error {
	_, refusal := board.Play(start, board.Cell{Col: 4, Row: 0})
	fmt.Fprintln(out, refusal)

	minimax := search.NewMinimax[chomp, board.Cell](search.Limits{Depth: 16})
	analysis, err := minimax.Analyze(ctx, start, nil)
	if err != nil {
		return err
	}
	best := analysis.Lines[0]
	fmt.Fprintf(out, "the best bite is %v, worth %+.0f (proved: %t)\n", best.Move, best.Value, best.Exact)

	mcts := search.NewMCTS[chomp, board.Cell](search.Limits{Nodes: 1000})
	report, err := arena.Run(ctx, start, arena.Options{Games: 100}, mcts, search.NewRandom[chomp, board.Cell]())
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "MCTS wins %d of 100 games against random play\n", report.ByPlayer[0].Wins)
	return nil
}
