package quoridor

import (
	"errors"
	"fmt"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/notation"
)

var keywords = []string{passText}

// ParseRecord reads the main line of a game: an optional position line and then
// moves as people type them, among any tags, comments, variations and marks, or
// a Record's JSON. It reads the [Standard] and [Barricade] dialects, and the
// moves and Base64 that Zoridor prints together.
//
// An error holds a [board.ParseError], which names the move's number and text.
// It also says if another [Dialect] or other settings would read the game.
func ParseRecord(record string) (*Record, error) { return parseRecordFrom(Start(), record) }

func parseRecordFrom(start State, record string) (*Record, error) {
	return Standard.parseRecordFrom(start, record)
}

// ParseRecord reads a game in the dialect, as forgivingly as [ParseRecord]. A
// position line that starts with quoridor/1 is always in Parlor's own notation.
func (d Dialect) ParseRecord(record string) (*Record, error) {
	return d.parseRecordFrom(Start(), record)
}

func (d Dialect) parseRecordFrom(start State, record string) (*Record, error) {
	if err := d.validate(); err != nil {
		return nil, err
	}
	if d == Zoridor {
		return readZoridor(record)
	}
	r, err := d.reader(start).Read(record)
	if err == nil {
		return r, nil
	}
	if start == Start() && d.isPlain() {
		if r, found, printedErr := readPrintout(record); found {
			return r, printedErr
		}
	}
	if hint := d.hint(start, record, err); hint != "" {
		return nil, withHint(err, hint)
	}
	return nil, err
}

// withHint puts a hint in a move's cause, so that it stays with a caller who shifts the line.
func withHint(err error, hint string) error {
	place, ok := errors.AsType[*board.ParseError](err)
	if !ok || place.Move == 0 {
		return fmt.Errorf("%w; %s", err, hint)
	}
	hinted := *place
	hinted.Err = fmt.Errorf("%w; %s", place.Err, hint)
	return &hinted
}

// isPlain reports whether the dialect is one that ParseRecord reads unasked.
func (d Dialect) isPlain() bool { return d == Standard || d == Barricade }

// reader reads one record, in a dialect of words.
func (d Dialect) reader(start State) notation.Reader[State, Move] {
	return notation.Reader[State, Move]{
		Start:    start,
		Keywords: keywords,
		Parse: func(position string) (_ State, err error) {
			start, err = d.ParsePosition(position)
			return start, err
		},
		ParseMove: func(word string) (Move, error) { return d.parseMove(start, word) },
	}
}

func dialectHint(d Dialect) string {
	return fmt.Sprintf("the game is legal in the %v dialect, which is read only when it is named", d)
}

// hint says how a refused record could be read, if it is a legal game of another kind.
func (d Dialect) hint(start State, record string, refusal error) string {
	illegal := errors.Is(refusal, board.ErrIllegal)
	if d.isPlain() {
		var r *Record
		other := Zoridor
		if illegal {
			other = Flipped
			r, _ = Flipped.reader(start).Read(record)
		} else {
			r, _ = readBase64(record)
		}
		if r != nil && r.Len() > 0 {
			return dialectHint(other)
		}
	}
	place, ok := errors.AsType[*board.ParseError](refusal)
	if !ok || place.Line == 0 || place.Move == 0 {
		return ""
	}
	// A pawn that walks into a wall is mostly just that, unless the game goes on from there.
	const convincing = 4
	if r, err := TopLeft.reader(start).Read(record); d.isPlain() && err == nil && (!illegal || r.Len() >= place.Move+convincing) {
		return dialectHint(TopLeft)
	}
	if !illegal {
		return ""
	}
	// Both have passed before, or no move would have been reached.
	tokens, _ := notation.Scanner{Keywords: keywords}.Scan(nil, record)
	start, _ = d.reader(start).StartOf(tokens)
	return refused{dialect: d, start: start, tokens: tokens}.settingsHint()
}
