// Package race solves two-player Quoridor once no walls are left in hand.
//
// Comparing distances is not enough, since pawns jump and block each other,
// sometimes for ever. So every pair of cells is solved backwards from the
// finished games, and a position that this never reaches is a draw.
package race

import (
	"math/bits"

	"github.com/go-parlor/parlor/quoridor/internal/maze"
)

// Verdict is how a race ends for the seat to move.
type Verdict int

// The verdicts, which are also the mover's payoffs.
const (
	Loss Verdict = iota - 1
	Draw
	Win
)

// Outcome is the exact value of a race.
type Outcome struct {
	Verdict Verdict
	// Plies counts the moves of both seats to the end; 0 in a draw.
	Plies int
	// Best is the lowest destination that wins fastest, loses slowest or keeps the draw.
	Best maze.Cell
}

// Table holds every race in one maze. Its zero value is ready. It takes about
// 80 KiB, never allocates, and serves one goroutine.
type Table struct {
	maze  maze.Maze
	exits [maze.Cells]maze.Reach
	// ending is 1 + the plies to the end, or 0 for a draw. The mover wins an odd
	// number of plies from the end, and loses an even number.
	ending [2][maze.Cells][maze.Cells]uint16 // by mover, its cell, the other's cell
	// refuted counts the moves that are known to lose.
	refuted [2][maze.Cells][maze.Cells]uint8
	queue   [2 * maze.Cells * maze.Cells]position
	queued  int
}

type position struct {
	mover       uint8
	pawn, other maze.Cell
}

// Solve returns the outcome of an unfinished race, in which seat 0 heads north
// and seat 1 south. It solves the whole maze unless that is the last call's,
// so following a line costs next to nothing.
func (t *Table) Solve(m maze.Maze, pawns [2]maze.Cell, mover int) Outcome {
	if m != t.maze {
		t.fill(m)
	}
	pawn, other := pawns[mover], pawns[1-mover]
	var outcome Outcome
	reply := uint16(0) // the ending that a best move leaves
	if ending := t.ending[mover][pawn][other]; ending != 0 {
		outcome.Verdict, outcome.Plies, reply = Loss, int(ending-1), ending-1
		if outcome.Plies%2 == 1 {
			outcome.Verdict = Win
		}
	}
	for reach := t.destinations(pawn, other); reach != 0; reach &= reach - 1 {
		if to := reach.First(pawn); t.ending[1-mover][other][to] == reply {
			outcome.Best = to
			break
		}
	}
	return outcome
}

func (t *Table) destinations(pawn, other maze.Cell) maze.Reach {
	if near := maze.Near(pawn, other); t.exits[pawn]&near != 0 {
		return t.maze.Destinations(pawn, near)
	}
	return t.exits[pawn]
}

// fill takes positions in order of their distance from the end, so the first
// winning move found is the fastest and the last losing one the slowest.
func (t *Table) fill(m maze.Maze) {
	t.maze, t.queued = m, 0
	cells := int(m.Height) * maze.MaxSide
	for mover := range 2 {
		clear(t.ending[mover][:cells])
		clear(t.refuted[mover][:cells])
	}
	for c := range maze.Cell(cells) {
		t.exits[c] = m.Exits(c)
	}
	t.settleFinished()
	for next := 0; next < t.queued; next++ { //nolint:intrange // the queue grows
		t.retract(t.queue[next])
	}
}

// settleFinished queues the games that the seat not to move has just won.
func (t *Table) settleFinished() {
	width, top := int(t.maze.Width), int(t.maze.Height)-1
	for goalCol := range width {
		for row := range top {
			for col := range width {
				t.settle(position{0, maze.CellAt(col, row), maze.CellAt(goalCol, 0)}, 1)
				t.settle(position{1, maze.CellAt(col, row+1), maze.CellAt(goalCol, top)}, 1)
			}
		}
	}
}

func (t *Table) settle(p position, ending uint16) {
	if p.pawn != p.other {
		t.ending[p.mover][p.pawn][p.other] = ending
		t.queue[t.queued] = p
		t.queued++
	}
}

// retract passes the value of a position on to those one move before it.
func (t *Table) retract(p position) {
	ending, before := t.ending[p.mover][p.pawn][p.other], 1-p.mover
	goalRow := int(p.mover) * int(t.maze.Height-1) // of the seat that moved
	for origins := t.origins(p.other, p.pawn); origins != 0; origins &= origins - 1 {
		from := origins.First(p.other)
		if t.ending[before][from][p.pawn] != 0 || from.Row() == goalRow {
			continue
		}
		if won := ending%2 == 0; won {
			refuted := &t.refuted[before][from][p.pawn]
			if *refuted++; int(*refuted) < bits.OnesCount64(uint64(t.destinations(from, p.pawn))) {
				continue
			}
		}
		t.settle(position{before, from, p.pawn}, ending+1)
	}
}

// origins returns the cells from which a pawn can have come. A step can always
// be taken back, but a jump to the side cannot.
func (t *Table) origins(pawn, other maze.Cell) maze.Reach {
	origins := t.exits[pawn] &^ maze.Near(pawn, other)
	if origins == t.exits[pawn] {
		return origins
	}
	for around := t.exits[other]; around != 0; around &= around - 1 {
		if from := around.First(other); t.destinations(from, other)&maze.Near(from, pawn) != 0 {
			origins |= maze.Near(pawn, from)
		}
	}
	return origins
}
