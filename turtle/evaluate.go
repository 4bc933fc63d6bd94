package turtle

import (
	"math"

	"github.com/go-parlor/parlor/board"
)

// Evaluate implements [board.Evaluator]. It is a rough guess at twice the
// seat's chance of winning, less 1, from each seat's tokens and tile.
func (s State) Evaluate(seat board.Seat) float64 {
	if s.isZero() {
		return 0
	}
	me := s.index(seat)
	if s.Over() {
		return s.Result().Payoff(seat)
	}
	r := s.settings()
	mine, odds := s.lapsLeft(r, me), 1.0
	for other := range r.players() {
		if other != me {
			odds += math.Exp(sharpness * (mine - s.lapsLeft(r, other)))
		}
	}
	return 2/odds - 1
}

const (
	// sharpness is the log of the odds that being a lap ahead is worth.
	sharpness = 1.5
	// lapsToEarn is how many laps it takes to earn enough to win from nothing.
	lapsToEarn = 3.0
)

// lapsLeft estimates how far the seat is from winning. A seat earns as it goes,
// so only what the rest of this lap will not bring in calls for more laps. The
// corner at no shortfall is rounded, since tokens come and go by luck.
func (s State) lapsLeft(r settings, seat uint) float64 {
	lap := float64(s.ahead(r, seat).distance()) / float64(r.row(finish).distance())
	shortfall := lapsToEarn*float64(r.tokensToWin()-s.tokensOf(seat))/float64(max(1, r.tokensToWin())) - lap
	return lap + (shortfall+math.Sqrt(shortfall*shortfall+1))/2
}

// Priority implements [board.Orderer]: it puts first the victim with the most
// tokens, and the shortcut only if the seat would still have enough to win.
func (s State) Priority(m Move) int {
	switch {
	case s.isZero():
		return 0
	case m.Kind() == KindRob:
		return s.tokensOf(uint(m.number()))
	case m.Kind() == KindShortcut:
		if r := s.settings(); s.tokensOf(s.active())-r.cost() < r.tokensToWin() {
			return -1
		}
		return 1
	}
	return 0
}
