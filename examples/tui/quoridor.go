package main

import (
	"image/color"
	"slices"

	"charm.land/lipgloss/v2"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/examples/internal/ui"
)

var (
	boardWood  = lipgloss.Color("#33190e")
	squareWood = lipgloss.Color("#6b3e22")
	wallWood   = lipgloss.Color("#f0d09a")
)

// quoridorBoard draws squares that are a pitch apart. Between them run grooves,
// a column wide or half a line high.
type quoridorBoard struct {
	*ui.QuoridorScene
	scene        *ui.Scene
	across, down int // the pitch
}

const quoridorRim = 3

func quoridorPictures(s *ui.Scene) (pictures []picture) {
	own := s.Board.(*ui.QuoridorScene)
	for _, pitch := range [][2]int{{6, 3}, {4, 2}} {
		b := quoridorBoard{own, s, pitch[0], pitch[1]}
		pictures = append(pictures, picture{b.Width*b.across + quoridorRim + 1, b.Height*b.down + 1, b.draw})
	}
	return pictures
}

func (b quoridorBoard) seen(cell board.Cell) board.Cell {
	return seenAt(b.scene, cell, b.Width, b.Height)
}

// seenWall is seen for the cell that names a wall.
func (b quoridorBoard) seenWall(at board.Cell) board.Cell {
	return seenAt(b.scene, at, b.Width-1, b.Height-1)
}

// corner returns the top left of a square as it is seen, on the line of the groove above it.
func (b quoridorBoard) corner(seen board.Cell) (x, y int) {
	return quoridorRim + seen.Col*b.across, (b.Height - 1 - seen.Row) * b.down
}

func (b quoridorBoard) draw(c canvas) {
	c.fill(pen{bg: boardWood})
	drawCoordinates(c, b.Width, b.Height, func(cell board.Cell) (int, int) {
		x, y := b.corner(b.seen(cell))
		return x + b.across/2 - 1, y + 1
	}, pen{fg: mix(squareWood, wallWood, 50)})
	for _, cell := range cellsOf(b.Width, b.Height) {
		x, y := b.corner(b.seen(cell))
		b.drawSquare(c.part(x, y, b.across-1, b.down), cell)
		b.markTargets(c.part(x, y, b.across, b.down), cell)
	}
	for _, w := range b.Walls {
		last := b.scene.Last != nil && b.scene.Last.Move == w.Name
		b.drawWall(c, w, pick(last, bright, wallWood), false, "")
	}
	for _, sign := range b.Signs {
		if style := signStyles[sign.Kind]; sign.Wall != nil {
			b.drawWall(c, *sign.Wall, style.colour, true, style.glyph)
		}
	}
	for _, w := range b.Previews {
		b.drawWall(c, w.Wall, pick(w.Legal, good, bad), true, pick(w.Legal, "", "×"))
	}
}

func (b quoridorBoard) colourOf(cell board.Cell) color.Color {
	colour := mix(squareWood, wallWood, uint32((cell.Col*7+cell.Row*cell.Row*3)%4)) // the grain
	for seat, goal := range b.Goals {
		if slices.Contains(goal, cell) {
			colour = mix(colour, seatColours[seat], 27)
		}
	}
	switch aimed := isAt(b.Cursor, cell); {
	case aimed && b.Legal:
		return mix(goodDim, good, 25)
	case slices.Contains(b.scene.Notice.Cells, cell), aimed && cell != b.Pawns[b.scene.Viewer]:
		return mix(badDim, bad, 25)
	case isAt(b.Hover, cell):
		return mix(colour, bright, 20)
	}
	return colour
}

