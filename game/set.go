package game

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/internal/text"
)

// Set is the games that a program knows.
type Set []*Game

// Variants returns every variant of every game.
func (set Set) Variants() (all []Variant) {
	for _, g := range set {
		all = append(all, g.Variants()...)
	}
	return all
}

// Find returns the variant with a name such as quoridor, quoridor:four or
// gridthuselah. Letter case, spaces, dashes and underscores do not matter.
func (set Set) Find(name string) (Variant, error) {
	gameName, variantName, hasVariant := strings.Cut(name, ":")
	key := fold(gameName)
	for _, g := range set {
		i := slices.IndexFunc(g.variants, func(v Variant) bool { return v.Alias != "" && fold(v.Alias) == key })
		if i >= 0 && !hasVariant {
			return g.Variants()[i], nil
		}
		switch {
		case !g.answersTo(key):
		case hasVariant:
			return g.Variant(variantName)
		default:
			return g.Variants()[0], nil
		}
	}
	return Variant{}, syntax("%s is not a game: choose %s", text.Quote(name), choices(set, (*Game).Name))
}

func (g *Game) answersTo(key string) bool {
	return key == g.name || key == fold(g.title) ||
		slices.ContainsFunc(g.aliases, func(alias string) bool { return fold(alias) == key })
}

// Start returns the first position of a game named as on the command line: a
// name as for [Set.Find], and then any settings, as in "quoridor:four walls=3".
// A setting's value runs up to the next one, so it may hold spaces.
func (set Set) Start(words string) (State, error) {
	clean, err := text.Clean(words)
	if err != nil {
		return State{}, err
	}
	parts := []string{""} // the name, and then each setting
	for word := range strings.FieldsSeq(clean) {
		if last := &parts[len(parts)-1]; strings.Contains(word, "=") {
			parts = append(parts, word)
		} else {
			*last = strings.TrimSpace(*last + " " + word)
		}
	}
	v, err := set.Find(parts[0])
	if err != nil {
		return State{}, err
	}
	return v.Game.Start(append(parts[1:], v.Name)...)
}

// Detect returns the game of a position, a record or a save. That is the one of
// its position line, or else the one that a tag such as [Game "quoridor"] names.
// Titles, comments and other tags do not count. It checks nothing else.
func (set Set) Detect(record string) (*Game, error) {
	heading, err := notation.Heading(record)
	if err != nil {
		return nil, err
	}
	if object, ok := (notation.Scanner{}).JSON(record); ok {
		_, start, _ := strings.Cut(strings.ToLower(object), `"start"`)
		heading = []notation.Token{{Kind: notation.Position, Text: strings.TrimLeft(start, ": \n")}}
	}
	if g := cmp.Or(set.ofPosition(heading), set.ofTag(heading)); g != nil {
		return g, nil
	}
	example := "name"
	if len(set) > 0 {
		example = set[0].name
	}
	clean, _ := text.Clean(record) // Heading has refused what Clean would
	return nil, syntax("%s does not say which game it is of, as a position such as %s/1 ... does",
		text.Quote(strings.TrimSpace(clean)), example)
}

func (set Set) ofPosition(heading []notation.Token) *Game {
	for i, t := range heading {
		name := ""
		switch {
		case t.Kind == notation.Position && notation.IsFEN(t.Text):
			return set.reading(t.Text)
		case t.Kind == notation.Position, t.Kind == notation.Title && strings.Contains(t.Text, "/1 "):
			name, _, _ = strings.Cut(strings.TrimLeft(t.Text, " \"'`,;"), "/")
		case t.Kind == notation.Move && t.Gap == "/" && t.Text == "1":
			name = heading[i-1].Text // a position after other words, as on a command line
		}
		if i := slices.IndexFunc(set, func(g *Game) bool { return strings.EqualFold(g.name, name) }); i >= 0 {
			return set[i]
		}
	}
	return nil
}

// reading returns the first game that reads a position which names none.
func (set Set) reading(position string) *Game {
	for _, g := range set {
		if _, err := g.Parse(position); err == nil || errors.Is(err, board.ErrInvalid) {
			return g
		}
	}
	return nil
}

func (set Set) ofTag(heading []notation.Token) *Game {
	for _, t := range heading {
		if t.Kind != notation.Tag || !strings.EqualFold(t.Key, "Game") && t.Key != notation.KeyGame {
			continue
		}
		name, _, _ := strings.Cut(t.Text, ":")
		if v, err := set.Find(name); err == nil {
			return v.Game
		}
	}
	return nil
}

// Parse reads a position of any game in the set.
func (set Set) Parse(position string) (State, error) {
	g, err := set.Detect(position)
	if err != nil {
		return State{}, err
	}
	return g.Parse(position)
}
