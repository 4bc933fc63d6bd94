package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/go-parlor/parlor/examples/internal/ui"
)

// drawPanel draws the scoreboard, any analysis or review, the move list, and the keys that go with them.
func (a *app) drawPanel(c canvas) {
	s := &a.scene
	for i, seat := range s.Seats {
		if s.Review != nil {
			seat.Detail = tallyOf(s.Review.Seats[i])
		}
		drawSeat(c.part(0, 2*i, c.width, 2), i, seat)
	}
	c = drawGameKeys(c.from(0, 2*len(s.Seats)+1), s.GameKeys)
	switch {
	case s.Analysis != nil:
		c = drawAnalysis(c, s.Analysis)
	case s.Review != nil:
		c = drawReview(c, s)
	}
	c = drawHeading(c, fmt.Sprint("Moves: ", len(s.Log)))
	if s.Pointed < 0 {
		a.firstLine = len(s.Log) - c.height
	} else {
		a.firstLine = max(min(a.firstLine, s.Pointed), s.Pointed-c.height+1)
	}
	a.firstLine = max(a.firstLine, 0)
	for i := a.firstLine; i < min(len(s.Log), a.firstLine+c.height); i++ {
		drawEntry(c.part(0, i-a.firstLine, c.width, 1), s, i)
	}
}

// drawGameKeys draws those that apply along the bottom of c, and returns what is above.
func drawGameKeys(c canvas, keys []ui.Key) canvas {
	const lines = 2
	x, y := 0, c.height-lines
	for _, k := range keys {
		if k.Off {
			continue
		}
		width := len(k.Label) + 1 + len(k.Does)
		if x+width > c.width {
			x, y = 0, y+1
		}
		drawKeys(c.part(x, y, width, 1), []ui.Key{k})
		x += width + 2
	}
	return c.part(0, 0, c.width, c.height-lines)
}

func drawSeat(c canvas, index int, seat ui.Seat) {
	if seat.Acting {
		c.fill(pen{bg: raised})
		c.write(0, 0, "▸", pen{fg: bright})
	}
	mark, colour := styleOf(index)
	x := c.fit(1, 0, mark+" "+seat.Name, pen{fg: colour, bold: true})
	x = c.fit(x+1, 0, seat.Role, pen{fg: muted})
	switch badge := c.part(x+1, 0, c.width-x-2, 1); {
	case seat.Clock != nil && !seat.Won:
		clock := pen{fg: pick(seat.Clock.Low, bad, bright), bold: seat.Clock.Running}
		c.part(0, 0, c.width-1, 1).right(0, " "+seat.Clock.Text, clock)
	case seat.Won:
		badge.right(0, pick(badge.width >= 5, "won ★", "★"), pen{fg: accent, bold: true})
	case seat.Leading:
		badge.right(0, pick(badge.width >= 7, "leads ★", "★"), pen{fg: accent})
	case seat.Pieces:
		badge.right(0, strings.Repeat("┃", seat.Score), pen{fg: ivory})
	}
	if seat.Unit == "" {
		c.fit(3, 1, seat.Detail, pen{fg: muted})
		return
	}
	x = c.write(3, 1, strconv.Itoa(seat.Score), pen{fg: bright, bold: true})
	c.fit(x+1, 1, strings.TrimSuffix(seat.Unit+", "+seat.Detail, ", "), pen{fg: muted})
}

func drawEntry(c canvas, s *ui.Scene, index int) {
	e, pointed := s.Log[index], index == s.Pointed
	c.means("log:" + strconv.Itoa(index))
	label := pen{fg: pick(pointed || index == len(s.Log)-1, bright, normal), solid: pointed}
	if pointed {
		c.fill(pen{bg: faint, solid: true})
	}
	points := ""
	if e.Points != 0 {
		points = fmt.Sprintf("%+d", e.Points)
	}
	switch {
	case e.Review != nil && e.Review.Optimal:
		points, label.fg = points+" ✓", good
	case e.Review != nil && c.width > 28:
		points = fmt.Sprintf("(best %d) %s  ", e.Review.Points, points)
	case slices.ContainsFunc(s.Log, func(e ui.Entry) bool { return e.Review != nil }): // to line up with a ✓
		points += "  "
	}
	c.write(0, 0, fmt.Sprintf("%3d", index+1), pen{fg: muted, solid: pointed})
	mark, colour := styleOf(int(e.Seat))
	c.write(4, 0, mark, pen{fg: colour, solid: pointed})
	if e.Mark != "" {
		points, label.fg = e.Mark+" "+points, pick(e.Mark[0] == '?', bad, good)
	}
	label.underline = e.Tried
	c.right(0, points, label)
	c.part(0, 0, c.width-len([]rune(points))-1, 1).fit(6, 0, e.Label, label)
}
