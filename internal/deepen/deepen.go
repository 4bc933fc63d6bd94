// Package deepen is iterative deepening, for the general engines and Quoridor's
// alike: several lines, the time manager and helper threads. An engine supplies
// the search of the root at one depth.
package deepen

import (
	"cmp"
	"slices"

	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/internal/clock"
)

// Doubt is the set of reasons that a score is not proved.
type Doubt uint8

// The doubts.
const (
	Horizon    Doubt = 1 << iota // a deeper search could change it
	Luck                         // it estimates what follows a chance move
	Repetition                   // it was capped because the move repeats a position
)

// Candidate is a move at the root.
type Candidate[M comparable] struct {
	Move    M
	Repeats bool    // it leads to a position that the game has seen
	Score   float64 // on the engine's own scale; higher is better for the mover
	Doubt   Doubt
	Nodes   int
	Then    []M // with several lines, never changed in place
}

// Engine is one thread of a search.
type Engine[M comparable] interface {
	Budget() *budget.Budget
	// Select brings the best candidate to the front, with its score and line. If
	// the budget stops, that is the best so far.
	Select(candidates []Candidate[M], depth int)
	// ScoreAll gives each candidate its score and line, until the budget stops.
	ScoreAll(candidates []Candidate[M], depth int)
	// Settled reports whether a deeper search could tell nothing new of the best lines.
	Settled(candidates []Candidate[M], lines, depth int) bool
}

// Driver searches one move deeper at a time, so that it has an answer whenever
// it is stopped, and each iteration can order its moves by the last.
type Driver[M comparable] struct {
	Candidates []Candidate[M] // the best so far is first, unless every move has a line
	Depth      int            // of the last whole iteration

	lines   int
	helpers *team
}

// Run deepens to p.Depth, or until the engine's budget or the time manager stops
// it. Between iterations it calls report, if there is one, which may stop it too.
// The helpers share a table with the engine, and speak only through it.
func (d *Driver[M]) Run(e Engine[M], helpers []Engine[M], p Plan, report func() bool) {
	d.Depth, d.lines, d.helpers = 0, p.Lines, nil
	if len(helpers) > 0 {
		d.helpers = d.startHelpers(e.Budget(), helpers, p)
		defer d.helpers.stop()
	}
	manager := clock.Manager[M]{Target: p.Target}
	for d.iterate(e, d.Depth+1) {
		if d.helpers != nil {
			d.helpers.depth.Store(int32(d.Depth))
		}
		switch {
		case d.Depth >= p.Depth, e.Settled(d.Candidates, min(d.lines, len(d.Candidates)), d.Depth):
			return
		case p.Target != 0 && d.enough(&manager, e.Budget(), p):
			return
		case report != nil && !report():
			return
		}
	}
}

func (d *Driver[M]) enough(manager *clock.Manager[M], b *budget.Budget, p Plan) bool {
	best := d.Candidates[0]
	if d.scoresAll() {
		best = slices.MinFunc(d.Candidates, byScore)
	}
	effort := float64(best.Nodes) / float64(max(b.Nodes(), 1))
	return len(d.Candidates) == 1 || manager.Enough(best.Move, effort, p.Elapsed())
}

func (d *Driver[M]) scoresAll() bool { return d.lines > 1 && d.lines >= len(d.Candidates) }

// iterate searches at one depth, and reports whether it finished.
func (d *Driver[M]) iterate(e Engine[M], depth int) bool {
	// Scores of two depths do not compare, so several lines need a whole iteration.
	var before []Candidate[M]
	if d.lines > 1 && d.Depth > 0 {
		before = slices.Clone(d.Candidates[:min(d.lines, len(d.Candidates))])
	}
	if d.scoresAll() {
		e.ScoreAll(d.Candidates, depth)
	} else {
		// Each line is the best of the moves that the lines above it leave.
		for line := 0; line < d.lines && !e.Budget().Stopped(); line++ {
			e.Select(d.Candidates[line:], depth)
		}
	}
	if e.Budget().Stopped() {
		d.restore(before)
		return false
	}
	d.Depth = depth
	return true
}

// restore ends the search with earlier lines, if any, but keeps the count of work done.
func (d *Driver[M]) restore(lines []Candidate[M]) {
	if lines == nil {
		return
	}
	ranks := make(map[M]int, len(lines))
	for i, c := range lines {
		ranks[c.Move] = i
	}
	for _, c := range d.Candidates {
		if i, ok := ranks[c.Move]; ok {
			lines[i].Nodes = c.Nodes
		}
	}
	d.Candidates = append(d.Candidates[:0], lines...)
}

// Lines returns the best lines, best first, in fresh memory.
func (d *Driver[M]) Lines() []Candidate[M] {
	lines := slices.Clone(d.Candidates[:min(d.lines, len(d.Candidates))])
	for i := range lines {
		lines[i].Then = slices.Clone(lines[i].Then)
	}
	slices.SortStableFunc(lines, byScore)
	return lines
}

// HelperNodes returns how many nodes the helper threads have searched.
func (d *Driver[M]) HelperNodes() int {
	if d.helpers == nil {
		return 0
	}
	return int(d.helpers.nodes.Load())
}

func byScore[M comparable](a, b Candidate[M]) int { return cmp.Compare(b.Score, a.Score) }

// Promote moves a candidate to the front, where it wins ties.
func Promote[M comparable](candidates []Candidate[M], i int) {
	best := candidates[i]
	copy(candidates[1:], candidates[:i])
	candidates[0] = best
}
