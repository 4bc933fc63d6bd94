package search

import (
	"context"
	"iter"
	"math/rand/v2"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/deepen"
	"github.com/go-parlor/parlor/internal/scratch"
)

// Greedy is a [Player] that looks one move ahead: it wins if it can, and
// otherwise leaves the position that evaluates best. Ties go to the higher
// Priority, and then to chance.
type Greedy[S board.State[S, M], M comparable] struct {
	// Evaluate scores an unfinished position for a seat, from -1 to 1. Nil means
	// the game's own [board.Evaluator], or 0 if it has none.
	Evaluate func(S, board.Seat) float64

	pool scratch.Pool[onePly[S, M]]
}

// NewGreedy returns a player that looks one move ahead.
func NewGreedy[S board.State[S, M], M comparable]() *Greedy[S, M] { return new(Greedy[S, M]) }

// Choose implements [Player].
func (e *Greedy[S, M]) Choose(ctx context.Context, s S, rng *rand.Rand) (M, error) {
	return choose(ctx, &e.pool, e.call(), s, rng)
}

// Analyze ranks every legal move. If ctx ends first, it returns the lines so
// far with ctx.Err().
func (e *Greedy[S, M]) Analyze(ctx context.Context, s S, rng *rand.Rand) (Analysis[M], error) {
	return analyze(ctx, &e.pool, e.call(), s, rng)
}

// Search implements [Searcher]. It yields once, and has no use for Threads.
func (e *Greedy[S, M]) Search(ctx context.Context, r Request[S, M]) iter.Seq2[Analysis[M], error] {
	r.Threads = min(r.Threads, 1)
	return stream(ctx, &e.pool, e.call(), r)
}

func (e *Greedy[S, M]) call() call[S, M] {
	return call[S, M]{engine: e, own: Limits{Depth: 1}, evaluate: e.Evaluate}
}

// onePly is the scratch of one greedy choice.
type onePly[S board.State[S, M], M comparable] struct{ alphaBeta[S, M] }

func (*onePly[S, M]) needs(deepen.Plan) int { return 0 }

func (w *onePly[S, M]) think(report func() bool) error {
	w.plan.Depth = 1
	w.Rand.Shuffle(len(w.moves), func(i, j int) { w.moves[i], w.moves[j] = w.moves[j], w.moves[i] })
	return w.alphaBeta.think(report)
}
