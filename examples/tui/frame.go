package main

import (
	"fmt"
	"slices"
	"strconv"

	"charm.land/lipgloss/v2"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/examples/internal/ui"
)

// picture is a game's board at one size.
type picture struct {
	width, height int
	draw          func(canvas)
}

const (
	miniWidth, miniHeight = 80, 24

	footerHeight  = 4
	minBodyHeight = miniHeight - 1 - footerHeight
	minPanelWidth = 21
	maxPanelWidth = 36
	gutter        = 2
)

var quitKey = ui.Key{Key: "q", Label: "q", Does: "quit"}

// draw paints the window, and notes where each target is.
func (a *app) draw() {
	if a.width <= 0 || a.height <= 0 {
		return
	}
	a.frame = newCanvas(a.width, a.height, a.profile)
	c := a.frame
	if a.mini {
		c = c.part(0, 0, miniWidth, miniHeight)
	}
	switch {
	case a.shelf != nil:
		a.drawShelf(c)
	case a.inMenu:
		a.drawMenu(c)
	default:
		a.drawGame(c)
	}
	a.content = a.frame.cells.Render()
}

// needs returns the smallest window that holds a game with this board.
func (p picture) needs() (width, height int) {
	return p.width + gutter + minPanelWidth, p.height + 1 + footerHeight
}

func (a *app) drawGame(c canvas) {
	s := &a.scene
	pictures := picturesOf(s)
	fitting := slices.IndexFunc(pictures, func(p picture) bool {
		width, height := p.needs()
		return width <= c.width && height <= c.height
	})
	if fitting < 0 {
		width, height := pictures[len(pictures)-1].needs()
		a.drawTooSmall(c, width, height)
		return
	}
	p := pictures[fitting]
	bodyHeight := min(max(p.height, minBodyHeight), c.height-1-footerHeight)
	air := min((c.height-1-footerHeight-bodyHeight)/2, 1)
	least, _ := p.needs()
	width := min(max(p.width+gutter+maxPanelWidth, miniWidth-2), max(c.width-2, least))
	c = c.middle(width, 1+bodyHeight+footerHeight+2*air)

	x := c.write(0, 0, s.Title, pen{fg: accent, bold: true})
	c.fit(x+2, 0, s.Subtitle, pen{fg: muted})
	body := c.part(0, 1+air, c.width, bodyHeight)
	panelWidth := min(body.width-p.width-gutter, maxPanelWidth)
	stage := body.part(0, 0, body.width-panelWidth-gutter, bodyHeight).middle(p.width, p.height)
	p.draw(stage)
	a.drawPanel(body.from(body.width-panelWidth, 0))
	a.drawFooter(c.from(0, c.height-footerHeight))
	if s.Curtain != "" && s.Pointed < 0 {
		drawCurtain(stage, s.Curtain)
	}
	if s.Help != nil {
		drawHelp(c, s)
	}
}

func (a *app) drawTooSmall(c canvas, width, height int) {
	message := fmt.Sprintf("This needs a window of %d×%d, and has %d×%d. Ctrl-C quits.", width, height, c.width, c.height)
	c.middle(min(c.width, 40), len(wrap(message, min(c.width, 40)))).paragraph(message, pen{fg: normal})
}

var spinner = []string{"◐", "◓", "◑", "◒"}

func (a *app) drawFooter(c canvas) {
	s := &a.scene
	if a.prompt != nil {
		drawPrompt(c.from(0, 1), a.prompt)
		return
	}
	status := c.part(0, 0, c.width, 1)
	switch {
	case s.Over:
		banner := pen{fg: ink, bg: accent, bold: true, solid: true}
		status.fill(banner)
		status.centre(0, "★  "+s.Status+"  ★", banner)
	case s.Thinking:
		status.fit(0, 0, spinner[a.work.turns%len(spinner)]+" "+s.Status, pen{fg: normal})
	default:
		status.fit(0, 0, s.Status, pen{fg: bright, bold: true})
	}
	// A long message takes the keys' lines.
	lines := drawNotice(c.from(0, 1), s.Notice)
	if lines < 2 {
		drawKeys(c.from(0, 2), s.Keys)
	}
	if lines < 3 && !s.Typing {
		drawKeys(c.from(0, 3), append(slices.Clone(s.CommonKeys), quitKey))
	}
}

