package gametest

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/go-parlor/parlor/board"
)

// State is a position of one of Parlor's own games.
type State[S any, M comparable] interface {
	board.State[S, M]
	fmt.Stringer
	Validate() error
	Diagram() string
}

// FuzzText fuzzes a parser. A refusal must be short and of a documented kind.
// What it accepts must print as text that reads back the same, and pass also.
func FuzzText[V fmt.Stringer](f *testing.F, parse func(string) (V, error), also func(*testing.T, V), seeds ...string) {
	f.Helper()
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, input string) {
		value, err := parse(input)
		if err != nil {
			kinds := []error{board.ErrSyntax, board.ErrInvalid, board.ErrIllegal, board.ErrHidden}
			if !slices.ContainsFunc(kinds, func(kind error) bool { return errors.Is(err, kind) }) {
				t.Fatalf("an error of no documented kind: %v", err)
			}
			if len(err.Error()) > 8<<10 {
				t.Fatalf("an error of %d bytes", len(err.Error()))
			}
			return
		}
		again, err := parse(value.String())
		NoError(t, err)
		Equal(t, "the text, read back", again.String(), value.String())
		also(t, value)
	})
}

// FuzzMove fuzzes ParseMove: what it accepts round-trips, and is played on s
// exactly when s lists it.
func FuzzMove[S State[S, M], M interface {
	comparable
	fmt.Stringer
}](f *testing.F, s S, parse func(string) (M, error), seeds ...string) {
	f.Helper()
	legal := s.AppendMoves(nil)
	FuzzText(f, parse, func(t *testing.T, m M) {
		Equal(t, "the move, read back", Must(parse(m.String())), m)
		_, err := board.Play(s, m)
		Equal(t, "whether Play accepts "+m.String(), err == nil, slices.Contains(legal, m))
	}, seeds...)
}

// FuzzPosition fuzzes Parse: what it accepts round-trips and validates, and so
// does each successor. The game's comparison with its slow twin goes in also.
func FuzzPosition[S State[S, M], M comparable](f *testing.F, parse func(string) (S, error), also func(*testing.T, S), seeds ...string) {
	f.Helper()
	FuzzText(f, parse, func(t *testing.T, s S) {
		NoError(t, s.Validate())
		Equal(t, "the position, read back", Must(parse(s.String())), s)
		if s.Diagram() == "" {
			t.Fatal("the diagram is empty")
		}
		for _, m := range s.AppendMoves(nil) {
			NoError(t, s.Next(m).Validate())
		}
		also(t, s)
	}, seeds...)
}

// FuzzRecord fuzzes ParseRecord: what it accepts validates, and round-trips as
// text and as JSON.
func FuzzRecord[S State[S, M], M comparable](f *testing.F, parse func(string) (*board.Record[S, M], error), seeds ...string) {
	f.Helper()
	FuzzText(f, parse, func(t *testing.T, record *board.Record[S, M]) {
		NoError(t, record.State().Validate())
		var loaded board.Record[S, M]
		NoError(t, json.Unmarshal(Must(json.Marshal(record)), &loaded))
		Equal(t, "the JSON, read back", loaded.String(), record.String())
	}, seeds...)
}
