package referee

import (
	"errors"
	"math/rand/v2"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
)

// refused returns one illegal move for each reason that can be found in a position.
func refused(s game.State, rng *rand.Rand) (moves []game.Move) {
	strays := s.Game().Probes().Strays(s, rng)
	rng.Shuffle(len(strays), func(i, j int) { strays[i], strays[j] = strays[j], strays[i] })
	found := map[string]bool{}
	for _, m := range strays {
		if err := s.Check(m); err != nil {
			if reason := failure(err).Reason; !found[reason] && hasText(s, m) {
				found[reason], moves = true, append(moves, m)
			}
		}
	}
	return moves
}

// hasText reports whether a port can be asked about a move, as it cannot about a zero Move.
func hasText(s game.State, m game.Move) bool {
	_, err := s.ParseMove(m.String())
	return !errors.Is(err, board.ErrSyntax)
}
