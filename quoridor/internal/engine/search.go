package engine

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
	f.basis = s.frames[ply-1].basis

	var known entry
	found := s.table.probe(&known, f.hash(), ply)
	if !found {
		known.estimate = int16(s.evaluate(ply))
	}
	if score, ok := known.settles(depth, alpha, beta); ok || ply == maxPly-1 {
		if !found {
			s.table.store(&known, ply)
		}
		return score
	}

	best, move := s.searchMoves(ply, depth, alpha, beta, known.move)
	if best == -infinity || s.budget.Stopped() {
		return int(known.estimate) // every wall worth trying was illegal, or the score will not be used
	}
	known.score, known.depth, known.move, known.bound = int16(best), uint8(min(depth/depthStep, 255)), move, 0
	if best > alpha {
		known.bound |= atLeast
	}
	if best < beta {
		known.bound |= atMost
	}
	s.table.store(&known, ply)
	return best
}

// settles returns a position's score if no search is needed, and else its estimate.
func (e *entry) settles(depth, alpha, beta int) (score int, ok bool) {
	score, estimate := int(e.score), int(e.estimate)
	if beta-alpha > 1 {
		return estimate, depth <= 0 // the principal line is searched out, so that it can be shown
	}
	if int(e.depth) >= depth/depthStep && (e.bound&atLeast != 0 && score >= beta || e.bound&atMost != 0 && score <= alpha) {
		return score, true
	}
	return estimate, depth <= 0 || !Decided(beta) && estimate-safeLead-safeLeadEachPly*depth/onePly >= beta
}

// ending scores a position that needs no search.
func (s *Searcher) ending(ply int) (score int, ok bool) {
	f := &s.frames[ply]
	switch own, rival := f.sides(); {
	case rival.Steps == 0:
		return ply - wonScore, true
	case own.Steps == 1 && !own.Cells.Has(f.Pawns[^f.Turn&1]):
		return wonScore - ply - 1, true
	case s.repeats(ply):
		return 0, true
	}
	return f.settled(ply)
}

// searchMoves tries the table's move, and then the candidates. It returns the
// best score, and the move that beat alpha or else the table's.
func (s *Searcher) searchMoves(ply, depth, alpha, beta int, first Move) (best int, bestMove Move) {
	f, child := &s.frames[ply], &s.frames[ply+1]
	best, bestMove = -infinity, first
	try := func(m Move, reduction int) (cut bool) {
		if !s.play(&child.node, &f.node, m) {
			return false
		}
		score := s.searchChild(ply+1, depth-onePly, reduction, alpha, beta, best == -infinity)
		best = max(best, score)
		if score > alpha {
			alpha, bestMove = score, m
			f.setLine(m, child)
		}
		if m.IsWall() {
			if score >= beta {
				f.killer = m
				s.history.reward(f.Turn, m, historyBest, depth)
			} else {
				s.history.reward(f.Turn, m, historyWorst, depth)
			}
		}
		return score >= beta || s.budget.Stopped()
	}

	if first != NoMove && try(first, 0) {
		return best, bestMove
	}
	if f.basis != ply {
		s.evaluate(ply) // the table had the estimate, but the policy needs the net
	}
	moves := s.candidates(f, spread+spreadEachPly*depth/onePly)
	if s.table.shared && depth >= minBusyDepth {
		s.tryShared(f, moves, first, try)
		return best, bestMove
	}
	for _, c := range moves {
		if c.move != first && try(c.move, int(moves[0].prior-c.prior)*reductionRate/Unit) {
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
