package quoridor

import (
	"math/bits"
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
)

// pawnActions are the first actions, as offsets from the pawn: the steps north,
// east, south and west, the jumps in that order, then the sidesteps clockwise
// from north-east.
var pawnActions = [...]board.Cell{
	{Row: 1}, {Col: 1}, {Row: -1}, {Col: -1},
	{Row: 2}, {Col: 2}, {Row: -2}, {Col: -2},
	{Col: 1, Row: 1}, {Col: 1, Row: -1}, {Col: -1, Row: -1}, {Col: -1, Row: 1},
}

const (
	passAction      = len(pawnActions)
	firstWallAction = passAction + 1
	boardPlanes     = 3
	seatPlanes      = 3
)

// Actions implements [board.Encoder]: 13 + 2×(Width−1)×(Height−1), which is
// 141 in the standard game.
func (s State) Actions() int {
	if s.isZero() {
		return 0
	}
	return firstWallAction + s.table.size.Inside().Len()
}

// Action implements [board.Encoder]. Actions 0 to 3 step north (toward the
// last rank), east, south and west, from any cell and for any seat; 4 to 7 jump
// those ways; 8 to 11 sidestep north-east, south-east, south-west and
// north-west; 12 passes. The horizontal walls follow, by rank and then file,
// and then the vertical ones. A move that has no index gives -1.
func (s State) Action(m Move) int {
	c, _ := m.Cell()
	switch kind := m.Kind(); {
	case s.isZero():
	case kind == KindStep:
		pawn := s.Pawn(s.mover())
		return slices.Index(pawnActions[:], board.Cell{Col: c.Col - pawn.Col, Row: c.Row - pawn.Row})
	case kind == KindPass:
		return passAction
	case kind == KindWall && s.table.size.Inside().Has(m.wall()):
		o, _ := m.Orientation()
		cols, rows := int(s.table.size.Width)-1, int(s.table.size.Height)-1
		return firstWallAction + (int(o)*rows+c.Row)*cols + c.Col
	}
	return -1
}

// AppendActions implements [board.BulkEncoder].
func (s State) AppendActions(dst []int, moves []Move) []int {
	start := len(dst)
	dst = slices.Grow(dst, len(moves))[:start+len(moves)]
	actions, pawn := dst[start:][:len(moves)], s.pawn(s.mover())
	cols, rows := int(s.table.size.Width)-1, int(s.table.size.Height)-1
	for i, m := range moves {
		switch w := int(m.wall()); {
		case m.isWall():
			actions[i] = firstWallAction + (w>>6*rows+w>>3&7)*cols + w&7
		case m.code == passCode:
			actions[i] = passAction
		default:
			actions[i] = int(stepActions[m.destination()-pawn])
		}
	}
	return dst
}

// stepActions holds the action of a step by the difference of its cells, which wraps.
var stepActions = func() (actions [256]uint8) {
	for action, offset := range pawnActions {
		actions[uint8(offset.Row*maze.MaxSide+offset.Col)] = uint8(action)
	}
	return actions
}()

// Shape implements [board.Encoder]: 3 + 3×Players planes, Height, Width.
func (s State) Shape() []int {
	if s.isZero() {
		return nil
	}
	return []int{boardPlanes + seatPlanes*s.Players(), int(s.table.size.Height), int(s.table.size.Width)}
}

// AppendObservation implements [board.Encoder]. The board is never turned: each
// plane starts at a1. Planes 0 and 1 mark the cells that name the horizontal
// and the vertical walls, and plane 2 the seat's goal. Each seat then has three,
// this one first and the others in order of play: its pawn, its walls in hand as
// a share of those it started with, and ones if it is to move. A spectator,
// [board.Nobody], sees what seat 0 does.
func (s State) AppendObservation(dst []float32, seat board.Seat) []float32 {
	if s.isZero() {
		return dst
	}
	seat = notation.Observer(seat, s.Players())
	width := int(s.table.size.Width)
	area, start := width*int(s.table.size.Height), len(dst)
	length := (boardPlanes + seatPlanes*s.Players()) * area
	dst = slices.Grow(dst, length)[:start+length]
	clear(dst[start:])
	mark := func(plane int, c board.Cell, value float32) { dst[start+plane*area+c.Row*width+c.Col] = value }

	for plane, walls := range [...]uint64{Horizontal: s.placed.H, Vertical: s.placed.V} {
		for ; walls != 0; walls &= walls - 1 {
			mark(plane, maze.Wall(bits.TrailingZeros64(walls)).Square(), 1)
		}
	}
	s.markGoal(dst[start+2*area:][:area], seat)
	for turns := range s.Players() {
		other, plane := s.after(seat, turns), boardPlanes+seatPlanes*turns
		mark(plane, s.Pawn(other), 1)
		fill(dst[start+(plane+1)*area:][:area], float32(s.left.of(other))/float32(max(s.table.walls, 1)))
		if other == s.Turn() {
			fill(dst[start+(plane+2)*area:][:area], 1)
		}
	}
	return dst
}

func (s State) markGoal(plane []float32, seat board.Seat) {
	width := int(s.table.size.Width)
	switch s.goal(seat) {
	case maze.North:
		fill(plane[len(plane)-width:], 1)
	case maze.South:
		fill(plane[:width], 1)
	case maze.East:
		plane = plane[width-1:]
		fallthrough
	case maze.West:
		for i := 0; i < len(plane); i += width {
			plane[i] = 1
		}
	}
}

// fill sets a plane that is all zeros, four numbers to a store.
func fill(plane []float32, value float32) {
	if value == 0 {
		return
	}
	for four := [4]float32{value, value, value, value}; len(plane) >= len(four); plane = plane[len(four):] {
		*(*[4]float32)(plane) = four
	}
	for i := range plane {
		plane[i] = value
	}
}
