package nnue

import (
	"math/bits"

	"github.com/go-parlor/parlor/quoridor/internal/maze"
	"github.com/go-parlor/parlor/quoridor/internal/position"
)

// The sides of the squares round a pawn in which walls and pawns are also seen
// from where it stands, since a fight at close quarters is the same anywhere.
const (
	wallWindow = 4
	pawnWindow = 5
)

// windows holds the inner points in each cell's window, and how far they are from bit 0.
var windows [256]struct {
	points uint64
	shift  int
}

func init() {
	for c := range maze.Cell(maze.Cells) {
		west, south := c.Col()-wallWindow/2, c.Row()-wallWindow/2
		windows[c].shift = 8*south + west
		for row := max(south, 0); row < min(south+wallWindow, 8); row++ {
			for col := max(west, 0); col < min(west+wallWindow, 8); col++ {
				windows[c].points |= 1 << (8*row + col)
			}
		}
	}
}

// window returns the walls round a cell, a byte to a rank: four horizontal ones, and four vertical.
func window(walls maze.Walls, c maze.Cell) uint64 {
	w := &windows[c]
	return bits.RotateLeft64(walls.H&w.points, -w.shift) | bits.RotateLeft64(walls.V&w.points, wallWindow-w.shift)
}

// nearJoined returns two [window]s of the points that are joined to each side: to
// the left and right of a pawn that faces its goal, and then ahead and behind.
func nearJoined(joined *[sides]uint64, pawn maze.Cell, goal maze.Goal) uint64 {
	flanks := maze.Walls{H: joined[(goal+3)%sides], V: joined[(goal+1)%sides]}
	ends := maze.Walls{H: joined[goal%sides], V: joined[(goal+2)%sides]}
	return window(flanks, pawn) | window(ends, pawn)<<32
}

// nearPawns returns the cells round a seat's pawn that have a rival's.
func nearPawns(n *position.Node, seat uint8) (cells uint64) {
	const reach = pawnWindow / 2
	for _, other := range n.Pawns[:n.Players] {
		cols, rows := other.Col()-n.Pawns[seat].Col(), other.Row()-n.Pawns[seat].Row()
		if max(abs(cols), abs(rows)) <= reach && other != n.Pawns[seat] {
			cells |= 1 << uint((rows+reach)*pawnWindow+cols+reach)
		}
	}
	return cells
}

// nearPoint turns a bit of two [window]s, and leaves it in its set.
func (f frame) nearPoint(bit int) int {
	col, row := frame{goal: f.goal}.point(bit%wallWindow, bit/8%wallWindow, wallWindow-1)
	return bit&(32|wallWindow) + 8*row + col
}

// nearWall turns a bit of two [window]s of walls.
func (f frame) nearWall(bit int) int {
	if f.sideways() {
		bit ^= wallWindow // the horizontal walls become the vertical ones
	}
	return f.nearPoint(bit)
}

// nearPawn turns a bit of [nearPawns].
func (f frame) nearPawn(bit int) int {
	col, row := frame{goal: f.goal}.point(bit%pawnWindow, bit/pawnWindow, pawnWindow-1)
	return row*pawnWindow + col
}
