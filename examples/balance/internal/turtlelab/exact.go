package turtlelab

import (
	"context"
	"errors"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/examples/balance/internal/stats"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/search/arena"
	"github.com/go-parlor/parlor/turtle"
)

// solver gives up on a board after some seconds.
var solver = turtle.Solver{Nodes: 300_000_000, Memory: 256 << 20}

// exact is a two-player game under best play. What could not be worked out is
// unknown, and the note says why.
type exact struct {
	chances          [2]arena.Estimate
	turns, shortcuts arena.Estimate
	note             string
	tooLarge         bool
}

var unsolved = exact{
	chances:   [2]arena.Estimate{stats.Unknown, stats.Unknown},
	turns:     stats.Unknown,
	shortcuts: stats.Unknown,
}

// solve returns an error only if ctx ends.
func solve(ctx context.Context, b *turtle.Board) (exact, error) {
	e := unsolved
	switch err := e.fill(ctx, b); {
	case errors.Is(err, turtle.ErrUnwinnable):
		e.note = "The solver proves that this board cannot be won."
	case errors.Is(err, errors.ErrUnsupported):
		e.note = "With best play a game may never end, so it has no average length."
	case errors.Is(err, search.ErrLimit):
		e.note, e.tooLarge = "This board is too large, or its games too long, to solve.", true
	default:
		return e, err
	}
	return e, nil
}

func (e *exact) fill(ctx context.Context, b *turtle.Board) error {
	solution, err := solver.Solve(ctx, turtle.Config{Players: 2, Board: b})
	if err != nil {
		return err
	}
	for seat := range e.chances {
		chance, err := solution.WinChance(solution.Start(), board.Seat(seat))
		if err != nil {
			return err
		}
		e.chances[seat] = stats.Exactly(chance)
	}
	visits, err := solution.Visits(ctx)
	if err != nil {
		return err
	}
	var turns, shortcuts float64
	for s, times := range visits {
		turns += times * turnsUsed(s, len(b.Die))
		if s.Phase() == turtle.PhaseShortcut {
			shortcuts += times
		}
	}
	e.turns, e.shortcuts = stats.Exactly(turns), stats.Exactly(shortcuts)
	return nil
}

// turnsUsed returns how many turns the next move accounts for on average: its
// own if it moves a pawn, and those that are then lost.
func turnsUsed(s turtle.State, faces int) (turns float64) {
	if movesPawn(s) {
		turns++
	}
	if s.Jailed(1 - s.Active()) {
		for _, m := range s.Moves() {
			turns += float64(s.Weight(m)*len(skips(s, m, s.Next(m)))) / float64(faces)
		}
	}
	return turns
}
