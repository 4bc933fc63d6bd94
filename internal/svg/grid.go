package svg

import (
	"strconv"

	"github.com/go-parlor/parlor/board"
)

// border is the width of a frame, which has room for the coordinates.
const border = 66

// Grid places the cells of a board inside a frame, with a1 at the bottom left.
type Grid struct {
	Columns, Rows         int
	CellWidth, CellHeight int
}

// Squares returns a grid of cells 100 units a side.
func Squares(columns, rows int) Grid {
	return Grid{Columns: columns, Rows: rows, CellWidth: 100, CellHeight: 100}
}

// Has reports whether the cell is on the grid.
func (g Grid) Has(c board.Cell) bool { return c.In(g.Columns, g.Rows) }

// Cells returns every cell, by rank and then file.
func (g Grid) Cells() []board.Cell {
	cells := make([]board.Cell, g.Columns*g.Rows)
	for i := range cells {
		cells[i] = board.Cell{Col: i % g.Columns, Row: i / g.Columns}
	}
	return cells
}

// Centre returns the middle of a cell.
func (g Grid) Centre(c board.Cell) Point {
	return Point{
		X: border + c.Col*g.CellWidth + g.CellWidth/2,
		Y: border + (g.Rows-1-c.Row)*g.CellHeight + g.CellHeight/2,
	}
}

// Frame sizes the picture for a grid, and draws a wooden frame round a field of
// the given paint.
func (p *Picture) Frame(g Grid, field string) {
	const padding = 8
	width, height := g.Columns*g.CellWidth, g.Rows*g.CellHeight
	p.Width, p.Height = width+2*border, height+2*border
	centre := Point{X: p.Width / 2, Y: p.Height / 2}
	p.Rect(centre.Add(0, 10), p.Width, p.Height, 26, Fill("#2b190e"))
	p.Rect(centre, p.Width, p.Height, 26, Fill("url(#parlor-walnut)")+Stroke("#8a5f3d", 2))
	p.Rect(centre, width+2*padding, height+2*padding, 12, Fill(field))
}

// Coordinates writes the files along the bottom of the frame, and the ranks up
// its left side.
func (p *Picture) Coordinates(g Grid) {
	const inset = 25
	size, style := min(36, 24+max(g.Columns, g.Rows)/2), Fill("#e3c9a2")
	for col := range g.Columns {
		x := g.Centre(board.Cell{Col: col}).X
		p.Label(Point{X: x, Y: p.Height - inset - 2}, size, string(rune('a'+col)), style)
	}
	for row := range g.Rows {
		y := g.Centre(board.Cell{Row: row}).Y
		p.Label(Point{X: inset + 2, Y: y}, size, strconv.Itoa(row+1), style)
	}
}
