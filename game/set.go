package game

import (
	"slices"
	"strings"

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
		if i := slices.IndexFunc(g.variants, func(v Variant) bool { return v.Alias != "" && fold(v.Alias) == key }); i >= 0 && !hasVariant {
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
	return key == g.name || key == fold(g.title) || slices.ContainsFunc(g.aliases, func(alias string) bool { return fold(alias) == key })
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

// Detect returns the game of a position, or of a record that has a position line.
func (set Set) Detect(record string) (*Game, error) {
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
			if i := slices.IndexFunc(set, func(g *Game) bool { return strings.EqualFold(g.name, name) }); i >= 0 {
				return set[i], nil
			}
		}
	}
	example := "name"
	if len(set) > 0 {
		example = set[0].name
	}
	return nil, syntax("%s does not say which game it is of, as a position such as %s/1 ... does", text.Quote(strings.TrimSpace(clean)), example)
}

// Parse reads a position of any game in the set.
func (set Set) Parse(position string) (State, error) {
	g, err := set.Detect(position)
	if err != nil {
		return State{}, err
	}
	return g.Parse(position)
}
