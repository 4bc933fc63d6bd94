package quoridor

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
)

// Diagram draws the position for people, each pawn as its seat's number. Its
// layout may change between releases.
func (s State) Diagram() string {
	if s.isZero() {
		return notation.ZeroState + "\n"
	}
	var out strings.Builder
	lines := s.canvas()
	for y := len(lines) - 1; y >= 0; y-- {
		label := " "
		if y%2 == 0 {
			label = fmt.Sprint(y/2 + 1)
		}
		out.WriteString(strings.TrimRight(label+" "+string(lines[y]), " ") + "\n")
	}
	out.WriteString("   a   b   c   d   e   f   g   h   i"[:4*s.table.size.Width] + "\n")
	for seat := range board.Seat(s.Players()) {
		fmt.Fprintf(&out, "seat %d: %s from %s, %s left\n", seat,
			count(s.Distance(seat), "step"), s.goalName(seat), count(s.WallsLeft(seat), "wall"))
	}
	out.WriteString(notation.Status(s.Turn(), s.Result(), s.Players()) + "\n")
	return out.String()
}

// canvas draws the board from the bottom up, a cell at every second line and
// fourth column.
func (s State) canvas() [][]byte {
	lines := make([][]byte, 2*s.table.size.Height-1)
	for y := range lines {
		lines[y] = bytes.Repeat([]byte{' '}, 4*int(s.table.size.Width))
	}
	for c := range s.cells {
		symbol := byte('.')
		if seat, occupied := s.At(c.Square()); occupied {
			symbol = '0' + byte(seat)
		}
		lines[2*c.Row()][4*c.Col()+1] = symbol
	}
	for wall := range s.placed.All {
		x, y := 4*wall.Square().Col+3, 2*wall.Square().Row+1
		if wall.Vertical() {
			lines[y-1][x], lines[y][x], lines[y+1][x] = '|', '|', '|'
		} else {
			copy(lines[y][x-3:], "=======")
		}
	}
	return lines
}

func (s State) goalName(seat board.Seat) string {
	corner := s.Goal(seat)[0].String()
	if goal := s.goal(seat); goal == maze.North || goal == maze.South {
		return "rank " + corner[1:]
	}
	return "file " + corner[:1]
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
