package linksix

import (
	"fmt"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/internal/svg"
)

// SVG draws the position as a self-contained SVG document, with the runs that
// score. The marked moves are highlighted, whether played or still to play; one
// that is not on the board is left out. Its look may change between releases.
func (s State) SVG(marked ...Move) string {
	const title = "Link ThreeSix"
	if s.isZero() {
		return svg.Text(title, notation.ZeroState)
	}
	c := s.Config()
	grid := svg.Squares(c.Width, c.Height)
	p := &svg.Picture{Game: title, Status: notation.Status(s.Turn(), s.Result(), s.Players())}
	p.Frame(grid, svg.Maple)
	p.Coordinates(grid)
	for _, cell := range grid.Cells() {
		p.Rect(grid.Centre(cell), grid.CellWidth, grid.CellHeight, 0, svg.Hollow+svg.Stroke("#b8996a", 2))
		p.Circle(grid.Centre(cell), 6, svg.Fill("#c8aa78"))
	}
	for seat := range board.Seat(s.Players()) {
		s.paintRuns(p, grid, seat)
		p.Panels = append(p.Panels, svg.Panel{
			Seat:   seat,
			Active: s.Turn() == seat || s.Result().Won(seat),
			Score:  s.Score(seat),
			Unit:   "point",
			Detail: svg.Count(len(s.Runs(seat)), "run"),
		})
	}
	for _, cell := range grid.Cells() {
		if seat, ok := s.At(cell); ok {
			p.Disc(grid.Centre(cell), 33, seat)
		}
	}
	for _, m := range marked {
		if grid.Has(m.Cell()) {
			p.Highlight(grid.Centre(m.Cell()), 88, 88)
			p.Mark(m.String())
		}
	}
	p.Note = runValues(c)
	return p.Document()
}

// paintRuns joins the marks of each of the seat's runs.
func (s State) paintRuns(p *svg.Picture, grid svg.Grid, seat board.Seat) {
	for _, run := range s.Runs(seat) {
		first, last := grid.Centre(run.Cells[0]), grid.Centre(run.Cells[len(run.Cells)-1])
		p.Line(first, last, svg.Stroke(svg.Ink, 17))
		p.Line(first, last, svg.Stroke(svg.Colour(seat), 13))
	}
}

// runValues says what each length of run scores.
func runValues(c Config) string {
	const shortestRun = 3
	var lengths []int
	for i := range c.Points {
		lengths = append(lengths, shortestRun+i)
	}
	return fmt.Sprintf("runs of %s score %s", spaced(lengths), spaced(c.Points))
}

func spaced(numbers []int) string {
	return strings.ReplaceAll(notation.Join(numbers), ",", ", ")
}
