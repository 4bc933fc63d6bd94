package boardtest

import (
	"fmt"
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/text"
)

// twinMoves is how far the image of a game is played.
const twinMoves = 100

// checkSymmetries takes a game that has passed the other laws.
func checkSymmetries[S board.State[S, M], M comparable](record *board.Record[S, M]) error {
	start := record.At(0)
	encoder, ok := board.Find[board.Encoder[M]](start, board.Encodes)
	if !ok {
		return nil
	}
	if facer, ok := any(start).(board.Facer); ok {
		for seat := range board.Seat(start.Players()) {
			if err := checkOrders(encoder, facer.Facing(seat)); err != nil {
				return fmt.Errorf("Facing(%d) %w", seat, err)
			}
		}
	}
	if symmetric, ok := any(start).(board.Symmetric); ok {
		for i, symmetry := range symmetric.Symmetries() {
			err := firstError(
				func() error { return checkOrders(encoder, symmetry) },
				func() error { return checkTwin(record, symmetry) },
			)
			if err != nil {
				return fmt.Errorf("Symmetries()[%d] %w", i, err)
			}
		}
	}
	return nil
}

func checkOrders[M any](encoder board.Encoder[M], symmetry board.Symmetry) error {
	switch size := len(encoder.AppendObservation(nil, 0)); {
	case symmetry.Observation == nil && symmetry.Actions == nil:
	case !isPermutation(symmetry.Observation, size):
		return fmt.Errorf("has an Observation that does not hold each of 0..%d once", size-1)
	case !isPermutation(symmetry.Actions, encoder.Actions()):
		return fmt.Errorf("has Actions that do not hold each of 0..%d once", encoder.Actions()-1)
	}
	return nil
}

func isPermutation(order []int, size int) bool {
	seen := make([]bool, size)
	for _, i := range order {
		if i < 0 || i >= size || seen[i] {
			return false
		}
		seen[i] = true
	}
	return len(order) == size
}

// checkTwin plays the game whose image is the record, if the start is its own image.
func checkTwin[S board.State[S, M], M comparable](record *board.Record[S, M], symmetry board.Symmetry) error {
	twin := record.At(0)
	if symmetry.Actions == nil || !isImage[S, M](twin, twin, symmetry) {
		return nil
	}
	played := 0
	for s, m := range record.All() {
		image, err := board.Decode(twin, symmetry.Actions[any(s).(board.Encoder[M]).Action(m)])
		if err != nil {
			return fmt.Errorf("takes move %d, %s, to one that is not legal", played+1, text.Of(m))
		}
		twin = twin.Next(image)
		if !isImage[S, M](s.Next(m), twin, symmetry) {
			return fmt.Errorf("does not hold after move %d, %s, and its image %s", played+1, text.Of(m), text.Of(image))
		}
		played++
		if played == twinMoves {
			break
		}
	}
	return nil
}

func isImage[S board.State[S, M], M comparable](image, s S, symmetry board.Symmetry) bool {
	if image.Turn() != s.Turn() || image.Result() != s.Result() {
		return false
	}
	seat := max(s.Turn(), 0)
	observation := any(s).(board.Encoder[M]).AppendObservation(nil, seat)
	return slices.EqualFunc(any(image).(board.Encoder[M]).AppendObservation(nil, seat), symmetry.Observation,
		func(value float32, from int) bool { return value == observation[from] })
}
