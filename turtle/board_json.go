package turtle

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/go-parlor/parlor/internal/notation"
)

// MarshalJSON writes the board's fields. A board that fails [Board.Validate]
// would not read back, and gives that error.
func (b Board) MarshalJSON() ([]byte, error) {
	if err := b.Validate(); err != nil {
		return nil, err
	}
	type fields Board // without this method
	return json.Marshal(fields(b))
}

// UnmarshalJSON reads a board as [ParseBoard] does, so an unknown or missing
// field is an error. It also takes a string that holds the text form.
func (b *Board) UnmarshalJSON(data []byte) error {
	file := string(data)
	if file == "null" {
		return nil
	}
	if strings.HasPrefix(file, `"`) {
		if err := json.Unmarshal(data, &file); err != nil {
			return notation.Syntax("%v", err)
		}
	}
	parsed, err := ParseBoard(file)
	if err == nil {
		*b = *parsed
	}
	return err
}

// blankRemarks empties the lines that are comments or code fences, which JSON
// does not allow. The other lines keep their numbers.
func blankRemarks(clean string) string {
	lines := strings.Split(clean, "\n")
	for i, line := range lines {
		line = strings.TrimSpace(line)
		if strings.HasPrefix(line, "#") || strings.HasPrefix(line, "//") || strings.HasPrefix(line, "```") {
			lines[i] = ""
		}
	}
	return strings.Join(lines, "\n")
}

// jsonScanner walks well-formed JSON, and knows what line it is on.
type jsonScanner struct {
	*json.Decoder
	file       string
	read, line int
}

func (s *jsonScanner) next() json.Token {
	token, _ := s.Token() // nil at the end
	offset := int(s.InputOffset())
	s.line += strings.Count(s.file[s.read:offset], "\n")
	s.read = offset
	return token
}

// eachValue visits a number or a string, or each one in a list.
func (s *jsonScanner) eachValue(visit func(string) error) error {
	token := s.next()
	isList := token == json.Delim('[')
	if isList {
		token = s.next()
	}
	for ; token != json.Delim(']'); token = s.next() {
		switch token.(type) {
		case json.Number, string:
		default:
			return notation.Syntax("a setting holds numbers or strings, such as 4 or \"jail\"")
		}
		if err := visit(fmt.Sprint(token)); err != nil || !isList {
			return err
		}
	}
	return nil
}

func (r *boardReader) readJSON(clean string) error {
	var fault *json.SyntaxError
	if err := json.Unmarshal([]byte(clean), new(json.RawMessage)); errors.As(err, &fault) {
		before := clean[:max(0, fault.Offset-1)]
		return atLine(1+strings.Count(before, "\n"), notation.Syntax("this is not JSON: %v", err))
	}
	s := &jsonScanner{Decoder: json.NewDecoder(strings.NewReader(clean)), file: clean, line: 1}
	s.UseNumber()
	for s.next(); s.More(); {
		if err := r.readMember(s); err != nil {
			return atLine(s.line, err)
		}
	}
	return nil
}

func (r *boardReader) readMember(s *jsonScanner) error {
	key := fmt.Sprint(s.next())
	line := s.line
	setting, rest := cutSetting(splitWords(key))
	if setting == "" || len(rest) > 0 {
		return unknownSetting(key)
	}
	if setting == settingTiles {
		count := 0
		err := s.eachValue(func(effect string) error {
			count++
			return r.setTile(s.line, count, effect)
		})
		return cmp.Or(err, r.set(line, setting, []string{fmt.Sprint(count)}))
	}
	var values []string
	err := s.eachValue(func(value string) error {
		values = append(values, splitWords(value)...)
		return nil
	})
	return cmp.Or(err, r.set(line, setting, values))
}
