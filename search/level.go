package search

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/text"
)

// Level is the strength of a game's bot. Its text is easy, medium, hard or expert.
type Level int

// The levels, weakest first. The zero Level is Easy.
const (
	Easy Level = iota
	Medium
	Hard
	Expert
)

var levelNames = [...]string{Easy: "easy", Medium: "medium", Hard: "hard", Expert: "expert"}

// ParseLevel reads a level's name, in any case. Anything else is [board.ErrSyntax].
func ParseLevel(name string) (Level, error) {
	word, err := text.Word(name)
	if err != nil {
		return Easy, err
	}
	i := slices.Index(levelNames[:], word)
	if i < 0 {
		return Easy, fmt.Errorf("%w: %s is not easy, medium, hard or expert", board.ErrSyntax, text.Quote(name))
	}
	return Level(i), nil
}

// Validate returns [board.ErrInvalid] unless l is one of the four levels.
func (l Level) Validate() error {
	if l < Easy || l > Expert {
		return fmt.Errorf("%w level: %d is not Easy, Medium, Hard or Expert", board.ErrInvalid, int(l))
	}
	return nil
}

// String returns the level's name.
func (l Level) String() string {
	if l.Validate() != nil {
		return "Level(" + strconv.Itoa(int(l)) + ")"
	}
	return levelNames[l]
}

// MarshalText returns the level's name. An unknown level is [board.ErrInvalid].
func (l Level) MarshalText() ([]byte, error) {
	if err := l.Validate(); err != nil {
		return nil, err
	}
	return []byte(levelNames[l]), nil
}

// UnmarshalText reads a level as [ParseLevel] does.
func (l *Level) UnmarshalText(data []byte) error { return text.Unmarshal(l, data, ParseLevel) }
