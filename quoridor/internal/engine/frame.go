package engine

import "github.com/go-parlor/parlor/quoridor/internal/maze"

// maxMoves is the most that a position can have, with room to spare.
const maxMoves = maze.Places + 8

// frame is the search's memory for one ply.
type frame struct {
	node

	// basis is the ply of the last frame on the way here that has been
	// evaluated, which is this one's once the fields below are set.
	basis          int
	legal, closing maze.Walls
	inputs         inputs
	sums           sums
	activity       activity

	killer     Move
	candidates [maxMoves]candidate
	line       [maxPly]Move // the best line from here
	lineLen    int
}

// evaluate scores the frame at a ply, by updating the net from its basis.
func (s *Searcher) evaluate(ply int) int {
	f := &s.frames[ply]
	basis := &s.frames[f.basis]
	if f.basis = ply; s.net == nil {
		return f.evaluateTerms()
	}
	f.legal, f.closing = f.legalWalls()
	f.inputs.read(f, &s.router)
	if ply == 0 {
		s.net.update(&f.sums, &s.net.bias, f.inputs.appendAll(s.on[:0]), nil)
	} else {
		s.net.update(&f.sums, &basis.sums, f.inputs.appendNew(s.on[:0], &basis.inputs), basis.inputs.appendNew(s.off[:0], &f.inputs))
	}
	f.activity.read(&f.sums, f.Turn)
	return s.net.evaluate(&f.activity, f.situation(), f.lead(int(f.Turn&1)))
}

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
