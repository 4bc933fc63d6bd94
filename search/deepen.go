package search

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-parlor/parlor/board"
)

// A score is a value from -1 to 1, or else a forced end of the game: winScore
// less the moves that it takes, negated for a loss. So the faster win and the
// slower loss rank higher, and a won game is not put off for ever.
const winScore = 2 + maxDepth

// provedScore returns the score of a proved value, so many moves from the end.
func provedScore(value, moves float64) float64 {
	if value == 1 || value == -1 {
		return value * (winScore - moves)
	}
	return value
}

func decisive(score float64) bool { return math.Abs(score) > 1 }

// doubt is the set of reasons that a score is not proved.
type doubt uint8

const (
	horizon doubt = 1 << iota // a deeper search could change it
	luck                      // it estimates what follows a chance move
)

// verdict is what a search makes of a move.
type verdict struct {
	score float64
	doubt doubt
}

// candidate is a move at the root.
type candidate[M any] struct {
	verdict
	move     M
	priority int
	visits   int
	then     []M
}

func sortByScore[M any](candidates []candidate[M]) {
	slices.SortStableFunc(candidates, func(a, b candidate[M]) int { return cmp.Compare(b.score, a.score) })
}

// analysisOf reports on ranked candidates. With proofs false, none is called exact.
func analysisOf[M any](candidates []candidate[M], depth, nodes int, proofs bool) Analysis[M] {
	lines := make([]Line[M], len(candidates))
	for i, c := range candidates {
		lines[i] = Line[M]{c.move, clamp(c.score), proofs && c.doubt == 0, c.visits, c.then}
	}
	return Analysis[M]{lines, depth, nodes}
}

// searcher looks a fixed number of moves past a root move.
type searcher[S, M any] interface {
	// judge scores the state after a root move. A score that is not above floor
	// need only be an upper bound.
	judge(s S, depth int, floor float64) verdict
	// line returns the play behind the last verdict, in fresh memory.
	line(s S, depth int) []M
}

// deepener searches one move deeper at a time, so that it has an answer
// whenever it is stopped, and each pass can order its moves by the last.
type deepener[S board.State[S, M], M comparable] struct {
	game[S, M]
	candidates []candidate[M] // the best so far is first
	depth      int            // of the last whole pass
	secrets    bool           // some seat in the search saw more than its view
}

// list makes the candidates, in order of priority.
func (d *deepener[S, M]) list() {
	d.candidates, d.depth, d.secrets = d.candidates[:0], 0, d.guessed
	for _, m := range d.moves {
		d.candidates = append(d.candidates, candidate[M]{verdict: verdict{-1, horizon}, move: m, priority: d.priority(d.root, m)})
	}
	if d.orderer != nil {
		slices.SortStableFunc(d.candidates, func(a, b candidate[M]) int { return cmp.Compare(b.priority, a.priority) })
	}
}

func (d *deepener[S, M]) deepen(s searcher[S, M]) {
	d.list()
	for d.depth < d.limits.Depth && !d.settled() && d.pass(s) {
		d.depth++
	}
}

// settled reports whether a deeper pass could tell the caller nothing new.
func (d *deepener[S, M]) settled() bool {
	if !d.analyzing && (len(d.candidates) == 1 || decisive(d.candidates[0].score)) {
		return true
	}
	return !slices.ContainsFunc(d.candidates, func(c candidate[M]) bool { return c.doubt&horizon != 0 })
}

// pass searches every candidate one move deeper, and reports whether it got
// through them all.
func (d *deepener[S, M]) pass(s searcher[S, M]) bool {
	var before []candidate[M]
	if d.analyzing && d.depth > 0 {
		before = slices.Clone(d.candidates)
	}
	best, floor := 0, math.Inf(-1)
	for i := range d.candidates {
		c := &d.candidates[i]
		if !d.rejudge(s, c, floor) {
			d.abandon(before, best, i)
			return false
		}
		if c.score > floor {
			best, floor = i, c.score
		}
	}
	d.promote(best)
	return true
}

// rejudge gives a candidate a deeper verdict, unless the budget runs out first.
func (d *deepener[S, M]) rejudge(s searcher[S, M], c *candidate[M], floor float64) bool {
	if d.analyzing {
		if c.doubt&horizon == 0 {
			return true
		}
		floor = math.Inf(-1)
	}
	next, spent := d.root.Next(c.move), d.budget.Nodes()
	v := s.judge(next, d.depth, floor)
	c.visits += d.budget.Nodes() - spent
	if d.budget.Stopped() {
		return false
	}
	c.verdict = v
	if d.analyzing && !d.guessed {
		c.then = s.line(next, d.depth)
	}
	return true
}

// abandon makes what it can of a pass that judged only the first few candidates.
func (d *deepener[S, M]) abandon(before []candidate[M], best, judged int) {
	// An analysis compares all moves, so it needs them all at one depth.
	for i, c := range before {
		d.candidates[i].verdict, d.candidates[i].then = c.verdict, c.then
	}
	if before != nil {
		return
	}
	// The last pass's choice was judged first, so any move that beat it is
	// better still. If they all lose, one that is not known to is the best hope.
	for i := judged; i < len(d.candidates) && d.candidates[best].score < -1; i++ {
		if d.candidates[i].score >= -1 {
			best = i
		}
	}
	d.promote(best)
}

// promote moves a candidate to the front, where it wins ties.
func (d *deepener[S, M]) promote(i int) {
	best := d.candidates[i]
	copy(d.candidates[1:], d.candidates[:i])
	d.candidates[0] = best
}

// watch notes a seat that is about to choose with knowledge that it would lack.
func (d *deepener[S, M]) watch(s S, turn board.Seat) {
	d.secrets = d.secrets || d.viewOf(s, turn) != s
}

// answer returns the best move, and the analysis if that was asked for.
func (d *deepener[S, M]) answer() (m M, a Analysis[M], err error) {
	if err = d.budget.ContextErr(); err == nil {
		m = d.candidates[0].move
	}
	if d.analyzing {
		sortByScore(d.candidates)
		a = analysisOf(d.candidates, d.depth, d.budget.Nodes(), !d.secrets)
	}
	return m, a, err
}
