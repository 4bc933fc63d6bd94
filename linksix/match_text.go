package linksix

import (
	"fmt"
	"strings"

	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/internal/text"
)

// String returns the match as one line, which [ParseMatch] reads. Its fields
// wins and ties count the games before the one in hand.
func (m Match) String() string {
	if m == (Match{}) {
		return "invalid match"
	}
	_, game, _ := strings.Cut(m.game.String(), " ")
	return fmt.Sprintf("%s target=%d alternate=%t wins=%d/%d ties=%d %s",
		notation.Header(matchName), m.target, m.alternate, m.wins[0], m.wins[1], m.ties, game)
}

// ParseMatch reads a match. Text that cannot be read is [board.ErrSyntax], and
// a match that cannot arise is [board.ErrInvalid].
func ParseMatch(match string) (Match, error) {
	f := notation.ReadFields(matchName, match)
	m := Match{
		target:    notation.Get(f, "target", notation.Int),
		alternate: notation.Get(f, "alternate", notation.Bool),
		ties:      notation.Get(f, "ties", notation.Int),
	}
	wins := notation.Get(f, "wins", notation.BySeat(notation.Int))
	var err error
	if m.game, err = readState(f); err != nil {
		return Match{}, err
	}
	if len(wins) != players {
		return Match{}, notation.Syntax("the field wins needs a number for each player, as in wins=2/1")
	}
	m.wins = [players]int(wins)
	if err := m.validate(); err != nil {
		return Match{}, err
	}
	return m, nil
}

// MarshalText returns the match's text. The zero Match is [board.ErrInvalid].
func (m Match) MarshalText() ([]byte, error) { return notation.Marshal(m, errZeroMatch) }

// UnmarshalText reads a match as [ParseMatch] does.
func (m *Match) UnmarshalText(data []byte) error { return text.Unmarshal(m, data, ParseMatch) }
