// Package solver proves the outcome of two-player Quoridor positions.
//
// It asks whether a seat can win within n plies, for ever larger n. That
// question is finite although the game is not, and its answer does not depend
// on the way to a position, so it can be kept in a table (prove.go, table.go).
// Distances settle many positions without a search (bounds.go). A draw is
// proved by a set of positions that play cannot leave (draw.go).
package solver

import (
	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
)

// MinMemory is the fewest bytes that Solve can work in.
const MinMemory = 128 << 10

// maxPlies bounds the depth of the recursion, far past any known win.
const maxPlies = 2000

// Solve returns best play from an unfinished position. If the game is drawn,
// the line is one move that keeps the draw. Otherwise it runs to the end, and
// its last move wins. The results mean nothing if the budget has stopped.
func Solve(size maze.Size, root Position, work *budget.Budget, memory int) (line []Move, drawn bool) {
	if memory < MinMemory {
		work.Stop()
		return nil, false
	}
	s := newProver(size, work, memory)
	value, keepsDraw := s.deepen(root)
	if value == draw {
		return []Move{keepsDraw}, true
	}
	return s.line(root, value), false
}

func newProver(size maze.Size, work *budget.Budget, memory int) *prover {
	forLayouts, forDraws := min(memory/8, 2*maxLayouts*layoutBytes), memory/8
	return &prover{
		size: size, work: work,
		layouts: newLayouts(size, forLayouts),
		table:   newTable(memory - forLayouts - forDraws),
		fort:    fort{limit: forDraws / fortBytes},
	}
}

// deepen narrows the root's score from both ends until it is exact. With a
// draw it returns a move that keeps it.
func (s *prover) deepen(root Position) (value score, keepsDraw Move) {
	known := interval{lossIn(2), winIn(1)}
	for plies := 2; known.low < known.high && !s.work.Stopped(); plies += 2 {
		if plies > maxPlies {
			s.work.Stop()
		}
		start := s.work.Nodes()
		known = s.narrow(root, known, winIn(plies-1))
		known = s.narrow(root, known, survives(plies))
		// A draw shows as searches that go deeper and yet add little work.
		if s.work.Nodes()-start >= start/16 {
			continue
		}
		if known.low < draw && known.high >= draw && s.holds(root, root.Turn, plies) {
			known.low, keepsDraw = draw, s.fort.first
		}
		if known.low <= draw && known.high > draw && s.holds(root, root.Turn^1, plies) {
			known.high = draw
		}
	}
	return known.low, keepsDraw
}

// narrow returns what is known of a score once it is compared with a target.
func (s *prover) narrow(p Position, known interval, target score) interval {
	if _, ok := known.settles(target); ok {
		return known
	}
	if bound := s.prove(p, target); bound < target {
		known.high = bound
	} else {
		known.low = bound
	}
	return known
}

// line plays out a position whose exact score is known.
func (s *prover) line(p Position, value score) (moves []Move) {
	for ; value.plies() > 0 && !s.work.Stopped(); value = value.after() {
		_, best := s.choose(p, value)
		moves, p = append(moves, best), p.next(best)
	}
	return moves
}
