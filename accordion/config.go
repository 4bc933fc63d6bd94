package accordion

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"

	"github.com/go-parlor/parlor/internal/notation"
)

// Config chooses a variant. Its zero value is classic Accordion, dealt a card
// at a time from a deck that chance shuffles.
type Config struct {
	// Deck is 1 to 52 distinct cards, in the order of dealing. If it is nil,
	// all 52 are drawn by chance moves.
	Deck []Card
	// Open lays every card out before the first move. On a grid they must fit.
	Open bool
	// Combos makes the nth pile move in a row score n, and not 1.
	Combos bool
	// Columns and Rows are both 0 for a plain line, and otherwise each 1..9. On
	// a grid a pile may also move one row up, and a full grid takes no deal.
	Columns, Rows int
	// Distances lists how far back a pile may move, each 1..51. Nil means 1 and 3.
	Distances []int
	// Matching says which cards may be stacked.
	Matching Matching
	// Deletes and Clears are the power-ups held at the start, each 0..99.
	// Clears need a grid.
	Deletes, Clears int
	// EarnEvery is 0..51. If it is n > 0, each nth pile move in a row earns a delete.
	EarnEvery int
}

const (
	maxSide     = 9
	maxPowerUps = 99
)

// Gridthuselah returns the Config of the dealt game on a 5×5 grid, with combos.
func Gridthuselah() Config { return Config{Columns: 5, Rows: 5, Combos: true} }

// Start returns the empty table of classic Accordion.
func Start() State { return Config{}.start() }

// New returns the start of a variant. A Config out of range is [board.ErrInvalid].
func New(c Config) (State, error) {
	if err := c.validate(); err != nil {
		return State{}, err
	}
	return c.start(), nil
}

func (c Config) start() State {
	s := State{rules: c.pack(), stock: allCards, deletes: uint8(c.Deletes), clears: uint8(c.Clears), drawing: c.Open}
	if c.Deck != nil {
		s.stock, s.drawing = setOf(c.Deck), false
		copy(s.deck[:], c.Deck)
		for c.Open && s.stock != 0 {
			s.lay(s.top())
		}
	}
	return s
}

// Config returns the variant, with its defaults filled in, so that New(s.Config())
// restarts the game. In a view, the cards of the Deck not yet dealt are sorted.
func (s State) Config() Config {
	if s.isZero() {
		return Config{}
	}
	r := s.rules
	c := Config{
		Open: r.open, Combos: r.combos, Columns: int(r.columns), Rows: int(r.rows),
		Distances: r.distances.list(), Matching: Matching(r.matching),
		Deletes: int(r.deletes), Clears: int(r.clears), EarnEvery: int(r.earnEvery),
	}
	switch {
	case s.hidden():
		c.Deck = s.stock.appendTo(slices.Clone(s.deck[:s.dealt()]))
	case r.deckSize > 0:
		c.Deck = slices.Clone(s.deck[:r.deckSize])
	}
	return c
}

func (c Config) validate() error {
	return errors.Join(
		c.validateDeck(), c.validateGrid(), c.validateDistances(), c.Matching.validate(),
		notation.InRange("Deletes", c.Deletes, 0, maxPowerUps),
		notation.InRange("Clears", c.Clears, 0, maxPowerUps),
		notation.InRange("EarnEvery", c.EarnEvery, 0, fullDeck-1),
	)
}

func (c Config) validateDeck() error {
	if c.Deck == nil {
		return nil
	}
	if i := slices.IndexFunc(c.Deck, func(c Card) bool { return !c.valid() }); i >= 0 {
		return notation.InRange(fmt.Sprintf("Deck[%d]", i), c.Deck[i].ID(), 1, fullDeck)
	}
	if card, found := repeated(c.Deck); found {
		return notation.BadConfig("Deck holds %v twice, and must be 1..%d distinct cards", card, fullDeck)
	}
	return notation.InRange("the length of Deck", len(c.Deck), 1, fullDeck)
}

func (c Config) validateGrid() error {
	if c.Columns == 0 && c.Rows == 0 {
		if c.Clears > 0 {
			return notation.BadConfig("Clears is %d, and must be 0 without Columns and Rows", c.Clears)
		}
		return nil
	}
	if err := errors.Join(notation.InRange("Columns", c.Columns, 1, maxSide), notation.InRange("Rows", c.Rows, 1, maxSide)); err != nil {
		return err
	}
	cards := len(c.Deck)
	if c.Deck == nil {
		cards = fullDeck
	}
	if c.Open && cards > c.Columns*c.Rows {
		return notation.BadConfig("Open lays out a Deck of %d cards, and %d Columns by %d Rows hold only %d",
			cards, c.Columns, c.Rows, c.Columns*c.Rows)
	}
	return nil
}

func (c Config) validateDistances() error {
	if c.Distances != nil && len(c.Distances) == 0 {
		return notation.BadConfig("Distances is empty, and must be nil or hold numbers 1..%d", fullDeck-1)
	}
	for i, distance := range c.Distances {
		if err := notation.InRange(fmt.Sprintf("Distances[%d]", i), distance, 1, fullDeck-1); err != nil {
			return err
		}
	}
	return nil
}

// rules is a valid Config, but for the cards of its Deck.
type rules struct {
	distances                  distanceSet // never empty; without the move up a row
	deckSize                   uint8       // 0 without a Deck
	columns, rows, matching    uint8
	deletes, clears, earnEvery uint8
	open, combos               bool
}

func (c Config) pack() rules {
	r := rules{
		deckSize: uint8(len(c.Deck)), columns: uint8(c.Columns), rows: uint8(c.Rows), matching: uint8(c.Matching),
		deletes: uint8(c.Deletes), clears: uint8(c.Clears), earnEvery: uint8(c.EarnEvery), open: c.Open, combos: c.Combos,
	}
	if c.Distances == nil {
		r.distances = 1<<1 | 1<<3
	}
	for _, distance := range c.Distances {
		r.distances |= 1 << distance
	}
	return r
}

// reach returns every distance that a pile may move, the row up included.
func (r *rules) reach() distanceSet { return r.distances | 1<<r.columns&^1 }

// capacity returns the most piles that the table holds.
func (r *rules) capacity() int {
	if r.columns == 0 {
		return fullDeck
	}
	return min(int(r.columns)*int(r.rows), fullDeck)
}

// cards returns the number of cards in the game.
func (r *rules) cards() int {
	if r.deckSize == 0 {
		return fullDeck
	}
	return int(r.deckSize)
}

// countsRows reports whether the length of a row of pile moves has any effect.
func (r *rules) countsRows() bool { return r.combos || r.earnEvery > 0 }

func (r *rules) hasDeletes() bool { return r.deletes > 0 || r.earnEvery > 0 }

// distanceSet has one bit for each distance.
type distanceSet uint64

func (set distanceSet) has(distance int) bool { return distance > 0 && set>>distance&1 != 0 }
func (set distanceSet) count() int            { return bits.OnesCount64(uint64(set)) }

// first is 64 for the empty set, which is beyond every pile.
func (set distanceSet) first() int { return bits.TrailingZeros64(uint64(set)) }

func (set distanceSet) list() []int {
	var distances []int
	for ; set != 0; set &= set - 1 {
		distances = append(distances, set.first())
	}
	return distances
}
