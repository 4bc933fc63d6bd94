package linksix

import (
	"fmt"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/notation"
)

// Diagram draws the position for people: X is seat 0 and O is seat 1. Its
// layout may change between releases.
func (s State) Diagram() string {
	if s.isZero() {
		return notation.ZeroState + "\n"
	}
	var out strings.Builder
	r := s.settings()
	for row := r.height() - 1; row >= 0; row-- {
		fmt.Fprint(&out, row+1)
		for col := range r.width() {
			symbol := " ."
			if seat, marked := s.At(board.Cell{Col: col, Row: row}); marked {
				symbol = [...]string{" X", " O"}[seat]
			}
			out.WriteString(symbol)
		}
		out.WriteByte('\n')
	}
	fmt.Fprintf(&out, " %s\n", " a b c d e f g h"[:2*r.width()])
	fmt.Fprintf(&out, "seat 0 (X): %d   seat 1 (O): %d\n%s\n", s.Score(0), s.Score(1), notation.Status(s.Turn(), s.Result(), players))
	return out.String()
}
