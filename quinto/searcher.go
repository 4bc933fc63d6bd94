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
	return searching.Once(ctx, b.level, r, b.analyze)
}

func (b *bot) analyze(ctx context.Context, r search.Request[State, Move]) (search.Analysis[Move], error) {
	t := thinkers.Get().(*thinker)
	defer t.release()
	analysis, err := b.think(ctx, t, r)
	analysis.Lines = slices.Clone(analysis.Lines)
	return analysis, err
}
