package board

import (
	"encoding"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/go-parlor/parlor/internal/text"
)

// GobEncode returns the result's text.
func (r Result) GobEncode() ([]byte, error) { return r.MarshalText() }

// GobDecode reads what GobEncode writes.
func (r *Result) GobDecode(data []byte) error { return r.UnmarshalText(data) }

// recordGob is a record as gob carries it.
type recordGob struct {
	Start []byte
	Moves []string
}

// gobber is gob's pair of interfaces, without the cost of importing gob.
type gobber interface {
	GobEncode() ([]byte, error)
	GobDecode([]byte) error
}

type texter interface {
	encoding.TextMarshaler
	encoding.TextUnmarshaler
}

// codec returns the methods that write and read a state.
func codec[S any](s *S) (encode func() ([]byte, error), decode func([]byte) error, err error) {
	switch state := any(s).(type) {
	case gobber:
		return state.GobEncode, state.GobDecode, nil
	case texter:
		return state.MarshalText, state.UnmarshalText, nil
	}
	return nil, nil, errNoText(*s)
}

// GobEncode writes the start, by its own GobEncode or else as text, and each
// move's text. The zero Record is no bytes. A record that would not read back is [ErrInvalid].
func (r Record[S, M]) GobEncode() ([]byte, error) {
	if !r.started {
		return nil, nil
	}
	encode, _, err := codec(&r.start)
	if err != nil {
		return nil, err
	}
	var stored recordGob
	if stored.Start, err = encode(); err != nil {
		return nil, err
	}
	for _, m := range r.moves {
		stored.Moves = append(stored.Moves, text.Of(m))
	}
	loaded := Record[S, M]{start: r.start}
	if err := loaded.load(stored); err != nil {
		return nil, fmt.Errorf("%w record: its gob would not read back: %w", ErrInvalid, err)
	}
	if !slices.Equal(loaded.moves, r.moves) {
		return nil, fmt.Errorf("%w record: its gob would load as another game: do two moves print alike?", ErrInvalid)
	}
	return json.Marshal(stored)
}

// GobDecode reads what GobEncode writes, and checks every move. An error leaves r as it was.
func (r *Record[S, M]) GobDecode(data []byte) error {
	if len(data) == 0 {
		*r = Record[S, M]{}
		return nil
	}
	var stored recordGob
	if json.Unmarshal(data, &stored) != nil {
		return fmt.Errorf("%w: this is not the gob of a record", ErrSyntax)
	}
	return r.load(stored)
}

func (r *Record[S, M]) load(stored recordGob) error {
	start := r.start // a state of any game takes its rules from the one that it replaces
	_, decode, err := codec(&start)
	if err != nil {
		return err
	}
	if err := decode(stored.Start); err != nil {
		return fmt.Errorf("start: %w", err)
	}
	return r.replay(start, stored.Moves)
}
