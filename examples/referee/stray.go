package main

import (
	"math/rand/v2"

	"github.com/go-parlor/parlor/accordion"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/linksix"
	"github.com/go-parlor/parlor/quinto"
	"github.com/go-parlor/parlor/quoridor"
	"github.com/go-parlor/parlor/turtle"
)

// refused returns one illegal move for each reason that can be found in a position.
func refused(s game.State, rng *rand.Rand) (moves []game.Move) {
	strays := strays(s, rng)
	rng.Shuffle(len(strays), func(i, j int) { strays[i], strays[j] = strays[j], strays[i] })
	// The zero Move has no text, so its reason is left out.
	found := map[string]bool{"empty": true}
	for _, m := range strays {
		if err := s.Check(m); err != nil {
			if reason := failure(err).Reason; !found[reason] {
				found[reason], moves = true, append(moves, m)
			}
		}
	}
	return moves
}

// strays returns moves that can be written, whether or not they are legal: all
// of them where they are few, and otherwise near misses.
func strays(s game.State, rng *rand.Rand) (moves []game.Move) {
	switch own := s.Value().(type) {
	case quoridor.State:
		for _, c := range square(9) {
			moves = append(moves, game.MoveOf(quoridor.Step(c)))
		}
		for _, c := range square(8) {
			moves = append(moves, game.MoveOf(quoridor.Wall(c, quoridor.Horizontal)), game.MoveOf(quoridor.Wall(c, quoridor.Vertical)))
		}
		moves = append(moves, game.MoveOf(quoridor.Pass()))
	case linksix.State:
		for _, c := range square(8) {
			moves = append(moves, game.MoveOf(linksix.Mark(c)))
		}
	case turtle.State:
		for n := range turtle.MaxRoll {
			moves = append(moves, game.MoveOf(turtle.Roll(n+1)))
		}
		moves = append(moves, game.MoveOf(turtle.Shortcut()), game.MoveOf(turtle.Long()))
		for seat := range board.Seat(4) {
			moves = append(moves, game.MoveOf(turtle.Rob(seat)))
		}
	case accordion.State:
		moves = strayCards(own, rng)
	case quinto.State:
		moves = strayTiles(own, rng)
	}
	return moves
}

func square(side int) (cells []board.Cell) {
	for i := range side * side {
		cells = append(cells, board.Cell{Col: i % side, Row: i / side})
	}
	return cells
}

const nearMisses = 40

func strayCards(s accordion.State, rng *rand.Rand) []game.Move {
	moves := []game.Move{game.MoveOf(accordion.Deal())}
	for column := range 9 {
		moves = append(moves, game.MoveOf(accordion.Clear(column)))
	}
	// The line, with any card at all at each end.
	cards := append(append([]accordion.Card{accordion.Card(1 + rng.IntN(52))}, s.Line()...), accordion.Card(1+rng.IntN(52)))
	for range nearMisses {
		i := rng.IntN(len(cards))
		moves = append(moves, game.MoveOf(accordion.Draw(cards[i])), game.MoveOf(accordion.Delete(cards[i])))
		if j := i + 2 - rng.IntN(9); j != i && j >= 0 && j < len(cards) {
			moves = append(moves, game.MoveOf(accordion.Stack(cards[i], cards[j])))
		}
	}
	return moves
}

// strayTiles lays some of the hand in a row by the board's tiles, and may then misplace one.
func strayTiles(s quinto.State, rng *rand.Rand) []game.Move {
	moves := []game.Move{game.MoveOf(quinto.Pass())}
	for value := range 10 {
		moves = append(moves, game.MoveOf(quinto.Draw(value)))
	}
	hand, _ := s.Hand(max(s.Turn(), 0))
	hand, anchors := append(hand, rng.IntN(10)), append(s.Playable(), s.Centre())
	for range nearMisses {
		rng.Shuffle(len(hand), func(i, j int) { hand[i], hand[j] = hand[j], hand[i] })
		at, across := anchors[rng.IntN(len(anchors))], rng.IntN(2)
		var tiles []quinto.Tile
		for _, value := range hand[:1+rng.IntN(len(hand))] {
			for _, taken := s.At(at); taken; _, taken = s.At(at) {
				at = board.Cell{Col: at.Col + across, Row: at.Row + 1 - across}
			}
			tiles = append(tiles, quinto.Tile{Cell: at, Value: value})
			at = board.Cell{Col: at.Col + across, Row: at.Row + 1 - across}
		}
		if slip := &tiles[rng.IntN(len(tiles))].Cell; rng.IntN(2) == 0 {
			slip.Col, slip.Row = slip.Col+rng.IntN(5)-2, slip.Row+rng.IntN(3)-1
		}
		moves = append(moves, game.MoveOf(quinto.Place(tiles...)))
	}
	return moves
}
