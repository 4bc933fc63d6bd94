package quoridor

import (
	"math/rand/v2"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
)

func probes() game.Probes[State, Move] {
	return game.Probes[State, Move]{
		Strays: everyMove,
		Gain:   stepsSaved,
		Rare: []game.Rarity{
			// Sidesteps: a wall behind, a wall to one side as well, the edge behind, a pawn behind.
			{Fields: "pawns=e5/e6 left=10/9 placed=e6h"},
			{Fields: "pawns=e5/e6 left=9/9 placed=e6h,d5v"},
			{Fields: "pawns=e8/e9"},
			{Fields: "pawns=e4/e5/e6/d5"},
			// One gap left in a barrier, with a pawn standing in it.
			{Fields: "pawns=e2/i5 left=8/7 placed=a4h,c4h,e4h,g4h,h5v"},
			// A pawn that is boxed in, and has no walls, must pass.
			{Fields: "pawns=a1/a2/a3/i5 left=0/5/5/5 placed=c3h,e3h,g3h,a1v,c6v"},
			{Fields: "pawns=c4/c5"},
		},
	}
}

func everyMove(State, *rand.Rand) (moves []Move) {
	const cells, corners = maze.MaxSide, maze.MaxSide - 1
	for i := range cells * cells {
		moves = append(moves, Step(board.Cell{Col: i % cells, Row: i / cells}))
	}
	for i := range corners * corners {
		c := board.Cell{Col: i % corners, Row: i / corners}
		moves = append(moves, Wall(c, Horizontal), Wall(c, Vertical))
	}
	return append(moves, Pass())
}

func stepsSaved(s State, m Move) int { return s.Distance(s.Turn()) - s.Next(m).Distance(s.Turn()) }
