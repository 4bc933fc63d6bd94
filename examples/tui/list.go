package main

import (
	"fmt"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/go-parlor/parlor/examples/internal/ui"
)

const (
	listWidth  = 18
	listHeight = ui.ListPage + 2 // with the field and the caption
)

// listBoard draws a game that has no screen of its own: its diagram, and beside that its moves.
type listBoard struct {
	*ui.ListScene
	scene   *ui.Scene
	diagram []string
}

// listPictures has the diagram as it is, and else with its long lines wrapped to fit 80 columns.
func listPictures(s *ui.Scene) (pictures []picture) {
	const narrow = miniWidth - minPanelWidth - listWidth - 2*gutter
	list := s.Board.(*ui.ListScene)
	lines := strings.Split(strings.ReplaceAll(strings.TrimSuffix(list.Diagram, "\n"), "\t", "    "), "\n")
	for i, line := range lines {
		lines[i] = printable(line)
	}
	whole := strings.Join(lines, "\n")
	for _, diagram := range []string{whole, ansi.Hardwrap(whole, narrow, true)} {
		b := listBoard{ListScene: list, scene: s, diagram: strings.Split(diagram, "\n")}
		pictures = append(pictures, picture{
			width:  max(lipgloss.Width(diagram), listWidth) + gutter + listWidth,
			height: max(len(b.diagram), listHeight),
			draw:   b.draw,
		})
	}
	return pictures
}

func (b listBoard) draw(c canvas) {
	sheet := c.part(0, 0, c.width-listWidth-gutter, c.height).middle(lipgloss.Width(strings.Join(b.diagram, "\n")), len(b.diagram))
	for y, line := range b.diagram {
		sheet.write(0, y, line, pen{fg: bright})
	}
	if b.scene.MyTurn {
		b.drawMoves(c.from(c.width-listWidth, 0))
	}
}

func (b listBoard) drawMoves(c canvas) {
	field := c.part(0, 0, c.width, 1)
	field.fill(pen{bg: raised})
	field.means("key:/")
	x := field.write(0, 0, "/ ", pen{fg: accent, bold: true})
	x = field.write(x, 0, keepEnd(b.Typed, c.width-x-1), pen{fg: bright})
	if b.scene.Typing {
		field.write(x, 0, "▌", pen{fg: accent})
	} else if b.Typed == "" {
		field.write(x, 0, "type a move", pen{fg: muted})
	}
	c.fit(2, 1, b.Caption, pen{fg: muted})
	for i, move := range b.Page {
		line, chosen := c.part(0, 2+i, c.width, 1), b.First+i == b.Chosen
		p := pick(chosen, pen{fg: ink, bg: accent, bold: true, solid: true}, pen{fg: normal})
		line.fill(p)
		line.fit(0, 0, pick(chosen, "▸ ", "  ")+move, p)
		line.means(fmt.Sprint("move:", b.First+i))
	}
}
