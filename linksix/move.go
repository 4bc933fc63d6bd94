package linksix

import (
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/internal/text"
)

// Move marks a cell. Moves can be compared with ==. The zero Move is never legal.
type Move struct {
	code uint8 // 1 + the cell's bit in a cellSet
}

// Mark returns the move on a cell, or the zero Move if the cell lies outside a1..h8.
func Mark(c board.Cell) Move {
	if !c.In(maxSide, maxSide) {
		return Move{}
	}
	return markAt(c.Row*maxSide + c.Col)
}

func markAt(index int) Move { return Move{uint8(index + 1)} }

// bit is empty for the zero Move, whose shift wraps to 255.
func (m Move) bit() cellSet { return 1 << (m.code - 1) }

// Cell returns the cell that m marks. The zero Move's is on no board.
func (m Move) Cell() board.Cell { return cellAt(int(m.code) - 1) }

// ParseMove reads a cell from a1 to h8. Anything else is [board.ErrSyntax].
func ParseMove(move string) (Move, error) {
	c, err := board.ParseCell(move)
	if err != nil {
		return Move{}, err
	}
	if !c.In(maxSide, maxSide) {
		return Move{}, notation.Syntax("no board has the cell %s: the largest ends at h8", text.Quote(move))
	}
	return Mark(c), nil
}

// String returns the move's text, such as c3.
func (m Move) String() string {
	if m == (Move{}) {
		return notation.ZeroMove
	}
	return m.Cell().String()
}

// MarshalText returns the move's text. The zero Move is [board.ErrInvalid].
func (m Move) MarshalText() ([]byte, error) { return notation.Marshal(m, notation.ErrZeroMove) }

// UnmarshalText reads a move as [ParseMove] does.
func (m *Move) UnmarshalText(data []byte) error { return text.Unmarshal(m, data, ParseMove) }
