package quoridor

import (
	"math/rand/v2"

	"github.com/go-parlor/parlor/quoridor/internal/engine"
	"github.com/go-parlor/parlor/quoridor/internal/position"
)

// The rules have no draw by repetition, so where the first to give way loses,
// best play shuffles for ever. A bot knows no history to count repetitions by,
// so at each turn of such a standoff it gives way by chance.

// patience is how many of its turns a bot keeps up a standoff, on average.
const patience = 8

// giveWay returns m, or now and then a step toward the goal in its place.
func (s State) giveWay(m Move, rng *rand.Rand) Move {
	if rng.IntN(patience) != 0 {
		return m
	}
	var steps [8]Move
	if best := s.appendBestSteps(steps[:0]); len(best) > 0 {
		return best[rng.IntN(len(best))]
	}
	return m
}

// isStandoff reports whether the search expects two rounds or more in which no
// wall is placed and the mover gets no nearer its goal.
func (s State) isStandoff(best *engine.Choice) bool {
	return len(best.Then) >= 3 && !engine.Decided(best.Score) && s.getsNowhere(best.Move, best.Then)
}

// getsNowhere reports whether a line places no wall, and leaves the mover no nearer its goal.
func (s State) getsNowhere(first position.Move, then []position.Move) bool {
	end := s.Next(Move{uint8(first)})
	for _, m := range then {
		end = end.Next(Move{uint8(m)})
	}
	return end.left == s.left && end.Distance(s.mover()) >= s.Distance(s.mover())
}
