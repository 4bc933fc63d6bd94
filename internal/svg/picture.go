package svg

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// The page has one width, and the board is scaled to fit it.
const (
	pageWidth      = 1000
	margin         = 40
	headerHeight   = 104
	lineHeight     = 44
	maxBoardHeight = 1200
	maxBoardScale  = 1.25

	minPixels     = 640  // the width at which a page is shown
	pixelsPerUnit = 0.42 // of a board, at least, so that a large one stays legible
)

// Picture is a game on a table. The game draws its board on the Canvas, from
// the origin to Width and Height, and Document sets the rest around it.
type Picture struct {
	Canvas
	Width, Height int
	Game          string // its title
	Status        string // whose turn it is, or the result
	Note          string // a line below the board
	Panels        []Panel
	Counters      []Counter

	marked []string
}

// Counter is a figure that belongs to no seat, such as the cards in a stock.
type Counter struct {
	Name  string
	Value int
}

// Mark names a marked move in the caption, which is all that shows of a move
// with no place on the board, such as a pass.
func (p *Picture) Mark(move string) {
	if !slices.Contains(p.marked, move) {
		p.marked = append(p.marked, move)
	}
}

// Document returns the whole SVG document.
func (p *Picture) Document() string {
	var page Canvas
	page.Label(Point{X: margin, Y: 56}, 38, p.Game, Fill(Brass)+Serif+Bold+Left)
	page.Label(Point{X: pageWidth - margin, Y: 58}, FontSize(p.Status, 620, 32), p.Status, Fill(Cream)+Serif+Right)

	scale := min(maxBoardScale, (pageWidth-2*margin)/float64(p.Width), maxBoardHeight/float64(p.Height))
	corner := Point{X: (pageWidth - int(scale*float64(p.Width))) / 2, Y: headerHeight}
	page.Group(corner, scale, func() { page.out.WriteString(p.out.String()) })
	y := headerHeight + int(scale*float64(p.Height)) + 30

	y = page.caption(y, p.Note, Cream)
	y = page.counters(y, p.Counters)
	y = page.panels(y, p.Panels)
	y = page.caption(y, p.markedMoves(), Green)

	zoom := max(float64(minPixels)/pageWidth, pixelsPerUnit/scale)
	return page.document(p.Game+": "+p.Status, p.describe(), Point{X: pageWidth, Y: y + 20}, zoom)
}

// caption writes a line, if there is one, from y down, and returns the y below it.
func (c *Canvas) caption(y int, text, colour string) int {
	if text == "" {
		return y
	}
	c.Label(Point{X: pageWidth / 2, Y: y + 14}, FontSize(text, pageWidth, 26), text, Fill(colour))
	return y + lineHeight
}

// counters draws a row of figures from y down, and returns the y below it.
func (c *Canvas) counters(y int, counters []Counter) int {
	const width, height = 150, 100
	if len(counters) == 0 {
		return y
	}
	for i, counter := range counters {
		x := (pageWidth-(len(counters)-1)*width)/2 + i*width
		c.Label(Point{X: x, Y: y + 26}, 48, strconv.Itoa(counter.Value), Fill(Brass)+Serif+Bold)
		c.Label(Point{X: x, Y: y + 68}, 23, counter.Name, Fill(Cream))
	}
	return y + height
}

// panels draws two to a row from y down, and returns the y below them.
func (c *Canvas) panels(y int, panels []Panel) int {
	for i, panel := range panels {
		corner := Point{X: margin + i%2*(panelWidth+panelGap), Y: y + i/2*(panelHeight+panelGap)}
		panel.drawOn(c, corner.Add(panelWidth/2, panelHeight/2))
	}
	return y + (len(panels)+1)/2*(panelHeight+panelGap)
}

func (p *Picture) markedMoves() string {
	const room = 56 // characters
	if len(p.marked) == 0 {
		return ""
	}
	list := p.marked[0]
	for i, move := range p.marked[1:] {
		if len(list)+len(move) > room {
			return fmt.Sprintf("marked: %s and %d more", list, len(p.marked)-1-i)
		}
		list += " · " + move
	}
	return "marked: " + list
}

func (p *Picture) describe() string {
	var sentences []string
	for _, panel := range p.Panels {
		sentences = append(sentences, panel.describe())
	}
	for _, counter := range p.Counters {
		sentences = append(sentences, fmt.Sprintf("%s: %d.", counter.Name, counter.Value))
	}
	for _, line := range []string{p.Note, p.markedMoves()} {
		if line != "" {
			sentences = append(sentences, line+".")
		}
	}
	return strings.Join(sentences, " ")
}

// document sets c on a table of the given size, shown at zoom pixels a unit.
// The title and the description are for screen readers.
func (c *Canvas) document(title, description string, size Point, zoom float64) string {
	var doc Canvas
	doc.printf(`<svg xmlns="http://www.w3.org/2000/svg" role="img" width="%.0f" height="%.0f" viewBox="0 0 %d %d"`,
		math.Ceil(zoom*float64(size.X)), math.Ceil(zoom*float64(size.Y)), size.X, size.Y)
	doc.printf(` font-family="'Segoe UI', Helvetica, Arial, sans-serif" text-anchor="middle"` +
		` stroke-linecap="round" stroke-linejoin="round">`)
	doc.printf("<title>%s</title>\n<desc>%s</desc>\n%s", escape(title), escape(description), materials)
	doc.printf(`<rect width="%d" height="%d" rx="20" fill="url(#parlor-baize)"/>`, size.X, size.Y)
	doc.printf("%s</svg>", c.out.String())
	return doc.out.String()
}
