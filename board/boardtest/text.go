package boardtest

import (
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/text"
)

// hasText reports whether a T can be written and read back.
func hasText[T any]() bool {
	_, ok := any(new(T)).(interface {
		encoding.TextMarshaler
		encoding.TextUnmarshaler
	})
	return ok
}

// roundTrip returns the text of a value that hasText, and what it reads back as.
func roundTrip[T comparable](value T) (written string, read T, err error) {
	data, err := any(value).(encoding.TextMarshaler).MarshalText()
	if err != nil {
		return "", read, fmt.Errorf("MarshalText fails: %w", err)
	}
	written = string(data)
	if err := any(&read).(encoding.TextUnmarshaler).UnmarshalText(data); err != nil {
		return "", read, fmt.Errorf("UnmarshalText refuses %q: %w", written, err)
	}
	if read != value {
		return "", read, fmt.Errorf("the text %q does not round-trip: it reads back as a value that is not ==", written)
	}
	return written, read, nil
}

func checkStateText[S comparable](s S) error {
	if !hasText[S]() {
		return nil
	}
	written, read, err := roundTrip(s)
	if err != nil {
		return err
	}
	if strings.ContainsAny(written, "\r\n") {
		return fmt.Errorf("the position's text %q is not one line", written)
	}
	return checkHash(s, read)
}

func checkMoveText[M comparable](m M) error {
	if !hasText[M]() {
		return nil
	}
	written, _, err := roundTrip(m)
	if err != nil {
		return err
	}
	if written == "" || strings.ContainsFunc(written, unicode.IsSpace) {
		return fmt.Errorf("the move's text %q is not one word", written)
	}
	return checkJSON(m)
}

// checkJSON catches a MarshalJSON or an UnmarshalJSON that departs from the text.
func checkJSON[T comparable](value T) error {
	var (
		written string
		read    T
	)
	data, err := json.Marshal(value)
	if err == nil {
		err = errors.Join(json.Unmarshal(data, &written), json.Unmarshal(data, &read))
	}
	if err != nil || written != text.Of(value) || read != value {
		return errors.Join(fmt.Errorf("the JSON of %s must be that text as a string, and read back", text.Of(value)), err)
	}
	return nil
}

// meet checks the text of moves that are new, and keeps them for other positions.
func (t *tester[S, M]) meet(moves []M) error {
	const mostKept = 1 << 14
	for _, m := range t.some(moves, movesTried) {
		if t.met[m] {
			continue
		}
		if err := checkMoveText(m); err != nil {
			return err
		}
		if len(t.foreign) < mostKept {
			t.met[m], t.foreign = true, append(t.foreign, m)
		}
	}
	return nil
}

func checkRecord[S board.State[S, M], M comparable](record *board.Record[S, M]) error {
	replayed := record.At(0)
	for _, m := range record.All() {
		replayed = replayed.Next(m)
	}
	if replayed != record.State() {
		return errors.New("Next() is not deterministic: replaying the game ends in another state")
	}
	if !hasText[S]() {
		return nil
	}
	if err := checkJSON(record.State()); err != nil {
		return err
	}
	var loaded board.Record[S, M]
	data, err := json.Marshal(record)
	if err == nil {
		err = json.Unmarshal(data, &loaded)
	}
	if err != nil {
		return fmt.Errorf("the record's JSON does not load: %w", err)
	}
	if loaded.State() != record.State() {
		return errors.New("the record's JSON loads as another game")
	}
	return nil
}
