// Package searching holds what the games' bots share of being a search.Searcher.
package searching

import (
	"cmp"
	"context"
	"iter"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/clock"
	"github.com/go-parlor/parlor/search"
)

// Ranker ranks the moves of a valid request whose Lines is at least 1. It gives
// that many lines if there are so many moves, best first, even if ctx is done.
type Ranker[S board.State[S, M], M comparable] func(ctx context.Context, r search.Request[S, M]) (search.Analysis[M], error)

// Once is the Search of a bot that answers once, at the end of its work. The
// request's Time and Clock reach the ranker as the deadline of its ctx.
func Once[S board.State[S, M], M comparable](
	ctx context.Context, level search.Level, r search.Request[S, M], rank Ranker[S, M],
) iter.Seq2[search.Analysis[M], error] {
	r.Lines = cmp.Or(r.Lines, 1)
	return func(yield func(search.Analysis[M], error) bool) {
		if err := cmp.Or(level.Validate(), r.Validate()); err != nil {
			yield(search.Analysis[M]{}, err)
			return
		}
		ctx := ctx
		if think := clock.Sooner(r.Limits.Time, clock.Allot(r.Clock.Left, r.Clock.Increment).Target); think != 0 {
			var cancel context.CancelFunc
			ctx, cancel = context.WithTimeout(ctx, think)
			defer cancel()
		}
		analysis, err := rank(ctx, r)
		analysis.Lines = analysis.Lines[:min(len(analysis.Lines), r.Lines)]
		yield(analysis, err)
	}
}

// Cut returns a bot's own limits, cut short by those that were asked for.
func Cut(own, asked search.Limits) search.Limits {
	return search.Limits{
		Depth: clock.Sooner(own.Depth, asked.Depth),
		Nodes: clock.Sooner(own.Nodes, asked.Nodes),
		Time:  clock.Sooner(own.Time, asked.Time),
	}
}
