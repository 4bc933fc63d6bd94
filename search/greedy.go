package search

import (
	"context"
	"math/rand/v2"
	"sync"

	"github.com/go-parlor/parlor/board"
)

// Greedy is a [Player] that looks one move ahead: it wins if it can, and
// otherwise leaves the position that evaluates best. Ties go to the higher
// Priority, and then to chance.
type Greedy[S board.State[S, M], M comparable] struct {
	// Evaluate scores an unfinished position for a seat, from -1 to 1. Nil means
	// the game's own [board.Evaluator], or 0 if it has none.
	Evaluate func(S, board.Seat) float64

	pool sync.Pool
}

// NewGreedy returns a player that looks one move ahead.
func NewGreedy[S board.State[S, M], M comparable]() *Greedy[S, M] { return new(Greedy[S, M]) }

// Choose implements [Player].
func (e *Greedy[S, M]) Choose(ctx context.Context, s S, rng *rand.Rand) (M, error) {
	m, _, err := e.run(ctx, s, rng, false)
	return m, err
}

// Analyze ranks every legal move. If ctx ends first, it returns the lines so
// far with ctx.Err().
func (e *Greedy[S, M]) Analyze(ctx context.Context, s S, rng *rand.Rand) (Analysis[M], error) {
	_, a, err := e.run(ctx, s, rng, true)
	return a, err
}

func (e *Greedy[S, M]) run(ctx context.Context, s S, rng *rand.Rand, analyzing bool) (m M, a Analysis[M], err error) {
	w := borrow[alphaBeta[S, M]](&e.pool)
	defer e.pool.Put(w)
	defer w.end()
	if err := w.begin(ctx, request[S]{s, rng, Limits{Depth: 1}, e.Evaluate, analyzing}); err != nil {
		return m, a, err
	}
	w.rng.Shuffle(len(w.moves), func(i, j int) { w.moves[i], w.moves[j] = w.moves[j], w.moves[i] })
	return w.run()
}
