package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/text"
)

// Reader reads the records of one game.
type Reader[S board.State[S, M], M comparable] struct {
	Start     S // of a record with no position line
	Parse     func(string) (S, error)
	ParseMove func(string) (M, error)
	Game      string   // as for a Scanner
	Keywords  []string // likewise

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
	scanner := Scanner{Game: r.Game, Keywords: r.Keywords}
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
	start, err := r.StartOf(tokens)
	if err != nil {
		return nil, err
	}
	return r.Replay(start, tokens)
}

// StartOf returns the position among the tokens, or else Start.
func (r Reader[S, M]) StartOf(tokens []Token) (S, error) {
	i := slices.IndexFunc(tokens, func(t Token) bool { return t.Kind == Position })
	if i < 0 {
		return r.Start, nil
	}
	start, err := r.Parse(tokens[i].Text)
	if err != nil {
		return start, Locate(board.ParseError{Line: tokens[i].Line, Err: err})
	}
	return start, nil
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

// Replay plays the main line of the tokens.
func (r Reader[S, M]) Replay(start S, tokens []Token) (*board.Record[S, M], error) {
	words, err := r.mainLine(tokens)
	if err != nil {
		return nil, err
	}
	record, ended := board.NewRecord(start), false
	for len(words) > 0 {
		word := words[0]
		if word.Kind != Move {
			// In some game, 0-1 or {2 3} is a move.
			if ended || r.MoveIn == nil || word.Kind == Tag || !r.playsAsMove(record, word) {
				ended = ended || endsGame(word, start.Players(), record.Len())
			}
			words = words[1:]
			continue
		}
		if ended {
			return nil, &board.ParseError{Line: word.Line, Move: record.Len() + 1, Text: word.Text, Err: ErrAfterEnd}
		}
		move, taken, err := r.play(record, words)
		if err != nil {
			if record.Len() == 0 && errors.Is(err, board.ErrSyntax) && text.IsTitle(word.Text) {
				err = fmt.Errorf("%w; %s", err, text.TitleHint)
			}
			return nil, &board.ParseError{Line: word.Line, Move: record.Len() + 1, Text: move, Err: err}
		}
		words = words[taken:]
	}
	return record, nil
}

// endsGame reports whether no move may follow a token. A tag below the moves
// starts another game, and of three or four seats the others play on without one.
func endsGame(t Token, players, played int) bool {
	return t.Kind == Result || t.Kind == Resign && (players <= 2 || t.Key == "") || t.Kind == Tag && played > 0
}

func (r Reader[S, M]) playsAsMove(record *board.Record[S, M], t Token) bool {
	if t.Kind == Comment {
		t.Text = "{" + t.Text + "}"
	}
	m, err := r.MoveIn(record.State(), t.Text)
	return err == nil && record.Play(m) == nil
}

// mainLine returns what may be a move or an ending, outside all variations.
// Of a variation it checks only the spelling.
func (r Reader[S, M]) mainLine(tokens []Token) (words []Token, err error) {
	words = make([]Token, 0, len(tokens))
	depth, started := 0, false
	for _, t := range tokens {
		// A save whose every move was undone has a variation first. Bare, it may be a list such as ('e2', 'e8').
		started = started || t.Kind != Open && t.Kind != Title && t.Kind != Note && t.Kind != Position
		switch {
		case t.Kind == Open && !started:
			return nil, AtLine(t.Line, Syntax("a variation, in round brackets, needs a move before it"))
		case t.Kind == Open:
			depth++
		case t.Kind == Close:
			depth--
		case depth > 0 && t.Kind == Move && r.ParseMove != nil:
			if _, err := r.ParseMove(t.Text); err != nil {
				return nil, AtLine(t.Line, fmt.Errorf("in a variation: %w; a comment goes in {braces}", err))
			}
		case depth > 0:
		case t.Kind == Move, t.Kind == Tag, isEnd(t), t.Kind == Comment && r.MoveIn != nil:
			words = append(words, t)
		}
	}
	return words, nil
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
