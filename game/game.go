package game

import (
	"maps"
	"slices"
	"strings"

	"github.com/go-parlor/parlor/internal/text"
)

// Game is one game: its rules, variants, settings and players. Get one from
// [Define]. It serves many goroutines.
type Game struct {
	name, title, credit, howToPlay, notation string

	aliases, dialects []string
	keywords          []string

	examples          []string
	protocols         []string
	pose              func(Settings, []string) ([]string, error)
	variants          []Variant
	settings          []Setting
	parses, hasEngine bool
	matchWins         int
	setups            setups

	rules   rules
	players players
}

// Name returns the name that a position's text starts with.
func (g *Game) Name() string { return g.name }

// Title returns the name for people.
func (g *Game) Title() string { return g.title }

// Credit says who invented the game.
func (g *Game) Credit() string { return g.credit }

// HowToPlay returns the rules in one paragraph.
func (g *Game) HowToPlay() string { return g.howToPlay }

// Notation says how to type a move.
func (g *Game) Notation() string { return g.notation }

// MatchWins returns how many games take a match, or 0 if the game is not played as one.
func (g *Game) MatchWins() int { return g.matchWins }

// Dialects returns the notations of the game's records, if there are several.
func (g *Game) Dialects() []string { return slices.Clone(g.dialects) }

// Keywords returns the words in the game's moves, as [Spec] lists them.
func (g *Game) Keywords() []string { return slices.Clone(g.keywords) }

// Examples returns command lines for a program's help, as in [Spec].
func (g *Game) Examples() []string { return slices.Clone(g.examples) }

// Protocols returns the game's own protocols for outside engines, as in [Spec].
func (g *Game) Protocols() []string { return slices.Clone(g.protocols) }

// Settings describes what the game's start takes.
func (g *Game) Settings() []Setting { return slices.Clone(g.settings) }

// Variants returns the game's variants, the standard one first.
func (g *Game) Variants() []Variant {
	variants := slices.Clone(g.variants)
	for i := range variants {
		variants[i].Settings = maps.Clone(variants[i].Settings)
	}
	return variants
}

// Variant returns the variant with a name, compared as by [Set.Find].
func (g *Game) Variant(name string) (Variant, error) {
	for _, v := range g.Variants() {
		if fold(v.Name) == fold(name) {
			return v, nil
		}
	}
	return Variant{}, syntax("%s is not a variant of %s: choose %s",
		text.Quote(name), g.name, choices(g.variants, func(v Variant) string { return v.Name }))
}

// Start returns the first position of a game. Each word is a setting, such as
// walls=3, and one may be a variant, such as four.
func (g *Game) Start(words ...string) (State, error) {
	variant, named, settings := g.variants[0], false, Settings{}
	for _, word := range words {
		key, value, isSetting := strings.Cut(word, "=")
		if _, twice := settings[key]; twice {
			return State{}, syntax("the setting %s is given twice", text.Quote(key))
		}
		if isSetting {
			settings[key] = value
			continue
		}
		other, err := g.Variant(word)
		if err != nil {
			return State{}, err
		}
		if named {
			return State{}, syntax("%s and %s are both variants: choose one", variant.Name, other.Name)
		}
		variant, named = other, true
	}
	return variant.Start(settings)
}

// Parse reads a position. It is [errors.ErrUnsupported] if the Spec has no Parse.
func (g *Game) Parse(position string) (State, error) { return g.rules.parse(position) }

// ParseMove is [State.ParseMove] at the standard start. If the Spec has a
// ParseMove, that reads any move of the game.
func (g *Game) ParseMove(move string) (Move, error) {
	start, err := g.Start()
	if err != nil {
		return Move{}, err
	}
	return start.ParseMove(move)
}

// Wrap returns the State of a value of the game's own type, such as a
// quoridor.State. Any other value is [board.ErrInvalid].
func (g *Game) Wrap(state any) (State, error) { return g.rules.adopt(state) }

// Variant is a named set of settings.
type Variant struct {
	Name     string
	Title    string
	Settings Settings
	Alias    string // a name that finds it without its game's
	Game     *Game  // set by Define
}

// String returns the name that [Set.Find] knows the variant by.
func (v Variant) String() string {
	switch {
	case v.Game == nil:
		return v.Name
	case v.Name == v.Game.variants[0].Name:
		return v.Game.name
	case v.Alias != "":
		return v.Alias
	}
	return v.Game.name + ":" + v.Name
}

// Start returns the variant's start, with more settings laid over its own.
func (v Variant) Start(more Settings) (State, error) {
	settings, err := v.resolve(more)
	if err != nil {
		return State{}, err
	}
	start, err := v.Game.rules.start(settings)
	if err == nil && !v.Game.parses && len(more) > 0 {
		v.Game.setups.remember(start, v, more)
	}
	return start, err
}

// overlay returns the variant's settings with more laid over them.
func (v Variant) overlay(more Settings) (Settings, error) {
	all := Settings{}
	for _, layer := range []Settings{v.Settings, more} {
		named, err := v.Game.Canonical(layer)
		if err != nil {
			return nil, err
		}
		maps.Copy(all, named)
	}
	return all, nil
}

// resolve returns what Spec.Start is given.
func (v Variant) resolve(more Settings) (Settings, error) {
	all, err := v.overlay(more)
	if err != nil {
		return nil, err
	}
	for _, s := range v.Game.settings {
		if err := s.settle(all); err != nil {
			return nil, err
		}
	}
	return all, nil
}
