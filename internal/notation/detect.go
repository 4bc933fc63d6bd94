package notation

import (
	"slices"
	"strings"

	"github.com/go-parlor/parlor/internal/text"
)

// JSON returns a record's JSON without the titles and notes around it, if that is what the text holds.
func (c Scanner) JSON(record string) (object string, ok bool) {
	if !strings.Contains(record, "{") && !strings.Contains(record, "｛") {
		return "", false
	}
	clean, _ := text.Clean(record) // Scan reports the error
	var out strings.Builder
	for _, line := range text.Lines(clean) {
		switch {
		case out.Len() > 0:
			out.WriteString("\n" + line)
		case line[0] == '{':
			out.WriteString(line)
		case isPosition(line) || !isTitle(line, c.Keywords):
			return "", false
		}
	}
	rest, quoted := strings.CutPrefix(strings.TrimSpace(strings.TrimPrefix(out.String(), "{")), `"`)
	// A comment may start with a quotation too.
	key, rest, _ := strings.Cut(rest, `"`)
	isKey := strings.HasPrefix(strings.TrimSpace(rest), ":") || key == "start" || key == "moves"
	return out.String(), quoted && (isKey || !strings.Contains(rest, "}"))
}

// Heading returns a record's tokens down to the line of its first move, or of its first fault.
func Heading(record string) ([]Token, error) {
	decoded, clean, err := text.Decode(record)
	s := scan{rest: decoded, clean: clean}
	for s.rest != "" && s.err == nil && s.lastMove == "" {
		s.scanLine(s.nextLine())
	}
	return s.withTaggedPosition(), err
}

// withTaggedPosition gives a record with no position line that of its FEN tag, as in PGN.
func (s *scan) withTaggedPosition() []Token {
	if s.position != "" {
		return s.tokens
	}
	for i, t := range s.tokens {
		if t.Kind == Move {
			break
		}
		if t.Kind == Tag && strings.EqualFold(t.Key, "FEN") && isAnyPosition(text.Plain(t.Text)) {
			return slices.Insert(s.tokens, i+1, Token{Kind: Position, Line: t.Line, Text: text.Plain(t.Text)})
		}
	}
	return s.tokens
}

// isAnyPosition reports whether a line of a record is a position, in either form.
func isAnyPosition(line string) bool { return isPosition(line) || IsFEN(line) }

// isPosition reports whether a line starts with a header such as quoridor/1.
func isPosition(line string) bool {
	const letters = "abcdefghijklmnopqrstuvwxyz"
	first, _, _ := strings.Cut(strings.Trim(line, padding), " ")
	name, format, _ := strings.Cut(first, "/")
	if !isNumber(format) {
		return false
	}
	name = strings.ToLower(name)
	afterLetters := strings.TrimLeft(name, letters)
	stem := len(name) - len(afterLetters)
	switch {
	case stem >= 4 && afterLetters == "":
		return true
	case stem < 2 || format != version || strings.Trim(afterLetters, letters+"0123456789") != "":
		return false
	}
	// A name such as nim or connect4, unless this is a title such as "Jan/1 club night".
	return !text.IsTitle(line)
}

// IsFEN reports whether a line is a position string of five fields, such as
// "c3g6 / b5 / e3 f7 / 8 9 / 2". It ends in bare numbers, so it is no list of moves.
func IsFEN(line string) bool {
	if strings.Count(line, "/") != 4 {
		return false
	}
	fields := strings.Split(strings.Trim(line, padding), "/")
	counts := strings.Fields(strings.ReplaceAll(fields[3], ",", " "))
	endsInNumbers := len(counts) >= 2 && isNumber(counts[0]) && isNumber(strings.TrimSpace(fields[4]))
	return endsInNumbers && text.MayBeMove(fields[2]) && !text.IsTitle(line)
}
