package search

import (
	"cmp"
	"context"
	"iter"
	"math"
	"math/rand/v2"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/internal/deepen"
	"github.com/go-parlor/parlor/internal/scratch"
)

// call is one call of Choose, Analyze or Search.
type call[S board.State[S, M], M comparable] struct {
	Request[S, M] // once the search begins, State is only what the mover sees

	engine    Player[S, M]
	own       Limits // the engine's
	evaluate  func(S, board.Seat) float64
	reporting bool                   // values and lines are wanted, not just the best move
	update    func(Analysis[M]) bool // for Search; false stops it
}

// thinker is the scratch of an engine, which is W.
type thinker[S board.State[S, M], M comparable, W any] interface {
	*W
	base() *game[S, M]
	// needs returns the most bytes that a search will fill. Its receiver is nil.
	needs(p deepen.Plan) int
	// think searches a game that has begun. It calls report, if there is one,
	// whenever it has news and means to go on.
	think(report func() bool) error
	best() M
	analysis() Analysis[M]
	end()
}

func choose[S board.State[S, M], M comparable, W any, T thinker[S, M, W]](
	ctx context.Context, pool *scratch.Pool[W], c call[S, M], s S, rng *rand.Rand,
) (m M, err error) {
	c.State, c.Rand = s, rng
	if err := cmp.Or(c.own.Validate(), budget.Check(ctx), checkTurn(s)); err != nil {
		return m, err
	}
	out, err := run[S, M, W, T](ctx, pool, c)
	if err := cmp.Or(err, out.interrupted); err != nil {
		return m, err
	}
	return out.move, nil
}

func analyze[S board.State[S, M], M comparable, W any, T thinker[S, M, W]](
	ctx context.Context, pool *scratch.Pool[W], c call[S, M], s S, rng *rand.Rand,
) (Analysis[M], error) {
	c.State, c.Rand, c.Lines, c.reporting = s, rng, math.MaxInt, true
	if err := cmp.Or(c.own.Validate(), budget.Check(ctx), checkTurn(s)); err != nil {
		return Analysis[M]{}, err
	}
	out, err := run[S, M, W, T](ctx, pool, c)
	return out.analysis, cmp.Or(err, out.interrupted)
}

func stream[S board.State[S, M], M comparable, W any, T thinker[S, M, W]](
	ctx context.Context, pool *scratch.Pool[W], c call[S, M], r Request[S, M],
) iter.Seq2[Analysis[M], error] {
	c.Request, c.reporting = r, true
	return func(yield func(Analysis[M], error) bool) {
		if err := cmp.Or(c.own.Validate(), r.Validate()); err != nil {
			yield(Analysis[M]{}, err)
			return
		}
		c, wanted := c, true
		c.update = func(a Analysis[M]) bool {
			wanted = yield(a, nil)
			return wanted
		}
		if out, err := run[S, M, W, T](ctx, pool, c); wanted {
			yield(out.analysis, err)
		}
	}
}

type outcome[M any] struct {
	move        M
	analysis    Analysis[M] // if reporting
	interrupted error       // the context's, if that stopped the search
}

// run searches a valid request, in its Cache or in borrowed scratch.
func run[S board.State[S, M], M comparable, W any, T thinker[S, M, W]](
	ctx context.Context, pool *scratch.Pool[W], c call[S, M],
) (out outcome[M], err error) {
	plan := deepen.Order{
		Own: deepen.Limits(c.own), Asked: deepen.Limits(c.Limits),
		Left: c.Clock.Left, Increment: c.Clock.Increment,
		Lines: c.Lines, Threads: c.Threads,
	}.Plan()
	plan.Depth = min(cmp.Or(plan.Depth, maxDepth), maxDepth)

	needed := T(nil).needs(plan)
	lease, err := pool.Lend(ctx, (*scratch.Cache)(c.Cache), needed, plan.Time)
	if err != nil {
		return out, err
	}
	defer lease.Return()
	t := T(lease.Value)
	g := t.base()
	defer t.end()
	g.memory = 0
	if c.Cache != nil || lease.Bytes < needed {
		g.memory = lease.Bytes
	}
	if err := g.begin(ctx, c, plan); err != nil {
		return out, err
	}

	var report func() bool
	if c.update != nil {
		report = reporter(lease, t, c.update)
	}
	if err := t.think(report); err != nil {
		return out, err
	}
	out.move, out.interrupted = t.best(), g.budget.ContextErr()
	if c.reporting {
		out.analysis = t.analysis()
	}
	return out, nil
}

func reporter[M, W any](
	lease scratch.Lease[W], t interface{ analysis() Analysis[M] }, update func(Analysis[M]) bool,
) func() bool {
	return func() bool {
		analysis := t.analysis()
		lease.Pause()
		defer lease.Resume()
		return update(analysis)
	}
}
