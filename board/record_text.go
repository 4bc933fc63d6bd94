package board

import (
	"bytes"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/go-parlor/parlor/internal/text"
)

const recordLineWidth = 80

// String returns the start on one line and the moves on the lines below, which
// is what a game's ParseRecord reads. To store a record, use
// [Record.MarshalText], which refuses one that is too long to read back.
func (r *Record[S, M]) String() string {
	if r == nil || !r.started {
		return "invalid record"
	}
	var out strings.Builder
	out.WriteString(text.Of(r.start))
	column := recordLineWidth
	for _, m := range r.moves {
		word := text.Of(m)
		column += 1 + len(word)
		if column > recordLineWidth {
			out.WriteByte('\n')
			column = len(word)
		} else {
			out.WriteByte(' ')
		}
		out.WriteString(word)
	}
	return out.String()
}

// MarshalText returns the record's String. A record with no start, or whose
// text would pass the 4 MiB that can be read, is [ErrInvalid].
func (r Record[S, M]) MarshalText() ([]byte, error) {
	if !r.started {
		return nil, errNoStart
	}
	if marshaler, ok := any(&r.start).(encoding.TextMarshaler); ok {
		if _, err := marshaler.MarshalText(); err != nil {
			return nil, err
		}
	}
	data := []byte(r.String())
	if err := r.checkLength(data); err != nil {
		return nil, err
	}
	return data, nil
}

// checkLength leaves room for the line ending that a file adds.
func (r *Record[S, M]) checkLength(data []byte) error {
	if len(data)+len("\r\n") > text.MaxBytes {
		return fmt.Errorf("%w record: its %d moves are too long to read back: the limit is %d MiB",
			ErrInvalid, len(r.moves), text.MaxBytes>>20)
	}
	return nil
}

type recordJSON struct {
	Start string   `json:"start"`
	Moves []string `json:"moves"`
}

func errNoText[S any](start S) error {
	return fmt.Errorf("%w record: %T has no text form (MarshalText and UnmarshalText)", ErrInvalid, start)
}

// MarshalJSON writes {"start": "...", "moves": ["..."]}. A record with no
// start, of a state with no text form, or that would not read back, as when its
// JSON would pass 4 MiB, is [ErrInvalid].
func (r Record[S, M]) MarshalJSON() ([]byte, error) {
	if !r.started {
		return nil, errNoStart
	}
	marshaler, ok := any(&r.start).(encoding.TextMarshaler)
	if !ok {
		return nil, errNoText(r.start)
	}
	start, err := marshaler.MarshalText()
	if err != nil {
		return nil, err
	}
	stored := recordJSON{Start: string(start), Moves: make([]string, len(r.moves))}
	for i, m := range r.moves {
		stored.Moves[i] = text.Of(m)
	}
	data, err := json.Marshal(stored)
	if err != nil {
		return nil, err
	}
	if err := r.checkReadsBack(data); err != nil {
		return nil, err
	}
	return data, nil
}

func (r *Record[S, M]) checkReadsBack(data []byte) error {
	if err := r.checkLength(data); err != nil {
		return err
	}
	if _, reads := any(&r.start).(encoding.TextUnmarshaler); !reads {
		return nil // its JSON is for another type to read
	}
	var loaded Record[S, M]
	if err := loaded.UnmarshalJSON(data); err != nil {
		return fmt.Errorf("%w record: its JSON would not read back: %w", ErrInvalid, err)
	}
	if !slices.Equal(loaded.moves, r.moves) {
		return fmt.Errorf("%w record: its JSON would load as another game: do two moves print alike?", ErrInvalid)
	}
	return nil
}

// UnmarshalJSON reads what MarshalJSON writes, and checks every move. An error
// names the move's number and text, and leaves r as it was.
func (r *Record[S, M]) UnmarshalJSON(data []byte) error {
	stored, err := decodeRecord(data)
	if err != nil {
		return err
	}
	var start S
	unmarshaler, ok := any(&start).(encoding.TextUnmarshaler)
	if !ok {
		return errNoText(start)
	}
	if err := unmarshaler.UnmarshalText([]byte(stored.Start)); err != nil {
		return &ParseError{Err: fmt.Errorf("start: %w", err)}
	}
	return r.replay(start, stored.Moves)
}

// replay makes r the game of these moves, unless one is refused.
func (r *Record[S, M]) replay(start S, moves []string) error {
	loaded := NewRecord(start)
	for i, word := range moves {
		if err := loaded.playText(word); err != nil {
			return &ParseError{Move: i + 1, Text: word, Err: err}
		}
	}
	*r = *loaded
	return nil
}

func decodeRecord(data []byte) (stored recordJSON, err error) {
	// json.MarshalIndent adds spaces after MarshalJSON has checked the length.
	var compact bytes.Buffer
	if len(data) > text.MaxBytes && json.Compact(&compact, data) == nil {
		data = compact.Bytes()
	}
	if err := text.CheckSize(len(data)); err != nil {
		return stored, err
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields() // a misspelt "moves" must not load as an empty game
	switch err := decoder.Decode(&stored); {
	case errors.As(err, new(*json.UnmarshalTypeError)):
		return stored, fmt.Errorf(`%w: a record's JSON is {"start": "...", "moves": ["..."]}`, ErrSyntax)
	case err != nil:
		return stored, fmt.Errorf("%w: a record's JSON: %.100s", ErrSyntax, err.Error())
	case strings.TrimSpace(string(data[decoder.InputOffset():])) != "":
		return stored, fmt.Errorf("%w: there is more text after the record's JSON", ErrSyntax)
	case stored.Start == "":
		return stored, errNoStart
	}
	return stored, nil
}

// playText plays the move with that text. A move that cannot read itself, such
// as a plain int, is found by how the legal moves print.
func (r *Record[S, M]) playText(word string) error {
	var m M
	if unmarshaler, ok := any(&m).(encoding.TextUnmarshaler); ok {
		if err := unmarshaler.UnmarshalText([]byte(word)); err != nil {
			return err
		}
		return r.Play(m)
	}
	if parser, ok := any(&r.current).(interface{ ParseMove(string) (M, error) }); ok {
		if m, err := parser.ParseMove(word); err == nil {
			return r.Play(m)
		}
	}
	for _, m := range r.current.AppendMoves(nil) {
		if text.Of(m) == word {
			return r.Play(m)
		}
	}
	if r.current.Turn() == Nobody {
		return &MoveError{Move: text.Quote(word), Err: ErrOver}
	}
	return &MoveError{Move: text.Quote(word), Err: ErrUnlisted}
}
