// Package maze is the geometry of a Quoridor board on bitboards: where a wall
// fits, where a pawn can go, and how far it has left. The rules, the engine and
// the solver share it.
package maze

import (
	"math/bits"

	"github.com/go-parlor/parlor/board"
)

// MaxSide is the side of the largest board. Smaller ones use its numbering.
const MaxSide = 9

// Maze is a board and the walls on it.
type Maze struct {
	Walls
	Size
}

// Size is a board's extent in cells.
type Size struct{ Width, Height uint8 }

// Goal is the side of the board that a pawn races to.
type Goal uint8

// The goals, in the order of the seats of a four-player game.
const (
	North Goal = iota
	East
	South
	West
)

// Cell is a square: 9×row + column.
type Cell uint8

// Cells is the number of cells on the largest board.
const Cells = MaxSide * MaxSide

// CellAt returns the cell at a column and a row, each 0..8.
func CellAt(col, row int) Cell { return Cell(row*MaxSide + col) }

// Col returns the cell's column.
func (c Cell) Col() int { return int(c % MaxSide) }

// Row returns the cell's row.
func (c Cell) Row() int { return int(c / MaxSide) }

// Square returns the cell as users know it.
func (c Cell) Square() board.Cell { return board.Cell{Col: c.Col(), Row: c.Row()} }

// Holds reports whether the cell is on the board.
func (s Size) Holds(c Cell) bool { return c.Square().In(int(s.Width), int(s.Height)) }

// Gap returns the steps from the cell to the goal on a board with no walls.
func (s Size) Gap(c Cell, goal Goal) int {
	switch goal {
	case North:
		return int(s.Height) - 1 - c.Row()
	case East:
		return int(s.Width) - 1 - c.Col()
	case South:
		return c.Row()
	}
	return c.Col()
}

// Home returns the cell from which a pawn sets out for a goal.
func (s Size) Home(goal Goal) Cell {
	width, height := int(s.Width), int(s.Height)
	return [...]Cell{
		North: CellAt(width/2, 0),
		East:  CellAt(0, height/2),
		South: CellAt(width/2, height-1),
		West:  CellAt(width-1, height/2),
	}[goal]
}

// Wall is a wall's place: 8×row + column of the cell to the lower left of its
// middle, plus 64 if it is vertical.
type Wall uint8

// Places is the number of places for a wall on the largest board.
const Places = 128

const vertical Wall = 64

// WallAt returns the wall at a column and a row, each 0..7.
func WallAt(col, row int, isVertical bool) Wall {
	w := Wall(row*8 + col)
	if isVertical {
		w |= vertical
	}
	return w
}

// Vertical reports whether the wall lies between two files.
func (w Wall) Vertical() bool { return w&vertical != 0 }

// Square returns the cell to the lower left of the wall's middle.
func (w Wall) Square() board.Cell { return board.Cell{Col: int(w & 7), Row: int(w >> 3 & 7)} }

// Set returns the set of that one wall.
func (w Wall) Set() Walls { return Walls{1 << w, 1 << (w ^ vertical)} }

// Walls is a set of walls, as two bitboards of their middles. A middle is one
// of the 8×8 inner points of the grid, where four cells meet.
type Walls struct{ H, V uint64 }

const (
	firstFile uint64 = 0x0101010101010101
	firstRank uint64 = 0xff
)

// The points next to those of a set, on the grid of inner points.
func east(points uint64) uint64  { return points << 1 &^ firstFile }
func west(points uint64) uint64  { return points &^ firstFile >> 1 }
func north(points uint64) uint64 { return points << 8 }
func south(points uint64) uint64 { return points >> 8 }

// Or returns the walls in either set.
func (w Walls) Or(other Walls) Walls { return Walls{w.H | other.H, w.V | other.V} }

// And returns the walls in both sets.
func (w Walls) And(other Walls) Walls { return Walls{w.H & other.H, w.V & other.V} }

// Minus returns the walls that are not in the other set.
func (w Walls) Minus(other Walls) Walls { return Walls{w.H &^ other.H, w.V &^ other.V} }

// Empty reports whether the set has no wall.
func (w Walls) Empty() bool { return w.H|w.V == 0 }

// Has reports whether the wall is in the set.
func (w Walls) Has(wall Wall) bool { return !w.And(wall.Set()).Empty() }

// Len returns the number of walls.
func (w Walls) Len() int { return bits.OnesCount64(w.H) + bits.OnesCount64(w.V) }

// All yields the horizontal walls and then the vertical ones, by rank and file.
func (w Walls) All(yield func(Wall) bool) {
	for set := w.H; set != 0; set &= set - 1 {
		if !yield(Wall(bits.TrailingZeros64(set))) {
			return
		}
	}
	for set := w.V; set != 0; set &= set - 1 {
		if !yield(Wall(bits.TrailingZeros64(set)) | vertical) {
			return
		}
	}
}

// Overlapping returns the walls that would share a cell's length with one of the set.
func (w Walls) Overlapping() Walls {
	return Walls{w.H | east(w.H) | west(w.H), w.V | north(w.V) | south(w.V)}
}

// Crossing returns the walls that would cross one of the set at its middle.
func (w Walls) Crossing() Walls { return Walls{w.V, w.H} }

// points returns the board's inner points.
func (s Size) points() uint64 {
	return (1<<((s.Width-1)&63) - 1) * firstFile >> ((8 * (MaxSide - s.Height)) & 63)
}

// Inside returns every wall that lies on the board.
func (s Size) Inside() Walls { return Walls{s.points(), s.points()} }

// Fitting returns the walls that lie on the board and neither overlap nor cross
// another. Some of them may still cut a pawn off: see [Loops].
func (m Maze) Fitting() Walls { return m.Inside().Minus(m.Overlapping().Or(m.Crossing())) }

// With returns the maze with one more wall.
func (m Maze) With(w Wall) Maze {
	m.Walls = m.Or(w.Set())
	return m
}
