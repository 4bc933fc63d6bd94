package bridge

import (
	"errors"
	"fmt"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/encode"
)

type encoder = encode.Encoder[game.State, game.Move]

type layout struct {
	Shape   []int `json:"shape"`
	Actions int   `json:"actions"`
}

func layoutOf(s game.State, _ question, _ *arrays) (layout, error) {
	return layout{Shape: s.Shape(), Actions: s.Actions()}, nil
}

func observe(s game.State, q question, out *arrays) (value[array], error) {
	var e encoder
	if err := checkObserver(s, q.Seat); err != nil {
		return value[array]{}, err
	}
	if err := e.Bind(s, q.Turned && q.Seat != board.Nobody); err != nil {
		return value[array]{}, err
	}
	return valueOf(out.floats(e.AppendObservation(nil, s, q.Seat), s.Shape()...))
}

// actionsOf numbers legal moves.
func actionsOf(s game.State, moves []game.Move, turned bool) ([]int, error) {
	var e encoder
	if err := e.Bind(s, turned && s.Turn() >= 0); err != nil {
		return nil, err
	}
	return e.AppendActions(nil, s, s.Turn(), moves), nil
}

func listActions(s game.State, q question, out *arrays) (value[array], error) {
	actions, err := actionsOf(s, s.Moves(), q.Turned)
	return value[array]{Value: out.ints(actions)}, err
}

func encodeMove(s game.State, q question, _ *arrays) (value[int], error) {
	m, err := legalMove(s, q.Move)
	if err != nil {
		return value[int]{}, err
	}
	actions, err := actionsOf(s, []game.Move{m}, q.Turned)
	if err != nil {
		return value[int]{}, err
	}
	return valueOf(actions[0])
}

func decodeAction(s game.State, q question, _ *arrays) (value[string], error) {
	action := q.Action
	if q.Turned && s.Turn() >= 0 {
		if unturned := s.Facing(s.Turn()).Actions; action >= 0 && action < len(unturned) {
			action = unturned[action]
		}
	}
	m, err := board.Decode(s, action)
	if refusal, ok := errors.AsType[*board.MoveError](err); ok {
		refusal.Move = fmt.Sprint("with the action ", q.Action) // as it was given, not turned
	}
	if err != nil {
		return value[string]{}, err
	}
	return valueOf(m.String())
}

type symmetry struct {
	Observation array `json:"observation"`
	Actions     array `json:"actions"`
}

func listSymmetries(s game.State, _ question, out *arrays) (value[[]symmetry], error) {
	all := []symmetry{}
	for _, image := range s.Symmetries() {
		all = append(all, symmetry{Observation: out.ints(image.Observation), Actions: out.ints(image.Actions)})
	}
	return valueOf(all)
}
