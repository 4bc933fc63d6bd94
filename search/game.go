package search

import (
	"cmp"
	"context"
	"fmt"
	"hash/maphash"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/internal/deepen"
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

// hashSeed is shared, since threads and caches share tables.
var hashSeed = maphash.MakeSeed()

// wide is so many moves that listing or ordering them takes long enough to look at the clock.
const wide = 1024

// game is what all engines share: the call in hand, and the capabilities of
// the game being played, with a stand-in for each that it lacks.
type game[S board.State[S, M], M comparable] struct {
	call[S, M]
	plan    deepen.Plan
	memory  int // the bytes for tables; 0 is the engine's usual bound
	budget  budget.Budget
	me      board.Seat
	root    S    // a full state that fits the view
	guessed bool // root is one of several such states
	moves   []M  // a stack of move lists, the root's at the bottom
	order   []prioritized

	// Asserting a capability on a state would allocate at every node. They are
	// asserted once, on the address of a slot that each state is copied to.
	slot      S
	evaluator board.Evaluator
	orderer   board.Orderer[M]
	weighter  board.Weighter[M]
	hasher    board.Hasher
	hider     board.Hider[S]

	unseeded *rand.Rand
}

// bind is done for each search, since a [board.Disowner] may stand for another game each time.
func (g *game[S, M]) bind(s S) {
	g.slot = s
	g.evaluator, _ = board.Find[board.Evaluator](&g.slot, board.Evaluates)
	g.orderer, _ = board.Find[board.Orderer[M]](&g.slot, board.Orders)
	g.weighter, _ = board.Find[board.Weighter[M]](&g.slot, board.Weights)
	g.hasher, _ = board.Find[board.Hasher](&g.slot, board.Hashes)
	g.hider, _ = board.Find[board.Hider[S]](&g.slot, board.Hides)
}

func (g *game[S, M]) base() *game[S, M] { return g }

// begin starts a search, and lists the root's moves.
func (g *game[S, M]) begin(ctx context.Context, c call[S, M], p deepen.Plan) error {
	if g.unseeded == nil {
		g.unseeded = random.OrUnseeded(nil)
	}
	g.bind(c.State)
	g.call, g.plan, g.budget, g.me = c, p, p.Budget(ctx), c.State.Turn()
	g.Rand = cmp.Or(g.Rand, g.unseeded)
	g.State = g.viewOf(g.State, g.me)
	g.root = g.redeal()
	g.guessed = g.root != g.State
	if g.guessed && g.viewOf(g.root, g.me) != g.State {
		return errMoverHidden
	}
	g.moves = appendAllowed(g.moves[:0], g.root, g.Only)
	if len(g.moves) == 0 {
		return errNoMoves
	}
	return nil
}

// appendAllowed appends the moves of Only, each once, or else every legal move.
func appendAllowed[S board.State[S, M], M comparable](dst []M, s S, only []M) []M {
	if only == nil {
		return s.AppendMoves(dst)
	}
	listed := make(map[M]bool, len(only))
	for _, m := range only {
		if !listed[m] {
			listed[m] = true
			dst = append(dst, m)
		}
	}
	return dst
}

// join starts a helper thread on the main thread's search.
func (g *game[S, M]) join(main *game[S, M]) {
	g.bind(main.root)
	g.call, g.plan, g.memory, g.budget = main.call, main.plan, main.memory, main.budget
	g.me, g.root, g.guessed, g.moves = main.me, main.root, main.guessed, slices.Clone(main.moves)
}

// end lets go of what belongs to the caller, before the scratch is pooled.
func (g *game[S, M]) end() { g.call, g.budget = call[S, M]{}, budget.Budget{} }

// seen returns the positions of the History, leaving out any with a secret in it.
func (g *game[S, M]) seen() map[S]bool {
	if g.History == nil || g.guessed {
		return nil
	}
	seen := map[S]bool{g.root: true}
	for s := range g.History.All() {
		if g.viewOf(s, g.me) == s {
			seen[s] = true
		}
		if len(seen)%wide == 0 && !g.budget.Poll() {
			break
		}
	}
	return seen
}

// repeats reports whether a root move leads to a position that has been seen.
func (g *game[S, M]) repeats(seen map[S]bool, m M) bool { return seen != nil && seen[g.root.Next(m)] }

// push lists the moves of s on top of the stack, until pop removes them.
func (g *game[S, M]) push(s S) []M {
	base := len(g.moves)
	g.moves = s.AppendMoves(g.moves)
	if len(g.moves)-base > wide {
		g.budget.Poll()
	}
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
		return g.State
	}
	g.slot = g.State
	return g.hider.Redeal(g.Rand)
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
		return maphash.Comparable(hashSeed, s)
	}
	g.slot = s
	return g.hasher.Hash()
}

// byPriority orders the moves of s. The list is valid until the next call.
func (g *game[S, M]) byPriority(s S, moves []M) []prioritized {
	g.order = slices.Grow(g.order[:0], len(moves))
	for i := range moves {
		g.order = append(g.order, prioritized{index: i})
	}
	if g.orderer != nil {
		g.slot = s
		prioritize(g.order, moves, g.orderer, &g.budget)
	}
	return g.order
}

func (g *game[S, M]) weight(s S, m M) float64 {
	if g.weighter == nil {
		return 1
	}
	g.slot = s
	return float64(g.weighter.Weight(m))
}
