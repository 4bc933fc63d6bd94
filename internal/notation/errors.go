// Package notation is the text that the games share: the fields of a position,
// the layout of a record, and the wording of errors.
package notation

import (
	"fmt"

	"github.com/go-parlor/parlor/board"
)

// Syntax returns an ErrSyntax with a cause.
func Syntax(format string, args ...any) error {
	return fmt.Errorf("%w: %s", board.ErrSyntax, fmt.Sprintf(format, args...))
}

// Impossible returns the ErrInvalid of a position that breaks an invariant.
func Impossible(format string, args ...any) error {
	return fmt.Errorf("%w position: %s", board.ErrInvalid, fmt.Sprintf(format, args...))
}

// BadConfig returns the ErrInvalid of a Config. The cause should name the field.
func BadConfig(format string, args ...any) error {
	return fmt.Errorf("%w config: %s", board.ErrInvalid, fmt.Sprintf(format, args...))
}

// InRange returns the ErrInvalid of a Config's field outside low..high, or nil.
func InRange(field string, value, low, high int) error {
	if value < low || value > high {
		return BadConfig("%s is %d, and must be %d..%d", field, value, low, high)
	}
	return nil
}

// AtLine returns a cause as a [board.ParseError], whose message starts with the line.
func AtLine(line int, cause error) error { return &board.ParseError{Line: line, Err: cause} }

// Locate returns an error in which programs find the place, but whose message is only the cause's.
func Locate(place board.ParseError) error { return located{&place} }

type located struct{ place *board.ParseError }

func (e located) Error() string { return e.place.Err.Error() }
func (e located) Unwrap() error { return e.place }

// Errors of zero values.
var (
	ErrZeroState = Impossible("this is the zero State; use Start, New or Parse")
	ErrZeroMove  = fmt.Errorf("%w move: the zero Move has no text", board.ErrInvalid)
)

// How zero values print.
const (
	ZeroState = "invalid state"
	ZeroMove  = "none"
)

// Refuse returns the error of a move that breaks a rule.
func Refuse(move fmt.Stringer, reason board.Reason, cells []board.Cell, format string, args ...any) error {
	return &board.MoveError{Move: move.String(), Err: reason, Cells: cells, Detail: fmt.Sprintf(format, args...)}
}

// Over returns the error of a move in a finished game.
func Over(move fmt.Stringer) error {
	return &board.MoveError{Move: move.String(), Err: board.ErrOver}
}

// Marshal is MarshalText for a state or a move, whose zero value has no text.
func Marshal[T interface {
	comparable
	fmt.Stringer
}](value T, ifZero error) ([]byte, error) {
	var zero T
	if value == zero {
		return nil, ifZero
	}
	return []byte(value.String()), nil
}