func drawNotice(c canvas, n ui.Notice) (lines int) {
	switch n.Tone {
	case ui.Good:
		return c.paragraph("✓ "+n.Text, pen{fg: good})
	case ui.Bad:
		return c.paragraph("✗ "+n.Text, pen{fg: bad})
	}
	return c.paragraph(n.Text, pen{fg: normal})
}

// drawKeys draws a line of key help, in which each key is a button.
func drawKeys(c canvas, keys []ui.Key) {
	if c.width-widthOfKeys(keys) < len(keys)-1 {
		keys = slices.DeleteFunc(slices.Clone(keys), func(k ui.Key) bool { return k.Off })
	}
	spare := c.width - widthOfKeys(keys)
	x, gap := 0, min(max(spare/max(len(keys)-1, 1), 1), 3)
	for _, k := range keys {
		end := c.write(c.write(x, 0, k.Label, pen{fg: pick(k.Off, faint, accent), bold: true})+1, 0, k.Does, pen{fg: muted})
		if k.Key != "" {
			c.part(x, 0, end-x, 1).means("key:" + k.Key)
		}
		x = end + gap
	}
}

// widthOfKeys does not count the gaps between them.
func widthOfKeys(keys []ui.Key) (width int) {
	for _, k := range keys {
		width += lipgloss.Width(k.Label + " " + k.Does)
	}
	return width
}

func drawCurtain(c canvas, message string) {
	c = c.middle(max(lipgloss.Width(message), 26)+6, 7)
	c.means("key:space")
	inside := c.box(accent, night)
	inside.centre(1, message, pen{fg: bright, bold: true})
	inside.centre(3, "Space shows their hand.", pen{fg: muted})
}

func drawHelp(c canvas, s *ui.Scene) {
	c.fill(pen{bg: night})
	c.means("key:esc")
	width := min(c.width-6, 68)
	paragraphs, height := []string{s.Help.Rules, s.Help.Controls, s.Help.Credit}, 2
	paragraphs = slices.DeleteFunc(paragraphs, func(text string) bool { return text == "" })
	for _, text := range paragraphs {
		height += len(wrap(text, width)) + 1
	}
	inside := c.middle(width+6, height+3).box(accent, night).part(2, 0, width, height+1)
	inside.write(0, 0, "How to play "+s.Title, pen{fg: accent, bold: true})
	y := 2
	for _, text := range paragraphs {
		y += inside.from(0, y).paragraph(text, pen{fg: pick(text == s.Help.Credit, muted, normal)}) + 1
	}
	inside.right(y, "Any key returns.", pen{fg: muted})
}

func cellTarget(c board.Cell) string { return "cell:" + c.String() }

// drawCoordinates names a grid's ranks down the left of c, and its files along the bottom.
// The function gives the middle of a cell.
func drawCoordinates(c canvas, width, height int, middle func(board.Cell) (x, y int), p pen) {
	for col := range width {
		x, _ := middle(board.Cell{Col: col})
		c.write(x, c.height-1, string(rune('a'+col)), p)
	}
	for row := range height {
		_, y := middle(board.Cell{Row: row})
		c.part(0, y, 2, 1).right(0, strconv.Itoa(row+1), p)
	}
}

// cellsOf lists the cells of a grid.
func cellsOf(width, height int) (cells []board.Cell) {
	for i := range width * height {
		cells = append(cells, board.Cell{Col: i % width, Row: i / width})
	}
	return cells
}

func isAt(cursor *board.Cell, c board.Cell) bool { return cursor != nil && *cursor == c }

func lastCells(s *ui.Scene) []board.Cell {
	if s.Last == nil {
		return nil
	}
	return s.Last.Cells
}
