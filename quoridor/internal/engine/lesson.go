package engine

// Lesson is a position as the net sees it, for the trainer.
type Lesson struct {
	Features        []Feature // as the mover sees the board
	Situation, Lead int
	Options         []Option // the legal moves
}

// Option is a move, whose prior is the sum of some of the policy's outputs.
type Option struct {
	Move   Move
	Output uint8
	Traits uint16 // bit i stands for the output FirstTrait + i
}

// FirstTrait is the policy's output for the first trait.
const FirstTrait = traitOutputs

// Describe fills in the lesson of a position that a net knows, reusing its slices.
func (s *Searcher) Describe(l *Lesson, p Position) {
	f := &s.frames[0]
	s.start(&f.node, p)
	f.legal, f.closing = f.legalWalls()
	f.inputs.read(f, &s.router)
	l.Features, l.Situation, l.Lead = f.inputs.appendAll(l.Features[:0]), f.situation(), f.lead(int(p.Turn))
	if p.Turn == 1 {
		for i, feature := range l.Features {
			l.Features[i] = feature.Turned()
		}
	}

	l.Options = l.Options[:0]
	var steps [8]Move
	for _, m := range p.AppendSteps(steps[:0]) {
		output, follows, meets := f.stepOutput(m)
		option := Option{Move: m, Output: uint8(output)}
		if follows {
			option.Traits |= 1 << followsRoute
		}
		if meets {
			option.Traits |= 1 << meetsRival
		}
		l.Options = append(l.Options, option)
	}
	if p.Left[p.Turn] == 0 {
		return
	}
	var traits [256]uint16
	for trait, walls := range f.wallsByTrait(f.legal, f.closing) {
		for w := range walls.All {
			traits[w] |= 1 << trait
		}
	}
	for w := range f.legal.All {
		l.Options = append(l.Options, Option{Place(w), uint8(w ^ f.wallTurn()), traits[w] | 1<<anyWall})
	}
}

// AppendLikely appends the legal moves of a game that is not over, and the log
// odds of each being best.
func (s *Searcher) AppendLikely(moves []Move, odds []float64, p Position, net *Net) ([]Move, []float64) {
	s.prepare(nil, p, Options{Net: net})
	for _, c := range s.driver.Candidates {
		moves, odds = append(moves, c.Move), append(odds, float64(s.roots[c.Move].prior)/Unit)
	}
	return moves, odds
}

// ShallowScores yields each move of the last search for one line, with its score
// at one ply or a lower one found since.
func (s *Searcher) ShallowScores(yield func(Move, int) bool) {
	for _, c := range s.driver.Candidates {
		if score := s.roots[c.Move].shallow; score != infinity && !yield(c.Move, score) {
			return
		}
	}
}
