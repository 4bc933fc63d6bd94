// Package uitest has a game that no front end has a screen for, for their tests.
package uitest

import (
	"strings"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
)

// Games returns Parlor's games, and then [Chomp].
func Games() game.Set { return append(parlor.Games(), Chomp) }

// Chomp has only a Name and a Start. The seats take turns to bite a square from
// a bar of 8×4, with all above it and to its right, and whoever eats a1 loses.
var Chomp = game.Define(game.Spec[bar, board.Cell]{
	Name:  "chomp",
	Start: func(game.Settings) (bar, error) { return bar{heights: [...]int{4, 4, 4, 4, 4, 4, 4, 4}}, nil },
})

type bar struct {
	heights [8]int
	bites   int
}

func (bar) Players() int { return 2 }

func (b bar) mover() board.Seat { return board.Seat(b.bites % 2) }

func (b bar) Turn() board.Seat {
	if b.Result().Over() {
		return board.Nobody
	}
	return b.mover()
}

func (b bar) Result() board.Result {
	if b.heights[0] > 0 {
		return board.Result{}
	}
	return board.Win(b.mover())
}

func (b bar) AppendMoves(moves []board.Cell) []board.Cell {
	for col, height := range b.heights {
		for row := range height {
			moves = append(moves, board.Cell{Col: col, Row: row})
		}
	}
	return moves
}

func (b bar) Next(bite board.Cell) bar {
	for i, height := range b.heights[bite.Col:] {
		b.heights[bite.Col+i] = min(height, bite.Row)
	}
	b.bites++
	return b
}

// Diagram has a # for each square that is left.
func (b bar) Diagram() string {
	var out strings.Builder
	for row := 3; row >= 0; row-- {
		out.WriteByte('1' + byte(row))
		for _, height := range b.heights {
			if row < height {
				out.WriteString(" #")
			} else {
				out.WriteString(" .")
			}
		}
		out.WriteByte('\n')
	}
	return out.String() + "  a b c d e f g h\n"
}
