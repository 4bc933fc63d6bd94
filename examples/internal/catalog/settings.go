package catalog

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/go-parlor/parlor/internal/text"
)

// Settings are the fields of a Config by name, with values as people type them:
// {"size": "5x5", "walls": "3"}. In a name, letter case, dashes and underscores
// do not matter, so hand-size is HandSize.
type Settings map[string]string

// Setting describes one of a game's settings.
type Setting struct {
	Name string
	Help string // its values, and the default
	File bool   // whether the value is the text of a file

	alias string
}

// Setting returns the game's setting with a name, if there is one.
func (g *Game) Setting(name string) (Setting, bool) {
	key := fold(name)
	for _, s := range g.Settings {
		if key != "" && (key == fold(s.Name) || key == s.alias) {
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
			return nil, syntax("%s has no setting %s: it has %s", g.Name, text.Quote(name), choices(g.Settings, func(s Setting) string { return s.Name }))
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

// setting is a Setting of the Config C.
type setting[C any] struct {
	Setting
	apply func(c *C, value string) error
}

// field returns a setting whose value is read by parse and stored where at points.
func field[C, V any](name, help string, parse func(string) (V, error), at func(*C) *V) setting[C] {
	return setting[C]{Setting{Name: name, Help: help}, func(c *C, value string) (err error) {
		*at(c), err = parse(value)
		return err
	}}
}

// size returns the setting size=WIDTHxHEIGHT.
func size[C any](help string, at func(*C) (width, height *int)) setting[C] {
	return setting[C]{Setting{Name: "size", Help: help}, func(c *C, value string) error {
		word, _ := text.Word(value)
		across, up, _ := strings.Cut(strings.Replace(word, "×", "x", 1), "x")
		width, height := at(c)
		*width, _ = text.Natural(strings.TrimSpace(across))
		*height, _ = text.Natural(strings.TrimSpace(up))
		if *width == 0 || *height == 0 {
			return syntax("%s is not a size such as 5x5", text.Quote(value))
		}
		return nil
	}}
}

func number(value string) (int, error) {
	word, _ := text.Word(value)
	n, err := strconv.ParseInt(strings.TrimSuffix(word, ".0"), 10, 32) // as Python writes a float
	if err != nil {
		return 0, syntax("%s is not a whole number of up to nine digits", text.Quote(value))
	}
	return int(n), nil
}

func optionalNumber(value string) (*int, error) {
	n, err := number(value)
	return &n, err
}

func numbers(value string) ([]int, error) {
	clean, err := text.Clean(value)
	if err != nil {
		return nil, err
	}
	var list []int
	for word := range strings.FieldsFuncSeq(clean, func(r rune) bool { return strings.ContainsRune(" \n,;/[]", r) }) {
		n, err := number(word)
		if err != nil {
			return nil, err
		}
		list = append(list, n)
	}
	if len(list) == 0 {
		return nil, syntax("the list is empty; leave the setting out for its default")
	}
	return list, nil
}

func truth(value string) (bool, error) {
	switch fold(value) {
	case "true", "yes", "on", "1":
		return true, nil
	case "false", "no", "off", "0":
		return false, nil
	}
	return false, syntax("%s is neither true nor false", text.Quote(value))
}
