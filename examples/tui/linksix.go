package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/examples/internal/ui"
)

// linksixBoard draws marks a pitch apart, and the runs as lines between them.
type linksixBoard struct {
	*ui.LinksixScene
	scene        *ui.Scene
	across, down int // the pitch
}

const (
	linksixMargin     = 3
	legendHeight      = 2
	leastLinksixWidth = 38
)

func linksixPictures(s *ui.Scene) (pictures []picture) {
	own := s.Board.(*ui.LinksixScene)
	for _, pitch := range [][2]int{{8, 4}, {6, 3}, {4, 2}} {
		b := linksixBoard{own, s, pitch[0], pitch[1]}
		width, height := b.size()
		pictures = append(pictures, picture{max(width, leastLinksixWidth), height + legendHeight, b.draw})
	}
	return pictures
}

// size includes the coordinates.
func (b linksixBoard) size() (width, height int) {
	return linksixMargin + b.Width*b.across + 1, (b.Height-1)*b.down + 2*b.rim() + 2
}

// rim is the lines above the top rank and below the bottom one.
func (b linksixBoard) rim() int { return pick(b.down == 4, 2, pick(b.Height < 8, 1, 0)) }

func (b linksixBoard) middle(cell board.Cell) (x, y int) {
	cell = seenAt(b.scene, cell, b.Width, b.Height)
	return linksixMargin + b.across/2 + cell.Col*b.across, b.rim() + (b.Height-1-cell.Row)*b.down
}

func (b linksixBoard) draw(c canvas) {
	width, height := b.size()
	b.drawLegend(c.from(linksixMargin, height))
	c = c.part(0, 0, c.width, height).middle(width, height)
	c.part(linksixMargin, 0, width, height-1).fill(pen{bg: quintoSlate})
	drawCoordinates(c, b.Width, b.Height, b.middle, pen{fg: muted})
	for _, run := range b.Runs {
		for i := 1; i < len(run.Cells); i++ {
			b.drawLink(c, run.Cells[i-1], run.Cells[i], pen{fg: seatColours[run.Seat], bold: true})
		}
	}
	for _, cell := range cellsOf(b.Width, b.Height) {
		x, y := b.middle(cell)
		c.part(x-b.across/2+1, y-(b.down-1)/2, b.across, b.down).means(cellTarget(cell))
		b.drawCell(c, cell)
	}
}

var links = map[board.Cell]string{{Col: 1}: "━", {Row: 1}: "┃", {Col: 1, Row: 1}: "╱", {Col: 1, Row: -1}: "╲"}

func (b linksixBoard) drawLink(c canvas, from, to board.Cell, p pen) {
	if to.Col < from.Col || to.Col == from.Col && to.Row < from.Row {
		from, to = to, from
	}
	way := board.Cell{Col: to.Col - from.Col, Row: to.Row - from.Row}
	x, y := b.middle(pick(b.scene.Flipped, to, from))
	steps := pick(way.Row == 0, b.across, b.down)
	for step := 1; step < steps; step++ {
		x, y, link := x+way.Col*step*b.across/steps, y-way.Row*step, links[way]
		if under := c.glyphAt(x, y); under != " " && under != link {
			link = "╳"
		}
		c.write(x, y, link, p)
	}
}

func (b linksixBoard) drawCell(c canvas, cell board.Cell) {
	x, y := b.middle(cell)
	face, p := " · ", pen{fg: muted, bg: mix(quintoSlate, faint, 30)}
	if i := slices.IndexFunc(b.Marks, func(m ui.Mark) bool { return m.Cell == cell }); i >= 0 {
		seat := b.Marks[i].Seat
		face, p = " "+seatMarks[seat]+" ", pen{fg: seatColours[seat], bg: mix(quintoSlate, seatColours[seat], 22)}
		if slices.ContainsFunc(b.Runs, func(run ui.Run) bool { return slices.Contains(run.Cells, cell) }) {
			p = tilePen(seatColours[seat])
		}
		if slices.Contains(lastCells(b.scene), cell) {
			face = "(" + seatMarks[seat] + ")"
		}
	}
	if sign, ok := signOn(b.Signs, cell); ok {
		style := signStyles[sign.Kind]
		face, p = " "+style.glyph+" ", tilePen(style.colour)
	}
	if isAt(b.Hover, cell) && !p.solid {
		p.bg = mix(p.bg, bright, 15)
	}
	if slices.Contains(b.scene.Notice.Cells, cell) {
		p = tilePen(bad)
	}
	if isAt(b.Cursor, cell) {
		face = "[" + strings.Trim(face, " ()") + "]"
		if !p.solid {
			p = pen{fg: bright, bg: mix(p.bg, bright, 25), bold: true}
		}
	}
	if b.down == 4 && !c.mono {
		edge := pen{fg: p.bg}
		c.write(x-2, y-1, "▗▄▄▄▖", edge)
		c.write(x-2, y, "▐   ▌", edge)
		c.write(x-2, y+1, "▝▀▀▀▘", edge)
	}
	c.write(x-1, y, face, p)
}

func (b linksixBoard) drawLegend(c canvas) {
	c.centre(0, b.Lead, pen{fg: bright, bold: true})
	legend := "Runs score"
	for i, points := range b.Points {
		legend += fmt.Sprintf("  %d:%d", i+3, points)
	}
	c.centre(1, legend, pen{fg: muted})
}
