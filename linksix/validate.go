package linksix

import (
	"errors"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/notation"
)

// The reasons for refusing a move, in the order that [State.Check] tests them.
const (
	ErrEmpty    = board.Reason("empty")     // the zero Move
	ErrOffBoard = board.Reason("off-board") // the cell is not on this board
	ErrOccupied = board.Reason("occupied")  // the cell is marked already
)

// Check returns nil if m is legal, and otherwise a [*board.MoveError] with
// [board.ErrOver] or one of the reasons that start at [ErrEmpty].
func (s State) Check(m Move) error {
	switch {
	case s.empty()&m.bit() != 0:
		return nil
	case s.isZero():
		return notation.ErrZeroState
	case s.Over():
		return notation.Over(m)
	case m == Move{}:
		return notation.Refuse(m, ErrEmpty, nil, "it names no cell")
	case s.settings().cells()&m.bit() == 0:
		return notation.Refuse(m, ErrOffBoard, nil, "the board is %d×%d", s.settings().width(), s.settings().height())
	}
	return notation.Refuse(m, ErrOccupied, []board.Cell{m.Cell()}, "that cell is marked already")
}

// Validate returns a [board.ErrInvalid] that names every invariant s breaks:
// the marks are on the board, one to a cell, and seat 0 has as many as seat 1
// or one more. Whatever [New], [Parse] and [State.Play] return is valid.
func (s State) Validate() error {
	if s.isZero() {
		return notation.ErrZeroState
	}
	var errs []error
	if off := (s.first | s.second) &^ s.settings().cells(); off != 0 {
		errs = append(errs, notation.Impossible("there are marks off the board, at %s", notation.Join(off.list())))
	}
	if both := s.first & s.second; both != 0 {
		errs = append(errs, notation.Impossible("both seats have marked %s", notation.Join(both.list())))
	}
	if lead := s.first.count() - s.second.count(); lead != 0 && lead != 1 {
		errs = append(errs, notation.Impossible("the seats have %d and %d marks, but they take turns and seat 0 starts",
			s.first.count(), s.second.count()))
	}
	return errors.Join(errs...)
}
