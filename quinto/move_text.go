package quinto

import (
	"strconv"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/internal/text"
)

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
