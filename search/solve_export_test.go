package search

import (
	"context"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/budget"
)

// SolveCounting is Solve that also returns the nodes spent.
func SolveCounting[S board.State[S, M], M comparable](s S) (Solution[M], int, error) {
	work := budget.New(context.Background(), solveDefaultNodes, 0)
	solution, err := newSolveRun(s, &work, solveDefaultMemory).solve()
	return solution, work.Nodes(), err
}

// SolveDeepFirst is Solve with the full-depth search run to its end first. In a
// small game, the shallow search would leave it nothing to do.
func SolveDeepFirst[S board.State[S, M], M comparable](s S) (solution Solution[M], repeated bool, err error) {
	work := budget.New(context.Background(), solveDefaultNodes, 0)
	r := newSolveRun(s, &work, solveDefaultMemory)
	for r.undecided() {
		r.dive(s.Turn(), 1-s.Turn())
	}
	solution, err = r.solve()
	return solution, r.deep.repeated, err
}
