package nnue

import (
	"sync/atomic"

	"github.com/go-parlor/parlor/quoridor/internal/kernel"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
	"github.com/go-parlor/parlor/quoridor/internal/position"
)

// Every seat sees the board from behind its own pawn, so all share one set of
// weights. A smaller board is seen as a part of the 9×9 one, in the middle of the
// side with the goal, so that what is learnt on one board serves the others.

// The rows of the first layer: the board's, and then those of each seat, from the viewer's own.
const (
	wallRows    = 0
	closingRows = wallRows + maze.Places
	joinedRows  = closingRows + maze.Places // for each side, clockwise from the viewer's goal
	sizeRows    = joinedRows + sides*points
	seatRows    = sizeRows + sizeBits

	routeRows      = 0
	longWayRows    = routeRows + maze.Cells
	pawnRows       = longWayRows + maze.Cells
	sealingRows    = pawnRows + maze.Cells
	countRows      = sealingRows + maze.Places
	nearWallRows   = countRows + countBits
	nearJoinedRows = nearWallRows + 64
	nearPawnRows   = nearJoinedRows + 64
	rowsEachSeat   = nearPawnRows + pawnWindow*pawnWindow

	points = maze.Places / 2 // where four cells meet
)

// view says how the seats see a board of one size.
type view struct {
	rows [64 * len(features{})]kernel.Blocks // of each feature
	// wallShift is what each seat adds to a wall's number to place it on the 9×9 board.
	wallShift [position.MaxPlayers]int
	// wallOutputs is each wall's number as each seat sees it.
	wallOutputs [position.MaxPlayers][maze.Places]uint8
}

var views [2][maze.MaxSide + 1][maze.MaxSide + 1]atomic.Pointer[view]

func viewOf(p *position.Position) *view {
	known := &views[p.Players/position.MaxPlayers][p.Maze.Width][p.Maze.Height]
	v := known.Load()
	if v == nil {
		v = new(view)
		for viewer := range p.Players {
			v.fill(p, viewer)
		}
		known.Store(v)
	}
	return v
}

// fill sets the blocks of the accumulator that belong to one seat.
func (v *view) fill(p *position.Position, viewer uint8) {
	f := frameOf(p.Maze.Size, p.Goal(viewer))
	v.wallShift[viewer] = int(maze.WallAt(f.col, f.row, false))
	blocks := len(kernel.Blocks{}) / int(p.Players)
	link := func(word, bit, row int) {
		for i := range blocks {
			v.rows[64*word+bit][int(viewer)*blocks+i] = uint16(row*blocks + i)
		}
	}
	linkCells := func(word, rows int) {
		for c := range maze.Cell(maze.Cells) {
			if p.Maze.Holds(c) {
				link(word, c.Bit(), rows+int(f.cell(c)))
			}
		}
	}
	linkWalls := func(word, rows int) {
		for w := range p.Maze.Inside().All {
			link(word, int(w), rows+int(f.wall(w)))
		}
	}

	linkWalls(wallsWord, wallRows)
	linkWalls(closingWord, closingRows)
	for w := range p.Maze.Inside().All {
		v.wallOutputs[viewer][w] = uint8(f.wall(w))
		for side := range maze.Goal(sides) {
			link(joinedWord+int(side), int(w%points), joinedRows+int((side-f.goal)%sides)*points+int(f.wall(w)%points))
		}
	}
	for bit := range sizeBits {
		row := bit
		if f.sideways() && bit < roomBit {
			row = (bit + heightBit) % roomBit // the width is its height
		}
		link(sizeWord, bit, sizeRows+row)
	}
	for seat := range p.Players {
		word, rows := seatsWord+int(seat)*wordsEachSeat, seatRows+int((seat-viewer)%p.Players)*rowsEachSeat
		linkCells(word+routeWord, rows+routeRows)
		linkCells(word+longWayWord, rows+longWayRows)
		linkCells(word+pawnWord, rows+pawnRows)
		linkWalls(word+sealingWord, rows+sealingRows)
		for bit := range countBits {
			link(word+countsWord, bit, rows+countRows+bit)
		}
		for bit := range 64 {
			link(word+nearWallsWord, bit, rows+nearWallRows+f.nearWall(bit))
			link(word+nearJoinedWord, bit, rows+nearJoinedRows+f.nearPoint(bit))
		}
		for bit := range pawnWindow * pawnWindow {
			link(word+nearPawnsWord, bit, rows+nearPawnRows+f.nearPawn(bit))
		}
	}
}

// frame moves a board by so many columns and rows, and then turns the goal to the north.
type frame struct {
	col, row int
	goal     maze.Goal
}

func frameOf(size maze.Size, goal maze.Goal) frame {
	cols, rows := maze.MaxSide-int(size.Width), maze.MaxSide-int(size.Height) // to spare
	switch goal {
	case maze.North:
		return frame{col: cols / 2, row: rows, goal: goal}
	case maze.East:
		return frame{col: cols, row: rows - rows/2, goal: goal}
	case maze.South:
		return frame{col: cols - cols/2, goal: goal}
	}
	return frame{row: rows / 2, goal: goal}
}

func (f frame) sideways() bool { return f.goal == maze.East || f.goal == maze.West }

// point maps a point of a square grid, whose last column and row are given.
func (f frame) point(col, row, last int) (int, int) {
	col, row = col+f.col, row+f.row
	for range f.goal {
		col, row = last-row, col
	}
	return col, row
}

func (f frame) cell(c maze.Cell) maze.Cell {
	return maze.CellAt(f.point(c.Col(), c.Row(), maze.MaxSide-1))
}

func (f frame) wall(w maze.Wall) maze.Wall {
	col, row := f.point(w.Square().Col, w.Square().Row, maze.MaxSide-2)
	return maze.WallAt(col, row, w.Vertical() != f.sideways())
}
