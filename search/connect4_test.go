package search_test

import (
	"math/bits"

	"github.com/go-parlor/parlor/board"
)

// connect4 is Connect Four on the usual 7 by 6 board. A move is a column, from 1.
// Each column is 7 bits, bottom first; the top one stays clear, so that no line
// runs from one column into the next.
type connect4 struct {
	mine, theirs uint64 // the stones of the seat to move, and of the other
}

const (
	connect4Columns = 7
	connect4Rows    = 6
	connect4Stride  = connect4Rows + 1
	connect4Bottom  = (1<<(connect4Columns*connect4Stride) - 1) / (1<<connect4Stride - 1)
	connect4Column  = 1<<connect4Rows - 1
	connect4Board   = connect4Bottom * connect4Column
)

// connect4After returns the position after the columns, as in "4453".
func connect4After(columns string) (s connect4, err error) {
	for _, digit := range columns {
		if s, err = board.Play(s, int(digit-'0')); err != nil {
			break
		}
	}
	return s, err
}

func (s connect4) stones() uint64   { return s.mine | s.theirs }
func (s connect4) seat() board.Seat { return board.Seat(bits.OnesCount64(s.stones()) % 2) }

// landing returns the cell where a stone dropped in the column lands, or 0 if it is full.
func (s connect4) landing(column int) uint64 {
	return (s.stones() + connect4Bottom) & (connect4Column << (uint(column-1) * connect4Stride))
}

func (s connect4) Players() int { return 2 }

func (s connect4) Turn() board.Seat {
	if connect4Connected(s.theirs) || s.stones() == connect4Board {
		return board.Nobody
	}
	return s.seat()
}

func (s connect4) AppendMoves(dst []int) []int {
	if s.Turn() == board.Nobody {
		return dst
	}
	for column := 1; column <= connect4Columns; column++ {
		if s.landing(column) != 0 {
			dst = append(dst, column)
		}
	}
	return dst
}

func (s connect4) Next(column int) connect4 {
	return connect4{mine: s.theirs, theirs: s.mine | s.landing(column)}
}

func (s connect4) Result() board.Result {
	switch {
	case connect4Connected(s.theirs):
		return board.Win(1 - s.seat())
	case s.stones() == connect4Board:
		return board.Draw()
	}
	return board.Result{}
}

// Hash is different for each position.
func (s connect4) Hash() uint64 { return s.mine + s.stones() }

// Priority puts a win first, then a block, and last a stone that lets the other
// seat win on top of it. The rest go by the threats they leave, then centre first.
func (s connect4) Priority(column int) int {
	cell := s.landing(column)
	danger := connect4Threats(s.theirs)
	switch {
	case connect4Connected(s.mine | cell):
		return 1000
	case danger&cell != 0:
		return 999
	case danger&(cell<<1) != 0:
		return -1
	}
	threats := connect4Threats(s.mine|cell) &^ (s.stones() | cell)
	return 4*bits.OnesCount64(threats) + min(column-1, connect4Columns-column)
}

// connect4Connected reports whether the stones have four in a line.
func connect4Connected(stones uint64) bool {
	fours := func(step int) uint64 {
		pairs := stones & (stones >> step)
		return pairs & (pairs >> (2 * step))
	}
	return fours(1)|fours(connect4Stride-1)|fours(connect4Stride)|fours(connect4Stride+1) != 0
}

// connect4Threats returns the cells that would give the stones four in a line.
func connect4Threats(stones uint64) uint64 {
	along := func(step int) uint64 {
		before, after := stones<<step, stones>>step
		return before&(stones<<(2*step))&(stones<<(3*step)|after) | after&(stones>>(2*step))&(stones>>(3*step)|before)
	}
	above := (stones << 1) & (stones << 2) & (stones << 3)
	return (above | along(connect4Stride-1) | along(connect4Stride) | along(connect4Stride+1)) & connect4Board
}
