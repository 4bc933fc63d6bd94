package game

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/go-parlor/parlor/internal/text"
)

// Settings are values by name, as people type them: {"size": "5x5", "walls": "3"}.
// In a name, letter case, dashes and underscores do not matter, so hand-size is
// HandSize.
//
// The methods that read a value are for Spec.Start, whose settings have been
// checked and have the names that the Spec lists. They give zero for one that is absent.
type Settings map[string]string

// Has reports whether the setting was given or has a default.
func (s Settings) Has(name string) bool {
	_, given := s[name]
	return given
}

// Number reads a setting of [KindNumber].
func (s Settings) Number(name string) int {
	n, _ := number(s[name])
	return n
}

// Numbers reads a setting of [KindNumbers].
func (s Settings) Numbers(name string) []int {
	list, _ := numbers(s[name])
	return list
}

// Truth reads a setting of [KindTruth].
func (s Settings) Truth(name string) bool {
	on, _ := truth(s[name])
	return on
}

// Size reads a setting of [KindSize].
func (s Settings) Size(name string) (width, height int) {
	width, height, _ = size(s[name])
	return width, height
}

// Setting returns the game's setting with a name, if there is one.
func (g *Game) Setting(name string) (Setting, bool) {
	key := fold(name)
	for _, s := range g.settings {
		if key != "" && (key == fold(s.Name) || key == fold(s.Alias)) {
			return s, true
		}
	}
	return Setting{}, false
}

// Canonical returns settings under the names that the game lists. A name that
// is unknown, or is given in two spellings, is an error.
func (g *Game) Canonical(settings Settings) (Settings, error) {
	named := Settings{}
	for _, name := range slices.Sorted(maps.Keys(settings)) {
		s, known := g.Setting(name)
		if !known {
			return nil, syntax("%s has no setting %s: it has %s",
				g.name, text.Quote(name), choices(g.settings, func(s Setting) string { return s.Name }))
		}
		if _, twice := named[s.Name]; twice {
			return nil, syntax("the setting %s is given twice", s.Name)
		}
		named[s.Name] = settings[name]
	}
	return named, nil
}

// ParseSettings reads a JSON object, such as the JSON of a game's Config. A
// null leaves its setting at the default.
func ParseSettings(object string) (Settings, error) {
	clean, err := text.Clean(object)
	if err != nil {
		return nil, err
	}
	var fields map[string]json.RawMessage
	err = json.Unmarshal([]byte(clean), &fields)
	if bad, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, syntax("line %d of the settings' JSON: %v", 1+strings.Count(clean[:max(bad.Offset-1, 0)], "\n"), bad)
	} else if err != nil {
		return nil, syntax(`settings are a JSON object such as {"size": "5x5"}, and this is %s`, text.Quote(clean))
	}
	settings := Settings{}
	for name, value := range fields {
		if !bytes.Equal(value, []byte("null")) {
			settings[name] = typed(value)
		}
	}
	return settings, nil
}

// UnmarshalJSON reads settings as [ParseSettings] does.
func (s *Settings) UnmarshalJSON(data []byte) error { return text.Unmarshal(s, data, ParseSettings) }

// typed returns a JSON value as it would be typed: a list has commas between its items.
func typed(value json.RawMessage) string {
	items := []json.RawMessage{value}
	if value[0] == '[' {
		items = nil
		_ = json.Unmarshal(value, &items) // it was read as part of its object
	}
	words := make([]string, len(items))
	for i, item := range items {
		if item[0] != '"' || json.Unmarshal(item, &words[i]) != nil {
			words[i] = string(item)
		}
	}
	return strings.Join(words, ",")
}
