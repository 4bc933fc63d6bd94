package quinto

import (
	"fmt"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/notation"
)

// Diagram draws the position for people, with every hand that s holds. A + is
// the empty centre. Its layout may change between releases.
func (s State) Diagram() string {
	if s.isZero() {
		return notation.ZeroState + "\n"
	}
	var out strings.Builder
	r := s.settings()
	for row := r.height() - 1; row >= 0; row-- {
		fmt.Fprintf(&out, "%2d ", row+1)
		for col := range r.width() {
			sq := squareOf(board.Cell{Col: col, Row: row})
			symbol := "....0123456789"[s.grid.code(sq)]
			if sq == r.centre() && s.boardIsEmpty() {
				symbol = '+'
			}
			fmt.Fprintf(&out, " %c", symbol)
		}
		out.WriteByte('\n')
	}
	fmt.Fprintf(&out, "   %s\n", " a b c d e f g h i j k l m n o p q r"[:2*r.width()])
	for seat := range r.players() {
		fmt.Fprintf(&out, "seat %d: %d points, hand %s\n", seat, s.score(seat), s.drawHand(seat))
	}
	fmt.Fprintf(&out, "bag: %d\n%s\n", s.bag(), notation.Status(s.Turn(), s.Result(), r.players()))
	return out.String()
}

func (s *State) drawHand(seat int) string {
	if s.hides(seat) && s.held[seat] > 0 {
		return strings.TrimSpace(strings.Repeat("? ", int(s.held[seat])))
	}
	return strings.ReplaceAll(notation.Join(s.hands[seat].appendValues(nil)), ",", " ")
}
