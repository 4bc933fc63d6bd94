package engine

import "github.com/go-parlor/parlor/quoridor/internal/maze"

// candidate is a move and its prior.
type candidate struct {
	move  Move
	prior int16
}

// history is how well each seat's moves have done in this search, as prior.
type history [2][256]int16

// reward moves an entry a share of the way to a limit, of either sign.
func (h *history) reward(turn uint8, m Move, limit, depth int) {
	entry := &h[turn&1][m]
	*entry += int16((limit - int(*entry)) * min(depth, 8*onePly) / (32 * onePly))
}

// candidates returns the moves of an evaluated frame whose prior is within
// a spread of the best, most promising first. Walls may still prove illegal.
func (s *Searcher) candidates(f *frame, spread int) []candidate {
	p, hasWalls := &plainPolicy, f.Left[f.Turn&1] > 0
	if s.net != nil {
		p = &s.policy
		s.net.advise(p, &f.activity, hasWalls)
	}
	all := s.appendSteps(f.candidates[:0], f, p)
	if hasWalls {
		all = s.appendWalls(all, f, p)
	}
	best := all[0].prior
	for _, c := range all {
		best = max(best, c.prior)
	}
	kept := 0
	for _, c := range all {
		if int(c.prior) < int(best)-spread {
			continue
		}
		i := kept
		for ; i > 0 && all[i-1].prior < c.prior; i-- {
			all[i] = all[i-1]
		}
		all[i] = c
		kept++
	}
	return all[:kept]
}

func (s *Searcher) appendSteps(dst []candidate, f *frame, p *policy) []candidate {
	var steps [8]Move
	for _, m := range f.AppendSteps(steps[:0]) {
		output, follows, meets := f.stepOutput(m)
		prior := p[output]
		if follows {
			prior += p[traitOutputs+followsRoute]
		}
		if meets {
			prior += p[traitOutputs+meetsRival]
		}
		dst = append(dst, candidate{m, prior})
	}
	return dst
}

func (s *Searcher) appendWalls(dst []candidate, f *frame, p *policy) []candidate {
	if s.net == nil {
		f.legal = f.Maze.Fitting()
		var loops maze.Loops
		loops.Find(f.Maze, f.legal)
		f.closing = loops.Closing
	}
	var bonus [256]int16
	bonus[f.killer] = int16(killerPrior)
	for trait, walls := range f.wallsByTrait(f.legal, f.closing) {
		weight := p[traitOutputs+trait]
		for w := range walls.And(f.legal).All {
			bonus[Place(w)] += weight
		}
	}
	base, turn, past := p[traitOutputs+anyWall], f.wallTurn(), &s.history[f.Turn&1]
	for w := range f.legal.All {
		m := Place(w)
		dst = append(dst, candidate{m, base + p[(w^turn)%maze.Places] + bonus[m] + past[m]})
	}
	return dst
}
