package quoridor

import (
	"fmt"
	"slices"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/internal/text"
)

// Dialect is a notation in which people and other programs record games.
type Dialect int

const (
	// Standard is Parlor's own, and that of Wikipedia and Board Game Arena: e2 e8 e3h.
	Standard Dialect = iota
	// Barricade puts a wall's letter first: e2,e8,he3.
	Barricade
	// Flipped counts ranks from the top, so that the first player starts on e9:
	// 1.e8 e2 2.e6h. Glendenning's thesis and OpenSpiel use it.
	Flipped
	// Zoridor is that program's Base64, a byte to a move. It holds only games
	// from the standard start.
	Zoridor
	// TopLeft names a wall by its upper left cell, so that e4h is Standard's e3h.
	// OpenQuoridorFramework and Optima use it.
	TopLeft
)

var dialectNames = []string{"standard", "barricade", "flipped", "zoridor", "topleft"}

// ParseDialect reads a dialect's name. Anything else is [board.ErrSyntax].
func ParseDialect(name string) (Dialect, error) {
	word, err := text.Word(name)
	if err != nil {
		return 0, err
	}
	i := slices.Index(dialectNames, word)
	if i < 0 {
		return 0, notation.Syntax("%s is not one of the dialects %s", text.Quote(name), strings.Join(dialectNames, ", "))
	}
	return Dialect(i), nil
}

func (d Dialect) validate() error {
	if d < Standard || d > TopLeft {
		return fmt.Errorf("%w dialect %d", board.ErrInvalid, int(d))
	}
	return nil
}

// String returns standard, barricade, flipped, zoridor or topleft.
func (d Dialect) String() string {
	if d.validate() != nil {
		return fmt.Sprintf("Dialect(%d)", int(d))
	}
	return dialectNames[d]
}

// MarshalText returns the dialect's name. An unknown one is [board.ErrInvalid].
func (d Dialect) MarshalText() ([]byte, error) {
	if err := d.validate(); err != nil {
		return nil, err
	}
	return []byte(d.String()), nil
}

// UnmarshalText reads a dialect as [ParseDialect] does.
func (d *Dialect) UnmarshalText(data []byte) error { return text.Unmarshal(d, data, ParseDialect) }

// parseMove reads a move on the board of s.
func (d Dialect) parseMove(s State, word string) (Move, error) {
	if d == TopLeft {
		return parseTopLeft(word)
	}
	m, err := parseEitherOrder(word)
	if err != nil || d != Flipped {
		return m, err
	}
	m = s.flip(m)
	if m == (Move{}) {
		return m, notation.Syntax("%s lies below the board once it is flipped", text.Quote(word))
	}
	return m, nil
}

func parseTopLeft(word string) (Move, error) {
	isWall := len(word) == 3 && strings.ContainsRune("hvHV", rune(word[2]))
	if !isWall {
		return ParseMove(word)
	}
	m, err := ParseMove(word[:1] + string(rune(word[1]-1)) + word[2:])
	if err != nil {
		return m, notation.Syntax("%s is not a wall by its upper left cell, from a2 to h9", text.Quote(word))
	}
	return m, nil
}

// parseEitherOrder reads a wall's letter before its cell as well as after. The
// two cannot be confused: hh3 is a wall and h3 a pawn's move.
func parseEitherOrder(word string) (Move, error) {
	if len(word) == 3 && strings.ContainsRune("hvHV", rune(word[0])) {
		if m, err := ParseMove(word[1:] + word[:1]); err == nil {
			return m, nil
		}
	}
	return ParseMove(word)
}

// flip turns a move upside down on the board of s.
func (s State) flip(m Move) Move {
	c, _ := m.Cell()
	c.Row = int(s.table.size.Height) - 1 - c.Row
	switch m.Kind() {
	case KindStep:
		return Step(c)
	case KindWall:
		o, _ := m.Orientation()
		return Wall(board.Cell{Col: c.Col, Row: c.Row - 1}, o)
	}
	return m
}

// Format writes a game in the dialect, which [Dialect.ParseRecord] reads back.
// A game from any but the standard start gets a position line; in [Zoridor],
// which has none, it is [errors.ErrUnsupported].
func (d Dialect) Format(r *Record) (string, error) {
	if err := d.validate(); err != nil {
		return "", err
	}
	if r == nil || r.State().isZero() {
		return "", notation.ErrZeroState
	}
	if d == Zoridor {
		return formatZoridor(r)
	}
	var words []string
	for s, m := range r.All() {
		words = append(words, d.word(s, m, len(words)))
	}
	separator := " "
	if d == Barricade {
		separator = ","
	}
	moves := strings.Join(words, separator)
	if start := r.At(0); start != Start() {
		return start.String() + "\n" + moves, nil
	}
	return moves, nil
}

// word writes the move at an index of its game.
func (d Dialect) word(s State, m Move, index int) string {
	word := d.spell(s, m)
	switch {
	case d == Barricade && m.isWall():
		return word[2:] + word[:2]
	case d == Flipped && index%s.Players() == 0:
		return fmt.Sprintf("%d.%s", index/s.Players()+1, word)
	}
	return word
}

// spell writes a move with its cell as the dialect names it.
func (d Dialect) spell(s State, m Move) string {
	word := m.String()
	switch {
	case d == Flipped:
		return s.flip(m).String()
	case d == TopLeft && m.isWall():
		return word[:1] + string(rune(word[1]+1)) + word[2:]
	}
	return word
}
