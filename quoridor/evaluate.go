package quoridor

import (
	"math"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
)

// Evaluate implements [board.Evaluator]. It is the seat's lead over its closest
// rival in steps to go, counting the move and the walls in hand, squashed into
// (-1, 1). Its exact values may change between releases.
func (s State) Evaluate(seat board.Seat) float64 {
	if s.isZero() {
		return 0
	}
	notation.CheckSeat(seat, s.Players())
	if s.Over() {
		return s.Result().Payoff(seat)
	}
	// A wall is worth less than a step, so that one move ahead it only breaks ties.
	const wallInSteps, halfWayLead = 0.7, 6
	passages := s.maze().Passages()
	own, rival := 0.0, math.Inf(1)
	for wait := range s.Players() {
		racer := s.after(s.mover(), wait)
		steps, _ := passages.Distance(s.pawn(racer), s.table.size.Side(s.goal(racer)))
		toGo := float64(steps) + float64(wait)/float64(s.Players()) - float64(wallInSteps*float64(s.left.of(racer)))
		if racer == seat {
			own = toGo
		} else {
			rival = min(rival, toGo)
		}
	}
	return (rival - own) / (math.Abs(rival-own) + halfWayLead)
}

// Priority implements [board.Orderer]: steps toward the goal come first, then
// the walls nearest to another pawn.
func (s State) Priority(m Move) int {
	mover := s.mover()
	switch m.Kind() {
	case KindStep:
		size, goal := s.table.size, s.goal(mover)
		return 2 * (size.Gap(s.pawn(mover), goal) - size.Gap(m.destination(), goal))
	case KindWall:
		// In half cells, from the wall's middle to the pawn's.
		wall, nearest := m.wall().Square(), 4*maze.MaxSide
		middle := board.Cell{Col: 2*wall.Col + 1, Row: 2*wall.Row + 1}
		for turns := 1; turns < s.Players(); turns++ {
			pawn := s.pawn(s.after(mover, turns))
			nearest = min(nearest, stepsApart(middle, board.Cell{Col: 2 * pawn.Col(), Row: 2 * pawn.Row()}))
		}
		return 2 - nearest/2
	}
	return 0
}
