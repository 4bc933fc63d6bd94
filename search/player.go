package search

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/budget"
)

// Player is anything that chooses moves: an engine, a game's bot or a person.
type Player[S, M any] interface {
	// Choose returns a legal move for the seat to move. A nil rng is unseeded.
	// It returns [ErrNoChoice] if no seat is to move, and ctx.Err() once ctx is done.
	Choose(ctx context.Context, s S, rng *rand.Rand) (M, error)
}

// PlayerFunc makes a [Player] of a function.
type PlayerFunc[S, M any] func(ctx context.Context, s S, rng *rand.Rand) (M, error)

// Choose calls f.
func (f PlayerFunc[S, M]) Choose(ctx context.Context, s S, rng *rand.Rand) (M, error) {
	return f(ctx, s, rng)
}

var (
	// ErrNoChoice is a request for a move when Turn is Chance or Nobody.
	ErrNoChoice = errors.New("no seat is to move")
	// ErrLimit is a solver that reached its bound on nodes or memory. Engines
	// never return it.
	ErrLimit = budget.ErrLimit
)

// Limits bound a search: the first one reached stops it, and 0 is no limit.
// All zero means 100,000 nodes. A negative limit is [board.ErrInvalid].
type Limits struct {
	// Depth is how many moves to look ahead, chance moves included. No engine
	// looks further than 1,000.
	Depth int
	// Nodes is how many positions to visit, or for [MCTS] how many simulations
	// to run. With a seeded rng, a search that Depth or Nodes stops gives the
	// same answer every time.
	Nodes int
	// Time is how long to think. The answer then depends on the machine.
	Time time.Duration
}

const maxDepth = 1000

// Validate returns [board.ErrInvalid] if a limit is negative.
func (l Limits) Validate() error {
	switch {
	case l.Depth < 0:
		return fmt.Errorf("%w limits: Depth is %d, and must be 0 or more", board.ErrInvalid, l.Depth)
	case l.Nodes < 0:
		return fmt.Errorf("%w limits: Nodes is %d, and must be 0 or more", board.ErrInvalid, l.Nodes)
	case l.Time < 0:
		return fmt.Errorf("%w limits: Time is %v, and must be 0 or more", board.ErrInvalid, l.Time)
	}
	return nil
}

// Analysis is what an engine thinks of a position.
type Analysis[M any] struct {
	// Lines is the best lines, best first: from Analyze, one for each legal move.
	// A move that the search stopped short of has no Visits and the Value -1.
	Lines []Line[M]
	// Depth is how many moves ahead the engine looked, and Nodes how many
	// positions it visited.
	Depth, Nodes int
}

// Line is a move, its worth, and the play that the engine expects after it.
// Where the mover cannot see the whole position, Then is empty and Exact is
// false, since both would rest on a guess.
type Line[M any] struct {
	Move   M
	Value  float64 // for the mover, from -1 (lost) to 1 (won)
	Exact  bool    // Value is proved, not estimated
	Visits int     // the engine's effort on this move: simulations for MCTS, otherwise nodes
	Then   []M     // the moves that follow, legal in turn
}
