package referee

import (
	"math/rand/v2"

	"github.com/go-parlor/parlor/game"
)

// refused returns one illegal move for each reason that can be found in a position.
func refused(s game.State, rng *rand.Rand) (moves []game.Move) {
	strays := s.Game().Probes().Strays(s, rng)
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
