package search

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/scratch"
)

// Request is a position to think about, and how to think. Only State is required.
type Request[S board.State[S, M], M comparable] struct {
	State S
	// History is the game so far, and ends at State. A move back to one of its
	// positions is worth a draw at most, unless it is a proved win. Leave it nil
	// where something is hidden: no engine reads it there.
	History *board.Record[S, M]
	// Limits replace an engine's own. They can only cut a bot's work short.
	Limits Limits
	// Clock is the mover's, and is never overstepped. With one, and no Limits, an
	// engine budgets its own time.
	Clock Clock
	// Lines is how many of the best moves to rank; 0 means 1.
	Lines int
	// Only is the moves to consider; nil means all.
	Only []M
	// Threads is how many cores to use, up to GOMAXPROCS; 0 means 1. They share
	// Limits.Nodes, and only one thread repeats exactly.
	Threads int
	// Cache is memory that the caller keeps from move to move. Without one, the
	// search borrows scratch, and may have to wait for it.
	Cache *Cache
	// Rand breaks ties and guesses at what is hidden; nil is unseeded.
	Rand *rand.Rand
}

// Clock is a seat's time for the rest of the game, and what it gains after each
// move. The zero Clock is no clock.
type Clock struct{ Left, Increment time.Duration }

// Cache holds an engine's table, so that one search can use what the last has
// learned. It is for one seat of one game, and one search at a time.
type Cache scratch.Cache

// NewCache returns a cache whose tables grow to so many bytes, or to 64 KiB if
// that is more. A negative size makes a [Request] invalid.
func NewCache(bytes int) *Cache {
	const smallest = 64 << 10
	if bytes >= 0 {
		bytes = max(bytes, smallest)
	}
	return (*Cache)(scratch.NewCache(bytes))
}

// Validate returns [board.ErrInvalid], naming the field, if r cannot be
// searched, and [ErrNoChoice] if no seat is to move.
func (r Request[S, M]) Validate() error {
	if err := r.Limits.Validate(); err != nil {
		return invalidRequest("Limits: %w", err)
	}
	switch {
	case r.Lines < 0:
		return invalidRequest("Lines is %d, and must be 0 or more", r.Lines)
	case r.Threads < 0:
		return invalidRequest("Threads is %d, and must be 0 or more", r.Threads)
	case r.Clock.Left < 0:
		return invalidRequest("Clock.Left is %v, and must be 0 or more", r.Clock.Left)
	case r.Clock.Increment < 0:
		return invalidRequest("Clock.Increment is %v, and must be 0 or more", r.Clock.Increment)
	case r.Cache != nil && scratch.Size((*scratch.Cache)(r.Cache)) <= 0:
		return invalidRequest("Cache must come from NewCache, with a size of 0 or more")
	case r.History != nil && r.History.State() != r.State:
		return invalidRequest("History does not end at State")
	case r.Only != nil && len(r.Only) == 0:
		return invalidRequest("Only is empty; nil means all moves")
	}
	if err := checkTurn(r.State); err != nil {
		return err
	}
	for i, m := range r.Only {
		// A view may list a move whose outcome it hides, such as a pass that ends the game.
		_, err := board.Play(r.State, m)
		if errors.Is(err, board.ErrHidden) && slices.Contains(r.State.AppendMoves(nil), m) {
			continue
		}
		if err != nil {
			return invalidRequest("Only[%d]: %w", i, err)
		}
	}
	return nil
}

func invalidRequest(format string, args ...any) error {
	return fmt.Errorf("%w request: %w", board.ErrInvalid, fmt.Errorf(format, args...))
}
