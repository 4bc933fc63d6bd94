package game

import (
	"math/rand/v2"

	"github.com/go-parlor/parlor/board"
)

// Lacks implements [board.Disowner]. A State has the methods of every
// capability, and those that its game lacks return what their docs say.
func (s State) Lacks(c board.Capability) bool { return s.game == nil || !s.game.rules.has(s, c) }

// Evaluate implements [board.Evaluator], or returns 0.
func (s State) Evaluate(seat board.Seat) float64 {
	if evaluator, ok := s.value.(board.Evaluator); ok {
		return evaluator.Evaluate(seat)
	}
	return 0
}

// Priority implements [board.Orderer], or returns 0.
func (s State) Priority(m Move) int {
	if s.game == nil {
		return 0
	}
	return s.game.rules.priority(s, m)
}

// Weight implements [board.Weighter], or returns 1.
func (s State) Weight(m Move) int {
	if s.game == nil {
		return 1
	}
	return s.game.rules.weight(s, m)
}

// Hash implements [board.Hasher], or returns 0.
func (s State) Hash() uint64 {
	if hasher, ok := s.value.(board.Hasher); ok {
		return hasher.Hash()
	}
	return 0
}

// View implements [board.Hider], or returns s.
func (s State) View(seat board.Seat) State {
	if s.Lacks(board.Hides) {
		return s
	}
	return s.game.rules.view(s, seat)
}

// Redeal implements [board.Hider], or returns s.
func (s State) Redeal(rng *rand.Rand) State {
	if s.Lacks(board.Hides) {
		return s
	}
	return s.game.rules.redeal(s, rng)
}

// observer is the methods of a [board.Encoder] that take no move.
type observer interface {
	Actions() int
	Shape() []int
	AppendObservation(dst []float32, seat board.Seat) []float32
}

// Actions implements [board.Encoder], or returns 0.
func (s State) Actions() int {
	if o, ok := s.value.(observer); ok {
		return o.Actions()
	}
	return 0
}

// Action implements [board.Encoder], or returns -1.
func (s State) Action(m Move) int {
	if s.Lacks(board.Encodes) {
		return -1
	}
	return s.game.rules.action(s, m)
}

// Shape implements [board.Encoder], or returns nil.
func (s State) Shape() []int {
	if o, ok := s.value.(observer); ok {
		return o.Shape()
	}
	return nil
}

// AppendObservation implements [board.Encoder], or returns dst.
func (s State) AppendObservation(dst []float32, seat board.Seat) []float32 {
	if o, ok := s.value.(observer); ok {
		return o.AppendObservation(dst, seat)
	}
	return dst
}

// Symmetries implements [board.Symmetric], or returns nil.
func (s State) Symmetries() []board.Symmetry {
	if symmetric, ok := s.value.(board.Symmetric); ok {
		return symmetric.Symmetries()
	}
	return nil
}

// Facing implements [board.Facer], or returns the zero Symmetry.
func (s State) Facing(seat board.Seat) board.Symmetry {
	if facer, ok := s.value.(board.Facer); ok {
		return facer.Facing(seat)
	}
	return board.Symmetry{}
}
