// Package encode turns states into a learner's numbers, for environments and
// PUCT alike.
package encode

import (
	"errors"
	"fmt"
	"slices"

	"github.com/go-parlor/parlor/board"
)

var errNoEncoder = fmt.Errorf("%w: the game is no board.Encoder", errors.ErrUnsupported)

// Encoder encodes the states of one Config without allocating. It serves one
// goroutine, and must not be copied once it is bound.
type Encoder[S board.State[S, M], M comparable] struct {
	// The capabilities are asserted once, on a slot that each state is copied to.
	slot    S
	encoder board.Encoder[M]
	bulk    board.BulkEncoder[M]

	facings  []facing // by seat; empty if nothing is turned
	unturned []float32
}

// facing is a [board.Symmetry], with its actions inverted: from real to turned.
type facing struct{ observation, actions []int }

// Bind prepares for the Config of s. With turned, each seat's observations and
// actions go through its [board.Facer], if the game is one.
func (e *Encoder[S, M]) Bind(s S, turned bool) error {
	e.slot, e.facings = s, e.facings[:0]
	var ok bool
	if e.encoder, ok = board.Find[board.Encoder[M]](&e.slot, board.Encodes); !ok {
		return errNoEncoder
	}
	e.bulk, _ = board.Find[board.BulkEncoder[M]](&e.slot, board.Encodes)
	facer, faces := board.Find[board.Facer](&e.slot, board.Encodes)
	if !turned || !faces {
		return nil
	}
	for seat := range board.Seat(s.Players()) {
		symmetry := facer.Facing(seat)
		f := facing{observation: symmetry.Observation, actions: make([]int, len(symmetry.Actions))}
		for image, action := range symmetry.Actions {
			f.actions[action] = image
		}
		e.facings = append(e.facings, f)
	}
	return nil
}

// Actions returns the number of actions.
func (e *Encoder[S, M]) Actions() int { return e.encoder.Actions() }

// Shape returns the dimensions of an observation.
func (e *Encoder[S, M]) Shape() []int { return e.encoder.Shape() }

func (e *Encoder[S, M]) turns(seat board.Seat) bool {
	return len(e.facings) > 0 && len(e.facings[seat].actions) > 0
}

// AppendActions appends the actions of legal moves of the seat to move.
func (e *Encoder[S, M]) AppendActions(dst []int, s S, seat board.Seat, moves []M) []int {
	e.slot = s
	start := len(dst)
	if e.bulk != nil {
		dst = e.bulk.AppendActions(dst, moves)
	} else {
		for _, m := range moves {
			dst = append(dst, e.encoder.Action(m))
		}
	}
	if e.turns(seat) {
		images := e.facings[seat].actions
		for i := start; i < len(dst); i++ {
			dst[i] = images[dst[i]]
		}
	}
	return dst
}

// AppendObservation appends what the seat sees.
func (e *Encoder[S, M]) AppendObservation(dst []float32, s S, seat board.Seat) []float32 {
	e.slot = s
	if !e.turns(seat) {
		return e.encoder.AppendObservation(dst, seat)
	}
	e.unturned = e.encoder.AppendObservation(e.unturned[:0], seat)
	start, order := len(dst), e.facings[seat].observation
	dst = slices.Grow(dst, len(order))[:start+len(order)]
	image, unturned := dst[start:][:len(order)], e.unturned
	for i, from := range order {
		image[i] = unturned[from]
	}
	return dst
}
