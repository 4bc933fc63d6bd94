package svg

import (
	"fmt"
	"strconv"

	"github.com/go-parlor/parlor/board"
)

const (
	panelWidth  = 450
	panelHeight = 104
	panelGap    = 20
)

// Panel shows how one seat stands, below the board.
type Panel struct {
	Seat   board.Seat
	Active bool   // the seat is to move, or has won
	Score  int    // the main figure
	Unit   string // what Score counts, in the singular
	Detail string // a line below the seat's name
	// Draw, if set, draws in place of Detail, rightward from a point.
	Draw func(c *Canvas, left Point)
}

// Count returns a number with its noun, such as "1 wall" or "3 walls".
func Count(n int, noun string) string { return strconv.Itoa(n) + " " + plural(n, noun) }

func plural(n int, noun string) string {
	if n == 1 {
		return noun
	}
	return noun + "s"
}

func (p Panel) name() string { return fmt.Sprintf("Seat %d", p.Seat) }

// describe returns the panel as a sentence for screen readers.
func (p Panel) describe() string {
	return fmt.Sprintf("%s: %s, %s.", p.name(), Count(p.Score, p.Unit), p.Detail)
}

func (p Panel) drawOn(c *Canvas, centre Point) {
	left, right := centre.Add(-panelWidth/2+88, 0), centre.Add(panelWidth/2-20, 0)
	c.Rect(centre, panelWidth, panelHeight, 16, Fill(Paper))
	if p.Active {
		c.Rect(centre, panelWidth+10, panelHeight+10, 21, Hollow+Stroke(Brass, 5))
		c.Path(left.Add(126, -22), 1, "M0 0L15-9V9z", Fill(Ink))
	}
	c.Disc(left.Add(-44, 0), 28, p.Seat)
	c.Label(left.Add(0, -22), 28, p.name(), Fill(Ink)+Bold+Left)
	if p.Draw != nil {
		p.Draw(c, left.Add(0, 22))
	} else {
		c.Label(left.Add(0, 22), FontSize(p.Detail, 290, 23), p.Detail, Fill(Soft)+Left)
	}
	score := strconv.Itoa(p.Score)
	c.Label(right.Add(0, -18), FontSize(score, 170, 44), score, Fill(Ink)+Serif+Bold+Right)
	c.Label(right.Add(0, 24), 20, plural(p.Score, p.Unit), Fill(Soft)+Right)
}
