// Package guard holds the checks that every game's bots and solver start with,
// so that they all refuse the same requests in the same order.
package guard

import (
	"cmp"
	"context"
	"fmt"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/search"
)

// Position is what the checks need to know of a state.
type Position interface {
	Turn() board.Seat
	Over() bool
}

// Bot is Choice, after a check of the bot's level.
func Bot[S Position](ctx context.Context, level search.Level, s S) error {
	return cmp.Or(level.Validate(), Choice(ctx, s))
}

// Choice returns the reason, if any, that no move should be chosen in s.
func Choice[S Position](ctx context.Context, s S) error {
	switch err := budget.Check(ctx); {
	case err != nil:
		return err
	case s.Turn() >= 0:
		return nil
	case s.Turn() == board.Nobody && !s.Over():
		return notation.ErrZeroState
	}
	return search.ErrNoChoice
}

// Bounds refuses a Solver with a negative field.
func Bounds(nodes, memory int) error {
	if nodes < 0 || memory < 0 {
		return fmt.Errorf("%w solver: Nodes is %d and Memory is %d, and neither may be negative", board.ErrInvalid, nodes, memory)
	}
	return nil
}
