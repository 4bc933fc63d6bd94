package engine

import (
	"math"
	"math/bits"

	"github.com/go-parlor/parlor/internal/budget"
)

const (
	infinity = math.MaxInt32 / 2

	// Nearer the end than this, solving again is quicker than remembering.
	rememberFrom = 6
	// A position with more marks than this is seldom symmetric.
	symmetricUpTo = 4
)

type solver struct {
	*Tables
	work   *budget.Budget
	memory memory
	nodes  []node // by the number of empty cells
}

// Solve returns the mover's final margin with best play, and a cell that keeps
// it. They mean nothing if the budget stops. The game must not be over.
func (t *Tables) Solve(marks [2]uint64, work *budget.Budget, bytes int) (margin, cell int) {
	if moves := t.drawingMoves(marks); moves != 0 {
		return 0, t.highestGain(marks, moves)
	}
	return t.search(marks, work, bytes)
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

// search closes in on the margin with yes-or-no questions. It starts at the
// estimate, and takes longer strides while the answers point one way.
func (t *Tables) search(marks [2]uint64, work *budget.Budget, bytes int) (margin, cell int) {
	memory, ok := newMemory(bytes)
	if !ok {
		work.Stop()
		return 0, 0
	}
	empties := bits.OnesCount64(t.cells) - count(marks)
	s := solver{t, work, memory, make([]node, empties+1)}
	root := &s.nodes[empties]
	t.root(root, marks)
	known, target := span{-infinity, infinity}, (root.estimate()+Unit/2)>>maxSide
	for asked := 0; known.low < known.high && !work.Stopped(); asked++ {
		stride := int32(1) << min(asked/2, 20)
		if value, best := s.tryMoves(root, target); value >= target {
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

// test asks whether the mover can reach the target. It returns a lower bound
// of at least the target, or an upper bound below it.
func (s *solver) test(n *node, target int32) int32 {
	known := n.bounds()
	remembers := len(n.options) >= rememberFrom
	if remembers && known.low < target && target <= known.high {
		if e := s.memory.find(n.marks); e != nil {
			known = e.bounds
		}
	}
	switch {
	case known.low >= target:
		return known.low
	case known.high < target:
		return known.high
	}
	value, _ := s.tryMoves(n, target)
	if remembers && !s.work.Stopped() {
		if value >= target {
			known.low = value
		} else {
			known.high = value
		}
		if s.memory.store(entry{n.marks, known}); s.memory.exhausted() {
			s.work.Stop()
		}
	}
	return value
}

// tryMoves is test by way of the moves. It also returns the best cell.
func (s *solver) tryMoves(n *node, target int32) (value, cell int32) {
	var duplicates uint64
	if count(n.marks) <= symmetricUpTo {
		duplicates = s.duplicates(n.marks)
	}
	value = -infinity
	child := &s.nodes[len(n.options)-1]
	for _, o := range n.options {
		// One cut at a time: each could leave out the move that the other relies on.
		if duplicates>>o.cell&1 != 0 || duplicates == 0 && n.dominated(o) {
			continue
		}
		if !s.work.Spend() {
			break
		}
		s.descend(child, n, o.cell)
		if reply := -s.test(child, 1-target); reply > value {
			if value, cell = reply, o.cell; value >= target {
				break
			}
		}
	}
	return value, cell
}
