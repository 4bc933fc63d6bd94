package turtle

import (
	"strconv"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/internal/text"
)

// Move is a roll of the die or a decision. Moves can be compared with ==. The
// zero Move is never legal.
type Move struct {
	code uint8 // bits 7..5: the Kind; bits 4..0: the roll or the victim
}

// Kind tells the kinds of move apart.
type Kind int

// The kinds of move.
const (
	KindNone Kind = iota // the zero Move
	KindRoll
	KindShortcut
	KindLong
	KindRob
)

const kindShift = 5

var kindNames = [...]string{notation.ZeroMove, "roll", "shortcut", "long", "rob"}

// String returns the word that a move of the kind starts with.
func (k Kind) String() string { return notation.NameOf(kindNames[:], "Kind", int(k)) }

func makeMove(k Kind, number int) Move { return Move{uint8(k)<<kindShift | uint8(number)} }

func (m Move) number() int { return int(m.code & (1<<kindShift - 1)) }

// Roll returns the chance move in which the die shows n, or the zero Move
// unless n is 1..20.
func Roll(n int) Move {
	if n < 1 || n > MaxRoll {
		return Move{}
	}
	return makeMove(KindRoll, n)
}

// Shortcut returns the decision to pay for the shortcut.
func Shortcut() Move { return makeMove(KindShortcut, 0) }

// Long returns the decision to go the long way.
func Long() Move { return makeMove(KindLong, 0) }

// Rob returns the decision to steal from a seat, or the zero Move unless the
// seat is 0..3.
func Rob(victim board.Seat) Move {
	if victim < 0 || victim >= maxPlayers {
		return Move{}
	}
	return makeMove(KindRob, int(victim))
}

// Kind returns the kind of move.
func (m Move) Kind() Kind { return Kind(m.code >> kindShift) }

// Face returns what the die shows, if m is a roll.
func (m Move) Face() (n int, ok bool) {
	if m.Kind() != KindRoll {
		return 0, false
	}
	return m.number(), true
}

// Victim returns the seat that m robs, or [board.Nobody] and false.
func (m Move) Victim() (board.Seat, bool) {
	if m.Kind() != KindRob {
		return board.Nobody, false
	}
	return board.Seat(m.number()), true
}

// ParseMove reads roll=1 to roll=20, shortcut, long, or rob=0 to rob=3.
// Anything else is [board.ErrSyntax].
func ParseMove(move string) (Move, error) {
	word, err := text.Word(move)
	if err != nil {
		return Move{}, err
	}
	name, digits, _ := strings.Cut(word, "=")
	n, numbered := text.Natural(digits)
	switch {
	case word == KindShortcut.String():
		return Shortcut(), nil
	case word == KindLong.String():
		return Long(), nil
	case name == KindRoll.String() && numbered && Roll(n) != Move{}:
		return Roll(n), nil
	case name == KindRob.String() && numbered && n < maxPlayers:
		return Rob(board.Seat(n)), nil
	}
	return Move{}, notation.Syntax("%s is not a move: they are roll=1 to roll=%d, shortcut, long, and rob=0 to rob=%d",
		text.Quote(move), MaxRoll, maxPlayers-1)
}

// String returns the move's text, such as roll=4, shortcut, long or rob=2.
func (m Move) String() string {
	if m.Kind() == KindRoll || m.Kind() == KindRob {
		return m.Kind().String() + "=" + strconv.Itoa(m.number())
	}
	return m.Kind().String()
}

// MarshalText returns the move's text. The zero Move is [board.ErrInvalid].
func (m Move) MarshalText() ([]byte, error) { return notation.Marshal(m, notation.ErrZeroMove) }

// UnmarshalText reads a move as [ParseMove] does.
func (m *Move) UnmarshalText(data []byte) error { return text.Unmarshal(m, data, ParseMove) }
