// Package catalog finds Parlor's games by name, and puts all five behind one
// type, [State], so that a program is written once.
//
// It uses no flags, files or processes, so it serves WebAssembly as well.
package catalog

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/text"
)

// Game is one of Parlor's games. Its fields are only to be read.
type Game struct {
	Name      string    // as in the header of a position
	Title     string    // for people
	Credit    string    // who invented it
	HowToPlay string    // one paragraph
	Notation  string    // how to type a move, in one line
	Variants  []Variant // the standard game first
	Settings  []Setting // what [Variant.Start] takes
	Dialects  []string  // the notations of its records, if there are several

	aliases []string
	rules   rules
}

// Variant is a named set of settings.
type Variant struct {
	Game     *Game
	Name     string
	Title    string
	Settings Settings

	alias string // a name that finds it without its game's
}

var games = []*Game{quoridorGame, quintoGame, accordionGame, linksixGame, turtleGame}

// define ties a game to its rules and its variants.
func define[S state[S, M, C], M move, C any](g *Game, r *typedRules[S, M, C]) *Game {
	g.rules, r.game = r, g
	for i := range g.Variants {
		g.Variants[i].Game = g
	}
	for _, s := range r.settings {
		g.Settings = append(g.Settings, s.Setting)
	}
	return g
}

// Games returns the five games.
func Games() []*Game { return slices.Clone(games) }

// Variants returns every variant of every game.
func Variants() (all []Variant) {
	for _, g := range games {
		all = append(all, g.Variants...)
	}
	return all
}

// Find returns the variant with a name such as quoridor, quoridor:four or
// gridthuselah. Letter case, spaces, dashes and underscores do not matter.
func Find(name string) (Variant, error) {
	gameName, variantName, hasVariant := strings.Cut(name, ":")
	key := fold(gameName)
	for _, v := range Variants() {
		switch g := v.Game; {
		case key != "" && key == v.alias && !hasVariant:
			return v, nil
		case key != g.Name && key != fold(g.Title) && !slices.Contains(g.aliases, key):
		case hasVariant:
			return g.Variant(variantName)
		default:
			return v, nil
		}
	}
	return Variant{}, syntax("%s is not a game: choose %s", text.Quote(name), choices(games, func(g *Game) string { return g.Name }))
}

// Variant returns the game's variant with a name.
func (g *Game) Variant(name string) (Variant, error) {
	for _, v := range g.Variants {
		if fold(v.Name) == fold(name) {
			return v, nil
		}
	}
	return Variant{}, syntax("%s is not a variant of %s: choose %s", text.Quote(name), g.Name, choices(g.Variants, func(v Variant) string { return v.Name }))
}

// Detect returns the game of a position, or of a record that has a position line.
func Detect(record string) (*Game, error) {
	clean, err := text.Clean(record)
	if err != nil {
		return nil, err
	}
	for _, line := range text.Lines(clean) {
		for word := range strings.FieldsFuncSeq(line, func(r rune) bool { return strings.ContainsRune(" \"'`,;", r) }) {
			name, format, _ := strings.Cut(word, "/")
			if _, numbered := text.Natural(format); !numbered {
				continue
			}
			if i := slices.IndexFunc(games, func(g *Game) bool { return strings.EqualFold(g.Name, name) }); i >= 0 {
				return games[i], nil
			}
		}
	}
	return nil, syntax("%s does not say which game it is of, as a position such as linksix/1 ... does", text.Quote(strings.TrimSpace(clean)))
}

// Parse reads a position of any game.
func Parse(position string) (State, error) {
	g, err := Detect(position)
	if err != nil {
		return State{}, err
	}
	return g.Parse(position)
}

// String returns the name that [Find] knows the variant by.
func (v Variant) String() string {
	if v.Name == v.Game.Variants[0].Name {
		return v.Game.Name
	}
	return cmp.Or(v.alias, v.Game.Name+":"+v.Name)
}

// Start returns the variant's start, with more settings laid over its own.
func (v Variant) Start(more Settings) (State, error) {
	all := Settings{}
	for _, layer := range []Settings{v.Settings, more} {
		named, err := v.Game.Canonical(layer)
		if err != nil {
			return State{}, err
		}
		maps.Copy(all, named)
	}
	return v.Game.rules.start(all)
}

// Parse reads a position of the game.
func (g *Game) Parse(position string) (State, error) { return g.rules.position(position) }

// ParseMove reads a move of the game.
func (g *Game) ParseMove(move string) (Move, error) { return g.rules.move(move) }

// ParseRecord reads a record, as text or JSON. The dialect is one of Dialects,
// or empty for Parlor's own notation.
func (g *Game) ParseRecord(record, dialect string) (*Record, error) {
	return g.rules.record(record, dialect)
}

// Format writes a record as [Game.ParseRecord] reads it, with a final newline.
func (g *Game) Format(r *Record, dialect string) (string, error) {
	written, err := g.rules.format(r, dialect)
	if err != nil {
		return "", err
	}
	return written + "\n", nil
}

// fold returns the form in which names are compared.
func fold(name string) string {
	if clean, err := text.Word(name); err == nil {
		name = clean
	}
	return strings.Map(func(r rune) rune {
		if r == ' ' || r == '-' || r == '_' {
			return -1
		}
		return r
	}, name)
}

// choices lists names as "a, b or c".
func choices[T any](items []T, name func(T) string) string {
	var list strings.Builder
	for i, item := range items {
		switch i {
		case 0:
		case len(items) - 1:
			list.WriteString(" or ")
		default:
			list.WriteString(", ")
		}
		list.WriteString(name(item))
	}
	return list.String()
}

func syntax(format string, args ...any) error {
	return fmt.Errorf("%w: %s", board.ErrSyntax, fmt.Sprintf(format, args...))
}
