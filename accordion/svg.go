package accordion

import (
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/internal/svg"
)

// SVG draws the position as a self-contained SVG document, without the order of
// the stock. The marked moves are highlighted, and a pile move that is still to
// play gets an arrow; a move of a card that tops no pile is only named. Its look
// may change between releases.
func (s State) SVG(marked ...Move) string {
	const title = "Accordion"
	if s.isZero() {
		return svg.Text(title, notation.ZeroState)
	}
	columns, rows := s.Size()
	grid := svg.Grid{Columns: columns, Rows: rows, CellWidth: cardWidth + 14, CellHeight: cardHeight + 16}
	p := &svg.Picture{Game: title, Status: s.headline(), Counters: s.counters()}
	p.Frame(grid, "#24564a")
	p.Coordinates(grid)
	for _, cell := range grid.Cells() {
		if c, ok := s.At(cell); ok {
			paintCard(&p.Canvas, grid.Centre(cell), c)
		} else {
			p.Rect(grid.Centre(cell), cardWidth, cardHeight, 9, svg.Fill("#204d42")+svg.Stroke("#3f6b60", 2))
		}
	}
	for _, m := range marked {
		s.paintMark(p, grid, m)
	}
	return p.Document()
}

func (s *State) headline() string {
	switch s.Turn() {
	case 0:
		return "your move"
	case board.Chance:
		return "a card is to be drawn"
	}
	return notation.Status(s.Turn(), s.Result(), players)
}

func (s *State) counters() []svg.Counter {
	counters := []svg.Counter{
		{Name: "score", Value: s.Score(0)},
		{Name: "piles", Value: s.Piles()},
		{Name: "stock", Value: s.Stock()},
	}
	if s.rules.countsRows() {
		counters = append(counters, svg.Counter{Name: "combo", Value: s.Combo()})
	}
	if s.rules.hasDeletes() {
		counters = append(counters, svg.Counter{Name: "deletes", Value: s.Deletes()})
	}
	if s.rules.clears > 0 {
		counters = append(counters, svg.Counter{Name: "clears", Value: s.Clears()})
	}
	return counters
}

func (s *State) paintMark(p *svg.Picture, grid svg.Grid, m Move) {
	column, clears := m.Column()
	if m.Kind() == KindNone || clears && column >= grid.Columns {
		return
	}
	p.Mark(m.String())
	switch {
	case clears:
		bottom, top := board.Cell{Col: column}, board.Cell{Col: column, Row: grid.Rows - 1}
		p.Highlight(svg.Midpoint(grid.Centre(bottom), grid.Centre(top)), cardWidth+6, grid.Rows*grid.CellHeight-10)
	case m.Kind() == KindDeal:
		if s.Check(m) == nil {
			p.Highlight(grid.Centre(s.Cell(s.Piles())), cardWidth+6, cardHeight+6)
		}
	default:
		card, _ := m.Card()
		onto, _ := m.Onto()
		from, hasFrom := s.highlightPile(p, grid, card)
		to, hasTo := s.highlightPile(p, grid, onto)
		if hasFrom && hasTo && from != to {
			p.Arrow(from.Add(-24, 44), to.Add(-24, 44)) // clear of the ranks
		}
	}
}

// highlightPile highlights the pile that c tops, if any, and returns its place.
func (s *State) highlightPile(p *svg.Picture, grid svg.Grid, c Card) (at svg.Point, ok bool) {
	pile, ok := s.Find(c)
	if ok {
		at = grid.Centre(s.Cell(pile))
		p.Highlight(at, cardWidth+6, cardHeight+6)
	}
	return at, ok
}
