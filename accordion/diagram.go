package accordion

import (
	"fmt"
	"strings"

	"github.com/go-parlor/parlor/internal/notation"
)

// Diagram draws the position for people, without the order of the stock. Its
// layout may change between releases.
func (s State) Diagram() string {
	if s.isZero() {
		return notation.ZeroState + "\n"
	}
	var out strings.Builder
	if s.rules.columns > 0 {
		s.drawGrid(&out)
	} else {
		s.drawLine(&out)
	}
	fmt.Fprintf(&out, "piles: %d   stock: %d   score: %d", s.piles, s.Stock(), s.score)
	if s.rules.countsRows() {
		fmt.Fprintf(&out, "   combo: %d", s.combo)
	}
	if s.rules.hasDeletes() {
		fmt.Fprintf(&out, "   deletes: %d", s.deletes)
	}
	if s.rules.clears > 0 {
		fmt.Fprintf(&out, "   clears: %d", s.clears)
	}
	fmt.Fprintf(&out, "\n%s\n", notation.Status(s.Turn(), s.Result(), players))
	return out.String()
}

func (s *State) drawLine(out *strings.Builder) {
	columns, _ := s.Size()
	for pile, c := range s.Line() {
		after := " "
		if pile%columns == columns-1 || pile == int(s.piles)-1 {
			after = "\n"
		}
		out.WriteString(c.String() + after)
	}
}

func (s *State) drawGrid(out *strings.Builder) {
	columns, rows := s.Size()
	for row := range rows {
		fmt.Fprint(out, rows-row)
		for column := range columns {
			if c, ok := s.At(s.Cell(row*columns + column)); ok {
				out.WriteString(" " + c.String())
			} else {
				out.WriteString(" ..")
			}
		}
		out.WriteByte('\n')
	}
	out.WriteString("  a  b  c  d  e  f  g  h  i"[:3*columns] + "\n")
}
