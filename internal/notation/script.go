package notation

import (
	"fmt"
	"strings"

	"github.com/go-parlor/parlor/internal/text"
)

// Script is a record taken apart, before any move is read.
type Script struct {
	Position string // empty if the game starts as usual
	Words    []Word
}

// Word is the text of one move, as it was written.
type Word struct {
	Text string
	Gap  string // what parts it from the word before on its line; empty after a line break or a move number
	Line int
}

// separators part one move from the next. Quotes and square brackets are among
// them so that a list copied from a program reads as it is.
const separators = " ,;/|\"'`[]"

// Scan takes a record apart: any titles, an optional position line, then moves
// among comments and move numbers. The keywords are the words in the game's
// moves, such as "pass", which no title may resemble.
func Scan(record string, keywords ...string) (Script, error) {
	clean, err := text.Clean(record)
	if err != nil {
		return Script{}, err
	}
	var (
		s     Script
		title string
	)
	for number, line := range text.Lines(clean) {
		atTop := s.Position == "" && len(s.Words) == 0
		switch {
		case atTop && isPosition(line):
			s.Position = line
		case isPosition(line):
			return Script{}, fmt.Errorf("line %d: %w", number, Syntax("a record has one position, above its moves"))
		case len(s.Words) == 0 && isTitle(line, keywords):
			title = line
		default:
			s.scanLine(number, text.Tighten(line, "=>"))
			if len(s.Words) > 0 {
				title = ""
			}
		}
		if s.Position == line {
			title = ""
		}
	}
	if title != "" {
		return Script{}, Syntax("%s is neither a move nor a title with a game below it", text.Quote(title))
	}
	s.Words = withoutRowNumbers(s.Words)
	return s, nil
}

func isTitle(line string, keywords []string) bool {
	first, _, _ := strings.Cut(line, " ")
	_, numbered := cutMoveNumber(first)
	isDate := strings.Count(strings.TrimRight(first, "."), ".") == 2
	return (!numbered || isDate) && text.IsTitle(line, keywords...)
}

func (s *Script) scanLine(number int, line string) {
	afterWord := false
	for {
		rest := strings.TrimLeft(line, separators)
		if rest == "" {
			return
		}
		gap, end := line[:len(line)-len(rest)], strings.IndexAny(rest, separators)
		if end < 0 {
			end = len(rest)
		}
		line = rest[end:]
		word, numbered := cutMoveNumber(rest[:end])
		if numbered || !afterWord {
			gap = ""
		}
		word = strings.Trim(word, ".")
		if afterWord = word != ""; afterWord {
			s.Words = append(s.Words, Word{Text: word, Gap: gap, Line: number})
		}
	}
}

// withoutRowNumbers drops a table's first column. It must count 1, 2, 3 down
// every line, with moves beside it: any other bare number may be a mistyped move.
func withoutRowNumbers(words []Word) []Word {
	startsLine := func(i int) bool { return i == 0 || i == len(words) || words[i].Line != words[i-1].Line }
	rows := 0
	for i, word := range words {
		if !startsLine(i) {
			continue
		}
		rows++
		if n, _ := text.Natural(word.Text); n != rows || startsLine(i+1) {
			return words
		}
	}
	if rows < 2 {
		return words
	}
	kept := make([]Word, 0, len(words)-rows)
	for i, word := range words {
		if startsLine(i) {
			continue
		}
		if startsLine(i - 1) {
			word.Gap = ""
		}
		kept = append(kept, word)
	}
	return kept
}

// cutMoveNumber removes a leading 1., 1), (1), 1:, 1... or 15b. from a word.
func cutMoveNumber(word string) (rest string, found bool) {
	digits := strings.TrimPrefix(word, "(")
	rest = strings.TrimLeft(digits, "0123456789")
	if len(rest) == len(digits) {
		return word, false
	}
	if len(rest) >= 2 && rest[1] == '.' && strings.ContainsRune("abAB", rune(rest[0])) {
		rest = rest[1:]
	}
	if rest == "" || !strings.ContainsRune(".):", rune(rest[0])) {
		return word, false
	}
	return strings.TrimLeft(rest, ".):"), true
}
