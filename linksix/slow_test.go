package linksix_test

import (
	"maps"
	"math"
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/linksix"
)

// slowGame is the rules written the obvious way. The tests hold the fast code
// to it, and it is the place to start a port.
type slowGame struct {
	linksix.Config
	owner map[board.Cell]board.Seat
}

func slowOf(s linksix.State) slowGame {
	g := slowGame{s.Config(), map[board.Cell]board.Seat{}}
	for _, c := range g.emptyCells() {
		if seat, marked := s.At(c); marked {
			g.owner[c] = seat
		}
	}
	return g
}

// emptyCells are the legal moves, in order. The game is over when there are none.
func (g slowGame) emptyCells() []board.Cell {
	var cells []board.Cell
	for row := range g.Height {
		for col := range g.Width {
			if _, marked := g.owner[board.Cell{Col: col, Row: row}]; !marked {
				cells = append(cells, board.Cell{Col: col, Row: row})
			}
		}
	}
	return cells
}

func (g slowGame) mover() board.Seat { return board.Seat(len(g.owner) % 2) }

func (g slowGame) with(c board.Cell, seat board.Seat) slowGame {
	g.owner = maps.Clone(g.owner)
	g.owner[c] = seat
	return g
}

func (g slowGame) owns(seat board.Seat, c board.Cell) bool {
	owner, marked := g.owner[c]
	return marked && owner == seat
}

func (g slowGame) runs(seat board.Seat) []linksix.Run {
	var runs []linksix.Run
	for _, step := range []board.Cell{{Col: 1}, {Row: 1}, {Col: 1, Row: 1}, {Col: -1, Row: 1}} {
		for i := range g.Width * g.Height {
			c := board.Cell{Col: i % g.Width, Row: i / g.Width}
			if g.owns(seat, board.Cell{Col: c.Col - step.Col, Row: c.Row - step.Row}) {
				continue // a run is counted from its first cell
			}
			var cells []board.Cell
			for ; g.owns(seat, c); c = (board.Cell{Col: c.Col + step.Col, Row: c.Row + step.Row}) {
				cells = append(cells, c)
			}
			if len(cells) >= 3 {
				runs = append(runs, linksix.Run{Cells: cells, Points: g.Points[min(len(cells)-3, len(g.Points)-1)]})
			}
		}
	}
	return runs
}

func (g slowGame) score(seat board.Seat) (total int) {
	for _, run := range g.runs(seat) {
		total += run.Points
	}
	return total
}

// expectedMargin gives each empty cell to either seat in turn, and averages
// seat 0's final margin.
func (g slowGame) expectedMargin() float64 {
	empty := g.emptyCells()
	if len(empty) == 0 {
		return float64(g.score(0) - g.score(1))
	}
	return (g.with(empty[0], 0).expectedMargin() + g.with(empty[0], 1).expectedMargin()) / 2
}

// halfway is the expected margin that evaluates to 0.5: a quarter of the best run.
func (g slowGame) halfway() float64 {
	fit := g.Points[:min(len(g.Points), max(g.Width, g.Height)-2)]
	return float64(max(1, slices.Max(fit))) / 4
}

// slowMargins remembers the mover's final margin with best play, which it finds
// by trying every move.
type slowMargins map[linksix.State]int

func (known slowMargins) of(s linksix.State) int {
	if margin, ok := known[s]; ok {
		return margin
	}
	best := math.MinInt
	for _, m := range s.Moves() {
		best = max(best, known.after(s, m))
	}
	known[s] = best
	return best
}

// after returns the margin of the mover in s once it has played m.
func (known slowMargins) after(s linksix.State, m linksix.Move) int {
	next := s.Next(m)
	if next.Over() {
		return next.Score(s.Turn()) - next.Score(1-s.Turn())
	}
	return -known.of(next)
}
