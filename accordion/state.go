package accordion

import (
	"bytes"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/hashing"
	"github.com/go-parlor/parlor/internal/notation"
)

// State is a position: an immutable value that can be compared with == and
// shared between goroutines. The zero State is no position: it lists no moves,
// and Validate and Play give [board.ErrInvalid]. A method that takes a seat
// panics unless it is 0.
type State struct {
	rules rules
	stock cardSet
	deck  [fullDeck]Card  // the Deck; in a view, only as far as it has been dealt
	line  [fullDeck]uint8 // the top card of each pile, as bytes for searching; zero from piles on

	score           uint16
	piles           uint8
	combo           uint8 // 0 where it has no effect, so that transpositions are equal
	deletes, clears uint8
	drawing         bool // a draw is next
}

// Record is a game of Accordion: a start and its moves.
type Record = board.Record[State, Move]

const players = 1

func (s *State) isZero() bool       { return s.rules.distances == 0 }
func (s *State) dealt() int         { return s.rules.cards() - s.stock.count() }
func (s *State) gone() int          { return s.dealt() - int(s.piles) }
func (s *State) card(pile int) Card { return Card(s.line[pile]) }
func (s *State) won() bool          { return s.piles == 1 && s.stock == 0 }

// find returns the pile that the card tops, or -1.
func (s *State) find(c Card) int { return bytes.IndexByte(s.line[:s.piles], uint8(c)) }

// top returns the next card of the stock, or 0 if there is none or it is unknown.
func (s *State) top() Card {
	if s.stock == 0 {
		return 0
	}
	return s.deck[s.dealt()]
}

// Players returns 1.
func (s State) Players() int { return players }

// Turn returns 0, [board.Chance] when a draw is next, or [board.Nobody].
func (s State) Turn() board.Seat {
	switch {
	case s.drawing:
		return board.Chance
	case s.stuck():
		return board.Nobody
	}
	return 0
}

// Over reports whether the game has ended: no move of any kind is left.
func (s State) Over() bool { return s.over() }

func (s *State) over() bool { return !s.isZero() && !s.drawing && s.stuck() }

// Result returns the outcome: a win with one pile and no stock, and otherwise
// a loss once no move is left.
func (s State) Result() board.Result {
	switch {
	case s.won():
		return board.Win(0)
	case s.over():
		return board.Loss()
	}
	return board.Result{}
}

// Score returns the points so far: one for each pile move, or with Combos, n
// for the nth in a row.
func (s State) Score(seat board.Seat) int {
	notation.CheckSeat(seat, players)
	return int(s.score)
}

// Combo returns the number of pile moves just made in a row. It stays 0 in a
// game with neither Combos nor EarnEvery.
func (s State) Combo() int { return int(s.combo) }

// Deletes returns the number of deletes in hand.
func (s State) Deletes() int { return int(s.deletes) }

// Clears returns the number of clears in hand.
func (s State) Clears() int { return int(s.clears) }

// Piles returns the number of piles on the table.
func (s State) Piles() int { return int(s.piles) }

// Stock returns the number of cards not yet dealt.
func (s State) Stock() int { return s.stock.count() }

// Unseen returns the cards not yet dealt, sorted by id whatever their order.
func (s State) Unseen() []Card { return s.stock.appendTo(nil) }

// Hash implements [board.Hasher].
func (s State) Hash() uint64 {
	r := &s.rules
	small := [...]byte{
		r.columns, r.rows, r.matching, r.deletes, r.clears, r.earnEvery, byteOf(r.open), byteOf(r.combos),
		byte(s.score), byte(s.score >> 8), s.combo, s.deletes, s.clears, byteOf(s.drawing),
	}
	var deck [fullDeck]byte
	for i, c := range s.deck[:r.deckSize] {
		deck[i] = byte(c)
	}
	h := hashing.AddBytes(hashing.Add(hashing.Add(0, uint64(r.distances)), uint64(s.stock)), small[:])
	return hashing.AddBytes(hashing.AddBytes(h, s.line[:s.piles]), deck[:r.deckSize])
}

func byteOf(flag bool) byte {
	if flag {
		return 1
	}
	return 0
}
