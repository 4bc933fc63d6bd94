package accordion

import (
	"fmt"
	"math/bits"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/text"
)

// Card is a playing card. Its value is its id, 1..52: hearts, diamonds, clubs
// and spades, each from ace to king. Any other value is no card.
type Card int8

// A Card is not a uint8, since fmt and encoders would take a []Card for bytes.

// Suit is one of the four suits.
type Suit int

// The suits, in the order of the card ids.
const (
	Hearts Suit = iota
	Diamonds
	Clubs
	Spades
)

const (
	ranks    = 13
	suits    = 4
	fullDeck = ranks * suits

	rankLetters = "A23456789TJQK"
	suitLetters = "HDCS"
)

// CardOf returns the card of a rank, from 1 (ace) to 13 (king), and a suit. If
// either is out of range it returns 0, which is no card.
func CardOf(rank int, suit Suit) Card {
	if rank < 1 || rank > ranks || suit < Hearts || suit > Spades {
		return 0
	}
	return Card(int(suit)*ranks + rank)
}

// CardFromID returns the card with an id. One outside 1..52 is [board.ErrInvalid].
func CardFromID(id int) (Card, error) {
	if id < 1 || id > fullDeck {
		return 0, fmt.Errorf("%w card: the id is %d, and must be 1..%d", board.ErrInvalid, id, fullDeck)
	}
	return Card(id), nil
}

// ID returns the card's id, 1..52.
func (c Card) ID() int { return int(c) }

func (c Card) valid() bool { return c >= 1 && c <= fullDeck }

// Rank returns 1 for an ace, up to 13 for a king.
func (c Card) Rank() int { return (int(c)-1)%ranks + 1 }

// Suit returns the card's suit.
func (c Card) Suit() Suit { return Suit((int(c) - 1) / ranks) }

// String returns the rank and the suit, such as TH for the ten of hearts.
func (c Card) String() string {
	if !c.valid() {
		return fmt.Sprintf("Card(%d)", c.ID())
	}
	return string([]byte{rankLetters[c.Rank()-1], suitLetters[c.Suit()]})
}

// MarshalText returns the card's text. A value outside 1..52 is [board.ErrInvalid].
func (c Card) MarshalText() ([]byte, error) {
	if _, err := CardFromID(c.ID()); err != nil {
		return nil, err
	}
	return []byte(c.String()), nil
}

// UnmarshalText reads a card as [ParseCard] does.
func (c *Card) UnmarshalText(data []byte) error { return text.Unmarshal(c, data, ParseCard) }

// String returns the suit's name, such as hearts.
func (s Suit) String() string {
	if s < Hearts || s > Spades {
		return fmt.Sprintf("Suit(%d)", int(s))
	}
	return [...]string{"hearts", "diamonds", "clubs", "spades"}[s]
}

// Symbol returns one of ♥, ♦, ♣ and ♠, or ? if s is no suit.
func (s Suit) Symbol() string {
	if s < Hearts || s > Spades {
		return "?"
	}
	return [...]string{"♥", "♦", "♣", "♠"}[s]
}

// Red reports whether the suit is hearts or diamonds.
func (s Suit) Red() bool { return s == Hearts || s == Diamonds }

// cardSet has one bit for each card, by id.
type cardSet uint64

const allCards cardSet = (1<<fullDeck - 1) << 1

func setOf(cards []Card) (set cardSet) {
	for _, c := range cards {
		set |= c.bit()
	}
	return set
}

func (c Card) bit() cardSet         { return 1 << uint8(c) }
func (set cardSet) has(c Card) bool { return set&c.bit() != 0 }
func (set cardSet) count() int      { return bits.OnesCount64(uint64(set)) }
func (set cardSet) first() Card     { return Card(bits.TrailingZeros64(uint64(set))) }

// appendTo appends the cards in order of id.
func (set cardSet) appendTo(dst []Card) []Card {
	for ; set != 0; set &= set - 1 {
		dst = append(dst, set.first())
	}
	return dst
}

// repeated returns the first card that the list holds twice.
func repeated(cards []Card) (Card, bool) {
	var seen cardSet
	for _, c := range cards {
		if seen.has(c) {
			return c, true
		}
		seen |= c.bit()
	}
	return 0, false
}
