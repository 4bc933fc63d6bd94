package quoridor

import (
	"slices"

	"github.com/go-parlor/parlor/quoridor/internal/engine"
	"github.com/go-parlor/parlor/quoridor/internal/position"
	"github.com/go-parlor/parlor/search"
)

// analysis reports on the search. If one line is wanted, it is that of the move to play.
func (t *thinker) analysis(play func() Move) search.Analysis[Move] {
	switch {
	case t.State.isRace():
		return t.raceAnalysis(play)
	case t.State.Players() == maxPlayers:
		return t.treeAnalysis(play)
	}
	return t.alphaBetaAnalysis(play)
}

func (t *thinker) alphaBetaAnalysis(play func() Move) (a search.Analysis[Move]) {
	a.Depth, a.Nodes = t.searcher.Progress()
	choices := t.searcher.Lines()
	if t.plan.Lines == 1 {
		if m := position.Move(play().code); m != choices[0].Move {
			choices[0] = t.searcher.Instead(m)
		}
	}
	for _, c := range choices {
		a.Lines = append(a.Lines, t.State.lineOf(c.Move, c.Then, engine.Chance(c.Score), c.Nodes))
	}
	return a
}

func (t *thinker) treeAnalysis(play func() Move) (a search.Analysis[Move]) {
	a.Depth, a.Nodes = t.tree.Progress()
	choices := t.tree.Lines()
	if t.plan.Lines == 1 {
		if m := position.Move(play().code); m != choices[0].Move {
			choices[0] = t.tree.Instead(m)
		}
	}
	for _, c := range choices {
		a.Lines = append(a.Lines, t.State.lineOf(c.Move, c.Then, c.Score, c.Nodes))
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

func (s State) lineOf(first position.Move, then []position.Move, chance float64, nodes int) search.Line[Move] {
	line := search.Line[Move]{Move: Move{uint8(first)}, Value: 2*chance - 1, Visits: nodes}
	if nodes == 0 {
		line.Value = -1
	} else if s.Next(line.Move).Over() {
		line.Value, line.Exact = 1, true
	}
	for _, m := range then {
		line.Then = append(line.Then, Move{uint8(m)})
	}
	return line
}
