package quinto

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/internal/svg"
)

// SVG draws the position as a self-contained SVG document, with every hand that
// s holds: to show a player only their own, draw their [State.View]. The marked
// moves are highlighted, and tiles that are still to be laid are green; a move
// that is not on the board is left out, and so is the value of a draw. Its look
// may change between releases.
func (s State) SVG(marked ...Move) string {
	const title = "Quinto"
	if s.isZero() {
		return svg.Text(title, notation.ZeroState)
	}
	c := s.Config()
	grid := svg.Squares(c.Width, c.Height)
	p := &svg.Picture{Game: title, Status: notation.Status(s.Turn(), s.Result(), s.Players())}
	if s.Turn() == board.Chance {
		p.Status = fmt.Sprintf("seat %d to draw", s.Active())
	}
	p.Frame(grid, "#a99a78")
	p.Coordinates(grid)
	s.paintCells(p, grid)
	for _, m := range marked {
		s.paintMark(p, grid, m)
	}
	p.Note = fmt.Sprintf("%s in the bag · runs add up to multiples of %d", svg.Count(s.Bag(), "tile"), c.Base)
	if s.Passes() > 0 {
		p.Note += fmt.Sprintf(" · %d passed", s.Passes())
	}
	for seat := range board.Seat(s.Players()) {
		p.Panels = append(p.Panels, s.panel(seat))
	}
	return p.Document()
}

func (s *State) paintCells(p *svg.Picture, grid svg.Grid) {
	const star = "M0-26L7-9 25-8 11 4 15 22 0 12-15 22-11 4-25-8-7-9z"
	for _, cell := range grid.Cells() {
		p.Rect(grid.Centre(cell), 92, 92, 10, svg.Fill("#cfc2a1"))
	}
	p.Path(grid.Centre(s.Centre()), 1, star, svg.Fill("#97865f"))
	for _, cell := range grid.Cells() {
		if value, ok := s.At(cell); ok {
			paintTile(&p.Canvas, grid.Centre(cell), value, svg.Ivory, "#2b2620")
		}
	}
}

func paintTile(c *svg.Canvas, at svg.Point, value int, face, ink string) {
	c.Rect(at.Add(0, 3), 92, 92, 12, svg.Fill("#7d6c48"))
	c.Rect(at.Add(0, -2), 90, 88, 12, svg.Fill(face))
	c.Label(at.Add(0, -2), 62, strconv.Itoa(value), svg.Fill(ink)+svg.Serif+svg.Bold)
}

func (s *State) paintMark(p *svg.Picture, grid svg.Grid, m Move) {
	offBoard := func(t Tile) bool { return !grid.Has(t.Cell) }
	if m.Kind() == KindNone || slices.ContainsFunc(m.Tiles(), offBoard) {
		return
	}
	if m.Kind() == KindDraw {
		p.Mark(KindDraw.String()) // its value may be a secret from whoever sees the picture
		return
	}
	for _, tile := range m.Tiles() {
		if _, taken := s.At(tile.Cell); !taken {
			paintTile(&p.Canvas, grid.Centre(tile.Cell), tile.Value, "#2c8049", svg.Paper)
		}
		p.Highlight(grid.Centre(tile.Cell), 92, 92)
	}
	p.Mark(m.String())
}

func (s *State) panel(seat board.Seat) svg.Panel {
	hand, shown := s.Hand(seat)
	detail := svg.Count(s.Held(seat), "tile") + " in hand"
	if len(hand) > 0 {
		detail += ": " + notation.Join(hand)
	}
	return svg.Panel{
		Seat:   seat,
		Active: s.Active() == seat || s.Result().Won(seat),
		Score:  s.Score(seat),
		Unit:   "point",
		Detail: detail,
		Draw: func(c *svg.Canvas, left svg.Point) {
			c.Group(left, 0.39, func() {
				for i := range s.Held(seat) {
					at := svg.Point{X: 46 + 100*i}
					if shown {
						paintTile(c, at, hand[i], svg.Maple, "#2b2620")
					} else {
						c.Rect(at, 90, 92, 12, svg.Fill(svg.Cherry))
					}
				}
			})
		},
	}
}
