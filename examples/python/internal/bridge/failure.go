package bridge

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/search/env"
)

var errInternal = errors.New("a fault in Parlor")

// failure is the reply that Python raises as an exception.
type failure struct {
	Error   string   `json:"error"`
	Message string   `json:"message"`
	Reason  string   `json:"reason,omitzero"`
	Cells   []string `json:"cells,omitzero"`
	Index   *int     `json:"index,omitzero"` // of the environment
}

// kinds is in order: an error may be of several, and is named by the first.
var kinds = []struct {
	name string
	err  error
}{
	{name: "unsupported", err: errors.ErrUnsupported},
	{name: "over", err: board.ErrOver},
	{name: "hidden", err: board.ErrHidden},
	{name: "illegal", err: board.ErrIllegal},
	{name: "syntax", err: board.ErrSyntax},
	{name: "invalid", err: board.ErrInvalid},
	{name: "no-choice", err: search.ErrNoChoice},
	{name: "limit", err: search.ErrLimit},
}

func failureOf(err error) Message {
	f := failure{Error: "other", Message: err.Error()}
	for _, kind := range kinds {
		if errors.Is(err, kind.err) {
			f.Error = kind.name
			break
		}
	}
	if misfit, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		f.Error, f.Message = "type", wordMisfit(misfit)
	}
	if reason, ok := errors.AsType[board.Reason](err); ok {
		f.Reason = string(reason)
	}
	if refusal, ok := errors.AsType[*board.MoveError](err); ok {
		f.Cells = texts(refusal.Cells)
	}
	if place, ok := errors.AsType[*env.Error](err); ok {
		f.Index = &place.Index
	}
	m, _ := messageOf(f, nil) // strings and numbers always marshal
	return m
}

// wordMisfit describes an argument of the wrong type, in Python's terms.
func wordMisfit(misfit *json.UnmarshalTypeError) string {
	wanted, ok := pythonTypes[misfit.Type.Kind()]
	if !ok {
		wanted = "something else"
	}
	argument := strings.ToLower(misfit.Field[strings.LastIndex(misfit.Field, ".")+1:])
	return fmt.Sprintf("%s: expected %s, got %s", argument, wanted, misfit.Value)
}

var pythonTypes = map[reflect.Kind]string{
	reflect.String:  "a str",
	reflect.Bool:    "a bool",
	reflect.Int:     "an int that fits 64 bits",
	reflect.Float64: "a float",
}

func invalid(format string, args ...any) error {
	return fmt.Errorf("%w %s", board.ErrInvalid, fmt.Sprintf(format, args...))
}
