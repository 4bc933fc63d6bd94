package turtle

import (
	"context"
	"iter"
	"slices"

	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/internal/searching"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/turtle/internal/duel"
)

type request = search.Request[State, Move]

// Search implements [search.Searcher].
func (b *bot) Search(ctx context.Context, r request) iter.Seq2[search.Analysis[Move], error] {
	return searching.Once(ctx, b.level, r, b.rank)
}

func (b *bot) rank(ctx context.Context, r request) (search.Analysis[Move], error) {
	switch b.level {
	case search.Easy:
		return rankByEvaluation(r, r.State.temptingMove(r.Rand)), nil
	case search.Medium:
		return rankByEvaluation(r, r.State.sensibleMove()), nil
	case search.Hard:
		return rankByPlayouts(ctx, r, seedFrom(r.Rand), hardNodes), nil
	}
	return b.rankAsExpert(ctx, r), nil
}

func (b *bot) rankAsExpert(ctx context.Context, r request) search.Analysis[Move] {
	if r.State.Players() == 2 {
		solution, known := b.solved.lookUp(r.State)
		if !known {
			// Solving may take all the time there is, so have an answer first.
			// It leaves r.Rand as Choose would.
			provisional := rankByPlayouts(ctx, r, r.State.Hash(), hardNodes)
			var err error
			solution, err = b.solved.get(ctx, r.State)
			if err != nil {
				return provisional
			}
		}
		if analysis, ok := rankBySolution(r, solution); ok {
			return analysis
		}
	}
	return rankByPlayouts(ctx, r, seedFrom(r.Rand), expertNodes)
}

// rankBySolution reports false if there is no solution, or the position lies outside it.
func rankBySolution(r request, solution *Solution) (search.Analysis[Move], bool) {
	if solution == nil {
		return search.Analysis[Move]{}, false
	}
	s := r.State
	choice, err := solution.Best(s)
	if err != nil {
		return search.Analysis[Move]{}, false
	}
	// What follows a position in the solution is in it too.
	best, _ := solution.WinChance(s.Next(choice), s.Turn())
	var lines []search.Line[Move]
	for _, m := range searching.Considered(r) {
		chance, _ := solution.WinChance(s.Next(m), s.Turn())
		// Rounding must not put first a move that only seems as good: it may never cash its chance.
		if chance > best-duel.Tolerance {
			chance = best
		}
		lines = append(lines, search.Line[Move]{Move: m, Value: min(2*chance-1, 1), Exact: true, Visits: 1})
	}
	searching.Sort(r, lines, choice)
	return search.Analysis[Move]{Lines: lines, Depth: 1, Nodes: len(lines)}, true
}

func rankByEvaluation(r request, choice Move) search.Analysis[Move] {
	var lines []search.Line[Move]
	for _, m := range searching.Considered(r) {
		lines = append(lines, search.Line[Move]{Move: m, Value: r.State.Next(m).Evaluate(r.State.Turn()), Visits: 1})
	}
	searching.Sort(r, lines, choice)
	return search.Analysis[Move]{Lines: lines, Depth: 1, Nodes: len(lines)}
}

// rankByPlayouts answers as Medium if it cannot play every move out once.
func rankByPlayouts(ctx context.Context, r request, seed uint64, nodes int) search.Analysis[Move] {
	s, moves := r.State, searching.Considered(r)
	usual := s.sensibleMove()
	if !slices.Contains(moves, usual) {
		usual = moves[0]
	}
	limits := searching.Cut(search.Limits{Depth: 1 + horizon, Nodes: nodes}, r.Limits)
	if limits.Depth == 1 {
		return rankByEvaluation(r, usual)
	}

	p := newPlayouts(s, seed, budget.New(ctx, limits.Nodes, 0))
	p.horizon = limits.Depth - 1
	rivals := appendRivals(nil, moves, usual)
	choice := p.compare(s, usual, rivals)
	var lines []search.Line[Move]
	for _, m := range append(rivals, rival{move: usual, tally: p.usual}) {
		if m.rounds == 0 {
			return rankByEvaluation(r, usual)
		}
		lines = append(lines, search.Line[Move]{Move: m.move, Value: m.total / float64(m.rounds), Visits: m.nodes})
	}
	searching.Sort(r, lines, choice)
	return search.Analysis[Move]{Lines: lines, Depth: limits.Depth, Nodes: p.budget.Nodes()}
}
