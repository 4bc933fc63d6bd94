package quinto

import (
	"math"

	"github.com/go-parlor/parlor/board"
)

// Priority implements [board.Orderer]: a placement's points, with a pass last.
func (s State) Priority(m Move) int { return s.points(m) }

// Evaluate implements [board.Evaluator]. It weighs the seat's lead against the
// tiles still to be played, and uses nothing that any view hides.
func (s State) Evaluate(seat board.Seat) float64 {
	i := s.index(seat)
	if s.isZero() || s.phase == finished {
		return s.Result().Payoff(seat)
	}
	// A lead of about this much is lost or made by luck over that many tiles.
	swing := 10 + 7*math.Sqrt(float64(s.toPlay()))
	lead := float64(s.lead(i))
	return lead / (math.Abs(lead) + swing)
}
