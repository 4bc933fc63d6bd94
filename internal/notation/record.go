package notation

import (
	"errors"
	"fmt"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/text"
)

// Reader reads the records of one game.
type Reader[S board.State[S, M], M comparable] struct {
	Start     S // of a record with no position line
	Parse     func(string) (S, error)
	ParseMove func(string) (M, error)
	Keywords  []string // as for a Scanner

	// MoveIn, if set, takes the place of ParseMove, for moves that are known by their position.
	MoveIn func(S, string) (M, error)

	// Take, if set, is for games in which a move can be several words. It is
	// given the position and the words left, at least one, and returns how many
	// of them, at least one, make the next move when joined by commas.
	Take func(s S, words []Token) (int, error)
}

// Read reads the main line of a record as people type it, or its JSON. An error
// holds a *board.ParseError, and names the move's line, number and text.
func (r Reader[S, M]) Read(record string) (*board.Record[S, M], error) {
	scanner := Scanner{Keywords: r.Keywords}
	if r.MoveIn != nil {
		scanner.IsMove = r.firstMoves()
	}
	if object, ok := scanner.JSON(record); ok {
		loaded := new(board.Record[S, M])
		if err := loaded.UnmarshalJSON([]byte(object)); err != nil {
			return nil, err
		}
		return loaded, nil
	}
	tokens, err := scanner.Scan(nil, record)
	if err != nil {
		return nil, err
	}
	return r.replay(tokens)
}

// firstMoves returns a Scanner's IsMove, which parses a position only once.
func (r Reader[S, M]) firstMoves() func(position, word string) bool {
	start, parsed := r.Start, ""
	return func(position, word string) bool {
		if position != parsed {
			if s, err := r.Parse(position); err == nil {
				start = s
			}
			parsed = position
		}
		_, err := r.MoveIn(start, word)
		return err == nil
	}
}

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

// mainLine returns the position, if any, and the moves and endings outside all variations.
func mainLine(tokens []Token) (position Token, words []Token) {
	words = tokens[:0]
	depth := 0
	for _, t := range tokens {
		switch {
		case t.Kind == Position:
			position = t
		case t.Kind == Open:
			depth++
		case t.Kind == Close:
			depth--
		case depth == 0 && (t.Kind == Move || isEnd(t)):
			words = append(words, t)
		}
	}
	return position, words
}

func (r Reader[S, M]) replay(tokens []Token) (*board.Record[S, M], error) {
	start := r.Start
	position, words := mainLine(tokens)
	if position.Text != "" {
		var err error
		if start, err = r.Parse(position.Text); err != nil {
			return nil, Locate(board.ParseError{Line: position.Line, Err: err})
		}
	}
	record := board.NewRecord(start)
	for len(words) > 0 {
		move, taken, err := r.play(record, words)
		switch {
		case err == nil:
			words = words[taken:]
		case isEnd(words[0]):
			if err := checkEnding(words, record.Len()); err != nil {
				return nil, err
			}
			return record, nil
		default:
			if record.Len() == 0 && errors.Is(err, board.ErrSyntax) && text.IsTitle(words[0].Text) {
				err = fmt.Errorf("%w; %s", err, text.TitleHint)
			}
			return nil, &board.ParseError{Line: words[0].Line, Move: record.Len() + 1, Text: move, Err: err}
		}
	}
	return record, nil
}

// checkEnding refuses a move among the words that end a game.
func checkEnding(words []Token, played int) error {
	for _, word := range words {
		if word.Kind == Move {
			return &board.ParseError{Line: word.Line, Move: played + 1, Text: word.Text, Err: ErrAfterEnd}
		}
	}
	return nil
}

// play plays the move that the words start with, and returns its text and its
// length in words.
func (r Reader[S, M]) play(record *board.Record[S, M], words []Token) (move string, taken int, err error) {
	move, taken = words[0].Text, 1
	if r.Take != nil {
		if taken, err = r.Take(record.State(), words); err != nil {
			return move, 0, err
		}
		move = JoinWords(words[:taken])
	}
	var m M
	if r.MoveIn != nil {
		m, err = r.MoveIn(record.State(), move)
	} else {
		m, err = r.ParseMove(move)
	}
	if err != nil {
		return move, 0, err
	}
	return move, taken, record.Play(m)
}

// JoinWords returns the words with commas between them.
func JoinWords(words []Token) string {
	texts := make([]string, len(words))
	for i, word := range words {
		texts[i] = word.Text
	}
	return strings.Join(texts, ",")
}
