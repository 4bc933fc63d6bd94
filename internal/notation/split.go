package notation

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/go-parlor/parlor/internal/text"
)

// Part is one game of a file.
type Part struct {
	Text string // for Scanner.Scan, which counts its lines from 1
	Line int    // of the file, on which Text starts
}

// Split yields the games of a file one at a time, and holds only one in memory.
// A game starts on a new line: with a tag or a position below moves, with a
// second position or a repeated tag, or with anything but a comment below a
// result. The notes right above it go with it.
//
// Split checks no game, so a caller may go on past a bad one. An error ends the
// file: it is the reader's own, or a game of more than text.MaxBytes.
func Split(file io.Reader) iter.Seq2[Part, error] {
	return func(yield func(Part, error) bool) {
		lines := bufio.NewScanner(FromUTF16(bufio.NewReader(file)))
		lines.Buffer(nil, text.MaxBytes+1)
		lines.Split(splitLines)
		s := splitter{first: 1}
		for lines.Scan() {
			if part, ok := s.add(lines.Text()); ok && !yield(part, nil) {
				return
			}
			if err := text.CheckSize(len(s.game)); err != nil {
				yield(Part{}, AtLine(s.first, err))
				return
			}
		}
		switch err := lines.Err(); {
		case errors.Is(err, bufio.ErrTooLong):
			yield(Part{}, AtLine(s.first, text.CheckSize(text.MaxBytes+1)))
		case err != nil:
			yield(Part{}, err)
		case s.seen != (seen{}) || len(s.keys) > 0:
			yield(Part{Text: string(s.game), Line: s.first}, nil)
		}
	}
}

type splitter struct {
	game  []byte
	first int // the line on which game starts
	notes int // the length of the notes and titles that game ends with
	keys  map[string]bool
	seen
	tokens []Token
}

// seen is what a game has had so far.
type seen struct {
	position, words, result bool
	moves                   bool // words that are surely no title
	inComment               bool
	depth                   int
}

// add takes the next line, and returns the game above it if it starts another.
func (s *splitter) add(line string) (done Part, ok bool) {
	continued := s.inComment
	tokens := s.scanLine(line)
	isNote := !continued && (len(tokens) == 0 || tokens[0].Kind == Note || s.isTitle(line, tokens[0]))
	if !continued && !isNote && s.startsGame(tokens[0]) {
		end := len(s.game) - s.notes
		done, ok = Part{Text: string(s.game[:end]), Line: s.first}, true
		s.first += strings.Count(done.Text, "\n")
		s.game = slices.Delete(s.game, 0, end)
		s.seen, s.keys = seen{inComment: s.inComment}, nil
	}
	s.game = append(append(s.game, line...), '\n')
	if isNote {
		s.notes += len(line) + 1
		return done, ok
	}
	s.notes = 0
	s.record(tokens)
	return done, ok
}

// isTitle finds prose between games. Elsewhere it may be moves, such as "pass".
func (s *splitter) isTitle(line string, first Token) bool {
	return s.result && first.Kind == Move && !strings.Contains(line, "{") && isTitle(line, nil)
}

// scanLine returns a line's tokens, as far as it has no fault.
func (s *splitter) scanLine(line string) []Token {
	if s.inComment {
		line = "{" + line
	}
	decoded, clean, _ := text.Decode(line)
	// The brace below closes a comment that this line leaves open, and no line is a title.
	lexer := scan{tokens: s.tokens[:0], clean: clean, line: 1, rest: "}", lastMove: "above", fragment: true}
	lexer.scanLine(decoded)
	s.tokens, s.inComment = lexer.tokens, lexer.rest == ""
	return s.tokens
}

func (s *splitter) startsGame(first Token) bool {
	switch first.Kind {
	case Tag:
		return s.moves || s.result || s.keys[first.Key]
	case Position:
		return s.moves || s.result || s.position
	}
	return s.result && first.Kind == Move
}

func (s *splitter) record(tokens []Token) {
	for _, t := range tokens {
		switch t.Kind {
		case Tag:
			if s.keys == nil {
				s.keys = make(map[string]bool)
			}
			s.keys[t.Key] = true
		case Position:
			s.position = true
		case Move:
			s.words = true
			s.moves = s.moves || s.position || text.MayBeMove(t.Text)
			s.result = false // it was a move that looks like one, or the game is faulty
		case Open:
			s.depth++
		case Close:
			s.depth--
		case Result:
			s.result = s.depth <= 0
		}
	}
}

// splitLines is bufio.ScanLines for lines that may also end in a lone \r.
func splitLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	i := bytes.IndexAny(data, "\r\n")
	switch {
	case i < 0 && atEOF && len(data) > 0:
		return len(data), data, nil
	case i < 0, data[i] == '\r' && i+1 == len(data) && !atEOF:
		return 0, nil, nil
	case bytes.HasPrefix(data[i:], []byte("\r\n")):
		return i + 2, data[:i], nil
	}
	return i + 1, data[:i], nil
}

// FromUTF16 returns a file as UTF-8 if it starts as UTF-16 does, and otherwise as it is.
func FromUTF16(file *bufio.Reader) io.Reader {
	start, err := file.Peek(2)
	if err != nil {
		return io.MultiReader(bytes.NewReader(start), failedReader{err})
	}
	if low, ok := text.UTF16(string(start)); ok {
		return &utf16Reader{file: file, low: low}
	}
	return file
}

type failedReader struct{ err error }

func (r failedReader) Read([]byte) (int, error) { return 0, r.err }

type utf16Reader struct {
	file    *bufio.Reader
	low     int // the index of the low byte in each pair
	pair    [2]byte
	pending []byte
}

func (r *utf16Reader) Read(p []byte) (int, error) {
	for len(r.pending) == 0 || len(r.pending) < len(p) && r.file.Buffered() >= utf8.UTFMax {
		char, err := r.unit()
		if err == nil && utf16.IsSurrogate(char) {
			var second rune
			second, err = r.unit()
			char = utf16.DecodeRune(char, second)
		}
		if err != nil {
			return 0, err
		}
		r.pending = utf8.AppendRune(r.pending, char)
	}
	n := copy(p, r.pending)
	r.pending = slices.Delete(r.pending, 0, n)
	return n, nil
}

func (r *utf16Reader) unit() (rune, error) {
	_, err := io.ReadFull(r.file, r.pair[:])
	return rune(r.pair[r.low]) | rune(r.pair[1-r.low])<<8, err
}
