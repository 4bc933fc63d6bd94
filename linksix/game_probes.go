package linksix

import (
	"math/rand/v2"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
)

func probes() game.Probes[State, Move] {
	return game.Probes[State, Move]{
		Strays: everyMove,
		Rare: []game.Rarity{
			// A six on each long diagonal, made from its ends.
			{Moves: "a1 f1 b2 e2 c3 d3 f6 a6 e5 b5 d4 c4"},
			// The shortest diagonals.
			{Moves: "a3 d1 b2 e2 c1 f3 a4 d6 b5 e5 c6 f4"},
			// Two runs in a line.
			{Moves: "a1 a8 b1 b8 c1 c8 e1 f8 f1 g8 g1 h8 d1 d8 h1 e8"},
		},
	}
}

func everyMove(State, *rand.Rand) (moves []Move) {
	for i := range maxSide * maxSide {
		moves = append(moves, Mark(board.Cell{Col: i % maxSide, Row: i / maxSide}))
	}
	return moves
}
