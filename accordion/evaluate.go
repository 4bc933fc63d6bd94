package accordion

import (
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/notation"
)

// Evaluate implements [board.Evaluator]: 1 for a win, -1 for a loss, and in
// between by the cards put away, the pile moves on offer and the power-ups in
// hand. It never looks at the order of the stock.
func (s State) Evaluate(seat board.Seat) float64 {
	notation.CheckSeat(seat, players)
	switch {
	case s.isZero():
		return 0
	case s.over():
		return s.Result().Payoff(seat)
	}
	options := s.countStacks() + 3*(int(s.deletes)+int(s.clears))
	// An option is worth less than a card put away, and only while piles remain to use it on.
	progress := float64(s.gone()) + 0.75*float64(min(options, int(s.piles)))
	return 1.8*progress/float64(s.rules.cards()) - 0.9
}

// Priority implements [board.Orderer]: pile moves, latest in the line first,
// then the deal, then power-ups.
func (s State) Priority(m Move) int {
	switch m.Kind() {
	case KindStack:
		return s.find(m.card)
	case KindDelete, KindClear:
		return -1
	}
	return 0
}

// Weight implements [board.Weighter]. Every card that can be drawn is as likely
// as any other, so it is 1.
func (s State) Weight(Move) int { return 1 }
