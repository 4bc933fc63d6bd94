package accordion

import (
	"fmt"
	"slices"
	"strings"

	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/internal/text"
)

const (
	gameName = "accordion"
	plainRow = "line" // the size of a game with no grid
	unknown  = "?"
)

// String returns the position as one line, which [Parse] reads. With a Deck
// it gives away the order of the stock, unless s is a [State.View].
func (s State) String() string {
	if s.isZero() {
		return notation.ZeroState
	}
	c, size := s.Config(), plainRow
	if c.Columns > 0 {
		size = fmt.Sprintf("%dx%d", c.Columns, c.Rows)
	}
	line := s.Line()
	gone := c.allCards() &^ s.stock &^ setOf(line)
	return fmt.Sprintf("%s size=%s distances=%s matching=%v open=%t combos=%t deletes=%d clears=%d earn=%d deck=%s "+
		"piles=%s gone=%s next=%s drawing=%t score=%d combo=%d held=%d,%d", notation.Header(gameName),
		size, notation.Join(c.Distances), c.Matching, c.Open, c.Combos, c.Deletes, c.Clears, c.EarnEvery, joinCards(c.Deck),
		joinCards(line), joinCards(gone.appendTo(nil)), s.nextText(), s.drawing, s.score, s.combo, s.deletes, s.clears)
}

// joinCards is notation.Join without its reflection: a position names up to 104 cards.
func joinCards(cards []Card) string {
	if len(cards) == 0 {
		return notation.None
	}
	out := make([]byte, 0, 3*len(cards))
	for _, c := range cards {
		out = append(out, ',', rankLetters[c.Rank()-1], suitLetters[c.Suit()])
	}
	return string(out[1:])
}

func (s *State) nextText() string {
	switch {
	case s.stock == 0:
		return notation.None
	case s.top() == 0:
		return unknown
	}
	return s.top().String()
}

func (c Config) allCards() cardSet {
	if c.Deck == nil {
		return allCards
	}
	return setOf(c.Deck)
}

// Parse reads a position. Text that cannot be read is [board.ErrSyntax], and a
// position that cannot arise is [board.ErrInvalid].
func Parse(position string) (State, error) {
	f := notation.ReadFields(gameName, position)
	c := readConfig(f)
	piles := notation.Get(f, "piles", notation.List(ParseCard))
	gone := notation.Get(f, "gone", notation.List(ParseCard))
	next := notation.Get(f, "next", parseNext)
	s := State{drawing: notation.Get(f, "drawing", notation.Bool)}
	s.score = notation.Get(f, "score", parseCount[uint16])
	s.combo = notation.Get(f, "combo", parseCount[uint8])
	held := notation.Get(f, "held", notation.List(parseCount[uint8]))
	if err := f.Err(); err != nil {
		return State{}, err
	}
	if len(held) != 2 {
		return State{}, notation.Syntax("the field held needs the deletes and the clears in hand, as in held=2,0")
	}
	if err := c.validate(); err != nil {
		return State{}, err
	}
	s.rules, s.deletes, s.clears = c.pack(), held[0], held[1]
	if err := s.placeCards(c, piles, gone, next); err != nil {
		return State{}, err
	}
	if err := s.Validate(); err != nil {
		return State{}, err
	}
	return s, nil
}

func readConfig(f *notation.Fields) (c Config) {
	size := notation.Get(f, "size", parseSize)
	c.Columns, c.Rows = size[0], size[1]
	// Never nil, which would turn an empty list into the default.
	c.Distances = append([]int{}, notation.Get(f, "distances", notation.List(notation.Int))...)
	c.Matching = notation.Get(f, "matching", parseMatching)
	c.Open = notation.Get(f, "open", notation.Bool)
	c.Combos = notation.Get(f, "combos", notation.Bool)
	c.Deletes = notation.Get(f, "deletes", notation.Int)
	c.Clears = notation.Get(f, "clears", notation.Int)
	c.EarnEvery = notation.Get(f, "earn", notation.Int)
	c.Deck = notation.Get(f, "deck", notation.List(ParseCard))
	return c
}

func parseSize(value string) (size [2]int, err error) {
	if value == plainRow {
		return size, nil
	}
	before, after, _ := strings.Cut(strings.Replace(value, "×", "x", 1), "x")
	columns, _ := text.Natural(before)
	rows, _ := text.Natural(after)
	if columns == 0 || rows == 0 {
		return size, notation.Syntax("%s is neither %s nor a size such as 5x5", text.Quote(value), plainRow)
	}
	return [2]int{columns, rows}, nil
}

// parseNext returns the field in the form that nextText writes.
func parseNext(value string) (string, error) {
	if value == unknown || value == notation.None {
		return value, nil
	}
	c, err := ParseCard(value)
	return c.String(), err
}

func parseCount[N uint8 | uint16](value string) (N, error) {
	n, err := notation.Int(value)
	if err == nil && int(N(n)) != n {
		return 0, notation.Impossible("%d is out of range", n)
	}
	return N(n), err
}

// placeCards fills in the line, the stock and the deck.
func (s *State) placeCards(c Config, piles, gone []Card, next string) error {
	dealt := slices.Concat(piles, gone)
	if card, found := repeated(dealt); found {
		return notation.Impossible("%v is named twice among the piles and the cards gone", card)
	}
	if strangers := setOf(dealt) &^ c.allCards(); strangers != 0 {
		return notation.Impossible("%v is not in the deck", strangers.first())
	}
	s.stock, s.piles = c.allCards()&^setOf(dealt), uint8(len(piles))
	for pile, card := range piles {
		s.line[pile] = uint8(card)
	}
	copy(s.deck[:], c.Deck)
	if skipped := setOf(s.deck[:len(dealt)]) & s.stock; skipped != 0 {
		return notation.Impossible("%v is neither on a pile nor gone, but later cards of the deck are", skipped.first())
	}
	if next == unknown {
		clear(s.deck[len(dealt):])
	}
	if next != s.nextText() {
		return notation.Impossible("the field next is %s, and the other fields make it %s", next, s.nextText())
	}
	return nil
}

// MarshalText returns the position's text. The zero State is [board.ErrInvalid].
func (s State) MarshalText() ([]byte, error) { return notation.Marshal(s, notation.ErrZeroState) }

// UnmarshalText reads a position as [Parse] does.
func (s *State) UnmarshalText(data []byte) error { return text.Unmarshal(s, data, Parse) }

// ParseRecord reads a game: an optional position line and then moves as people
// type them, or a Record's JSON. An error names the move's number and text.
func ParseRecord(record string) (*Record, error) { return parseRecordFrom(Start(), record) }

func parseRecordFrom(start State, record string) (*Record, error) {
	return notation.Reader[State, Move]{
		Start: start, Parse: Parse, ParseMove: ParseMove, Keywords: kindNames[KindDeal:],
	}.Read(record)
}
