package quoridor

import (
	"cmp"
	"context"
	"iter"

	"github.com/go-parlor/parlor/board"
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
	switch {
	case b.level == search.Easy:
		if r.Only == nil && r.Lines <= 1 {
			r.Only = []Move{r.State.beginnersMove(r.Rand)}
		}
		return search.NewGreedy[State]().Search(ctx, r)
	case r.State.Players() == 2:
		r.Limits = cut(b.duel.limits, r.Limits)
		return b.duel.Search(ctx, r)
	}
	return b.fourWay.Search(ctx, search.Request[fourWay, Move]{
		State: fourWay{r.State}, History: fourWayHistory(r.History),
		Limits: cut(b.fourWayLimits, r.Limits), Clock: r.Clock,
		Lines: r.Lines, Only: r.Only, Threads: r.Threads, Cache: r.Cache, Rand: r.Rand,
	})
}

// cut leaves no limits as none, so that the engine goes on managing its clock.
func cut(own, asked search.Limits) search.Limits {
	if asked == (search.Limits{}) {
		return asked
	}
	return searching.Cut(own, asked)
}

func fourWayHistory(history *Record) *board.Record[fourWay, Move] {
	if history == nil {
		return nil
	}
	converted := board.NewRecord(fourWay{history.At(0)})
	for _, m := range history.All() {
		_ = converted.Play(m) // the record has checked it by the same rules
	}
	return converted
}
