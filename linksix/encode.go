package linksix

import (
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/dihedral"
	"github.com/go-parlor/parlor/internal/notation"
)

const planes = 4

// Actions implements [board.Encoder]: there is one action for each cell.
func (s State) Actions() int {
	if s.isZero() {
		return 0
	}
	return s.settings().cells().count()
}

// Action returns Width×row + column, or -1 for a move that is not on the board.
func (s State) Action(m Move) int {
	if s.isZero() || s.settings().cells()&m.bit() == 0 {
		return -1
	}
	return s.settings().width()*m.Cell().Row + m.Cell().Col
}

// Shape returns 4, Height and Width.
func (s State) Shape() []int {
	if s.isZero() {
		return nil
	}
	return []int{planes, s.settings().height(), s.settings().width()}
}

// AppendObservation appends four planes of 0s and 1s, each in the order of the
// actions: the seat's marks, its opponent's, the empty cells, and all 1s if the
// seat is to move. A spectator, [board.Nobody], sees what seat 0 does. It does
// not allocate if dst has room.
func (s State) AppendObservation(dst []float32, seat board.Seat) []float32 {
	seat = notation.Observer(seat, players)
	if s.isZero() {
		return dst
	}
	cells := s.settings().cells()
	var toMove cellSet
	if s.Turn() == seat {
		toMove = cells
	}
	for _, plane := range [planes]cellSet{s.marks(seat), s.marks(1 - seat), s.empty(), toMove} {
		for rest := cells; rest != 0; rest &= rest - 1 {
			dst = append(dst, float32(uint8(plane>>rest.first()&1)))
		}
	}
	return dst
}

// Symmetries implements [board.Symmetric]: the 7 turns and reflections of a
// square board, or the 3 of any other.
func (s State) Symmetries() (all []board.Symmetry) {
	if s.isZero() {
		return nil
	}
	width, height := s.settings().width(), s.settings().height()
	for flip := dihedral.Flip(1); flip < dihedral.Flips; flip++ {
		if flip&dihedral.Transpose == 0 || width == height {
			all = append(all, board.Symmetry{Observation: flip.Planes(planes, width, height), Actions: flip.Planes(1, width, height)})
		}
	}
	return all
}
