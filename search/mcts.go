package search

import (
	"cmp"
	"context"
	"iter"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/clock"
	"github.com/go-parlor/parlor/internal/deepen"
	"github.com/go-parlor/parlor/internal/scratch"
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
	pool   scratch.Pool[tree[S, M]]
}

// NewMCTS returns a Monte Carlo player that searches within the limits.
func NewMCTS[S board.State[S, M], M comparable](l Limits) *MCTS[S, M] {
	return &MCTS[S, M]{limits: l}
}

// Choose implements [Player].
func (e *MCTS[S, M]) Choose(ctx context.Context, s S, rng *rand.Rand) (M, error) {
	return choose(ctx, &e.pool, e.call(), s, rng)
}

// Analyze ranks every legal move. A Value that is not Exact is the mean of the
// move's simulations, but never above that of an unproved move with more
// Visits, since the mean of a few may be luck. If ctx ends first, it returns
// the lines so far with ctx.Err().
func (e *MCTS[S, M]) Analyze(ctx context.Context, s S, rng *rand.Rand) (Analysis[M], error) {
	return analyze(ctx, &e.pool, e.call(), s, rng)
}

// Search implements [Searcher]. It yields each time that its simulations have
// grown by half. Each thread grows a tree of its own, and they call Evaluate at
// the same time. A Cache bounds the trees, but keeps nothing of them.
func (e *MCTS[S, M]) Search(ctx context.Context, r Request[S, M]) iter.Seq2[Analysis[M], error] {
	return stream(ctx, &e.pool, e.call(), r)
}

func (e *MCTS[S, M]) call() call[S, M] {
	return call[S, M]{engine: e, own: e.limits, evaluate: e.Evaluate}
}

// endless reports whether a plan has Depth alone, which would never stop the simulations.
func endless(p deepen.Plan) bool { return p.Nodes == 0 && p.Time == 0 }

func (t *tree[S, M]) think(report func() bool) error {
	if endless(t.plan) {
		t.plan.Nodes = deepen.DefaultNodes
		t.budget.Limit(t.plan.Nodes / t.plan.Threads)
	}
	t.helpers = t.plantHelpers()
	t.plant()
	const firstRound, longestRound = 128, 1 << 20
	manager := clock.Manager[M]{Target: t.plan.Target}
	for round := firstRound; t.growAll(round); round = min(t.budget.Nodes()/2, longestRound) {
		if manager.Target != 0 && t.enough(&manager) || report != nil && !report() {
			break
		}
	}
	return nil
}

// grow runs a round of simulations, and reports whether to go on.
func (t *tree[S, M]) grow(simulations int) bool {
	for range simulations {
		if t.settled() || !t.budget.Spend() {
			return false
		}
		t.simulate()
	}
	return true
}

func (t *tree[S, M]) enough(manager *clock.Manager[M]) bool {
	best := t.rank()[0]
	effort := float64(best.Nodes) / float64(t.simulations())
	return len(t.candidates) == 1 || manager.Enough(best.Move, effort, t.plan.Elapsed())
}

// settled reports whether more simulations could tell the caller nothing new.
func (t *tree[S, M]) settled() bool {
	root := t.node(0)
	switch {
	case root.unproved == 0, root.visits == math.MaxInt32, root.count == 1 && !t.reporting:
		return true
	}
	return t.plan.Lines == 1 && root.best != none && t.score(t.edges[root.best].proof, t.me) == provedScore(1, 1)
}

func (t *tree[S, M]) candidate(e edge[M]) deepen.Candidate[M] {
	c := deepen.Candidate[M]{Move: e.move, Score: -1, Doubt: deepen.Horizon, Nodes: int(e.visits)}
	switch {
	case e.proof != none:
		c.Score, c.Doubt = t.score(e.proof, t.me), 0
	case e.visits > 0:
		c.Score = clamp(e.mean)
	}
	return c
}

// rank returns the root's moves, best first.
func (t *tree[S, M]) rank() []deepen.Candidate[M] {
	t.candidates = t.candidates[:0]
	untried := 0
	for _, e := range t.edgesOf(t.node(0)) {
		if e.visits == 0 {
			untried++
			if untried > t.plan.Lines {
				continue // it cannot be among the lines, and there may be very many to sort
			}
		}
		t.candidates = append(t.candidates, t.candidate(e))
	}
	t.poolHelpers()
	slices.SortStableFunc(t.candidates, func(a, b deepen.Candidate[M]) int {
		return cmp.Or(cmp.Compare(b.Nodes, a.Nodes), cmp.Compare(b.Score, a.Score))
	})
	ceiling := 1.0
	for i := range t.candidates {
		if c := &t.candidates[i]; c.Doubt != 0 {
			ceiling = min(ceiling, c.Score)
			c.Score = ceiling
		}
	}
	slices.SortStableFunc(t.candidates, func(a, b deepen.Candidate[M]) int { return cmp.Compare(b.Score, a.Score) })
	return t.candidates
}

func (t *tree[S, M]) best() M { return t.rank()[0].Move }

func (t *tree[S, M]) analysis() Analysis[M] {
	ranked := t.rank()
	a := Analysis[M]{Lines: linesOf(ranked[:min(t.plan.Lines, len(ranked))], true), Depth: t.deepest, Nodes: t.simulations()}
	for i, line := range a.Lines {
		if !t.guessed {
			a.Lines[i].Then = t.line(t.root.Next(line.Move))
		}
	}
	return a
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
		case n.turn == board.Chance && e.weight() > busiest.weight(),
			n.turn != board.Chance && e.proof == none && e.visits > busiest.visits:
			busiest = e
		}
	}
	if n.best != none && (busiest.visits <= 0 || t.score(t.edges[n.best].proof, n.turn) >= busiest.mean) {
		return t.edges[n.best]
	}
	return busiest
}
