package gametest

import "github.com/go-parlor/parlor/board"

// Nim has the five required methods and no more. Two seats take one to three
// from a pile, and taking the last wins.
type Nim struct {
	Pile  int
	Mover board.Seat
}

// Players implements [board.State].
func (s Nim) Players() int { return 2 }

// Next implements [board.State].
func (s Nim) Next(take int) Nim { return Nim{Pile: s.Pile - take, Mover: 1 - s.Mover} }

// Turn implements [board.State].
func (s Nim) Turn() board.Seat {
	if s.Pile == 0 {
		return board.Nobody
	}
	return s.Mover
}

// AppendMoves implements [board.State].
func (s Nim) AppendMoves(dst []int) []int {
	for take := range min(s.Pile, 3) {
		dst = append(dst, take+1)
	}
	return dst
}

// Result implements [board.State].
func (s Nim) Result() board.Result {
	if s.Pile > 0 {
		return board.Result{}
	}
	return board.Win(1 - s.Mover)
}
