package quoridor

import (
	"cmp"
	"context"
	"iter"

	"github.com/go-parlor/parlor/internal/searching"
	"github.com/go-parlor/parlor/search"
)

func (b *bot) Search(ctx context.Context, r search.Request[State, Move]) iter.Seq2[search.Analysis[Move], error] {
	return func(yield func(search.Analysis[Move], error) bool) {
		if err := cmp.Or(b.level.Validate(), r.Validate()); err != nil {
			yield(search.Analysis[Move]{}, err)
			return
		}
		b.delegate(ctx, r)(yield)
	}
}

// delegate hands a valid request to the engine that plays for the bot.
func (b *bot) delegate(ctx context.Context, r search.Request[State, Move]) iter.Seq2[search.Analysis[Move], error] {
	if b.level == search.Easy {
		if r.Only == nil && r.Lines <= 1 {
			r.Only = []Move{r.State.beginnersMove(r.Rand)}
		}
		return search.NewGreedy[State]().Search(ctx, r)
	}
	engine := b.engine(r.State)
	r.Limits = cut(engine.limits, r.Limits)
	return engine.Search(ctx, r)
}

// cut leaves no limits as none, so that the engine goes on managing its clock.
func cut(own, asked search.Limits) search.Limits {
	if asked == (search.Limits{}) {
		return asked
	}
	return searching.Cut(own, asked)
}
