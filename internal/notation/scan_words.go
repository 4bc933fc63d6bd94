package notation

import (
	"cmp"
	"slices"
	"strings"

	"github.com/go-parlor/parlor/internal/text"
)

// separators part one move from the next. Quotes and square brackets are among
// them so that a list copied from a program reads as it is.
const separators = " ,;/|\"'`[]"

func isSeparator(c byte) bool {
	switch c {
	case ' ', ',', ';', '/', '|', '"', '\'', '`', '[', ']':
		return true
	}
	return false
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isNumber(word string) bool {
	_, ok := text.Natural(word)
	return ok
}

func wordLength(line string) int {
	for i := range len(line) {
		if isSeparator(line[i]) {
			return i
		}
	}
	return len(line)
}

// scanWords reads a piece of a line that holds no comment and no tag.
func (s *scan) scanWords(piece string) {
	if piece == "" || piece == " " {
		return
	}
	piece = text.Tighten(strings.TrimSpace(s.plain(piece)), "=>")
	afterMove := false
	for s.err == nil {
		start := 0
		for start < len(piece) && isSeparator(piece[start]) {
			start++
		}
		if start == len(piece) {
			return
		}
		gap := ""
		if afterMove {
			gap = piece[:start]
		}
		piece, afterMove = s.scanWord(piece[start:], gap)
	}
}

// scanWord reads what a piece starts with, and reports whether that is a move or its mark.
func (s *scan) scanWord(piece, gap string) (rest string, isMove bool) {
	if n := s.resultLength(piece); n > 0 {
		if s.wordBack(1) == "result:" {
			s.tokens = s.tokens[:len(s.tokens)-1]
		}
		s.add(Result, piece[:n])
		return piece[n:], false
	}
	rest, numbered := cutMoveNumber(piece)
	switch {
	case piece[0] == '(' && (!numbered || !strings.Contains(piece[:len(piece)-len(rest)], ")")):
		s.openVariation(piece[:max(1, len(piece)-len(rest))])
		if !numbered {
			rest = piece[1:]
		}
		return rest, false
	case piece[0] == ')':
		s.closeVariation()
		return piece[1:], false
	case numbered && !s.closesAfterNumber(piece):
		piece, gap = rest, ""
	}
	end := s.moveLength(piece)
	if word := strings.Trim(piece[:end], "."); word != "" {
		return piece[end:], s.addWord(word, gap)
	}
	return piece[end:], false
}

// moveLength ends a word at a separator or a round bracket, except in a move such as take(3).
func (s *scan) moveLength(piece string) int {
	end := indexBreak(piece)
	name := piece[:end]
	if end == len(piece) || piece[end] != '(' || name == "" || strings.ContainsAny(name, "0123456789=>!?.") ||
		slices.Contains(s.Keywords, strings.ToLower(name)) {
		return end
	}
	closing := end + 1 + indexBreak(piece[end+1:])
	if closing == len(piece) || piece[closing] != ')' {
		return end
	}
	return closing + 1 + indexBreak(piece[closing+1:])
}

func indexBreak(piece string) int {
	for i := range len(piece) {
		if c := piece[i]; isSeparator(c) || c == '(' || c == ')' {
			return i
		}
	}
	return len(piece)
}

// closesAfterNumber reports whether "2)" is a variation's last move, in a game whose moves are numbers.
func (s *scan) closesAfterNumber(piece string) bool {
	return len(s.open) > 0 && isNumber(s.lastMove) && strings.HasPrefix(strings.TrimLeft(piece, "0123456789"), ")")
}

// openVariation keeps the move number that touches the bracket, for isPlainList.
func (s *scan) openVariation(opening string) {
	if len(s.open) == MaxDepth {
		s.err = cmp.Or(s.err, AtLine(s.line, ErrTooDeep))
	}
	s.open = append(s.open, len(s.tokens))
	s.add(Open, opening)
}

func (s *scan) closeVariation() {
	if len(s.open) == 0 && s.fragment {
		s.add(Close, ")")
		return
	}
	if len(s.open) == 0 {
		s.fail(s.line, "this ) closes no variation")
		return
	}
	start := s.open[len(s.open)-1]
	s.open = s.open[:len(s.open)-1]
	// "(resigns)" and "(!?)" are asides, and no variations.
	if inner := s.tokens[start+1:]; len(inner) == 1 && (isEnd(inner[0]) || inner[0].Kind == Mark) {
		s.tokens = slices.Delete(s.tokens, start, start+1)
		return
	}
	s.add(Close, ")")
}

func (s *scan) addWord(word, gap string) (isMove bool) {
	var marks [2]string // as in e2!?$14
	whole := word
	for i := range marks {
		word, marks[i] = cutMark(word)
	}
	if word == "" && s.lastMove == "" { // with no move to judge, it is a mistyped one
		word, marks = whole, [2]string{}
	}
	switch {
	case word == "":
	case isResignation(word):
		s.addResignation(word)
	default:
		if s.lastMove == "" {
			s.endHeading()
		}
		s.lastMove, isMove = word, true
		s.tokens = append(s.tokens, Token{Kind: Move, Line: s.line, Text: word, Gap: gap})
	}
	for _, mark := range []string{marks[1], marks[0]} {
		if mark != "" {
			s.add(Mark, mark)
		}
	}
	return isMove
}

// cutMark removes one mark from the end of a word.
func cutMark(word string) (rest, mark string) {
	if word == "" || word == "?" || strings.HasSuffix(word, "=?") {
		return word, ""
	}
	switch last := word[len(word)-1]; {
	case last == '!' || last == '?':
		rest = strings.TrimRight(word, "!?")
		if len(word)-len(rest) <= len("!?") {
			return rest, word[len(rest):]
		}
	case isDigit(last):
		if i := strings.LastIndexByte(word, '$'); i >= 0 {
			if glyph, ok := text.Natural(word[i+1:]); ok && glyph <= 255 {
				return word[:i], word[i:]
			}
		}
	case last < 'A' || last > 'z':
		for _, sign := range []string{"+-", "-+", "±", "∓", "⩲", "⩱", "∞", "‼", "⁇", "⁉", "⁈"} {
			if rest, ok := strings.CutSuffix(word, sign); ok {
				return rest, sign
			}
		}
	}
	return word, ""
}

func isResignation(word string) bool {
	if first := word[0] | ' '; first != 'r' && first != 'c' && first != 'f' || len(word) < len("cap") || isDigit(word[1]) {
		return false
	}
	switch strings.ToLower(word) {
	case "resign", "resigns", "resigned", "resignation", "cap", "capitulates", "concedes", "forfeit", "forfeits":
		return true
	}
	return false
}

// wordBack returns an earlier token of this line in lower case, if it is a Move.
func (s *scan) wordBack(back int) string {
	if i := len(s.tokens) - back; i >= 0 && s.tokens[i].Kind == Move && s.tokens[i].Line == s.line {
		return strings.ToLower(s.tokens[i].Text)
	}
	return ""
}

// addResignation takes back the words that name the seat, which looked like moves.
func (s *scan) addResignation(word string) {
	seat, words := "", 0
	switch {
	case s.wordBack(1) == "white":
		seat, words = "0", 1
	case s.wordBack(1) == "black":
		seat, words = "1", 1
	case s.wordBack(2) == "seat" && isNumber(s.wordBack(1)):
		seat, words = s.wordBack(1), 2
	}
	s.tokens = append(s.tokens[:len(s.tokens)-words], Token{Kind: Resign, Line: s.line, Text: word, Key: seat})
}

// cutMoveNumber removes a leading 1., 1), (1), 1:, 1... or 15b. from a word.
func cutMoveNumber(word string) (rest string, found bool) {
	digits := strings.TrimPrefix(word, "(")
	n := 0
	for n < len(digits) && isDigit(digits[n]) {
		n++
	}
	rest = digits[n:]
	if n == 0 {
		return word, false
	}
	if len(rest) >= 2 && rest[1] == '.' && strings.ContainsRune("abAB", rune(rest[0])) {
		rest = rest[1:]
	}
	after := rest
	for after != "" && (after[0] == '.' || after[0] == ')' || after[0] == ':') {
		after = after[1:]
	}
	if len(after) == len(rest) {
		return word, false
	}
	return after, true
}

// withoutRowNumbers drops a table's first column. It must count 1, 2, 3 down
// every line, with moves beside it: any other bare number may be a mistyped move.
func withoutRowNumbers(tokens []Token) []Token {
	rows, line, beside := 0, 0, true
	for _, t := range tokens {
		switch {
		case t.Kind != Move && !isEnd(t):
		case t.Line == line:
			beside = true
		case t.Kind == Move:
			rows++
			if n, _ := text.Natural(t.Text); n != rows || !beside {
				return tokens
			}
			line, beside = t.Line, false
		}
	}
	if rows < 2 || !beside {
		return tokens
	}
	kept, afterNumber := tokens[:0], false
	line = 0
	for _, t := range tokens {
		if afterNumber {
			t.Gap = ""
		}
		afterNumber = t.Kind == Move && t.Line != line
		if afterNumber {
			line = t.Line
			continue
		}
		kept = append(kept, t)
	}
	return kept
}
