package quoridor

import (
	"slices"

	"github.com/go-parlor/parlor/internal/deepen"
	"github.com/go-parlor/parlor/quoridor/internal/position"
	"github.com/go-parlor/parlor/search"
)

// analysis reports on the search. If one line is wanted, it is that of the move to play.
func (t *thinker) analysis(play func() Move) search.Analysis[Move] {
	switch {
	case t.State.isRace():
		return t.raceAnalysis(play)
	case t.State.Players() == maxPlayers:
		return t.analysisOf(&t.tree, play)
	}
	return t.analysisOf(&t.searcher, play)
}

// findings is what either search has found. A candidate's Score is the mover's chance of winning.
type findings interface {
	Progress() (depth, nodes int)
	Lines() []deepen.Candidate[position.Move]
	Instead(position.Move) deepen.Candidate[position.Move]
}

func (t *thinker) analysisOf(f findings, play func() Move) (a search.Analysis[Move]) {
	a.Depth, a.Nodes = f.Progress()
	candidates := f.Lines()
	if t.plan.Lines == 1 {
		if m := position.Move(play().code); m != candidates[0].Move {
			candidates[0] = f.Instead(m)
		}
	}
	for _, c := range candidates {
		a.Lines = append(a.Lines, t.State.lineOf(c))
	}
	return a
}

func (t *thinker) raceAnalysis(play func() Move) search.Analysis[Move] {
	a, allowed := t.State.analyzeRace(), t.Only
	if t.plan.Lines == 1 {
		if m := play(); allowed == nil || slices.Contains(allowed, m) {
			allowed = []Move{m}
		}
	}
	if allowed != nil {
		barred := func(line search.Line[Move]) bool { return !slices.Contains(allowed, line.Move) }
		a.Lines = slices.DeleteFunc(a.Lines, barred)
	}
	a.Lines = a.Lines[:min(len(a.Lines), t.plan.Lines)]
	return a
}

func (s State) lineOf(c deepen.Candidate[position.Move]) search.Line[Move] {
	line := search.Line[Move]{Move: Move{uint8(c.Move)}, Value: 2*c.Score - 1, Visits: c.Nodes}
	if c.Nodes == 0 {
		line.Value = -1
	} else if s.Next(line.Move).Over() {
		line.Value, line.Exact = 1, true
	}
	for _, m := range c.Then {
		line.Then = append(line.Then, Move{uint8(m)})
	}
	return line
}
