package maze

import "math/bits"

// Reach is a set of cells within two rows of a pawn, in one word: the cell c
// is bit c − pawn + 18. So ascending bits are cells by rank and then file.
type Reach uint64

const reachCentre = 2 * MaxSide

// Near returns the set of the one cell c as seen from a pawn, which is empty
// or harmless if c is far away.
func Near(pawn, c Cell) Reach { return 1 << (c - pawn + reachCentre) }

// First returns the lowest cell of a set that is not empty.
func (r Reach) First(pawn Cell) Cell {
	return pawn + Cell(bits.TrailingZeros64(uint64(r))) - reachCentre
}

// fence holds the walls that would stop a step from one cell.
type fence struct {
	south, west, east, north uint64
	col, row                 uint8
}

// fences has room for any Cell, which spares a bounds check.
var fences = func() (all [256]fence) {
	point := func(col, row int) uint64 {
		if col < 0 || col > 7 || row < 0 || row > 7 {
			return 0
		}
		return 1 << (8*row + col)
	}
	for c := range Cell(Cells) {
		col, row := c.Col(), c.Row()
		sw, se, nw, ne := point(col-1, row-1), point(col, row-1), point(col-1, row), point(col, row)
		all[c] = fence{sw | se, sw | nw, se | ne, nw | ne, uint8(col), uint8(row)}
	}
	return all
}()

// Exits returns the cells one step from c, whatever pawns are on them.
func (m Maze) Exits(c Cell) (exits Reach) {
	f := &fences[c]
	if m.H&f.south == 0 && f.row > 0 {
		exits |= 1 << (reachCentre - MaxSide)
	}
	if m.V&f.west == 0 && f.col > 0 {
		exits |= 1 << (reachCentre - 1)
	}
	if m.V&f.east == 0 && f.col+1 < m.Width {
		exits |= 1 << (reachCentre + 1)
	}
	if m.H&f.north == 0 && f.row+1 < m.Height {
		exits |= 1 << (reachCentre + MaxSide)
	}
	return exits
}

// Destinations returns where a pawn can go, given the other pawns as by [Near].
func (m Maze) Destinations(pawn Cell, others Reach) Reach {
	exits := m.Exits(pawn)
	reach := exits &^ others
	for blocked := exits & others; blocked != 0; blocked &= blocked - 1 {
		jumped := blocked.First(pawn)
		step := int(jumped) - int(pawn)
		// A rotation by a negative count moves the set the other way.
		beyond := Reach(bits.RotateLeft64(uint64(m.Exits(jumped)), step)) &^ others &^ Near(pawn, pawn)
		if straight := beyond & (1 << (reachCentre + 2*step)); straight != 0 {
			beyond = straight
		}
		reach |= beyond
	}
	return reach
}
