package notation

import (
	"slices"
	"strings"

	"github.com/go-parlor/parlor/internal/text"
)

// heading is what a scan knows of the lines above the first move.
type heading struct {
	title    *Token // the last title, until a game is found below it
	endings  []int  // the lines, such as "Resigned", that are titles if a game follows
	unclosed bool   // no } below can end a comment
}

// scanHeading reads a line above the first move, where prose is a title.
func (s *scan) scanHeading(line string) {
	line = s.scanLeaders(line)
	content, note := s.cutNote(line)
	isProse := content != "" && (s.isTitle(content) || len(line) < len(s.whole) && s.endsTitle(content))
	if label, rest, ok := s.cutLabel(content); ok {
		s.addTitle(label)
		_, line, _ = strings.Cut(line, ":")
		content, isProse = rest, isProse && !s.startsWithNumberedMove(rest)
	}
	switch {
	case content == "":
		s.addNote(note)
	case isProse && s.isEnding(line):
		s.endings = append(s.endings, s.line)
		s.scanMoves(line)
	case isProse:
		s.addTitle(content)
		s.addNote(note)
	case isAnyPosition(content):
		s.addPosition(content)
		s.addNote(note)
	default:
		s.scanMoves(line)
	}
}

// scanLeaders reads the tags and comments that a line starts with, and returns the rest.
func (s *scan) scanLeaders(line string) string {
	for s.err == nil {
		rest := strings.TrimLeft(line, " \t\u00a0\ufeff")
		if tag, after, ok := s.cutTag(rest); ok {
			s.tokens = append(s.tokens, tag)
			line = after
			continue
		}
		if !strings.HasPrefix(rest, "{") || !s.opensComment(rest) {
			return line
		}
		line = s.scanComment(rest[1:])
	}
	return ""
}

// opensComment tells a comment from a title that merely starts with a brace.
// A } in a note or below a position does not close the latter.
func (s *scan) opensComment(line string) bool {
	if strings.Contains(line, "}") {
		return true
	}
	if !s.unclosed {
		below, _, closed := strings.Cut(s.rest, "}")
		s.unclosed = !closed
		for inner := range strings.SplitSeq(below, "\n") {
			content, _ := s.cutNote(inner)
			s.unclosed = s.unclosed || isAnyPosition(content)
		}
		last := strings.TrimSpace(below[strings.LastIndexByte(below, '\n')+1:])
		s.unclosed = s.unclosed || strings.Contains(last+" ", "# ") || strings.HasPrefix(last, "#")
	}
	if !s.unclosed {
		return true
	}
	content, _ := s.cutNote(line)
	return !s.isTitle(content) && !s.endsTitle(content)
}

// endsTitle reports whether the whole line is prose, though what follows its
// tags and comments is too short to tell, as in "{Friday} A v B".
func (s *scan) endsTitle(rest string) bool {
	content, _ := s.cutNote(s.whole)
	return strings.HasSuffix(content, rest) && !s.startsWithNumberedMove(rest) && !s.startsWithMove(rest) && s.isTitle(content)
}

func (s *scan) startsWithNumberedMove(line string) bool {
	rest, numbered := cutMoveNumber(line)
	return numbered && s.startsWithMove(rest)
}

func (s *scan) startsWithMove(line string) bool {
	if s.IsMove == nil {
		return false
	}
	line = strings.TrimLeft(line, separators)
	return s.IsMove(s.position, strings.TrimRight(line[:wordLength(line)], "!?."))
}

func (s *scan) isTitle(line string) bool {
	return isTitle(line, s.Keywords) && !s.startsWithMove(line)
}

func isTitle(line string, keywords []string) bool {
	first, _, _ := strings.Cut(line, " ")
	_, numbered := cutMoveNumber(first)
	isDate := strings.Count(strings.TrimRight(first, "."), ".") == 2
	return (!numbered || isDate) && text.IsTitle(line, keywords...)
}

// cutLabel splits a line such as "Game 2: e2 e8", unless all of it is a title.
func (s *scan) cutLabel(line string) (label, rest string, ok bool) {
	label, rest, ok = strings.Cut(line, ":")
	if !ok || strings.ContainsAny(label, "{[") {
		return "", "", false
	}
	rest = strings.TrimSpace(rest)
	hasMoves := !s.isTitle(line) || s.startsWithNumberedMove(rest)
	// Doubled, since before a colon one short word will do, as in "PGN:".
	return label + ":", rest, hasMoves && s.isTitle(label+" "+label)
}

// isEnding reports whether a line ends a game, and has no move.
func (s *scan) isEnding(line string) bool {
	trial := scan{Scanner: s.Scanner, clean: s.clean, line: s.line}
	trial.scanMoves(line)
	return trial.err == nil && trial.lastMove == "" && len(trial.open) == 0 && slices.ContainsFunc(trial.tokens, isEnd)
}

func isEnd(t Token) bool { return t.Kind == Result || t.Kind == Resign }

func (s *scan) addTitle(title string) {
	s.add(Title, title)
	s.title = &Token{Kind: Title, Line: s.line, Text: title}
}

// endHeading is called at the position and at the first move.
func (s *scan) endHeading() {
	for i := len(s.tokens) - 1; i >= 0 && len(s.endings) > 0; i-- {
		t := &s.tokens[i]
		if _, found := slices.BinarySearch(s.endings, t.Line); found && t.Kind != Note && t.Kind != Comment && t.Kind != Tag {
			t.Kind = Title
		}
	}
	s.title, s.endings = nil, nil
}
