package accordion

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/internal/text"
)

// solvitaireWords returns the cards in a deal file of Solvitaire's, from left to
// right, and reports whether the text is one.
func solvitaireWords(clean string) (words []notation.Token, found bool, err error) {
	object, found := notation.Scanner{}.JSON(clean)
	if !found {
		return nil, false, nil
	}
	var piles map[string]json.RawMessage
	if err := json.Unmarshal([]byte(object), &piles); err != nil {
		// A brace that is no JSON may still be a title's, above a plain list.
		first, _, _ := strings.Cut(object, "\n")
		isTitle := text.IsTitle(first) && !strings.Contains(first, `"`+gameName+`"`)
		return nil, !isTitle, notation.Syntax("a deal's JSON: %.100s", err.Error())
	}
	var cards []string
	if json.Unmarshal(piles[gameName], &cards) != nil {
		return nil, true, notation.Syntax(`a deal's JSON is {"accordion": ["5C", "7H", ...]}`)
	}
	for _, key := range slices.Sorted(maps.Keys(piles)) {
		if key != gameName && strings.HasPrefix(string(piles[key]), "[") && strings.Contains(string(piles[key]), `"`) {
			return nil, true, notation.Syntax("the deal also has cards in %s, which Accordion has no place for", text.Quote(key))
		}
	}
	line, rest := 1, clean
	for _, card := range cards[:min(len(cards), fullDeck+1)] { // among more, one is repeated
		if before, after, ok := strings.Cut(rest, `"`+card+`"`); ok {
			line, rest = line+strings.Count(before, "\n"), after
		}
		if _, err := ParseCard(card); err != nil {
			return nil, true, mistyped(notation.Token{Line: line, Text: card}, len(words))
		}
		words = append(words, notation.Token{Line: line, Text: strings.TrimSpace(card)})
	}
	return words, true, nil
}
