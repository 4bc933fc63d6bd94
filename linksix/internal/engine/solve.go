package engine

import (
	"math"
	"math/bits"
	"slices"

	"github.com/go-parlor/parlor/internal/budget"
)

const (
	infinity = math.MaxInt32 / 2

	// Nearer the end than this, solving again is quicker than remembering.
	rememberFrom = 6
)

// Solver solves the moves of one position, each with what the others taught it.
type Solver struct {
	*Tables
	memory memory
	nodes  []node // by the number of empty cells

	// Positions that the root's symmetries exchange share an entry in memory.
	shared []*symmetry
}

// Solve returns the mover's final margin with best play, and a cell that keeps
// it. They mean nothing if the budget stops. The game must not be over.
func (t *Tables) Solve(marks [2]uint64, work *budget.Budget, bytes int) (margin, cell int) {
	if moves := t.drawingMoves(marks); moves != 0 {
		return 0, t.highestGain(marks, moves)
	}
	return t.Search(marks, 0, work, bytes)
}

func (t *Tables) highestGain(marks [2]uint64, cells uint64) int {
	best := first(cells)
	for ; cells != 0; cells &= cells - 1 {
		if t.Gain(marks, first(cells)) > t.Gain(marks, best) {
			best = first(cells)
		}
	}
	return best
}

// Search is Solve without the shortcut for mirrored positions.
func (t *Tables) Search(marks [2]uint64, shunned uint64, work *budget.Budget, bytes int) (margin, cell int) {
	s, ok := t.NewSolver(marks, shunned, bytes)
	if !ok {
		work.Stop()
		return 0, 0
	}
	return s.Best(t.cells, work)
}

// NewSolver returns false if so many bytes hold no table. Of the best moves the
// solver prefers a high gain, and one that is not among the shunned cells.
func (t *Tables) NewSolver(marks [2]uint64, shunned uint64, bytes int) (Solver, bool) {
	memory, ok := newMemory(bytes)
	if !ok {
		return Solver{}, false
	}
	empties := bits.OnesCount64(t.cells) - count(marks)
	s := Solver{Tables: t, memory: memory, nodes: make([]node, empties+1), shared: t.symmetriesKeeping(marks)}
	root := &s.nodes[empties]
	t.root(root, marks)
	slices.SortStableFunc(root.options, func(a, b option) int { return int(shunned>>a.cell&1) - int(shunned>>b.cell&1) })
	return s, true
}

// Best returns the best of the candidates, of which one must be empty, and the
// margin that it keeps. They mean nothing if the budget stops.
//
// It closes in on the margin with yes-or-no questions, starting at the estimate
// and taking longer strides while the answers point one way.
func (s *Solver) Best(candidates uint64, work *budget.Budget) (margin, cell int) {
	root := &s.nodes[len(s.nodes)-1]
	root.restrict(candidates)
	known, target := span{-infinity, infinity}, (root.estimate()+Unit/2)>>maxSide
	for asked := 0; known.low < known.high && !work.Stopped(); asked++ {
		stride := int32(1) << min(asked/2, 20)
		if value, best := s.tryMoves(root, target, work); value >= target {
			known.low, cell, target = value, int(best), value+stride
		} else {
			known.high, target = value, value+1-stride
		}
		if known.low > -infinity && known.high < infinity {
			target = known.low + (known.high-known.low+1)/2
		}
	}
	return int(known.low), cell
}

// Continuation returns best play after a cell whose margin is known, to the end
// of the game or until the budget stops.
func (s *Solver) Continuation(cell, margin int, work *budget.Budget) (cells []int) {
	played, target := int32(cell), int32(margin)
	for empties := len(s.nodes) - 2; empties > 0; empties-- {
		n := &s.nodes[empties]
		s.descend(n, &s.nodes[empties+1], played)
		target = -target
		_, played = s.tryMoves(n, target, work)
		if work.Stopped() {
			break
		}
		cells = append(cells, int(played))
	}
	return cells
}

// test asks whether the mover can reach the target. It returns a lower bound
// of at least the target, or an upper bound below it.
func (s *Solver) test(n *node, target int32, work *budget.Budget) int32 {
	known, key := n.bounds(), n.marks
	remembers := len(n.options) >= rememberFrom
	if remembers && known.low < target && target <= known.high {
		key = leastImage(key, s.shared)
		if e := s.memory.find(key); e != nil {
			known = e.bounds
		}
	}
	switch {
	case known.low >= target:
		return known.low
	case known.high < target:
		return known.high
	}
	value, _ := s.tryMoves(n, target, work)
	if remembers && !work.Stopped() {
		if value >= target {
			known.low = value
		} else {
			known.high = value
		}
		s.memory.store(entry{key, known}, work)
		if s.memory.exhausted() {
			work.Stop()
		}
	}
	return value
}

// tryMoves is test by way of the moves. It also returns the best cell.
func (s *Solver) tryMoves(n *node, target int32, work *budget.Budget) (value, cell int32) {
	value = -infinity
	child := &s.nodes[len(n.options)-1]
	for _, o := range n.options {
		if n.dominated(o) || n.barred>>o.cell&1 != 0 {
			continue
		}
		if !work.Spend() {
			break
		}
		s.descend(child, n, o.cell)
		if reply := -s.test(child, 1-target, work); reply > value {
			value, cell = reply, o.cell
			if value >= target {
				break
			}
		}
	}
	return value, cell
}
