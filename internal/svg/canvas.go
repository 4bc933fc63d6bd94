// Package svg draws what the games' pictures share: the table, a framed board,
// the seats' colours and shapes, and the panels that hold their scores.
//
// A document has no style sheet, script or link, so it looks the same in a
// browser, in a converter and inside another page.
package svg

import (
	"encoding/xml"
	"fmt"
	"strings"
)

// Point is a place in a drawing. Y grows downward.
type Point struct{ X, Y int }

// Add returns the point dx to the right of p and dy below it.
func (p Point) Add(dx, dy int) Point { return Point{X: p.X + dx, Y: p.Y + dy} }

// Midpoint returns the point halfway between a and b.
func Midpoint(a, b Point) Point { return Point{X: (a.X + b.X) / 2, Y: (a.Y + b.Y) / 2} }

// Canvas collects shapes, each over those before it. Its zero value is empty.
type Canvas struct{ out strings.Builder }

func (c *Canvas) printf(format string, args ...any) { fmt.Fprintf(&c.out, format+"\n", args...) }

// Rect draws a rectangle with round corners about its centre.
func (c *Canvas) Rect(centre Point, width, height, radius int, style Style) {
	c.printf(`<rect x="%d" y="%d" width="%d" height="%d" rx="%d"%s/>`,
		centre.X-width/2, centre.Y-height/2, width, height, radius, style)
}

// Circle draws a circle.
func (c *Canvas) Circle(centre Point, radius int, style Style) {
	c.printf(`<circle cx="%d" cy="%d" r="%d"%s/>`, centre.X, centre.Y, radius, style)
}

// Line draws a straight line.
func (c *Canvas) Line(from, to Point, style Style) {
	c.printf(`<path d="M%d %dL%d %d"%s/>`, from.X, from.Y, to.X, to.Y, style)
}

// Path draws SVG path data, scaled, with its origin at a point.
func (c *Canvas) Path(origin Point, scale float64, data string, style Style) {
	c.printf(`<path transform="translate(%d %d) scale(%.4g)" d="%s"%s/>`, origin.X, origin.Y, scale, data, style)
}

// Label writes any text about a point, unless the style aligns it Left or Right.
func (c *Canvas) Label(centre Point, size int, text string, style Style) {
	baseline := centre.Y + size*35/100 // converters ignore dominant-baseline
	c.printf(`<text x="%d" y="%d" font-size="%d"%s>%s</text>`, centre.X, baseline, size, style, escape(text))
}

// Group moves and scales all that draw draws.
func (c *Canvas) Group(origin Point, scale float64, draw func()) {
	c.printf(`<g transform="translate(%d %d) scale(%.4g)">`, origin.X, origin.Y, scale)
	draw()
	c.printf(`</g>`)
}

// FontSize returns the size, at most largest, at which text fits a width.
func FontSize(text string, width, largest int) int {
	const percentPerCharacter = 62 // of the size, in a wide font
	return min(largest, width*100/(percentPerCharacter*max(1, len(text))))
}

// escape also replaces the characters that XML cannot hold.
func escape(text string) string {
	var out strings.Builder
	_ = xml.EscapeText(&out, []byte(text)) // a Builder cannot fail
	return out.String()
}
