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
	if depth <= 0 || ply == maxPly-1 {
		return s.evaluate(ply)
	}

	key, principal := f.hash(), beta-alpha > 1
	known := s.table.probe(key, ply)
	if score := int(known.score); !principal && int(known.depth) >= depth &&
		(known.bound&atLeast != 0 && score >= beta || known.bound&atMost != 0 && score <= alpha) {
		return score
	}
	estimate := s.evaluate(ply)
	if !principal && !Decided(beta) && estimate-safeLead-safeLeadEachPly*depth/onePly >= beta {
		return estimate
	}

	best, move := s.searchMoves(ply, depth, alpha, beta, known.move)
	if s.budget.Stopped() {
		return 0
	}
	if best == -infinity {
		return estimate // every wall worth trying was illegal
	}
	result := entry{key: key, score: int16(best), depth: int16(depth), move: move}
	if best > alpha {
		result.bound |= atLeast
	}
	if best < beta {
		result.bound |= atMost
	}
	s.table.store(result, ply)
	return best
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
	moves := s.candidates(f, spread+spreadEachPly*depth/onePly)
	for _, c := range moves {
		if c.move != first && try(c.move, int(moves[0].promise-c.promise)*reductionRate/Unit) {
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
