package search

import (
	"cmp"
	"context"
	"fmt"
	"hash/maphash"
	"math"
	"math/rand/v2"
	"sync"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/internal/random"
)

var (
	errNoPosition  = fmt.Errorf("%w: %w position", ErrNoChoice, board.ErrInvalid)
	errNoMoves     = fmt.Errorf("%w position: it is not over, yet it lists no moves", board.ErrInvalid)
	errMoverHidden = fmt.Errorf("%w: this view hides the moves of the seat to move", board.ErrHidden)
)

// checkTurn returns the reason, if any, that nobody should be choosing in s.
func checkTurn[S board.State[S, M], M comparable](s S) error {
	switch turn := s.Turn(); {
	case turn >= 0:
		return nil
	case turn == board.Nobody && !s.Result().Over():
		return errNoPosition
	}
	return ErrNoChoice
}

// borrow takes scratch memory from a pool, which may be empty.
func borrow[T any](pool *sync.Pool) *T {
	if scratch, ok := pool.Get().(*T); ok {
		return scratch
	}
	return new(T)
}

// request is one call of Choose or Analyze.
type request[S any] struct {
	state     S // once the search begins, only what the mover sees of it
	rng       *rand.Rand
	limits    Limits
	evaluate  func(S, board.Seat) float64
	analyzing bool // every move needs a true value and a line, not just the best
}

// game is what all engines share: the call in hand, and the capabilities of
// the game being played, with a stand-in for each that it lacks.
type game[S board.State[S, M], M comparable] struct {
	request[S]
	budget  budget.Budget
	me      board.Seat
	root    S    // a full state that fits the view
	guessed bool // root is one of several such states
	moves   []M  // a stack of move lists, the root's at the bottom

	// Asserting a capability on a state would allocate at every node. They are
	// asserted once, on the address of a slot that each state is copied to.
	slot      S
	evaluator board.Evaluator
	orderer   board.Orderer[M]
	weighter  board.Weighter[M]
	hasher    board.Hasher
	hider     board.Hider[S]

	unseeded *rand.Rand
	hashSeed maphash.Seed
}

func (g *game[S, M]) bind() {
	slot := any(&g.slot)
	g.evaluator, _ = slot.(board.Evaluator)
	g.orderer, _ = slot.(board.Orderer[M])
	g.weighter, _ = slot.(board.Weighter[M])
	g.hasher, _ = slot.(board.Hasher)
	g.hider, _ = slot.(board.Hider[S])
	g.unseeded = random.OrUnseeded(nil)
	g.hashSeed = maphash.MakeSeed()
}

// begin starts a search, and lists the root's moves.
func (g *game[S, M]) begin(ctx context.Context, r request[S]) error {
	if err := r.limits.Validate(); err != nil {
		return err
	}
	if err := cmp.Or(budget.Check(ctx), checkTurn(r.state)); err != nil {
		return err
	}
	if g.unseeded == nil {
		g.bind()
	}
	if r.rng == nil {
		r.rng = g.unseeded
	}
	if r.limits == (Limits{}) {
		r.limits.Nodes = defaultNodes
	}
	if r.limits.Depth == 0 || r.limits.Depth > maxDepth {
		r.limits.Depth = maxDepth
	}
	g.me = r.state.Turn()
	r.state = g.viewOf(r.state, g.me)
	g.request, g.budget = r, budget.New(ctx, r.limits.Nodes, r.limits.Time)
	g.root = g.redeal()
	if g.guessed = g.root != g.state; g.guessed && g.viewOf(g.root, g.me) != g.state {
		return errMoverHidden
	}
	if g.moves = g.root.AppendMoves(g.moves[:0]); len(g.moves) == 0 {
		return errNoMoves
	}
	return nil
}

// end lets go of what belongs to the caller, before the scratch is pooled.
func (g *game[S, M]) end() { g.request, g.budget = request[S]{}, budget.Budget{} }

// push lists the moves of s on top of the stack, until pop removes them.
func (g *game[S, M]) push(s S) []M {
	base := len(g.moves)
	g.moves = s.AppendMoves(g.moves)
	return g.moves[base:]
}

func (g *game[S, M]) pop(moves []M) { g.moves = g.moves[:len(g.moves)-len(moves)] }

func (g *game[S, M]) viewOf(s S, seat board.Seat) S {
	if g.hider == nil {
		return s
	}
	g.slot = s
	return g.hider.View(seat)
}

// redeal returns a full state that fits the mover's view.
func (g *game[S, M]) redeal() S {
	if g.hider == nil {
		return g.state
	}
	g.slot = g.state
	return g.hider.Redeal(g.rng)
}

// estimate returns the seat's prospects in a game that is not over.
func (g *game[S, M]) estimate(s S, seat board.Seat) (value float64) {
	switch {
	case g.evaluate != nil:
		value = g.evaluate(s, seat)
	case g.evaluator != nil:
		g.slot = s
		value = g.evaluator.Evaluate(seat)
	}
	if -1 <= value && value <= 1 {
		return value
	}
	return clamp(value)
}

// clamp brings a value into [-1, 1], and takes NaN for 0.
func clamp(value float64) float64 {
	if math.IsNaN(value) {
		return 0
	}
	return max(-1, min(value, 1))
}

// hash differs between processes for a game that is no Hasher, which is safe
// because a table's answers do not depend on it.
func (g *game[S, M]) hash(s S) uint64 {
	if g.hasher == nil {
		return maphash.Comparable(g.hashSeed, s)
	}
	g.slot = s
	return g.hasher.Hash()
}

func (g *game[S, M]) priority(s S, m M) int {
	if g.orderer == nil {
		return 0
	}
	g.slot = s
	return g.orderer.Priority(m)
}

func (g *game[S, M]) weight(s S, m M) float64 {
	if g.weighter == nil {
		return 1
	}
	g.slot = s
	return float64(g.weighter.Weight(m))
}
