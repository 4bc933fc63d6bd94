package accordion

import (
	"math/rand/v2"
)

// strayCards returns moves between cards that are near each other, or not on the table.
func strayCards(s State, rng *rand.Rand) []Move {
	const nearMisses = 40
	moves := []Move{Deal()}
	for column := range 9 {
		moves = append(moves, Clear(column))
	}
	// The line, with any card at all at each end.
	cards := append(append([]Card{Card(1 + rng.IntN(52))}, s.Line()...), Card(1+rng.IntN(52)))
	for range nearMisses {
		i := rng.IntN(len(cards))
		moves = append(moves, Draw(cards[i]), Delete(cards[i]))
		if j := i + 2 - rng.IntN(9); j != i && j >= 0 && j < len(cards) {
			moves = append(moves, Stack(cards[i], cards[j]))
		}
	}
	return moves
}
