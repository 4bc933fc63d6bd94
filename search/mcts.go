package search

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/go-parlor/parlor/board"
)

// MCTS is a [Player] that runs Monte Carlo tree search (UCT). Each seat plays
// for its own payoff, and chance moves by its odds. A new position is scored by
// the evaluator if there is one, and otherwise by playing on at random. It
// proves what it can, and stops early once every move is proved.
//
// Where something is hidden, each simulation starts from a fresh Redeal, and
// every seat in it chooses by its own view alone.
//
// Limits.Nodes counts simulations. Limits.Depth bounds the tree but not random
// play, and alone it allows 100,000 simulations.
type MCTS[S board.State[S, M], M comparable] struct {
	// Evaluate scores an unfinished position for a seat, from -1 to 1. Nil means
	// the game's own [board.Evaluator], or random play if it has none.
	Evaluate func(S, board.Seat) float64

	limits Limits
	pool   sync.Pool
}

// NewMCTS returns a Monte Carlo player that searches within the limits.
func NewMCTS[S board.State[S, M], M comparable](l Limits) *MCTS[S, M] {
	return &MCTS[S, M]{limits: l}
}

// Choose implements [Player].
func (e *MCTS[S, M]) Choose(ctx context.Context, s S, rng *rand.Rand) (M, error) {
	m, _, err := e.run(ctx, s, rng, false)
	return m, err
}

// Analyze ranks every legal move. A Value that is not Exact is the mean of the
// move's simulations, but never above that of an unproved move with more
// Visits, since the mean of a few may be luck. If ctx ends first, it returns
// the lines so far with ctx.Err().
func (e *MCTS[S, M]) Analyze(ctx context.Context, s S, rng *rand.Rand) (Analysis[M], error) {
	_, a, err := e.run(ctx, s, rng, true)
	return a, err
}

func (e *MCTS[S, M]) run(ctx context.Context, s S, rng *rand.Rand, analyzing bool) (m M, a Analysis[M], err error) {
	limits := e.limits
	if limits.Nodes == 0 && limits.Time == 0 {
		limits.Nodes = defaultNodes
	}
	t := borrow[tree[S, M]](&e.pool)
	defer e.pool.Put(t)
	defer t.end()
	if err := t.begin(ctx, request[S]{s, rng, limits, e.Evaluate, analyzing}); err != nil {
		return m, a, err
	}
	t.plant()
	for !t.settled() && t.budget.Spend() {
		t.simulate()
	}
	candidates := t.rank()
	if err = t.budget.ContextErr(); err == nil {
		m = candidates[0].move
	}
	if analyzing {
		a = analysisOf(candidates, t.deepest, t.budget.Nodes(), true)
	}
	return m, a, err
}

// settled reports whether more simulations could tell the caller nothing new.
func (t *tree[S, M]) settled() bool {
	root := t.node(0)
	if root.unproved == 0 || root.visits == math.MaxInt32 {
		return true
	}
	return !t.analyzing && (root.count == 1 || root.best != none && t.score(t.edges[root.best].proof, t.me) == provedScore(1, 1))
}

// rank returns the root's moves, best first.
func (t *tree[S, M]) rank() []candidate[M] {
	t.candidates = t.candidates[:0]
	for _, e := range t.edgesOf(t.node(0)) {
		c := candidate[M]{verdict: verdict{-1, horizon}, move: e.move, visits: int(e.visits)}
		if e.proof != none {
			c.verdict = verdict{score: t.score(e.proof, t.me)}
		} else if e.visits > 0 {
			c.score = clamp(e.mean)
		}
		if t.analyzing && !t.guessed {
			c.then = t.line(t.root.Next(e.move))
		}
		t.candidates = append(t.candidates, c)
	}
	slices.SortStableFunc(t.candidates, func(a, b candidate[M]) int {
		return cmp.Or(cmp.Compare(b.visits, a.visits), cmp.Compare(b.score, a.score))
	})
	ceiling := 1.0
	for i := range t.candidates {
		if c := &t.candidates[i]; c.doubt != 0 {
			ceiling = min(ceiling, c.score)
			c.score = ceiling
		}
	}
	sortByScore(t.candidates)
	return t.candidates
}

// line follows the tree from the state after a root move.
func (t *tree[S, M]) line(s S) (line []M) {
	for s.Turn() != board.Nobody {
		view := t.viewFor(s, s.Turn())
		found := t.nodes.find(view, keyOf(t.hash(view), 1+len(line)))
		if found < 0 || t.node(found).visits == 0 {
			break
		}
		m := t.expected(t.node(found)).move
		s, line = s.Next(m), append(line, m)
	}
	return line
}

// expected returns the edge that play would most likely take from a node.
func (t *tree[S, M]) expected(n *node) edge[M] {
	busiest := edge[M]{visits: -1}
	for _, e := range t.edgesOf(n) {
		switch {
		case n.turn == board.Chance && e.weight > busiest.weight,
			n.turn != board.Chance && e.proof == none && e.visits > busiest.visits:
			busiest = e
		}
	}
	if n.best != none && (busiest.visits <= 0 || t.score(t.edges[n.best].proof, n.turn) >= busiest.mean) {
		return t.edges[n.best]
	}
	return busiest
}