func (b quoridorBoard) drawSquare(c canvas, cell board.Cell) {
	c.block(b.colourOf(cell))
	face := c.from(0, 1)
	seat, aimed := slices.Index(b.Pawns, cell), isAt(b.Cursor, cell)
	sign, marked := signOn(b.Signs, cell)
	switch last := lastCells(b.scene); {
	case seat >= 0:
		pawn := pen{fg: seatColours[seat], bold: true}
		face.centre(0, seatMarks[seat], pawn)
		face.centre(1, "▟█▙", pawn)
	case aimed && !b.Legal, slices.Contains(b.scene.Notice.Cells, cell):
		face.centre(0, "×", pen{fg: bright, bold: true})
	case marked:
		style := signStyles[sign.Kind]
		face.centre(0, style.glyph, tilePen(style.colour))
	case b.drawPaths(face, cell):
	case b.Cursor != nil && slices.Contains(b.Steps, cell):
		face.centre(0, "○", pen{fg: pick(aimed, bright, seatColours[b.scene.Viewer])})
	case len(last) > 0 && last[0] == cell:
		face.centre(0, "∙", pen{fg: seatColours[b.scene.Last.Seat]})
	case c.mono:
		face.centre(0, "·", pen{})
	}
	if aimed {
		face.write(0, 0, "[", pen{fg: bright, bold: true})
		face.right(0, "]", pen{fg: bright, bold: true})
	}
}

var pathArrows = map[board.Cell]string{{Row: 1}: "↑", {Row: -1}: "↓", {Col: -1}: "←", {Col: 1}: "→"}

// drawPaths draws an arrow for each shortest path through a cell, and reports whether there is one.
func (b quoridorBoard) drawPaths(c canvas, cell board.Cell) bool {
	var seats []int
	for seat, path := range b.Paths {
		if slices.Contains(path, cell) {
			seats = append(seats, seat)
		}
	}
	for i, seat := range seats {
		arrow, path := "★", b.Paths[seat]
		if step := slices.Index(path, cell) + 1; step < len(path) {
			from, to := b.seen(cell), b.seen(path[step])
			arrow = pathArrows[board.Cell{Col: to.Col - from.Col, Row: to.Row - from.Row}]
		}
		c.write((c.width-len(seats)+1)/2+i-len(seats)/4, 0, arrow, pen{fg: seatColours[seat], bold: true})
	}
	return len(seats) > 0
}

// markTargets gives each part of a groove the wall whose middle is nearest.
func (b quoridorBoard) markTargets(c canvas, cell board.Cell) {
	wall := func(col, row int, way string) string {
		at := board.Cell{Col: min(max(col, 0), b.Width-2), Row: min(max(row, 0), b.Height-2)}
		return "wall:" + b.seenWall(at).String() + way
	}
	c.means(cellTarget(cell))
	cell = b.seen(cell)
	if cell.Col < b.Width-1 {
		c.part(b.across-1, 0, 1, 2).means(wall(cell.Col, cell.Row, "v"))
		c.part(b.across-1, 2, 1, 1).means(wall(cell.Col, cell.Row-1, "v"))
	}
	if half := b.across/2 - 1; cell.Row < b.Height-1 {
		c.part(0, 0, half, 1).means(wall(cell.Col-1, cell.Row, "h"))
		c.part(half, 0, b.across-1-half, 1).means(wall(cell.Col, cell.Row, "h"))
	}
}

// drawWall puts any sign at the wall's middle.
func (b quoridorBoard) drawWall(c canvas, w ui.Wall, colour color.Color, preview bool, sign string) {
	x, y := b.corner(b.seenWall(w.At))
	middle := x + b.across - 1
	switch span := pick(w.Vertical, c.part(middle, y-b.down, 1, 2*b.down), c.part(x, y, 2*b.across-1, 1)); {
	case c.mono && w.Vertical:
		span.from(0, 1).tile(pick(preview, "┆", "┃"), pen{bold: true})
	case c.mono:
		span.tile(pick(preview, "┄", "━"), pen{bold: true})
	case w.Vertical:
		span.block(colour)
	default:
		span.upperHalf(colour)
	}
	c.write(middle, y, sign, pen{fg: ink, bg: colour, bold: true})
}
