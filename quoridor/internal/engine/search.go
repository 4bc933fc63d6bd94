package engine

import (
	"github.com/go-parlor/parlor/quoridor/internal/maze"
	"github.com/go-parlor/parlor/quoridor/internal/nnue"
	"github.com/go-parlor/parlor/quoridor/internal/position"
)

// Depth is counted in fractions of a ply, so that a move can be reduced in
// proportion to how unpromising it is.
const (
	onePly = 16
	maxPly = 96
)

// search returns the score of the frame at a ply: exact if it lies between
// alpha and beta, and otherwise a bound.
func (s *Searcher) search(ply, depth, alpha, beta int) int {
	f := &s.frames[ply]
	f.lineLen = 0
	if !s.budget.Spend() {
		return 0
	}
	if score, ok := s.ending(ply); ok {
		return score
	}

	var known entry
	found := s.table.probe(&known, f.key, ply)
	if !found {
		s.runNet(ply)
		known.static = int16(s.staticScore(f))
	}
	if score, ok := known.cutoff(depth, alpha, beta); ok || ply == maxPly-1 {
		if !found {
			s.table.store(&known, ply)
		}
		return score
	}

	best, move := s.searchMoves(ply, depth, alpha, beta, known.move)
	if s.budget.Stopped() {
		return 0
	}
	known.score, known.depth, known.move, known.bound = int16(best), uint8(min(depth/depthStep, 255)), move, 0
	if best > alpha {
		known.bound |= lowerBound
	}
	if best < beta {
		known.bound |= upperBound
	}
	s.table.store(&known, ply)
	return best
}

// cutoff returns a position's score if no search is needed, and else its static score.
func (e *entry) cutoff(depth, alpha, beta int) (score int, ok bool) {
	score, static := int(e.score), int(e.static)
	if beta-alpha > 1 {
		return static, depth <= 0 // the principal line is searched out, so that it can be shown
	}
	outside := e.bound&lowerBound != 0 && score >= beta || e.bound&upperBound != 0 && score <= alpha
	if outside && int(e.depth) >= depth/depthStep {
		return score, true
	}
	return static, depth <= 0 || !Decided(beta) && static-futilityMargin-futilityEachPly*depth/onePly >= beta
}

// ending scores a position that needs no search.
func (s *Searcher) ending(ply int) (score int, ok bool) {
	f := &s.frames[ply]
	switch {
	case f.Racer(1).Steps == 0:
		return ply - wonScore, true
	case f.WinsAtOnce():
		return wonScore - ply - 1, true
	case s.repeats(ply):
		return 0, true
	}
	plies, ok := f.Settled()
	if plies%2 == 0 {
		return ply + plies - settledScore, ok
	}
	return settledScore - ply - plies, ok
}

// searchMoves tries the table's move, and then the candidates. It returns the
// best score, and the move that beat alpha or else the table's.
func (s *Searcher) searchMoves(ply, depth, alpha, beta int, first Move) (best int, bestMove Move) {
	f, child := &s.frames[ply], &s.frames[ply+1]
	best, bestMove = -infinity, first
	try := func(c nnue.Candidate) (cut bool) {
		m := c.Move
		s.play(ply, m)
		score := s.searchChild(ply+1, depth-onePly, int(c.Behind)*reductionRate/Unit, alpha, beta, best == -infinity)
		best = max(best, score)
		if score > alpha {
			alpha, bestMove = score, m
			f.setLine(m, child)
		}
		if m.IsWall() {
			if score >= beta {
				f.killer = m
				s.history.reward(f.Turn, m.Wall(), historyBest, depth)
			} else {
				s.history.reward(f.Turn, m.Wall(), historyWorst, depth)
			}
		}
		return score >= beta || s.budget.Stopped()
	}

	if first != position.NoMove && try(nnue.Candidate{Move: first}) {
		return best, bestMove
	}
	if f.basis != ply {
		s.runNet(ply) // the table had the static score, but the policy needs the net
	}
	moves := s.candidates(f, nnue.Filter{Spread: spread + spreadEachPly*depth/onePly, Walls: maze.Places})
	if s.table.shared && depth >= minBusyDepth {
		s.tryShared(f, moves, first, try)
		return best, bestMove
	}
	for ; len(moves) > 0; moves = moves[1:] {
		nnue.BringBest(moves)
		if moves[0].Move != first && try(moves[0]) {
			break
		}
	}
	return best, bestMove
}

// searchChild returns a move's score. Any but the first is expected to fail,
// which a reduced search with no window shows cheaply; only if that surprises
// is it searched in full.
func (s *Searcher) searchChild(ply, depth, reduction, alpha, beta int, first bool) int {
	if first || depth <= 0 {
		return -s.search(ply, depth, -beta, -alpha)
	}
	score := -s.search(ply, depth-reduction, -alpha-1, -alpha)
	if score > alpha && reduction > 0 {
		score = -s.search(ply, depth, -alpha-1, -alpha)
	}
	if score > alpha && score < beta {
		score = -s.search(ply, depth, -beta, -alpha)
	}
	return score
}
