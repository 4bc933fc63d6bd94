package quinto

import (
	"math/rand/v2"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
)

func probes() game.Probes[State, Move] {
	return game.Probes[State, Move]{
		Strays: strayTiles,
		Rare: []game.Rarity{
			// A hand that can lay nothing; zeros; a run that is full.
			{Fields: "board=g7=5 hands=1,1,1,1,1/0,2,7,7,9 scores=0/5 phase=place"},
			{Fields: "hands=0,0,0,0,5/0,0,5,5,5 phase=place"},
			{Fields: "board=e7=1,f7=2,g7=3,h7=4,i7=5 hands=0,5,5,6,9/0,2,7,7,9 scores=0/15 phase=place"},
		},
	}
}

// strayTiles lays some of the hand in a row by the board's tiles, and may then misplace one.
func strayTiles(s State, rng *rand.Rand) []Move {
	const nearMisses = 40
	moves := []Move{Pass()}
	for value := range 10 {
		moves = append(moves, Draw(value))
	}
	hand, _ := s.Hand(max(s.Turn(), 0))
	hand, anchors := append(hand, rng.IntN(10)), append(s.Playable(), s.Centre())
	for range nearMisses {
		rng.Shuffle(len(hand), func(i, j int) { hand[i], hand[j] = hand[j], hand[i] })
		at, across := anchors[rng.IntN(len(anchors))], rng.IntN(2)
		var tiles []Tile
		for _, value := range hand[:1+rng.IntN(len(hand))] {
			for _, taken := s.At(at); taken; _, taken = s.At(at) {
				at = board.Cell{Col: at.Col + across, Row: at.Row + 1 - across}
			}
			tiles = append(tiles, Tile{Cell: at, Value: value})
			at = board.Cell{Col: at.Col + across, Row: at.Row + 1 - across}
		}
		if slip := &tiles[rng.IntN(len(tiles))].Cell; rng.IntN(2) == 0 {
			slip.Col, slip.Row = slip.Col+rng.IntN(5)-2, slip.Row+rng.IntN(3)-1
		}
		moves = append(moves, Place(tiles...))
	}
	return moves
}
