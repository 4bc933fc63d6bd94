package engine

import (
	"math"

	"github.com/go-parlor/parlor/quoridor/internal/nnue"
)

// A score is for the mover. An estimate is the log odds of winning, in Units.
// Above those lie settled races and then games won, each less the moves to go.
const (
	Unit         = nnue.Unit
	maxEstimate  = 16 * Unit
	settledScore = 10_000
	wonScore     = 20_000
	infinity     = 30_000
)

// Decided reports whether a score is a win or a loss that the search has seen.
func Decided(score int) bool { return score > maxEstimate || score < -maxEstimate }

// chance returns the mover's chance of winning, strictly between 0 and 1.
func chance(score int) float64 {
	return 1 / (1 + math.Exp(-float64(clampEstimate(score))/Unit))
}

func clampEstimate(score int) int { return max(-maxEstimate, min(score, maxEstimate)) }
