package engine

import (
	"github.com/go-parlor/parlor/quoridor/internal/kernel"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
	"github.com/go-parlor/parlor/quoridor/internal/nnue"
)

// history is how well each seat's walls have done in this search, as a bonus to their priors.
type history [2]kernel.WallPriors

// reward moves an entry a share of the way to a limit, of either sign.
func (h *history) reward(turn uint8, w maze.Wall, limit, depth int) {
	entry := &h[turn&1][w]
	*entry += int16((limit - int(*entry)) * min(depth, 8*onePly) / (32 * onePly))
}

// candidates returns the moves of an evaluated frame that pass a filter, in no order.
func (s *Searcher) candidates(f *frame, filter nnue.Filter) []nnue.Candidate {
	bonus := &s.history[f.Turn&1]
	killer := &bonus[f.killer.Wall()]
	usual := *killer
	if f.killer.IsWall() {
		*killer += int16(killerBonus)
	}
	moves := s.evaluator.AppendCandidates(f.candidates[:0], &f.evaluation, &f.Node, bonus, filter)
	*killer = usual
	return moves
}
