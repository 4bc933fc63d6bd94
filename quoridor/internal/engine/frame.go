package engine

import (
	"github.com/go-parlor/parlor/quoridor/internal/nnue"
	"github.com/go-parlor/parlor/quoridor/internal/position"
)

// frame is the search's memory for one ply.
type frame struct {
	position.Node
	key uint64

	// basis is the ply of the last frame on the way here that has been
	// evaluated, which is this one's once its evaluation is set.
	basis      int
	evaluation nnue.Evaluation

	move       Move // that led here
	killer     Move
	candidates [position.MaxMoves]nnue.Candidate
	line       [maxPly]Move // the best line from here
	lineLen    int
}

// play sets the frame after a ply to the position after a legal move.
func (s *Searcher) play(ply int, m Move) {
	f, child := &s.frames[ply], &s.frames[ply+1]
	child.Position, child.basis, child.move = f.Position, f.basis, m
	child.Play(m)
	child.key = child.Hash()
	s.table.prefetch(child.key)
	s.evaluator.Follow(&child.Node, &f.Node, m)
}

// runNet evaluates the frame at a ply, from its basis.
func (s *Searcher) runNet(ply int) {
	f := &s.frames[ply]
	s.evaluator.Evaluate(&f.evaluation, &s.frames[f.basis].evaluation, &f.Node)
	f.basis = ply
}

// staticScore is the net's score of an evaluated frame.
func (s *Searcher) staticScore(f *frame) int { return clampEstimate(s.evaluator.Value(&f.evaluation)) }

// repeats reports whether the position at a ply has come up on the way to it.
func (s *Searcher) repeats(ply int) bool {
	f := &s.frames[ply]
	for earlier := ply - 4; earlier >= 0 && s.frames[earlier].Left == f.Left; earlier -= 2 {
		if s.frames[earlier].Pawns == f.Pawns {
			return true
		}
	}
	return false
}

func (f *frame) setLine(m Move, child *frame) {
	f.line[0] = m
	f.lineLen = 1 + copy(f.line[1:], child.line[:child.lineLen])
}
