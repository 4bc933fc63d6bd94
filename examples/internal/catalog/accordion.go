package catalog

import (
	"fmt"
	"strings"

	"github.com/go-parlor/parlor/accordion"
	"github.com/go-parlor/parlor/board"
)

var accordionGame = define(&Game{
	Name:   "accordion",
	Title:  "Accordion",
	Credit: "a traditional patience; Gridthuselah is by the author of joegame",
	HowToPlay: "Deal cards into a line of piles. Put a pile on the one that is one or three places before it " +
		"if their top cards share a rank or a suit, and the line closes up. End with one pile to win. " +
		"On a grid a pile may also move one row up, a full grid takes no deal, and moves in a row score more.",
	Notation: "7S>7H puts the seven of spades on the seven of hearts; deal turns a card; delete=7S and clear=c use power-ups.",
	Variants: []Variant{
		{Name: "standard", Title: "Dealt a card at a time"},
		{Name: "open", Title: "All cards laid out", Settings: Settings{"open": "true"}},
		{Name: "gridthuselah", Title: "Gridthuselah", Settings: Settings{"size": "5x5", "combos": "true"}, alias: "gridthuselah"},
		{Name: "powerups", Title: "Gridthuselah with power-ups", Settings: Settings{"size": "5x5", "combos": "true", "deletes": "1", "clears": "1", "earn-every": "5"}},
	},
}, &typedRules[accordion.State, accordion.Move, accordion.Config]{
	newState:    accordion.New,
	parse:       accordion.Parse,
	parseMove:   accordion.ParseMove,
	parseRecord: accordion.ParseRecord,
	describe:    describeAccordion,
	newBot:      accordion.NewBot,
	weight:      accordion.State.Weight,
	score:       accordion.State.Score,
	settings: []setting[accordion.Config]{
		{Setting{Name: "cards", Help: "the deck, in the order of dealing (shuffled by chance)", alias: "deck"}, setCards},
		{Setting{Name: "deal", Help: "the number of a PySol deal, in place of cards"}, setDeal},
		{Setting{Name: "take", Help: "keep only so many cards from the top of the deck"}, takeCards},
		field("open", "whether all cards are laid out at the start (false)", truth, func(c *accordion.Config) *bool { return &c.Open }),
		field("combos", "whether moves in a row score more (false)", truth, func(c *accordion.Config) *bool { return &c.Combos }),
		size("of a grid, 1x1 to 9x9 (a plain line)", func(c *accordion.Config) (_, _ *int) { return &c.Columns, &c.Rows }),
		field("columns", "1..9", number, func(c *accordion.Config) *int { return &c.Columns }),
		field("rows", "1..9", number, func(c *accordion.Config) *int { return &c.Rows }),
		field("distances", "how far back a pile may move (1,3)", numbers, func(c *accordion.Config) *[]int { return &c.Distances }),
		field("matching", "rank-or-suit, rank-only or suit-only (rank-or-suit)", matching, func(c *accordion.Config) *accordion.Matching { return &c.Matching }),
		field("deletes", "held at the start, 0..99 (0)", number, func(c *accordion.Config) *int { return &c.Deletes }),
		field("clears", "held at the start, 0..99 (0)", number, func(c *accordion.Config) *int { return &c.Clears }),
		field("earn-every", "moves in a row that earn a delete (0, never)", number, func(c *accordion.Config) *int { return &c.EarnEvery }),
	},
})

func matching(value string) (m accordion.Matching, err error) {
	err = m.UnmarshalText([]byte(value))
	return m, err
}

func setCards(c *accordion.Config, value string) (err error) {
	c.Deck, err = accordion.ParseCards(value)
	return err
}

func setDeal(c *accordion.Config, value string) (err error) {
	if c.Deck != nil {
		return fmt.Errorf("%w config: give cards or a deal, not both", board.ErrInvalid)
	}
	c.Deck, err = accordion.NumberedDeck(value)
	return err
}

func takeCards(c *accordion.Config, value string) error {
	n, err := number(value)
	switch {
	case err != nil:
		return err
	case c.Deck == nil:
		return fmt.Errorf("%w config: it needs cards or a deal to take from", board.ErrInvalid)
	case n < 1 || n > len(c.Deck):
		return fmt.Errorf("%w config: it is %d, and must be 1..%d", board.ErrInvalid, n, len(c.Deck))
	}
	c.Deck = c.Deck[:n]
	return nil
}

func describeAccordion(s accordion.State, m accordion.Move) string {
	effect := s.Explain(m)
	var parts []string
	if m.Kind() == accordion.KindDeal && effect.Dealt != 0 {
		parts = append(parts, "turns up "+effect.Dealt.String())
	}
	if effect.Points > 1 {
		parts = append(parts, fmt.Sprintf("scores %d", effect.Points))
	}
	if effect.Earned {
		parts = append(parts, "earns a delete")
	}
	return strings.Join(parts, ", ")
}
