package quinto

import (
	"cmp"
	"math/bits"
	"slices"
	"strconv"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/notation"
)

// Move is a placement of tiles, a pass or a draw. Moves can be compared with
// ==. The zero Move is never legal, and serves as a placement of no tiles yet.
type Move struct {
	// A placement lists its tiles by square, from the low bits up.
	//
	//	squares:        | 7th | ... | 2nd | 1st |   9 bits each; 0 after the last
	//	values:  | kind | 7th | ... | 2nd | 1st |   8 bits each
	//
	// The other kinds have no squares, and only they fill in the kind.
	squares, values uint64
}

const (
	squareBits = 9
	squareMask = 1<<squareBits - 1
	kindShift  = 56
)

// Kind tells the kinds of move apart.
type Kind int

// The kinds of move.
const (
	KindNone Kind = iota // the zero Move
	KindPlace
	KindPass
	KindDraw
)

var kindNames = [...]string{notation.ZeroMove, "place", "pass", "draw"}

// String returns place, pass or draw, and none for KindNone.
func (k Kind) String() string { return notation.NameOf(kindNames[:], "Kind", int(k)) }

// Tile is a value from 0 to 9 on a cell.
type Tile struct {
	Cell  board.Cell
	Value int
}

// String returns the tile's text, such as g7=5.
func (t Tile) String() string { return t.Cell.String() + "=" + strconv.Itoa(t.Value) }

// Place returns the move that lays the tiles, given in any order. They need not
// be well placed: [State.Check] judges that. It returns the zero Move for no
// tiles, more than seven, a value outside 0..9 or a cell outside a1..r18.
func Place(tiles ...Tile) Move {
	if len(tiles) > maxHand {
		return Move{}
	}
	var buffer [maxHand]Tile
	sorted := append(buffer[:0], tiles...)
	slices.SortFunc(sorted, compareTiles)
	var m Move
	for _, t := range slices.Backward(sorted) {
		if !t.Cell.In(maxSide, maxSide) || !isValue(t.Value) {
			return Move{}
		}
		m = Move{m.squares<<squareBits | uint64(squareOf(t.Cell)), m.values<<8 | uint64(t.Value)}
	}
	return m
}

func compareTiles(a, b Tile) int {
	return cmp.Or(cmp.Compare(a.Cell.Row, b.Cell.Row), cmp.Compare(a.Cell.Col, b.Cell.Col), cmp.Compare(a.Value, b.Value))
}

func isValue(value int) bool { return uint(value) <= maxValue }

// Pass returns the move that lays nothing.
func Pass() Move { return Move{values: uint64(KindPass) << kindShift} }

// Draw returns the chance move that draws a tile from the bag, or the zero Move
// for a value outside 0..9.
func Draw(value int) Move {
	if !isValue(value) {
		return Move{}
	}
	return Move{values: uint64(KindDraw)<<kindShift | uint64(value)}
}

// Kind returns the kind of move.
func (m Move) Kind() Kind {
	if m.squares != 0 {
		return KindPlace
	}
	return Kind(m.values >> kindShift)
}

// Tiles returns what a placement lays, by rank and then file. Other moves have none.
func (m Move) Tiles() []Tile {
	var tiles []Tile
	for ; m.squares != 0; m = m.rest() {
		tiles = append(tiles, Tile{m.square().cell(), m.value()})
	}
	return tiles
}

// Drawn returns the value that a draw takes from the bag.
func (m Move) Drawn() (value int, ok bool) {
	if m.Kind() != KindDraw {
		return 0, false
	}
	return m.value(), true
}

// The first tile of a placement is square and value, and the others are rest.
func (m Move) square() square { return square(m.squares & squareMask) }
func (m Move) value() int     { return int(m.values & 0xff) }
func (m Move) rest() Move     { return Move{m.squares >> squareBits, m.values >> 8} }

func (m Move) size() int { return (bits.Len64(m.squares) + squareBits - 1) / squareBits }

// step returns the direction of a placement in one line. One tile lies across.
func (m Move) step() square {
	if m.rest().square() >= m.square()+upward {
		return upward
	}
	return across
}

func (m Move) squareList() []square {
	var list []square
	for ; m.squares != 0; m = m.rest() {
		list = append(list, m.square())
	}
	return list
}

// used returns the tiles that a placement takes from the hand.
func (m Move) used() (h hand) {
	for ; m.squares != 0; m = m.rest() {
		h += oneOf(m.value())
	}
	return h
}
