package notation

import (
	"fmt"
	"slices"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/text"
)

// version is the format that positions are written in.
const version = "1"

// maxFields is far more than any game has.
const maxFields = 64

// Fields are the key=value pairs of a position, in lower case. The getters
// return zero values after a fault, and Err reports the first one, so a parser
// reads every field and checks once.
type Fields struct {
	unread []field
	err    error
}

type field struct{ key, value string }

// ReadFields splits a position of the game. Its fields may come in any order,
// over several lines, and below a title. An equals sign in a value means a
// missing space, except in the fields named by withEquals.
func ReadFields(game, position string, withEquals ...string) *Fields {
	f := new(Fields)
	words, err := positionWords(game, position)
	f.err = err
	if err != nil {
		return f
	}
	for _, word := range words {
		key, value, ok := strings.Cut(strings.TrimRight(word, ",;"), "=")
		switch {
		case !ok || key == "":
			f.fail(Syntax("%s is not a key=value field", text.Quote(word)))
		case value == "" || strings.Contains(value, "=") && !slices.Contains(withEquals, key):
			f.fail(Syntax("the field %s needs one value (%s for an empty list), and a space after it", text.Quote(key), None))
		case f.Has(key):
			f.fail(Syntax("the field %s is given twice", text.Quote(key)))
		}
		f.unread = append(f.unread, field{key, value})
	}
	return f
}

// positionWords returns the words that follow the header.
func positionWords(game, position string) ([]string, error) {
	clean, err := text.Clean(position)
	if err != nil {
		return nil, err
	}
	var words []string
	for _, line := range text.Lines(clean) {
		if words == nil && !isPosition(line) && text.IsTitle(line) {
			continue
		}
		for word := range strings.FieldsSeq(text.Tighten(strings.ToLower(strings.Trim(line, padding)), "=,/")) {
			words = append(words, word)
			if len(words) > maxFields {
				return nil, Syntax("a position has at most %d fields", maxFields)
			}
		}
	}
	if len(words) == 0 || !isPosition(words[0]) {
		return nil, Syntax("a position starts with %s/%s, and this is %s", game, version, text.Quote(strings.TrimSpace(clean)))
	}
	switch name, format, _ := strings.Cut(words[0], "/"); {
	case name != game:
		return nil, Syntax("this is a position of %s, not of %s", text.Quote(name), game)
	case format != version:
		return nil, Syntax("%s is not a format that this release reads: it reads %s/%s", text.Quote(words[0]), game, version)
	}
	return words[1:], nil
}

// padding is what a spreadsheet or a string literal leaves around a line.
const padding = " \"'`,;"

func (f *Fields) fail(err error) {
	if f.err == nil {
		f.err = err
	}
}

// Fail records a fault in a field's value, unless there is an earlier one.
func (f *Fields) Fail(key string, err error) { f.fail(fmt.Errorf("field %s: %w", key, err)) }

// Err returns the first fault, or else names a field that nothing has read.
func (f *Fields) Err() error {
	if f.err == nil && len(f.unread) > 0 {
		return Syntax("the position has an unknown field, %s", text.Quote(f.unread[0].key))
	}
	return f.err
}

func (f *Fields) index(key string) int {
	return slices.IndexFunc(f.unread, func(candidate field) bool { return candidate.key == key })
}

// Has reports whether an optional field is there and still unread.
func (f *Fields) Has(key string) bool { return f.index(key) >= 0 }

// Get reads a required field with a parser, whose errors should be ErrSyntax.
func Get[T any](f *Fields, key string, parse func(string) (T, error)) T {
	var zero T
	i := f.index(key)
	if i < 0 {
		f.fail(Syntax("the position lacks the field %s", key))
	}
	if f.err != nil {
		return zero
	}
	value, err := parse(f.unread[i].value)
	// Fields are mostly read in the order written, and then nothing has to move.
	copy(f.unread[1:], f.unread[:i])
	f.unread = f.unread[1:]
	if err != nil {
		f.Fail(key, err)
		return zero
	}
	return value
}

// Size reads the field size=WIDTHxHEIGHT. Neither side is 0, which a Config
// would take for its default.
func (f *Fields) Size() (width, height int) {
	size := Get(f, "size", func(value string) (board.Cell, error) {
		before, after, _ := strings.Cut(strings.Replace(value, "×", "x", 1), "x")
		width, widthOK := text.Natural(before)
		height, heightOK := text.Natural(after)
		if !widthOK || !heightOK {
			return board.Cell{}, Syntax("%s is not a size such as 9x9", text.Quote(value))
		}
		if width == 0 || height == 0 {
			return board.Cell{}, Impossible("a board cannot be %s", value)
		}
		return board.Cell{Col: width, Row: height}, nil
	})
	return size.Col, size.Row
}
