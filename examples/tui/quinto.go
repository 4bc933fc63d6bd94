package main

import (
	"fmt"
	"image/color"
	"slices"
	"strconv"

	"charm.land/lipgloss/v2"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/examples/internal/ui"
)

var quintoSlate = lipgloss.Color("#232a35")

// quintoBoard draws cells three columns wide: large ones with a gap between, and small ones without.
type quintoBoard struct {
	*ui.QuintoScene
	scene        *ui.Scene
	across, down int // the pitch
}

const (
	quintoMargin  = 3
	rackHeight    = 3
	leastRackSize = 42
)

func quintoPictures(s *ui.Scene) (pictures []picture) {
	own := s.Board.(*ui.QuintoScene)
	for _, pitch := range [][2]int{{4, 2}, {3, 1}} {
		b := quintoBoard{own, s, pitch[0], pitch[1]}
		pictures = append(pictures, picture{max(quintoMargin+b.Width*b.across, leastRackSize), b.Height*b.down + 1 + rackHeight, b.draw})
	}
	return pictures
}

func (b quintoBoard) corner(cell board.Cell) (x, y int) {
	cell = seenAt(b.scene, cell, b.Width, b.Height)
	return quintoMargin + cell.Col*b.across, (b.Height - 1 - cell.Row) * b.down
}

func (b quintoBoard) draw(c canvas) {
	grid := c.part(0, 0, c.width, c.height-rackHeight)
	drawCoordinates(grid, b.Width, b.Height, func(cell board.Cell) (int, int) {
		x, y := b.corner(cell)
		return x + 1, y + b.down - 1
	}, pen{fg: muted})
	for _, cell := range cellsOf(b.Width, b.Height) {
		x, y := b.corner(cell)
		grid.part(x, y, b.across, b.down).means(cellTarget(cell))
		face, p := b.look(cell)
		if b.down > 1 {
			grid.part(x, y, 3, b.down).block(p.bg)
		} else if (cell.Col+cell.Row)%2 == 1 {
			p.bg = mix(p.bg, night, pick[uint32](p.solid, 10, 25)) // a chequer tells the cells apart
		}
		grid.write(x, y+b.down-1, face, p)
	}
	b.drawRack(c.from(quintoMargin, c.height-rackHeight))
}

func valueAt(tiles []ui.Tile, cell board.Cell) (string, bool) {
	i := slices.IndexFunc(tiles, func(t ui.Tile) bool { return t.Cell == cell })
	if i < 0 {
		return "", false
	}
	return strconv.Itoa(tiles[i].Value), true
}

// look returns a cell's three characters. Those at the sides say what its colour does.
func (b quintoBoard) look(cell board.Cell) (string, pen) {
	glyph, sides, p := b.contents(cell)
	if slices.Contains(b.scene.Notice.Cells, cell) {
		sides, p.fg, p.bg = "!!", ink, bad
	}
	if isAt(b.Cursor, cell) {
		if sides, p.bold = "[]", true; !p.solid && p.bg != bad {
			p.fg, p.bg = bright, mix(p.bg, bright, 28)
		}
	}
	return sides[:1] + glyph + sides[1:], p
}

func tilePen(colour color.Color) pen { return pen{fg: ink, bg: colour, bold: true, solid: true} }

func (b quintoBoard) contents(cell board.Cell) (glyph, sides string, p pen) {
	if value, ok := valueAt(b.Laid, cell); ok {
		return value, "()", tilePen(pick(b.Legal, good, accent))
	}
	if sign, ok := signOn(b.Signs, cell); ok {
		style := signStyles[sign.Kind]
		return strconv.Itoa(*sign.Value), style.glyph + style.glyph, tilePen(style.colour)
	}
	value, ok := valueAt(b.Tiles, cell)
	switch {
	case ok && slices.Contains(lastCells(b.scene), cell):
		p = tilePen(mix(ivory, seatColours[b.scene.Last.Seat], 60))
		p.underline = true
		return value, "  ", p
	case ok:
		return value, "  ", tilePen(ivory)
	case slices.Contains(b.Playable, cell):
		return "+", "  ", pen{fg: good, bg: goodDim}
	case slices.Contains(b.Blocked, cell):
		return "×", "  ", pen{fg: bad, bg: badDim}
	}
	return pick(cell == b.Centre, "◇", "·"), "  ", pen{fg: faint, bg: quintoSlate}
}

func (b quintoBoard) drawRack(c canvas) {
	for slot, tile := range b.Hand {
		place := c.part(4*slot, 0, 3, rackHeight)
		place.means("hand:" + strconv.Itoa(slot))
		face, p := strconv.Itoa(tile.Value), tilePen(ivory)
		if tile.Laid {
			face, p = "·", pen{fg: muted, bg: raised}
		}
		place.part(0, 0, 3, 2).block(p.bg)
		place.write(0, 1, " "+face+" ", p)
		place.centre(2, strconv.Itoa(slot+1), pen{fg: accent})
	}
	c.right(1, fmt.Sprintf("Bag: %d ", b.Bag), pen{fg: muted})
}
