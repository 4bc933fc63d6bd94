package board

import (
	"fmt"
	"strconv"

	"github.com/go-parlor/parlor/internal/text"
)

// Cell is a square of a board. "a1" is {0, 0}, at the bottom left.
type Cell struct{ Col, Row int }

const (
	namedCols = 26
	namedRows = 99
)

// ParseCell reads a file a..z and a rank 1..99, such as "e3", in either letter
// case. Anything else is [ErrSyntax].
func ParseCell(s string) (Cell, error) {
	word, err := text.Word(s)
	if err != nil {
		return Cell{}, err
	}
	if len(word) >= 2 && word[1] != '0' {
		rank, ok := text.Natural(word[1:])
		if c := (Cell{int(word[0]) - 'a', rank - 1}); ok && c.In(namedCols, namedRows) {
			return c, nil
		}
	}
	return Cell{}, fmt.Errorf("%w: %s is not a cell such as e3", ErrSyntax, text.Quote(s))
}

// In reports whether c is on a board of that size.
func (c Cell) In(width, height int) bool {
	return c.Col >= 0 && c.Col < width && c.Row >= 0 && c.Row < height
}

// String returns the cell's name, or "(Col,Row)" if it lies outside a1..z99.
func (c Cell) String() string {
	if !c.In(namedCols, namedRows) {
		return fmt.Sprintf("(%d,%d)", c.Col, c.Row)
	}
	return string(rune('a'+c.Col)) + strconv.Itoa(c.Row+1)
}

// MarshalText returns the cell's name. A cell outside a1..z99 is [ErrInvalid].
func (c Cell) MarshalText() ([]byte, error) {
	if !c.In(namedCols, namedRows) {
		return nil, fmt.Errorf("%w: the cell %v lies outside a1..z99", ErrInvalid, c)
	}
	return []byte(c.String()), nil
}

// UnmarshalText reads a cell as [ParseCell] does.
func (c *Cell) UnmarshalText(data []byte) error { return text.Unmarshal(c, data, ParseCell) }
