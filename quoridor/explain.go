package quoridor

import (
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
)

// Effect is what a move does.
type Effect struct {
	Seat     board.Seat // who moves
	Move     Move
	From, To board.Cell // its pawn before and after, which differ only for a step or a jump
	Jumped   board.Seat // whose pawn is jumped, or board.Nobody
	Detours  []int      // the change in each seat's Distance: below 0 for progress
}

// Explain returns what m would do, or the zero Effect if m is not legal.
func (s State) Explain(m Move) Effect {
	next, err := s.Play(m)
	if err != nil {
		return Effect{}
	}
	mover := s.mover()
	e := Effect{Seat: mover, Move: m, From: s.Pawn(mover), To: next.Pawn(mover), Jumped: board.Nobody}
	for seat := range board.Seat(s.Players()) {
		e.Detours = append(e.Detours, next.Distance(seat)-s.Distance(seat))
		if e.Jumped == board.Nobody && stepsApart(e.From, e.To) == 2 && s.jumps(seat, m.destination()) {
			e.Jumped = seat
		}
	}
	return e
}

// jumps reports whether the mover gets to a cell over the seat's pawn. Being
// next to both is not enough: a pawn with a free cell behind it allows no sidestep.
func (s State) jumps(seat board.Seat, to maze.Cell) bool {
	from, over := s.pawn(s.mover()), s.pawn(seat)
	exits := s.maze().Exits(over)
	if exits&maze.Near(over, from) == 0 || exits&maze.Near(over, to) == 0 {
		return false
	}
	behind := 2*over - from
	_, occupied := s.At(behind.Square())
	return to == behind || exits&maze.Near(over, behind) == 0 || occupied
}
