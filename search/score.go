package search

import (
	"math"

	"github.com/go-parlor/parlor/internal/deepen"
)

// A score is a value from -1 to 1, or else a forced end of the game: winScore
// less the moves that it takes, negated for a loss. So the faster win and the
// slower loss rank higher, and a won game is not put off for ever.
const winScore = 2 + maxDepth

// provedScore returns the score of a proved value, so many moves from the end.
func provedScore(value, moves float64) float64 {
	if value == 1 || value == -1 {
		return value * (winScore - moves)
	}
	return value
}

func decisive(score float64) bool { return math.Abs(score) > 1 }

// scored is what a search makes of a position.
type scored struct {
	score float64
	doubt deepen.Doubt
}

// linesOf reports on ranked candidates. With proofs false, none is called exact.
func linesOf[M comparable](candidates []deepen.Candidate[M], proofs bool) []Line[M] {
	lines := make([]Line[M], len(candidates))
	for i, c := range candidates {
		lines[i] = Line[M]{Move: c.Move, Value: clamp(c.Score), Exact: proofs && c.Doubt == 0, Visits: c.Nodes, Then: c.Then}
	}
	return lines
}
