package turtle

import (
	"slices"
	"strconv"
	"strings"

	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/internal/text"
)

// Tile is one space of the track. It acts only on a pawn that ends its move
// there: first by its Tokens, then by its Kind. The zero Tile does nothing.
type Tile struct {
	Kind TileKind
	// Tokens, -9999..9999, is added to the seat's, which stay within 0..9999.
	Tokens int
	// Next is the number of the tile that follows. 0 means the next in
	// [Board.Tiles], or tile 1 after the last.
	Next int
}

// TileKind is what a tile does besides giving or taking tokens.
type TileKind int

// The kinds of tile.
const (
	TilePlain TileKind = iota
	TileJail           // costs the next turn
	TileSteal          // roll again, and rob an opponent of that many tokens
	TileStop           // ends any move that enters it
)

var tileKindNames = [...]string{"plain", "jail", "steal", "stop"}

// String returns plain, jail, steal or stop.
func (k TileKind) String() string { return notation.NameOf(tileKindNames[:], "TileKind", int(k)) }

// String returns the tile's text, such as 0, +2, jail, steal-1 or +3>22.
func (t Tile) String() string {
	var out string
	if t.Kind != TilePlain {
		out = t.Kind.String()
	}
	if t.Tokens > 0 {
		out += "+"
	}
	if t.Tokens != 0 || out == "" {
		out += strconv.Itoa(t.Tokens)
	}
	if t.Next != 0 {
		out += ">" + strconv.Itoa(t.Next)
	}
	return out
}

// MarshalText returns the tile's text. A tile that would not read back, such as
// one of an unknown Kind, is [board.ErrInvalid].
func (t Tile) MarshalText() ([]byte, error) {
	if read, err := parseTile(t.String()); err != nil || read != t {
		return nil, notation.BadConfig("the tile %s has a field out of range", t)
	}
	return []byte(t.String()), nil
}

// UnmarshalText reads a tile's text. Anything else is [board.ErrSyntax].
func (t *Tile) UnmarshalText(data []byte) error { return text.Unmarshal(t, data, parseTile) }

var tileSpacer = strings.NewReplacer("+", " +", "-", " -", ">", " next ")

// parseTile reads a kind, a number of tokens and a next tile: each at most
// once, and in any order.
func parseTile(tile string) (t Tile, err error) {
	if tile, err = text.Word(tile); err != nil {
		return Tile{}, err
	}
	var seen []string
	for words := strings.Fields(tileSpacer.Replace(text.Tighten(tile, "+-"))); len(words) > 0; words = words[1:] {
		part := "kind"
		switch kind := slices.Index(tileKindNames[:], words[0]); {
		case kind >= 0:
			t.Kind = TileKind(kind)
		case words[0] == "next" && len(words) > 1:
			part, words = "next tile", words[1:]
			t.Next, _ = text.Natural(words[0])
			if t.Next == 0 {
				return Tile{}, notation.Syntax("the next tile, %s, is not a number from 1", text.Quote(words[0]))
			}
		default:
			part = "number of tokens"
			if t.Tokens, err = notation.Int(words[0]); err != nil {
				return Tile{}, notation.Syntax("%s is not an effect such as +2, -1, jail, steal, stop or next 5", text.Quote(words[0]))
			}
		}
		if slices.Contains(seen, part) {
			return Tile{}, notation.Syntax("%s has more than one %s", text.Quote(tile), part)
		}
		seen = append(seen, part)
	}
	if seen == nil {
		return Tile{}, notation.Syntax("a tile needs an effect, or 0 for none")
	}
	return t, nil
}
