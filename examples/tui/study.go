package main

import (
	"fmt"
	"math"
	"strconv"

	"github.com/go-parlor/parlor/examples/internal/ui"
)

// drawHeading draws a line of words with a rule after them, and returns what is below.
func drawHeading(c canvas, words string) canvas {
	c.part(0, 0, c.width, 1).tile("─", pen{fg: faint})
	c.write(0, 0, words+" ", pen{fg: muted})
	return c.from(0, 1)
}

// drawAnalysis returns what is left below the best lines.
func drawAnalysis(c canvas, analysis *ui.Analysis) canvas {
	const lines = 3
	heading := "Best lines"
	if analysis.Depth > 0 {
		heading = fmt.Sprint("Best, at depth ", analysis.Depth)
	}
	c = drawHeading(c, heading)
	for y, line := range analysis.Lines {
		c.part(0, y, c.width, 1).means("try:" + line.Move)
		c.part(0, y, 5, 1).right(0, line.Worth, pen{fg: pick(y == 0, good, normal), bold: true})
		x := c.fit(6, y, line.Label, pen{fg: bright})
		c.write(x+1, y, line.Then, pen{fg: muted})
	}
	c = c.from(0, lines)
	if len(analysis.Branches) == 0 {
		return c
	}
	x := c.write(0, 0, "Played:", pen{fg: muted})
	for _, branch := range analysis.Branches {
		end := c.fit(x+1, 0, branch.Label, pen{fg: normal, underline: true})
		c.part(x+1, 0, end-x-1, 1).means("try:" + branch.Move)
		x = end
	}
	return c.from(0, 1)
}

// drawReview returns what is left below the graph. Of two seats, the first's chances tell the second's.
func drawReview(c canvas, s *ui.Scene) canvas {
	c = drawHeading(c, pick(s.Review.Done, "Chances", fmt.Sprint("Judging move ", s.Review.Judged+1)))
	seats, height := s.Review.Seats, 1
	if len(seats) <= 2 {
		seats, height = seats[:1], 3
	}
	for seat, review := range seats {
		mark, colour := styleOf(seat)
		c.write(0, 0, mark, pen{fg: colour})
		drawGraph(c.part(2, 0, c.width-2, height), s, review.Chances, pen{fg: colour, bg: raised})
		c = c.from(0, height)
	}
	return c
}

var eighths = []rune(" ▁▂▃▄▅▆▇█")

// drawGraph gives each column the chance after the last move that falls in it.
func drawGraph(c canvas, s *ui.Scene, points []ui.Point, p pen) {
	c.fill(p)
	next, previous := 0, -1
	for x := range c.width {
		line := ((x+1)*len(s.Log)+c.width-1)/c.width - 1
		for next < len(points) && points[next].Line <= line {
			next++
		}
		if next == 0 || line >= s.Review.Judged {
			continue
		}
		column := p
		if s.Pointed == line || previous < s.Pointed && s.Pointed < line {
			column.fg, column.bg = bright, faint
		}
		previous = line
		c.part(x, 0, 1, c.height).means("log:" + strconv.Itoa(line))
		filled := int(math.Round(points[next-1].Chance * float64(8*c.height)))
		for y := range c.height {
			c.write(x, c.height-1-y, string(eighths[min(max(filled-8*y, 0), 8)]), column)
		}
	}
}

func tallyOf(review ui.SeatReview) string {
	return fmt.Sprintf("%d?! %d? %d??", review.Inaccuracies, review.Mistakes, review.Blunders)
}
