package referee

import (
	"context"
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
)

// The effort of shrinking. A try costs a request, unless the port crashes or
// hangs, which costs far more.
const (
	maxTries  = 50_000
	crashCost = maxTries / 25
)

// shrinker drops moves from a record for as long as one request, asked at its
// end, still gets a reply that is wrong in the same field.
type shrinker struct {
	*port
	question
	found *disagreement
	moves []game.Move
	tries int
	err   error
}

func (p *port) shrink(ctx context.Context, q question, d *disagreement) (question, *disagreement, error) {
	k := &shrinker{port: p, question: q, found: d}
	for _, m := range q.game.All() {
		k.moves = append(k.moves, m)
	}
	k.moves = k.moves[:q.after]
	for before := len(k.moves) + 1; len(k.moves) < before; {
		before = len(k.moves)
		k.dropRuns(ctx)
		k.dropPairs(ctx)
	}
	return k.question, k.found, k.err
}

// dropRuns tries without each half, then each quarter, and so on down to each move.
func (k *shrinker) dropRuns(ctx context.Context) {
	for size := len(k.moves); size > 0; size = min(size-1, max(size/2, 4)) {
		for i := len(k.moves) - size; i >= 0; i -= max(1, size/2) {
			if i+size <= len(k.moves) {
				k.try(ctx, slices.Concat(k.moves[:i], k.moves[i+size:]))
			}
		}
	}
}

// dropPairs drops one move of each seat, and lets the seats' other moves close
// up separately, so that every move stays with its owner.
func (k *shrinker) dropPairs(ctx context.Context) {
	for i := range len(k.moves) {
		for j := 1 - i%2; j < len(k.moves) && i < len(k.moves) && k.tries < maxTries; j += 2 {
			shorter := slices.Clone(k.moves)
			for _, from := range []int{i, j} {
				for at := from; at+2 < len(shorter); at += 2 {
					shorter[at] = shorter[at+2]
				}
			}
			k.try(ctx, shorter[:len(shorter)-2])
		}
	}
}

// try replays the moves, leaving out any that are now illegal, and keeps them if the fault remains.
func (k *shrinker) try(ctx context.Context, moves []game.Move) {
	k.tries++
	if k.tries > maxTries || k.err != nil {
		return
	}
	record := board.NewRecord(k.game.At(0))
	moves = slices.DeleteFunc(moves, func(m game.Move) bool { return record.Play(m) != nil })
	q := k.request
	q.Position = record.State().String()
	d, err := k.compare(ctx, q)
	k.err = err
	if d != nil && d.field == noReply {
		k.tries += crashCost
	}
	if d != nil && d.field == k.found.field {
		k.question, k.found, k.moves = question{q, record, len(moves)}, d, moves
	}
}
