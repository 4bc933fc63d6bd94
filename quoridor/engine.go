package quoridor

import (
	"cmp"
	"context"
	"iter"
	"math"
	"math/rand/v2"

	"github.com/go-parlor/parlor/internal/guard"
	"github.com/go-parlor/parlor/search"
)

// Engine is a [search.Searcher] made for Quoridor, and far stronger than the
// general ones. On every board it judges positions with a small net that was
// trained on its own games. With two players it is an alpha-beta search, and once
// the walls are gone it never gives away a win or a draw. With four it is a tree
// search on one thread, in which each seat plays for itself.
//
// It keeps nothing between calls, so one Engine serves many goroutines.
type Engine struct {
	limits search.Limits
	noise  float64 // the most log odds by which it misjudges a move in a game for two
	yields bool    // gives way in a standoff, so that the game ends
}

// NewEngine returns an engine that searches within the limits. All zero means
// 100,000 nodes. With two players, Depth is that of its main line: it looks less
// far along unpromising ones, and never more than 48 moves. With four, a Depth
// of 1 is four nodes, and each further one doubles them.
func NewEngine(l search.Limits) *Engine { return &Engine{limits: l} }

// Choose implements [search.Player]. Among moves that are all but equal it
// prefers a step nearer the goal, even in a lost game, and then lets the rng
// decide. It does not allocate once warm.
func (e *Engine) Choose(ctx context.Context, s State, rng *rand.Rand) (Move, error) {
	if err := cmp.Or(e.limits.Validate(), guard.Choice(ctx, s)); err != nil {
		return Move{}, err
	}
	lease, err := e.begin(ctx, search.Request[State, Move]{State: s, Rand: rng})
	if err != nil {
		return Move{}, err
	}
	defer end(lease)
	e.think(lease, nil)
	if err := lease.Value.budget.ContextErr(); err != nil {
		return Move{}, err
	}
	return lease.Value.choice(), nil
}

// Analyze gives every legal move a value and a line, so it sees less far than
// Choose within the same limits. A line is Exact only if its move wins at once
// or two players have no walls in hand. If ctx ends first, Analyze returns the lines so
// far with ctx.Err(). It does not use rng.
func (e *Engine) Analyze(ctx context.Context, s State, _ *rand.Rand) (search.Analysis[Move], error) {
	if err := cmp.Or(e.limits.Validate(), guard.Choice(ctx, s)); err != nil {
		return search.Analysis[Move]{}, err
	}
	lease, err := e.begin(ctx, search.Request[State, Move]{State: s, Lines: math.MaxInt})
	if err != nil {
		return search.Analysis[Move]{}, err
	}
	defer end(lease)
	e.think(lease, nil)
	t := lease.Value
	return t.analysis(t.choice), t.budget.ContextErr()
}

// Search implements [search.Searcher], and yields after each depth. A single
// line is the move that Choose would play; several are ranked by value alone.
// With two players, threads share one transposition table. In a Cache it is the
// largest power of two that fits, up to 1 GiB, and serves the next move too.
func (e *Engine) Search(ctx context.Context, r search.Request[State, Move]) iter.Seq2[search.Analysis[Move], error] {
	return func(yield func(search.Analysis[Move], error) bool) {
		wanted := true
		last, err := e.search(ctx, r, func(a search.Analysis[Move]) bool {
			wanted = yield(a, nil)
			return wanted
		})
		if wanted {
			yield(last, err)
		}
	}
}

func (e *Engine) search(
	ctx context.Context, r search.Request[State, Move], update func(search.Analysis[Move]) bool,
) (search.Analysis[Move], error) {
	if err := cmp.Or(e.limits.Validate(), r.Validate()); err != nil {
		return search.Analysis[Move]{}, err
	}
	lease, err := e.begin(ctx, r)
	if err != nil {
		return search.Analysis[Move]{}, err
	}
	defer end(lease)
	t := lease.Value
	e.think(lease, func() bool {
		analysis := t.analysis(t.natural)
		lease.Pause()
		defer lease.Resume()
		return update(analysis)
	})
	return t.analysis(t.choice), nil
}
