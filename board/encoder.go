package board

import (
	"errors"
	"fmt"
	"strconv"
)

// Encoder is a state that can be given to a reinforcement learner.
type Encoder[M any] interface {
	// Actions returns the number of action indices, constant for a Config.
	Actions() int
	// Action returns the index of a legal move, distinct among those of a state.
	Action(m M) int
	// Shape returns the dimensions of an observation, outermost first.
	Shape() []int
	// AppendObservation appends what the seat sees, which depends on its View only.
	// Parlor's own games also take [Nobody], a spectator.
	AppendObservation(dst []float32, seat Seat) []float32
}

// BulkEncoder is an [Encoder] that numbers a whole list of moves faster than one by one.
type BulkEncoder[M any] interface {
	// AppendActions appends the Action of each move, all of which must be legal.
	AppendActions(dst []int, moves []M) []int
}

// Symmetry turns or reflects an [Encoder]'s board, by reordering its numbers:
//
//	image[i] = observation[Observation[i]]
//	imagePolicy[a] = policy[Actions[a]]
//
// So playing a in the image is playing Actions[a]. The zero Symmetry changes nothing.
type Symmetry struct{ Observation, Actions []int }

// Symmetric is an [Encoder] whose positions have images that play alike, which
// multiplies a learner's data.
type Symmetric interface {
	// Symmetries returns them all but the identity. They are constant for a Config.
	Symmetries() []Symmetry
}

// Facer is an [Encoder] whose seats sit at different sides of the board.
type Facer interface {
	// Facing turns the seat's observations and actions to show the board from its
	// side, so that one policy serves all seats. It is constant for a Config.
	Facing(seat Seat) Symmetry
}

// Decode returns the legal move that has an action. If there is none, the error
// is a [*MoveError], or [ErrHidden] for a view that lists no moves. A game that
// is no [Encoder] is [errors.ErrUnsupported].
func Decode[S State[S, M], M comparable](s S, action int) (none M, err error) {
	encoder, ok := Find[Encoder[M]](s, Encodes)
	if !ok {
		return none, fmt.Errorf("%w: the game is no board.Encoder", errors.ErrUnsupported)
	}
	moves := s.AppendMoves(nil)
	for _, m := range moves {
		if encoder.Action(m) == action {
			return m, nil
		}
	}
	name := "with the action " + strconv.Itoa(action)
	switch {
	case s.Turn() == Nobody:
		return none, &MoveError{Move: name, Err: ErrOver}
	case len(moves) == 0:
		return none, fmt.Errorf("%w: this view lists no moves", ErrHidden)
	}
	return none, &MoveError{Move: name, Err: ErrUnlisted, Detail: "it is not one of the legal actions"}
}
