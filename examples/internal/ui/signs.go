package ui

import (
	"slices"

	"github.com/go-parlor/parlor/board"
)

// Sign is a [Marked] move, or a part of one, as a board draws it: an arrow if
// it has a From, a ghost of its Wall or of a tile with its Value, or else a ring.
type Sign struct {
	Kind  MarkedKind  `json:"kind"`
	At    board.Cell  `json:"at"`
	From  *board.Cell `json:"from,omitempty"`
	Wall  *Wall       `json:"wall,omitempty"`
	Value *int        `json:"value,omitempty"`
}

// bestLast returns a scene's marked moves in the order of drawing, so that the best is on top.
func bestLast(scene *Scene) []Marked {
	var best, others []Marked
	for _, m := range slices.Backward(scene.Marked) {
		if m.Kind == MarkedBest {
			best = append(best, m)
		} else {
			others = append(others, m)
		}
	}
	return append(others, best...)
}

// signsOf returns the signs of a scene's marked moves, given those of one move.
func signsOf(scene *Scene, ofMove func(move string) []Sign) (signs []Sign) {
	for _, m := range bestLast(scene) {
		for _, sign := range ofMove(m.Move) {
			sign.Kind = m.Kind
			signs = append(signs, sign)
		}
	}
	return signs
}
