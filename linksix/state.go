package linksix

import (
	"unique"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/hashing"
	"github.com/go-parlor/parlor/internal/notation"
)

// State is a position: an immutable value that can be compared with == and
// shared between goroutines. The zero State is no position: it lists no moves,
// and Validate and Play give [board.ErrInvalid]. A method that takes a seat
// panics unless it is 0 or 1.
type State struct {
	first, second cellSet // the marks of seats 0 and 1
	rules         unique.Handle[string]
}

// Record is a game of Link ThreeSix: a start and its moves.
type Record = board.Record[State, Move]

const players = 2

func (s State) isZero() bool { return s.rules == unique.Handle[string]{} }

func (s State) empty() cellSet {
	if s.isZero() {
		return 0
	}
	return s.settings().cells() &^ (s.first | s.second)
}

func (s State) marks(seat board.Seat) cellSet {
	notation.CheckSeat(seat, players)
	if seat == 0 {
		return s.first
	}
	return s.second
}

func (s State) mover() board.Seat { return board.Seat((s.first | s.second).count() % players) }

// Players returns 2.
func (s State) Players() int { return players }

// Turn returns the seat to move, or [board.Nobody] once the board is full.
func (s State) Turn() board.Seat {
	if s.empty() == 0 {
		return board.Nobody
	}
	return s.mover()
}

// Over reports whether the game has ended.
func (s State) Over() bool { return !s.isZero() && s.empty() == 0 }

// Result returns the outcome: the higher score wins, and equal scores draw.
func (s State) Result() board.Result {
	if !s.Over() {
		return board.Result{}
	}
	switch margin := s.Score(0) - s.Score(1); {
	case margin > 0:
		return board.Win(0)
	case margin < 0:
		return board.Win(1)
	}
	return board.Draw()
}

// At returns the seat whose mark is on the cell, or [board.Nobody] and false.
func (s State) At(c board.Cell) (board.Seat, bool) {
	switch bit := Mark(c).bit(); {
	case s.first&bit != 0:
		return 0, true
	case s.second&bit != 0:
		return 1, true
	}
	return board.Nobody, false
}

// Play returns the position after m. If [State.Check] refuses m, it returns s
// unchanged with that error.
func (s State) Play(m Move) (State, error) {
	if err := s.Check(m); err != nil {
		return s, err
	}
	return s.Next(m), nil
}

// Next is unchecked: m must be legal, or the result is meaningless. It returns
// the position after m. Use [State.Play] for a move that was not just listed.
func (s State) Next(m Move) State {
	if s.mover() == 0 {
		s.first |= m.bit()
	} else {
		s.second |= m.bit()
	}
	return s
}

// Hash implements [board.Hasher].
func (s State) Hash() uint64 {
	if s.isZero() {
		return 0
	}
	return hashing.AddBytes(hashing.Add(hashing.Add(0, uint64(s.first)), uint64(s.second)), s.rules.Value())
}
