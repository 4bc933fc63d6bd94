package engine

import (
	"slices"

	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/internal/deepen"
)

// This file is the search of the root at one depth: a [deepen.Engine].

// rootMove is what the search keeps of a move at the root, beside its candidate.
type rootMove struct {
	behind  int // its prior, as in a Candidate
	shallow int // its score at one ply, or a lower one found since
	bias    bias
	then    [maxPly]Move
}

// Budget implements [deepen.Engine].
func (s *Searcher) Budget() *budget.Budget { return s.budget }

// Settled implements [deepen.Engine]: no deeper search can find faster wins.
func (s *Searcher) Settled(candidates []deepen.Candidate[Move], lines, depth int) bool {
	open := func(c deepen.Candidate[Move]) bool { return int(c.Score) < wonScore-depth }
	return !slices.ContainsFunc(candidates[:lines], open)
}

// Select implements [deepen.Engine]. It searches in a window round the last
// score, and widens it until the new one falls inside.
func (s *Searcher) Select(candidates []deepen.Candidate[Move], depth int) {
	guess, width := int(candidates[0].Score), aspiration
	if !Decided(guess) {
		guess = clampEstimate(guess + s.roots[candidates[0].Move].bias.bonus(guess))
	}
	alpha, beta := guess-width, guess+width
	if depth <= 2 || Decided(guess) {
		alpha, beta = -infinity, infinity
	}
	for ; !s.budget.Stopped(); width *= 3 {
		switch score := s.searchRoot(candidates, depth*onePly, alpha, beta); {
		case score <= alpha:
			alpha = max(score-width, -infinity)
		case score >= beta:
			beta = min(score+width, infinity)
		default:
			return
		}
	}
}

// searchRoot tries every move, and brings each that beats alpha to the front.
// So what an unfinished iteration has found is not lost.
func (s *Searcher) searchRoot(candidates []deepen.Candidate[Move], depth, alpha, beta int) (best int) {
	top := infinity
	for _, c := range candidates {
		top = min(top, s.roots[c.Move].behind)
	}
	best = -infinity
	expected := int(candidates[0].Score)
	try := func(i int) (cut bool) {
		c := &candidates[i]
		r := &s.roots[c.Move]
		// No bonus may outweigh a faster win.
		bonus := r.bias.bonus(expected)
		if Decided(alpha) {
			bonus = 0
		}
		reduction := (r.behind - top) * rootReductionRate / Unit
		if i > 0 && reduction >= depth-onePly && r.shallow+bonus <= alpha {
			return false // reduced to nothing, it would get the same score again
		}
		score := s.tryRoot(c, depth, reduction, alpha-bonus, beta-bonus, i == 0)
		if s.budget.Stopped() {
			return true
		}
		if depth == onePly {
			r.shallow = score
		} else if score+bonus <= alpha {
			r.shallow = min(r.shallow, score)
		}
		biased := score
		if !Decided(score) {
			biased = clampEstimate(score + r.bias.bonus(expected))
		}
		best = max(best, biased)
		if biased > alpha {
			s.record(c, score)
			alpha, r.behind = biased, top
			deepen.Promote(candidates, i)
		}
		return biased >= beta
	}

	if s.table.shared && depth >= minBusyDepth {
		s.tryRootShared(candidates, try)
		return best
	}
	for i := range candidates {
		if try(i) {
			break
		}
	}
	return best
}

// ScoreAll implements [deepen.Engine].
func (s *Searcher) ScoreAll(candidates []deepen.Candidate[Move], depth int) {
	for i := range candidates {
		score := s.tryRoot(&candidates[i], depth*onePly, 0, -infinity, infinity, true)
		if s.budget.Stopped() {
			return
		}
		s.record(&candidates[i], score)
	}
}

// tryRoot is searchChild for a move at the root.
func (s *Searcher) tryRoot(c *deepen.Candidate[Move], depth, reduction, alpha, beta int, first bool) int {
	before := s.budget.Nodes()
	s.play(0, c.Move)
	score := s.searchChild(1, depth-onePly, reduction, alpha, beta, first)
	c.Nodes += s.budget.Nodes() - before
	if c.Repeats && !Decided(score) {
		return min(score, 0)
	}
	return score
}

// record gives a candidate the score and the line that tryRoot has just found.
func (s *Searcher) record(c *deepen.Candidate[Move], score int) {
	child := &s.frames[1]
	c.Score, c.Then = float64(score), append(s.roots[c.Move].then[:0], child.line[:child.lineLen]...)
	if s.several {
		c.Then = slices.Clone(c.Then) // the driver may go back to it
	}
}
