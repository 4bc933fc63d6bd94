package turtle

import (
	"math/rand/v2"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
)

func probes() game.Probes[State, Move] {
	return game.Probes[State, Move]{
		Strays: everyMove,
		Rare: []game.Rarity{
			// Just enough for the shortcut; one token short of a win; the most tokens; nothing to steal.
			{Fields: "tiles=16/1/1/1 tokens=4/0/0/0 phase=choose"},
			{Fields: "tiles=26/26/26/26 tokens=11/12/0/0", Moves: "roll=2"},
			{Fields: "tiles=8/12/1/1 tokens=9998/9998/0/5", Moves: "roll=1 roll=1 roll=6"},
			{Fields: "tiles=12/1 tokens=3/0", Moves: "roll=1 roll=6"},
			{Fields: "tiles=10/10 tokens=0/0", Moves: "roll=1 roll=1"},
		},
	}
}

func everyMove(State, *rand.Rand) (moves []Move) {
	for n := range MaxRoll {
		moves = append(moves, Roll(n+1))
	}
	moves = append(moves, Shortcut(), Long())
	for seat := range board.Seat(maxPlayers) {
		moves = append(moves, Rob(seat))
	}
	return moves
}
