package linksix

import (
	"slices"

	"github.com/go-parlor/parlor/board"
)

// Effect is what a move does.
type Effect struct {
	Seat   board.Seat // who moves
	Move   Move
	Cell   board.Cell
	Runs   []Run // the runs that the move makes or grows
	Points int   // the change in the seat's score
}

// Explain returns what m would do, or the zero Effect if m is not legal.
func (s State) Explain(m Move) Effect {
	next, err := s.Play(m)
	if err != nil {
		return Effect{}
	}
	seat := s.Turn()
	return Effect{
		Seat:   seat,
		Move:   m,
		Cell:   m.Cell(),
		Runs:   slices.DeleteFunc(next.Runs(seat), func(r Run) bool { return !slices.Contains(r.Cells, m.Cell()) }),
		Points: next.Score(seat) - s.Score(seat),
	}
}
