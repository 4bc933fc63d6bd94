package quinto

import (
	"cmp"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/internal/text"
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

// ParseMove reads pass, a draw such as draw=7, or up to seven tiles in any
// order, such as g7=5,h7=5. Anything else is [board.ErrSyntax].
func ParseMove(move string) (Move, error) {
	word, err := text.Word(move)
	if err != nil {
		return Move{}, err
	}
	if word == "pass" {
		return Pass(), nil
	}
	if drawn, ok := strings.CutPrefix(word, "draw="); ok {
		value, err := parseValue(drawn)
		if err != nil {
			return Move{}, err
		}
		return Draw(value), nil
	}
	if !strings.Contains(word, "=") {
		return Move{}, notation.Syntax("%s is not a move such as g7=5,h7=5 or pass or draw=7", text.Quote(move))
	}
	if strings.Count(word, "=") > maxHand {
		return Move{}, notation.Syntax("a move lays at most %d tiles", maxHand)
	}
	tiles, err := notation.List(parseTile)(word)
	return Place(tiles...), err
}

func parseValue(word string) (int, error) {
	if len(word) != 1 || !isValue(int(word[0])-'0') {
		return 0, notation.Syntax("%s is not a tile's value, 0..9", text.Quote(word))
	}
	return int(word[0]) - '0', nil
}

func parseTile(word string) (Tile, error) {
	name, digit, ok := strings.Cut(word, "=")
	if !ok || strings.Contains(digit, "=") {
		return Tile{}, notation.Syntax("%s is not a tile such as g7=5, with a comma before the next", text.Quote(word))
	}
	c, err := board.ParseCell(name)
	if err != nil {
		return Tile{}, err
	}
	if !c.In(maxSide, maxSide) {
		return Tile{}, notation.Syntax("no board has the cell %v: files end at r, and ranks at 18", c)
	}
	value, err := parseValue(digit)
	return Tile{c, value}, err
}

// String returns the move's text, with a placement's tiles by rank and then file.
func (m Move) String() string {
	switch kind := m.Kind(); kind {
	case KindPlace:
		return notation.Join(m.Tiles())
	case KindDraw:
		return "draw=" + strconv.Itoa(m.value())
	default:
		return kind.String()
	}
}

// MarshalText returns the move's text. The zero Move is [board.ErrInvalid].
func (m Move) MarshalText() ([]byte, error) { return notation.Marshal(m, notation.ErrZeroMove) }

// UnmarshalText reads a move as [ParseMove] does.
func (m *Move) UnmarshalText(data []byte) error { return text.Unmarshal(m, data, ParseMove) }
