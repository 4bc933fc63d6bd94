package main

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

// canvas is a rectangle of the screen, with its own origin. It clips what is
// drawn, and remembers what a click on each part means.
type canvas struct {
	*sheet
	left, top, width, height int
}

type sheet struct {
	cells  *lipgloss.Canvas
	zones  []zone // later ones lie on top
	mono   bool   // whether there is no colour to draw with
	coarse bool   // whether there are only 256 colours
}

type zone struct {
	image.Rectangle
	target string
}

// pen is a way to write. With no bg, it keeps what is behind.
type pen struct {
	fg, bg          color.Color
	bold, underline bool
	solid           bool // whether it shows in reverse where there is no colour
}

func newCanvas(width, height int, profile colorprofile.Profile) canvas {
	c := canvas{sheet: &sheet{cells: lipgloss.NewCanvas(width, height)}, width: width, height: height}
	// Sixteen colours are too few for wood and cards, so they get the line drawings too.
	c.mono, c.coarse = profile < colorprofile.ANSI256, profile == colorprofile.ANSI256
	c.fill(pen{bg: night})
	return c
}

// part returns a rectangle of c, which must start within it.
func (c canvas) part(x, y, width, height int) canvas {
	return canvas{c.sheet, c.left + x, c.top + y, max(min(width, c.width-x), 0), max(min(height, c.height-y), 0)}
}

// from returns all of c to the right of and below a point.
func (c canvas) from(x, y int) canvas { return c.part(x, y, c.width, c.height) }

// middle returns a rectangle in the middle of c.
func (c canvas) middle(width, height int) canvas {
	return c.part(max(c.width-width, 0)/2, max(c.height-height, 0)/2, width, height)
}

// put draws one character, which is that many columns wide.
func (c canvas) put(x, y int, glyph string, columns int, p pen) {
	if x < 0 || y < 0 || x+columns > c.width || y >= c.height {
		return
	}
	cell := uv.Cell{Content: glyph, Width: columns}
	if p.bold {
		cell.Style.Attrs |= uv.AttrBold
	}
	if p.underline && glyph != " " {
		cell.Style.Underline = uv.UnderlineSingle
	}
	if c.coarse {
		p.fg, p.bg = coarsen(p.fg), coarsen(p.bg)
	}
	if c.mono && p.solid {
		cell.Style.Attrs |= uv.AttrReverse
	} else if !c.mono {
		cell.Style.Fg, cell.Style.Bg = p.fg, p.bg
		if p.bg == nil {
			cell.Style.Bg = c.cells.CellAt(c.left+x, c.top+y).Style.Bg
		}
	}
	c.cells.SetCell(c.left+x, c.top+y, &cell)
}

func (c canvas) glyphAt(x, y int) string { return c.cells.CellAt(c.left+x, c.top+y).Content }

// write draws a line of text, and returns the column after it. Control
// characters, as in a file's name, never reach the terminal.
func (c canvas) write(x, y int, line string, p pen) int {
	for line = printable(line); line != ""; {
		glyph, columns := ansi.FirstGraphemeCluster(line, ansi.GraphemeWidth)
		if columns > 0 {
			c.put(x, y, glyph, columns, p)
		}
		x, line = x+columns, line[len(glyph):]
	}
	return x
}

func printable(line string) string {
	return strings.Map(func(r rune) rune { return pick(unicode.IsControl(r), utf8.RuneError, r) }, line)
}

// fit is write for a line that may be too long.
func (c canvas) fit(x, y int, line string, p pen) int {
	return c.write(x, y, ansi.Truncate(printable(line), max(c.width-x, 0), "…"), p)
}

func (c canvas) centre(y int, line string, p pen) {
	c.fit(max(c.width-lipgloss.Width(line), 0)/2, y, line, p)
}

func (c canvas) right(y int, line string, p pen) { c.write(c.width-lipgloss.Width(line), y, line, p) }

// paragraph wraps text from the top of c, and returns how many lines that takes.
func (c canvas) paragraph(text string, p pen) int {
	lines := wrap(text, c.width)
	for y, line := range lines {
		c.write(0, y, line, p)
	}
	return len(lines)
}

func wrap(text string, width int) []string {
	return strings.Split(ansi.Wrap(printable(strings.ReplaceAll(text, "\n", "; ")), max(width, 1), ""), "\n")
}

// keepEnd shortens a line from the left.
func keepEnd(line string, width int) string {
	if over := lipgloss.Width(line) - width; over > 0 {
		return ansi.TruncateLeft(line, over+1, "…")
	}
	return line
}

// tile covers c with one character.
func (c canvas) tile(glyph string, p pen) {
	for y := range c.height {
		for x := range c.width {
			c.put(x, y, glyph, 1, p)
		}
	}
}

func (c canvas) fill(p pen) { c.tile(" ", p) }

// block paints c, all but the upper half of its first line. That makes a
// square with a gap above it as wide as a column. It needs colour.
func (c canvas) block(colour color.Color) {
	if !c.mono {
		c.part(0, 0, c.width, 1).tile("▄", pen{fg: colour})
		c.from(0, 1).fill(pen{bg: colour})
	}
}

// upperHalf paints the gap that a block leaves in its first line, and keeps the rest.
func (c canvas) upperHalf(colour color.Color) {
	for x := range c.width {
		behind := c.cells.CellAt(c.left+x, c.top)
		c.put(x, 0, "▄", 1, pen{fg: pick(behind.Content == "▄", behind.Style.Fg, behind.Style.Bg), bg: colour})
	}
}

// box clears c and draws a border, and returns what is inside.
func (c canvas) box(border, back color.Color) canvas {
	p := pen{fg: border, bg: back}
	c.tile("│", p)
	rule := strings.Repeat("─", max(c.width-2, 0))
	c.write(0, 0, "╭"+rule+"╮", p)
	c.write(0, c.height-1, "╰"+rule+"╯", p)
	inside := c.part(1, 1, c.width-2, c.height-2)
	inside.fill(p)
	return inside
}

// means makes c a target for the mouse.
func (c canvas) means(target string) {
	c.zones = append(c.zones, zone{image.Rect(c.left, c.top, c.left+c.width, c.top+c.height), target})
}

func (c canvas) targetAt(x, y int) string {
	if c.sheet == nil {
		return ""
	}
	for _, z := range slices.Backward(c.zones) {
		if image.Pt(x, y).In(z.Rectangle) {
			return z.target
		}
	}
	return ""
}

func pick[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}
