package quoridor

import (
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/internal/svg"
)

// SVG draws the position as a self-contained SVG document, with each seat's
// goal, walls in hand and steps to go. The marked moves are highlighted, whether
// played or still to play; one that is not on the board is left out. Its look
// may change between releases.
func (s State) SVG(marked ...Move) string {
	const title = "Quoridor"
	if s.isZero() {
		return svg.Text(title, notation.ZeroState)
	}
	c := s.Config()
	grid := svg.Squares(c.Width, c.Height)
	p := &svg.Picture{Game: title, Status: notation.Status(s.Turn(), s.Result(), s.Players())}
	p.Frame(grid, "#2c190d")
	p.Coordinates(grid)
	for _, cell := range grid.Cells() {
		p.Rect(grid.Centre(cell).Add(0, 3), 80, 80, 8, svg.Fill("#6b4122"))
		p.Rect(grid.Centre(cell), 80, 80, 8, svg.Fill(svg.Cherry)+svg.Stroke("#c8925f", 1))
	}
	for seat := range board.Seat(s.Players()) {
		s.paintGoal(p, grid, seat)
		paintPawn(p, grid.Centre(s.Pawn(seat)), seat)
		p.Panels = append(p.Panels, svg.Panel{
			Seat:   seat,
			Active: s.Turn() == seat || s.Result().Won(seat),
			Score:  s.WallsLeft(seat),
			Unit:   "wall",
			Detail: svg.Count(s.Distance(seat), "step") + " to go",
		})
	}
	for _, wall := range s.Walls() {
		centre, width, height := wallShape(grid, wall)
		p.Rect(centre.Add(4, 8), width, height, 4, svg.Shadow)
		p.Rect(centre.Add(0, 4), width, height, 4, svg.Fill("#b18c52"))
		p.Rect(centre, width, height, 4, svg.Fill(svg.Maple)+svg.Stroke("#fff3d6", 1))
	}
	for _, m := range marked {
		if s.paintMark(p, grid, m) {
			p.Mark(m.String())
		}
	}
	return p.Document()
}

// paintGoal draws a line along the edge that the seat races to, with the seat's
// piece at each end.
func (s State) paintGoal(p *svg.Picture, grid svg.Grid, seat board.Seat) {
	const outward, beyond = 58, 26
	goal := s.Goal(seat)
	first, last := goal[0], goal[len(goal)-1]
	from, to := grid.Centre(first), grid.Centre(last)
	switch {
	case first.Row == last.Row && first.Row == 0:
		from, to = from.Add(-beyond, outward), to.Add(beyond, outward)
	case first.Row == last.Row:
		from, to = from.Add(-beyond, -outward), to.Add(beyond, -outward)
	case first.Col == 0:
		from, to = from.Add(-outward, beyond), to.Add(-outward, -beyond)
	default:
		from, to = from.Add(outward, beyond), to.Add(outward, -beyond)
	}
	p.Line(from, to, svg.Stroke(svg.Colour(seat), 7))
	p.Disc(from, 12, seat)
	p.Disc(to, 12, seat)
}

func paintPawn(p *svg.Picture, at svg.Point, seat board.Seat) {
	const body = "M-8-14C-8 0-16 8-26 16Q-29 33 0 34Q29 33 26 16C16 8 8 0 8-14z"
	paint := svg.Fill(svg.Colour(seat)) + svg.Stroke("#3a2a1c", 2)
	p.Path(at.Add(5, 4), 1, body, svg.Shadow)
	for _, style := range []svg.Style{paint, svg.Gloss} {
		p.Path(at, 1, body, style)
	}
	p.Circle(at.Add(0, -22), 19, paint)
	p.Circle(at.Add(0, -22), 19, svg.Gloss)
	p.Emblem(at.Add(0, 18), 10, seat)
}

func wallShape(grid svg.Grid, wall Move) (centre svg.Point, width, height int) {
	const length, thickness = 180, 18
	cell, _ := wall.Cell()
	centre = grid.Centre(cell).Add(grid.CellWidth/2, -grid.CellHeight/2)
	if o, _ := wall.Orientation(); o == Vertical {
		return centre, thickness, length
	}
	return centre, length, thickness
}

// paintMark highlights m, and reports whether it is a move of this board.
func (s State) paintMark(p *svg.Picture, grid svg.Grid, m Move) bool {
	cell, _ := m.Cell()
	switch {
	case m.Kind() == KindStep && grid.Has(cell):
		p.Highlight(grid.Centre(cell), 86, 86)
		if s.Check(m) == nil {
			from, to := grid.Centre(s.Pawn(s.Turn())), grid.Centre(cell)
			p.Arrow(svg.Midpoint(from, svg.Midpoint(from, to)), to)
		}
	case m.Kind() == KindWall && cell.In(grid.Columns-1, grid.Rows-1):
		centre, width, height := wallShape(grid, m)
		if !slices.Contains(s.Walls(), m) {
			p.Rect(centre, width, height, 4, svg.Fill("#2c8049"))
		}
		p.Highlight(centre, width+10, height+10)
	default:
		return m.Kind() == KindPass
	}
	return true
}
