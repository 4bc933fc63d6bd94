package main

import (
	"math/rand/v2"

	"github.com/go-parlor/parlor/accordion"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/examples/internal/catalog"
	"github.com/go-parlor/parlor/linksix"
	"github.com/go-parlor/parlor/quinto"
	"github.com/go-parlor/parlor/quoridor"
	"github.com/go-parlor/parlor/turtle"
)

// refused returns one illegal move for each reason that can be found in a position.
func refused(s catalog.State, rng *rand.Rand) (moves []catalog.Move) {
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
func strays(s catalog.State, rng *rand.Rand) (moves []catalog.Move) {
	switch own := s.Value().(type) {
	case quoridor.State:
		for _, c := range square(9) {
			moves = append(moves, quoridor.Step(c))
		}
		for _, c := range square(8) {
			moves = append(moves, quoridor.Wall(c, quoridor.Horizontal), quoridor.Wall(c, quoridor.Vertical))
		}
		moves = append(moves, quoridor.Pass())
	case linksix.State:
		for _, c := range square(8) {
			moves = append(moves, linksix.Mark(c))
		}
	case turtle.State:
		for n := range turtle.MaxRoll {
			moves = append(moves, turtle.Roll(n+1))
		}
		moves = append(moves, turtle.Shortcut(), turtle.Long(), turtle.Rob(0), turtle.Rob(1), turtle.Rob(2), turtle.Rob(3))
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

func strayCards(s accordion.State, rng *rand.Rand) []catalog.Move {
	moves := []catalog.Move{accordion.Deal()}
	for column := range 9 {
		moves = append(moves, accordion.Clear(column))
	}
	// The line, with any card at all at each end.
	cards := append(append([]accordion.Card{accordion.Card(1 + rng.IntN(52))}, s.Line()...), accordion.Card(1+rng.IntN(52)))
	for range nearMisses {
		i := rng.IntN(len(cards))
		moves = append(moves, accordion.Draw(cards[i]), accordion.Delete(cards[i]))
		if j := i + 2 - rng.IntN(9); j != i && j >= 0 && j < len(cards) {
			moves = append(moves, accordion.Stack(cards[i], cards[j]))
		}
	}
	return moves
}

// strayTiles lays some of the hand in a row by the board's tiles, and may then misplace one.
func strayTiles(s quinto.State, rng *rand.Rand) []catalog.Move {
	moves := []catalog.Move{quinto.Pass()}
	for value := range 10 {
		moves = append(moves, quinto.Draw(value))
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
		moves = append(moves, quinto.Place(tiles...))
	}
	return moves
}
