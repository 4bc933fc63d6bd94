package ui

import (
	"context"
	"errors"

	"github.com/go-parlor/parlor/accordion"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/search"
)

// solve finds how few piles a game of Accordion can end with.
func solve(ctx context.Context, s game.State) Answer {
	// It gives up within seconds, and within the memory of a phone's browser.
	best, err := accordion.Solver{Nodes: 10_000_000, Memory: 64 << 20}.Solve(ctx, stateAs[accordion.State](s))
	if err != nil && !errors.Is(err, search.ErrLimit) {
		return failed(err)
	}
	a := Answer{Measure: best.Piles, Proved: err == nil}
	if len(best.Moves) > 0 {
		a.Move = best.Moves[0].String()
	}
	return a
}
