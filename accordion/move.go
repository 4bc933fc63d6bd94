package accordion

import (
	"fmt"
	"strings"

	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/internal/text"
)

// Move is a decision or a draw. Moves can be compared with ==. The zero Move
// is never legal, and is what a constructor returns for a value out of range.
type Move struct {
	kind       uint8 // a Kind
	card, onto Card
	column     uint8
}

// Kind tells the kinds of move apart.
type Kind int

// The kinds of move.
const (
	KindNone   Kind = iota // the zero Move
	KindStack              // 7S>7H
	KindDeal               // deal
	KindDraw               // draw=7S
	KindDelete             // delete=7S
	KindClear              // clear=c
)

var kindNames = [...]string{notation.ZeroMove, "stack", "deal", "draw", "delete", "clear"}

// String returns stack, deal, draw, delete or clear, and none for KindNone.
func (k Kind) String() string { return notation.NameOf(kindNames[:], "Kind", int(k)) }

// Stack returns the move that puts the pile topped by c on the pile topped by onto.
func Stack(c, onto Card) Move {
	if !c.valid() || !onto.valid() {
		return Move{}
	}
	return Move{kind: uint8(KindStack), card: c, onto: onto}
}

// Deal returns the move that adds the next card of the stock to the line.
func Deal() Move { return Move{kind: uint8(KindDeal)} }

// Draw returns the chance move in which the card dealt turns out to be c.
func Draw(c Card) Move { return cardMove(KindDraw, c) }

// Delete returns the power-up that takes the pile topped by c out of the game.
func Delete(c Card) Move { return cardMove(KindDelete, c) }

func cardMove(kind Kind, c Card) Move {
	if !c.valid() {
		return Move{}
	}
	return Move{kind: uint8(kind), card: c}
}

// Clear returns the power-up that takes out every pile in a column of the
// grid: 0 for a, the leftmost, up to 8.
func Clear(column int) Move {
	if column < 0 || column >= maxSide {
		return Move{}
	}
	return Move{kind: uint8(KindClear), column: uint8(column)}
}

// Kind returns the kind of move.
func (m Move) Kind() Kind { return Kind(m.kind) }

// Card returns the card that is stacked, drawn or deleted.
func (m Move) Card() (Card, bool) { return m.card, m.card != 0 }

// Onto returns the card that a pile move covers.
func (m Move) Onto() (Card, bool) { return m.onto, m.Kind() == KindStack }

// Column returns the column that is cleared.
func (m Move) Column() (int, bool) { return int(m.column), m.Kind() == KindClear }

// ParseMove reads 7S>7H, deal, draw=7S, delete=7S or clear=c, with cards as
// for [ParseCard]. Anything else is [board.ErrSyntax].
func ParseMove(move string) (Move, error) {
	word, err := text.Word(move)
	if err != nil {
		return Move{}, err
	}
	if from, to, ok := strings.Cut(word, ">"); ok {
		c, err := ParseCard(from)
		if err != nil {
			return Move{}, err
		}
		onto, err := ParseCard(to)
		return Stack(c, onto), err
	}
	switch name, value, hasValue := strings.Cut(word, "="); {
	case word == "deal":
		return Deal(), nil
	case name == "draw" && hasValue:
		c, err := ParseCard(value)
		return Draw(c), err
	case name == "delete" && hasValue:
		c, err := ParseCard(value)
		return Delete(c), err
	case name == "clear" && hasValue:
		if len(value) != 1 || value[0] < 'a' || value[0] >= 'a'+maxSide {
			return Move{}, notation.Syntax("%s is not a column from a to i", text.Quote(value))
		}
		return Clear(int(value[0] - 'a')), nil
	}
	return Move{}, notation.Syntax("%s is not a move such as 7S>7H, deal, draw=7S, delete=7S or clear=c", text.Quote(move))
}

// String returns the move's text, such as 7S>7H.
func (m Move) String() string {
	switch m.Kind() {
	case KindStack:
		return m.card.String() + ">" + m.onto.String()
	case KindDraw, KindDelete:
		return m.Kind().String() + "=" + m.card.String()
	case KindClear:
		return fmt.Sprintf("clear=%c", 'a'+m.column)
	}
	return m.Kind().String()
}

// MarshalText returns the move's text. The zero Move is [board.ErrInvalid].
func (m Move) MarshalText() ([]byte, error) { return notation.Marshal(m, notation.ErrZeroMove) }

// UnmarshalText reads a move as [ParseMove] does.
func (m *Move) UnmarshalText(data []byte) error { return text.Unmarshal(m, data, ParseMove) }
