package accordion

import (
	"fmt"
	"sync"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/internal/setting"
)

// These are plain variables because sync.OnceValue would link the bots into
// programs that only use the rules.
var (
	defineOnce sync.Once
	defined    *game.Game
)

// Game returns Accordion for programs that choose a game at run time. It is the same
// one every time.
//
// The kinds of [game.Event] are:
//   - deal: the Piece is laid at the end of the line
//   - remove: the Piece leaves the table, from the one of the Cells
//   - slide: the Piece goes from the first of the Cells to the second
//   - score: the score changes by Number
//   - earn: a delete is earned
func Game() *game.Game {
	defineOnce.Do(func() { defined = game.Define(spec()) })
	return defined
}

func spec() game.Spec[State, Move] {
	usual := Start().Config()
	return game.Spec[State, Move]{
		Name:   "accordion",
		Title:  "Accordion",
		Credit: "a traditional patience; Gridthuselah is by the author of joegame",
		HowToPlay: "Deal cards into a line of piles. Put a pile on the one that is one or three places before it " +
			"if their top cards share a rank or a suit, and the line closes up. End with one pile to win. " +
			"On a grid a pile may also move one row up, a full grid takes no deal, and moves in a row score more.",
		Notation: "7S>7H puts the seven of spades on the seven of hearts; " +
			"deal turns a card; delete=7S and clear=c use power-ups.",
		Examples: []string{
			"play gridthuselah deal=617 # a numbered deal",
			"solve accordion 617 # a numbered deal, laid out",
			"solve accordion 7S 2D 9H 7C 2C # some cards",
			"solve accordion take=18 -deals 1-1000 # the share of 18-card deals that can be won",
			"match gridthuselah easy medium -games 1000",
		},
		Variants: []game.Variant{
			{Name: "standard", Title: "Dealt a card at a time"},
			{Name: "open", Title: "All cards laid out", Settings: game.Settings{"open": "true"}},
			{
				Name:     "gridthuselah",
				Title:    "Gridthuselah",
				Settings: game.Settings{"size": "5x5", "combos": "true"},
				Alias:    "gridthuselah",
			},
			{
				Name:     "powerups",
				Title:    "Gridthuselah with power-ups",
				Settings: game.Settings{"size": "5x5", "combos": "true", "deletes": "1", "clears": "1", "earn-every": "5"},
			},
		},
		Settings: []game.Setting{
			{Name: "cards", Alias: "deck", Kind: game.KindText, Help: "the deck, in the order of dealing (shuffled by chance)"},
			{Name: "deal", Kind: game.KindText, Help: "the number of a PySol deal, in place of cards"},
			{Name: "take", Help: "keep only so many cards from the top of the deck"},
			{Name: "open", Kind: game.KindTruth, Help: "whether all cards are laid out at the start", Default: "false"},
			{Name: "combos", Kind: game.KindTruth, Help: "whether moves in a row score more", Default: "false"},
			{Name: "size", Kind: game.KindSize, Help: "the columns and rows of a grid (a plain line)"},
			{Name: "columns", Min: 1, Max: maxSide},
			{Name: "rows", Min: 1, Max: maxSide},
			{
				Name:    "distances",
				Kind:    game.KindNumbers,
				Help:    "how far back a pile may move",
				Default: notation.Join(usual.Distances),
			},
			{
				Name:    "matching",
				Kind:    game.KindText,
				Help:    "rank-or-suit, rank-only or suit-only",
				Default: usual.Matching.String(),
			},
			{Name: "deletes", Help: "held at the start", Max: maxPowerUps, Default: "0"},
			{Name: "clears", Help: "held at the start", Max: maxPowerUps, Default: "0"},
			{Name: "earn-every", Help: "moves in a row that earn a delete, or 0 for never", Max: fullDeck - 1, Default: "0"},
		},
		Start:       startWith,
		Restart:     func(s State) (State, error) { return New(s.Config()) },
		Parse:       Parse,
		ParseMove:   ParseMove,
		ParseRecord: parseRecordFrom,
		Keywords:    kindNames[KindDeal:],
		Bot:         NewBot,
		Explain:     events,
		Solve:       solveByName,
		Pose:        pose,
		Probes:      game.Probes[State, Move]{Strays: strayCards},
	}
}

func startWith(s game.Settings) (_ State, err error) {
	columns, rows := setting.Sides(s, "columns", "rows")
	c := Config{
		Open:      s.Truth("open"),
		Combos:    s.Truth("combos"),
		Columns:   columns,
		Rows:      rows,
		Distances: s.Numbers("distances"),
		Deletes:   s.Number("deletes"),
		Clears:    s.Number("clears"),
		EarnEvery: s.Number("earn-every"),
	}
	if c.Deck, err = deckOf(s); err != nil {
		return State{}, err
	}
	if err := c.Matching.UnmarshalText([]byte(s["matching"])); err != nil {
		return State{}, fmt.Errorf("setting matching: %w", err)
	}
	return New(c)
}

func deckOf(s game.Settings) (deck []Card, err error) {
	switch {
	case s.Has("cards") && s.Has("deal"):
		return nil, fmt.Errorf("%w config: give cards or a deal, not both", board.ErrInvalid)
	case s.Has("cards"):
		if deck, err = ParseCards(s["cards"]); err != nil {
			return nil, fmt.Errorf("setting cards: %w", err)
		}
	case s.Has("deal"):
		if deck, err = NumberedDeck(s["deal"]); err != nil {
			return nil, fmt.Errorf("setting deal: %w", err)
		}
	}
	switch take := s.Number("take"); {
	case !s.Has("take"):
		return deck, nil
	case deck == nil:
		return nil, fmt.Errorf("setting take: %w config: it needs cards or a deal to take from", board.ErrInvalid)
	case take < 1 || take > len(deck):
		return nil, fmt.Errorf("setting take: %w config: it is %d, and must be 1..%d", board.ErrInvalid, take, len(deck))
	default:
		return deck[:take], nil
	}
}
