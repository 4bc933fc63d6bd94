package search

import (
	"cmp"
	"errors"
	"fmt"
	"hash/maphash"
	"math/rand/v2"
	"slices"

	"github.com/go-parlor/parlor/board"
)

var (
	errSolveChance = fmt.Errorf("%w: a game with chance cannot be solved", errors.ErrUnsupported)
	errSolveSecret = fmt.Errorf("%w: a game with %w cannot be solved", errors.ErrUnsupported, board.ErrHidden)

	errSolveNoResult = fmt.Errorf("%w position: nobody is to move, yet it has no result", board.ErrInvalid)
)

// solveGame is the capabilities of the game being solved, with a stand-in for
// each that it lacks.
type solveGame[S board.State[S, M], M comparable] struct {
	// Asserting a capability on a state would allocate at every node. They are
	// asserted once, on the address of a slot that each state is copied to.
	slot    S
	hasher  board.Hasher
	orderer board.Orderer[M]
	hider   board.Hider[S]

	rng     *rand.Rand
	listed  []M
	ordered []solveMove[M]
}

// solveMove is a move and how soon to try it.
type solveMove[M any] struct {
	move     M
	priority int
}

func newSolveGame[S board.State[S, M], M comparable](start S) *solveGame[S, M] {
	g := &solveGame[S, M]{slot: start, rng: rand.New(rand.NewPCG(0, 0))}
	g.hasher, _ = board.Find[board.Hasher](&g.slot, board.Hashes)
	g.orderer, _ = board.Find[board.Orderer[M]](&g.slot, board.Orders)
	g.hider, _ = board.Find[board.Hider[S]](&g.slot, board.Hides)
	return g
}

// hash differs between processes for a game that is no Hasher, which is safe
// because the table's answers do not depend on it.
func (g *solveGame[S, M]) hash(s S) uint64 {
	if g.hasher == nil {
		return maphash.Comparable(hashSeed, s)
	}
	g.slot = s
	return g.hasher.Hash()
}

// check returns the reason, if any, that an unfinished position cannot be solved.
func (g *solveGame[S, M]) check(s S, turn board.Seat) error {
	switch {
	case turn == board.Chance:
		return errSolveChance
	case turn != 0 && turn != 1:
		return fmt.Errorf("%w position: seat %d is to move in a game for two", board.ErrInvalid, turn)
	case g.hider == nil:
		return nil
	}
	g.slot = s
	// A view can equal both seats' views of it, but Redeal changes it.
	if g.hider.View(0) != s || g.hider.View(1) != s || g.hider.Redeal(g.rng) != s {
		return errSolveSecret
	}
	return nil
}

// orderedMoves returns the moves of s in the order in which to try them. The
// next call overwrites them.
func (g *solveGame[S, M]) orderedMoves(s S) []solveMove[M] {
	g.ordered = g.ordered[:0]
	g.slot = s
	g.listed = s.AppendMoves(g.listed[:0])
	for _, m := range g.listed {
		next := solveMove[M]{move: m}
		if g.orderer != nil {
			next.priority = g.orderer.Priority(m)
		} else if s.Next(m).Result().Won(s.Turn()) {
			next.priority = 1
		}
		g.ordered = append(g.ordered, next)
	}
	slices.SortStableFunc(g.ordered, func(a, b solveMove[M]) int { return cmp.Compare(b.priority, a.priority) })
	return g.ordered
}

// solveEnding returns what a finished game proves for the attacker.
func solveEnding(r board.Result, attacker board.Seat) (solveBound, error) {
	switch {
	case !r.Over():
		return solveBound{}, errSolveNoResult
	case r.Payoff(0) != -r.Payoff(1):
		return solveBound{}, fmt.Errorf("%w: a game that can end in %q cannot be solved: one seat must win, or both draw",
			errors.ErrUnsupported, r)
	case r.Won(attacker):
		return solveBound{won: true}, nil
	}
	return solveBound{plies: solveForever}, nil
}
