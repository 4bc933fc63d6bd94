package quinto

import (
	"context"
	"iter"
	"slices"

	"github.com/go-parlor/parlor/internal/searching"
	"github.com/go-parlor/parlor/search"
)

// Search implements [search.Searcher].
func (b *bot) Search(ctx context.Context, r search.Request[State, Move]) iter.Seq2[search.Analysis[Move], error] {
	if r.History == nil && r.State.decides() && r.State.Next(Pass()).phase == finished {
		// With Deduct, a view lists this pass but cannot play it, so Only could not
		// name it. Any deal can, and the bot hides the other hands again.
		r.State = r.State.Redeal(nil)
	}
	return searching.Once(ctx, b.level, r, b.analyze)
}

func (b *bot) analyze(ctx context.Context, r search.Request[State, Move]) (search.Analysis[Move], error) {
	t := thinkers.Get().(*thinker)
	defer t.release()
	analysis, err := b.think(ctx, t, r)
	analysis.Lines = slices.Clone(analysis.Lines)
	return analysis, err
}
