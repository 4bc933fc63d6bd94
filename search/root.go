package search

import (
	"math"
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/internal/deepen"
)

// lookahead looks a fixed number of moves past a root move.
type lookahead[S, M any] interface {
	// judge scores the state after a root move. A score that is not above floor
	// need only be an upper bound.
	judge(s S, depth int, floor float64) scored
	// line returns the play behind the last score, in fresh memory.
	line(s S, depth int) []M
}

// rootSearch is the [deepen.Engine] of Minimax and Expectimax, whose tables hold a V.
type rootSearch[S board.State[S, M], M comparable, V any] struct {
	game[S, M]
	below   lookahead[S, M]
	table   *transpositions[S, V] // shared by the threads
	driver  deepen.Driver[M]
	keptBy  Player[S, M] // with keptFor, whose scores a Cache's table holds
	keptFor board.Seat
}

func bytesOfLookahead[S comparable, V any](p deepen.Plan) int {
	if p.Depth <= 2 {
		return 0 // only the root's children enter the table
	}
	return bytesOfTable[S, V](p.Nodes)
}

// prepare readies the main thread.
func (r *rootSearch[S, M, V]) prepare(below lookahead[S, M]) {
	r.below = below
	r.openTable()
	r.list()
}

// assist readies a helper thread.
func (r *rootSearch[S, M, V]) assist(below lookahead[S, M], main *rootSearch[S, M, V]) deepen.Engine[M] {
	r.join(&main.game)
	r.below, r.table = below, main.table
	return r
}

func (r *rootSearch[S, M, V]) drive(helpers []deepen.Engine[M], report func() bool) {
	// A forced move is searched only for its value.
	if r.reporting || len(r.driver.Candidates) > 1 {
		r.driver.Run(r, helpers, r.plan, report)
	}
}

// openTable empties the table, unless it is in a Cache and its scores are still true.
func (r *rootSearch[S, M, V]) openTable() {
	if r.table == nil {
		r.table = new(transpositions[S, V])
	}
	shared := r.plan.Threads > 1
	if r.Cache == nil || r.keptBy != r.engine || r.keptFor != r.me || r.table.shared() != shared {
		r.table.reset(capacityOf[S, V](r.memory), shared)
	}
	if r.Cache != nil {
		r.keptBy, r.keptFor = r.engine, r.me
	}
}

// list makes the candidates, in order of priority.
func (r *rootSearch[S, M, V]) list() {
	seen, order := r.seen(), r.byPriority(r.root, r.moves)
	if r.budget.Stopped() {
		order = order[:min(len(order), r.plan.Lines)] // none will be searched
	}
	candidates := slices.Grow(r.driver.Candidates[:0], len(order))
	for _, o := range order {
		m := r.moves[o.index]
		candidates = append(candidates,
			deepen.Candidate[M]{Move: m, Repeats: r.repeats(seen, m), Score: -1, Doubt: deepen.Horizon})
	}
	r.driver.Candidates = candidates
}

// Budget implements [deepen.Engine].
func (r *rootSearch[S, M, V]) Budget() *budget.Budget { return &r.budget }

// Settled implements [deepen.Engine].
func (r *rootSearch[S, M, V]) Settled(candidates []deepen.Candidate[M], lines, _ int) bool {
	undecided := func(c deepen.Candidate[M]) bool { return !decisive(c.Score) }
	open := func(c deepen.Candidate[M]) bool { return c.Doubt&deepen.Horizon != 0 }
	return !slices.ContainsFunc(candidates[:lines], undecided) || !slices.ContainsFunc(candidates, open)
}

// Select implements [deepen.Engine].
func (r *rootSearch[S, M, V]) Select(candidates []deepen.Candidate[M], depth int) {
	best, floor := 0, math.Inf(-1)
	for i := range candidates {
		c := &candidates[i]
		if !r.rejudge(c, depth, floor) {
			best = bestHope(candidates, best, i)
			break
		}
		if c.Score > floor {
			best, floor = i, c.Score
		}
	}
	deepen.Promote(candidates, best)
}

// bestHope chooses after an iteration that judged only the first few candidates.
// The last iteration's choice was judged first, so any move that beat it is
// better still. If they all lose, one that is not known to is the best hope.
func bestHope[M comparable](candidates []deepen.Candidate[M], best, judged int) int {
	for i := judged; i < len(candidates) && candidates[best].Score < -1; i++ {
		if c := &candidates[i]; c.Score >= -1 {
			best = i
			c.Doubt |= deepen.Horizon // its score is only a bound
		}
	}
	return best
}

// ScoreAll implements [deepen.Engine].
func (r *rootSearch[S, M, V]) ScoreAll(candidates []deepen.Candidate[M], depth int) {
	best := 0
	for i := range candidates {
		c := &candidates[i]
		if c.Doubt&deepen.Horizon != 0 && !r.rejudge(c, depth, math.Inf(-1)) {
			break
		}
		if c.Score > candidates[best].Score {
			best = i
		}
	}
	deepen.Promote(candidates, best)
}

// rejudge gives a candidate a deeper score, unless the budget runs out first.
func (r *rootSearch[S, M, V]) rejudge(c *deepen.Candidate[M], depth int, floor float64) bool {
	next, spent := r.root.Next(c.Move), r.budget.Nodes()
	found := r.below.judge(next, depth-1, floor)
	c.Nodes += r.budget.Nodes() - spent
	if r.budget.Stopped() {
		return false
	}
	c.Score, c.Doubt, c.Then = found.score, found.doubt, nil
	if c.Repeats && c.Score > 0 && !decisive(c.Score) {
		c.Score, c.Doubt = 0, c.Doubt|deepen.Repetition
	}
	if r.reporting && !r.guessed && c.Score > floor {
		c.Then = r.below.line(next, depth-1)
	}
	return true
}

// watch notes a seat that is about to choose with knowledge that it would lack.
func (r *rootSearch[S, M, V]) watch(s S, turn board.Seat) {
	if !r.table.peeked.Load() && r.viewOf(s, turn) != s {
		r.table.peeked.Store(true)
	}
}

func (r *rootSearch[S, M, V]) best() M { return r.driver.Candidates[0].Move }

func (r *rootSearch[S, M, V]) analysis() Analysis[M] {
	return Analysis[M]{
		Lines: linesOf(r.driver.Lines(), !r.guessed && !r.table.peeked.Load()),
		Depth: r.driver.Depth,
		Nodes: r.budget.Nodes() + r.driver.HelperNodes(),
	}
}
