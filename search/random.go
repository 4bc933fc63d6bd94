package search

import (
	"cmp"
	"context"
	"iter"
	"math/rand/v2"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/internal/random"
	"github.com/go-parlor/parlor/internal/scratch"
)

// Random is a [Player] that picks any legal move, each as likely as the next.
type Random[S board.State[S, M], M comparable] struct {
	pool scratch.Pool[[]M]
}

// NewRandom returns a player of random moves.
func NewRandom[S board.State[S, M], M comparable]() *Random[S, M] { return new(Random[S, M]) }

// Choose implements [Player].
func (e *Random[S, M]) Choose(ctx context.Context, s S, rng *rand.Rand) (m M, err error) {
	if err := cmp.Or(budget.Check(ctx), checkTurn(s)); err != nil {
		return m, err
	}
	lease := e.pool.Borrow(ctx, 0, 0)
	defer lease.Return()
	moves := lease.Value
	*moves = s.AppendMoves((*moves)[:0])
	if len(*moves) == 0 {
		return m, errMoverHidden
	}
	return (*moves)[random.IntN(rng, len(*moves))], nil
}

// Search implements [Searcher]. It yields once, with lines that have no Value and no Visits.
func (e *Random[S, M]) Search(_ context.Context, r Request[S, M]) iter.Seq2[Analysis[M], error] {
	return func(yield func(Analysis[M], error) bool) { yield(randomLines(r)) }
}

func randomLines[S board.State[S, M], M comparable](r Request[S, M]) (a Analysis[M], err error) {
	if err := r.Validate(); err != nil {
		return a, err
	}
	moves := appendAllowed(nil, r.State, r.Only)
	if len(moves) == 0 {
		return a, errMoverHidden
	}
	for range min(max(r.Lines, 1), len(moves)) {
		i := random.IntN(r.Rand, len(moves))
		a.Lines = append(a.Lines, Line[M]{Move: moves[i]})
		moves[i] = moves[0]
		moves = moves[1:]
	}
	return a, nil
}
