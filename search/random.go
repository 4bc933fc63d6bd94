package search

import (
	"cmp"
	"context"
	"math/rand/v2"
	"sync"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/internal/random"
)

// Random is a [Player] that picks any legal move, each as likely as the next.
type Random[S board.State[S, M], M comparable] struct {
	pool sync.Pool
}

// NewRandom returns a player of random moves.
func NewRandom[S board.State[S, M], M comparable]() *Random[S, M] { return new(Random[S, M]) }

// Choose implements [Player].
func (e *Random[S, M]) Choose(ctx context.Context, s S, rng *rand.Rand) (m M, err error) {
	if err := cmp.Or(budget.Check(ctx), checkTurn(s)); err != nil {
		return m, err
	}
	moves := borrow[[]M](&e.pool)
	defer e.pool.Put(moves)
	if *moves = s.AppendMoves((*moves)[:0]); len(*moves) == 0 {
		return m, errMoverHidden
	}
	return (*moves)[random.IntN(rng, len(*moves))], nil
}
