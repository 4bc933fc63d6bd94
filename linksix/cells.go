package linksix

import (
	"math/bits"

	"github.com/go-parlor/parlor/board"
)

// cellSet is a bitboard: bit 8×row + column, whatever the board's size.
type cellSet uint64

const (
	fileA cellSet = 0x0101010101010101
	fileH         = fileA << 7
)

func cellAt(index int) board.Cell { return board.Cell{Col: index % maxSide, Row: index / maxSide} }

func (set cellSet) count() int { return bits.OnesCount64(uint64(set)) }
func (set cellSet) first() int { return bits.TrailingZeros64(uint64(set)) }

func (set cellSet) list() []board.Cell {
	var cells []board.Cell
	for ; set != 0; set &= set - 1 {
		cells = append(cells, cellAt(set.first()))
	}
	return cells
}

// direction is one of the four ways that a run can lie.
type direction struct {
	step    uint    // from a cell's bit to the next one's
	hasNext cellSet // the cells from which that step does not wrap round the edge
}

var directions = [...]direction{{1, ^fileH}, {8, ^cellSet(0)}, {9, ^fileH}, {7, ^fileA}}

// before returns the cells whose next cell is in the set.
func (d direction) before(set cellSet) cellSet { return set >> (d.step & 63) & d.hasNext }

// after returns the cells that come next after those in the set.
func (d direction) after(set cellSet) cellSet { return set & d.hasNext << (d.step & 63) }
