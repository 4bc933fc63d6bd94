package boardtest

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/text"
)

func (t *tester[S, M]) checkEncoder(s S, moves []M) error {
	encoder, ok := board.Find[board.Encoder[M]](s, board.Encodes)
	if !ok {
		return nil
	}
	switch first := any(t.start).(board.Encoder[M]); {
	case encoder.Actions() != first.Actions():
		return fmt.Errorf("Actions() changes from %d to %d", first.Actions(), encoder.Actions())
	case !slices.Equal(encoder.Shape(), first.Shape()):
		return fmt.Errorf("Shape() changes from %v to %v", first.Shape(), encoder.Shape())
	}
	for seat := range board.Seat(s.Players()) {
		if err := checkObservation(encoder, seat); err != nil {
			return err
		}
	}
	return checkActions(encoder, moves)
}

func checkActions[M comparable](encoder board.Encoder[M], moves []M) error {
	actions, owners := encoder.Actions(), make(map[int]M, len(moves))
	const kept = -7
	all := []int{kept}
	for _, m := range moves {
		action := encoder.Action(m)
		if action < 0 || action >= actions {
			return fmt.Errorf("Action(%s) is %d, outside 0..%d", text.Of(m), action, actions-1)
		}
		if other, taken := owners[action]; taken {
			return fmt.Errorf("Action(%s) and Action(%s) are both %d", text.Of(other), text.Of(m), action)
		}
		owners[action] = m
		all = append(all, action)
	}
	if bulk, ok := encoder.(board.BulkEncoder[M]); ok && !slices.Equal(bulk.AppendActions([]int{kept}, moves), all) {
		return errors.New("AppendActions does not append the Action of each move")
	}
	return nil
}

func checkObservation[M any](encoder board.Encoder[M], seat board.Seat) error {
	size := 1
	for _, side := range encoder.Shape() {
		size *= side
		if side < 1 {
			return fmt.Errorf("Shape() is %v, and every side must be positive", encoder.Shape())
		}
	}
	observation := encoder.AppendObservation(nil, seat)
	if len(observation) != size {
		return fmt.Errorf("AppendObservation gives %d numbers, but Shape() is %v", len(observation), encoder.Shape())
	}
	if slices.ContainsFunc(observation, func(x float32) bool { return math.IsNaN(float64(x)) || math.IsInf(float64(x), 0) }) {
		return errors.New("AppendObservation gives a number that is not finite")
	}
	// A reused buffer has old numbers beyond its length, which must not show through.
	const stale = -7
	reused := encoder.AppendObservation(slices.Repeat([]float32{stale}, 1+size)[:1], seat)
	switch {
	case len(reused) != 1+size || reused[0] != stale:
		return errors.New("AppendObservation does not keep what dst holds")
	case !slices.Equal(reused[1:], observation):
		return errors.New("AppendObservation gives other numbers in a reused buffer")
	}
	return nil
}

// checkSameObservations takes states that the seat cannot tell apart.
func checkSameObservations[S board.State[S, M], M comparable](seat board.Seat, s S, others ...S) error {
	encoder, ok := board.Find[board.Encoder[M]](s, board.Encodes)
	if !ok || seat == board.Nobody {
		return nil
	}
	observation := encoder.AppendObservation(nil, seat)
	for _, other := range others {
		if !slices.Equal(any(other).(board.Encoder[M]).AppendObservation(nil, seat), observation) {
			return errors.New("AppendObservation depends on what the view hides")
		}
	}
	return nil
}
