package board

import (
	"errors"
	"strconv"
	"strings"

	"github.com/go-parlor/parlor/internal/text"
)

// The kinds of error. Test for them with [errors.Is].
var (
	// ErrIllegal is a move that the rules forbid. See [MoveError].
	ErrIllegal = errors.New("illegal move")
	// ErrOver is a move in a finished game, or a question about one.
	ErrOver = errors.New("the game is over")
	// ErrHidden is a move or a question whose outcome depends on what a view hides.
	ErrHidden = errors.New("hidden information")
	// ErrSyntax is text that cannot be read.
	ErrSyntax = text.ErrSyntax
	// ErrInvalid is an impossible position, a Config out of range or a zero value.
	ErrInvalid = errors.New("invalid")
)

// Reason names the rule that a move breaks, by a code that never changes.
// Games declare theirs as constants:
//
//	const ErrOverlap = board.Reason("wall-overlap")
type Reason string

// Error returns the code.
func (r Reason) Error() string { return string(r) }

// ErrUnlisted is the Reason that [Play] gives for a game that is no [Checker].
const ErrUnlisted = Reason("unlisted")

// MoveError is a refused move. [errors.Is] matches both [ErrIllegal] and Err.
type MoveError struct {
	Move   string // the move's text
	Err    error  // a Reason, or ErrOver
	Cells  []Cell // what a UI should highlight
	Detail string // the cause in words for a player; may be empty, and may change between releases
}

// Error names the move and the cause.
func (e *MoveError) Error() string {
	message := "illegal move " + e.Move
	switch {
	case e.Err == nil:
		return message
	case e.Detail == "":
		return message + ": " + e.Err.Error()
	}
	return message + ": " + e.Detail + " (" + e.Err.Error() + ")"
}

// Is reports whether target is [ErrIllegal].
func (e *MoveError) Is(target error) bool { return target == ErrIllegal }

// Unwrap returns Err.
func (e *MoveError) Unwrap() error { return e.Err }

// ParseError says where a record went wrong. Find it with [errors.As].
type ParseError struct {
	Line int    // from 1; 0 if the form has no lines, as JSON and Base64 have none
	Move int    // the move's number, from 1, counting chance moves; 0 if the fault is in no move
	Text string // the move as it was written
	Err  error  // the cause, such as an ErrSyntax or a *MoveError
}

// Error names the place and the cause, as in: line 2, move 4 "d4": illegal move d4.
func (e *ParseError) Error() string {
	var place []string
	if e.Line > 0 {
		place = append(place, "line "+strconv.Itoa(e.Line))
	}
	if e.Move > 0 {
		place = append(place, "move "+strconv.Itoa(e.Move)+" "+text.Quote(e.Text))
	}
	message := strings.Join(place, ", ")
	switch {
	case e.Err == nil:
		return message
	case message == "":
		return e.Err.Error()
	}
	return message + ": " + e.Err.Error()
}

// Unwrap returns Err.
func (e *ParseError) Unwrap() error { return e.Err }
