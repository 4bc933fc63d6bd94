package linksix

import (
	"math"
	"sync/atomic"
	"unique"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/linksix/internal/engine"
)

// Evaluate implements [board.Evaluator]. It is the seat's final margin, on
// average, if a coin toss gave away each empty cell, squashed to lie strictly
// between -1 and 1. A finished game has the seat's payoff.
func (s State) Evaluate(seat board.Seat) float64 {
	notation.CheckSeat(seat, players)
	if s.empty() == 0 {
		return s.Result().Payoff(seat)
	}
	v := s.variant()
	return v.squash(v.expectedMargin(s, seat))
}

// expectedMargin is the margin behind [State.Evaluate], in 256ths of a point.
func (v *variant) expectedMargin(s State, seat board.Seat) int {
	return v.Expected(s.bitboards()) * (1 - 2*int(seat))
}

// squash turns an estimated margin, in 256ths of a point, into a value.
func (v *variant) squash(margin int) float64 {
	return float64(margin) / (math.Abs(float64(margin)) + v.halfway)
}

// Priority implements [board.Orderer]. It is what m adds to the margin behind
// [State.Evaluate], in 256ths of a point, or 0 if m is not legal.
func (s State) Priority(m Move) int {
	if s.empty()&m.bit() == 0 {
		return 0
	}
	return s.variant().Gain(s.bitboards(), m.bit().first())
}

func (s State) bitboards() [2]uint64 { return [2]uint64{uint64(s.first), uint64(s.second)} }

// variant is what the evaluation, the solver and the bots work out for a Config.
type variant struct {
	*engine.Tables
	rules   unique.Handle[string]
	halfway float64 // the expected margin that evaluates to 0.5
}

// recentVariants is a ring, so that a sweep of Configs cannot fill memory.
// Goroutines that race for a slot at worst build the same tables twice.
var recentVariants struct {
	slots [32]atomic.Pointer[variant]
	next  atomic.Uint32
}

func (s State) variant() *variant {
	slots := &recentVariants.slots
	for i := range slots {
		if v := slots[i].Load(); v != nil && v.rules == s.rules {
			return v
		}
	}
	r, most := s.settings(), 1
	for length := minRun; length <= max(r.width(), r.height()); length++ {
		most = max(most, r.points(length))
	}
	v := &variant{engine.New(r.width(), r.height(), r.points), s.rules, float64(most*engine.Unit) / 4}
	slots[(recentVariants.next.Add(1)-1)%uint32(len(slots))].Store(v)
	return v
}
