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
	Keywords  []string // as for Scan

	// MoveIn, if set, takes the place of ParseMove, for moves that are known by their position.
	MoveIn func(S, string) (M, error)

	// Take, if set, is for games in which a move can be several words. It is
	// given the position and the words left, at least one, and returns how many
	// of them, at least one, make the next move when joined by commas.
	Take func(s S, words []Word) (int, error)
}

// Read reads a record as people type it, or its JSON. An error names the
// move's line, number and text.
func (r Reader[S, M]) Read(record string) (*board.Record[S, M], error) {
	clean, err := text.Clean(record)
	if err != nil {
		return nil, err
	}
	if object, ok := findJSON(clean, r.Keywords); ok {
		loaded := new(board.Record[S, M])
		if err := loaded.UnmarshalJSON([]byte(object)); err != nil {
			return nil, err
		}
		return loaded, nil
	}
	script, err := Scan(clean, r.Keywords...)
	if err != nil {
		return nil, err
	}
	return r.replay(script)
}

// findJSON returns a record's JSON without the titles and comments around it.
func findJSON(clean string, keywords []string) (object string, ok bool) {
	var out strings.Builder
	for _, line := range text.Lines(clean) {
		switch {
		case out.Len() > 0:
			out.WriteString("\n" + line)
		case line[0] == '{':
			out.WriteString(line)
		case !isTitle(line, keywords):
			return "", false
		}
	}
	rest := strings.TrimPrefix(out.String(), "{")
	return out.String(), strings.HasPrefix(strings.TrimSpace(rest), `"`)
}

func (r Reader[S, M]) replay(script Script) (*board.Record[S, M], error) {
	start := r.Start
	if script.Position != "" {
		var err error
		if start, err = r.Parse(script.Position); err != nil {
			return nil, err
		}
	}
	record := board.NewRecord(start)
	for words := script.Words; len(words) > 0; {
		move, taken, err := r.play(record, words)
		if err != nil {
			err = fmt.Errorf("line %d, move %d %s: %w", words[0].Line, record.Len()+1, text.Quote(move), err)
			if record.Len() == 0 && errors.Is(err, board.ErrSyntax) && text.IsTitle(words[0].Text) {
				err = fmt.Errorf("%w; %s", err, text.TitleHint)
			}
			return nil, err
		}
		words = words[taken:]
	}
	return record, nil
}

// play plays the move that the words start with, and returns its text and its
// length in words.
func (r Reader[S, M]) play(record *board.Record[S, M], words []Word) (move string, taken int, err error) {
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
func JoinWords(words []Word) string {
	texts := make([]string, len(words))
	for i, word := range words {
		texts[i] = word.Text
	}
	return strings.Join(texts, ",")
}
