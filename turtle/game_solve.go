package turtle

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"weak"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/search"
)

func solveByName(ctx context.Context, s State, b game.Bounds) (solved game.Solution[Move], err error) {
	table, err := tableOf(ctx, s, Solver{Nodes: b.Nodes, Memory: b.Memory})
	if err != nil {
		return solved, err
	}
	chances := make([]float64, 2)
	for seat := range chances {
		if chances[seat], err = table.WinChance(s, board.Seat(seat)); err != nil {
			return solved, err
		}
	}
	switch best, err := table.Best(s); {
	case err == nil:
		solved.Line = []Move{best}
	case !errors.Is(err, search.ErrNoChoice) && !errors.Is(err, board.ErrOver):
		return solved, err
	}
	solved.Result, solved.Chances, solved.Value = s.Result(), chances, chances[0]-chances[1]
	solved.Summary = fmt.Sprintf("seat 0 wins %.4f%% of games, and seat 1 %.4f%%", 100*chances[0], 100*chances[1])
	return solved, nil
}

// lastTable spares solving the whole game again for each position of it. The
// pointer is weak, since a table takes tens of megabytes.
var lastTable struct {
	sync.Mutex
	solver Solver
	table  weak.Pointer[Solution]
}

func tableOf(ctx context.Context, s State, solver Solver) (*Solution, error) {
	start, err := New(s.Config())
	if err != nil {
		return nil, err
	}
	lastTable.Lock()
	table, sameBounds := lastTable.table.Value(), lastTable.solver == solver
	lastTable.Unlock()
	if table != nil && sameBounds && table.Start() == start {
		return table, nil
	}
	if table, err = solver.Solve(ctx, s.Config()); err != nil {
		return nil, err
	}
	lastTable.Lock()
	defer lastTable.Unlock()
	lastTable.solver, lastTable.table = solver, weak.Make(table)
	return table, nil
}

// pose seats two unless told otherwise, since the solver takes no more.
func pose(chosen game.Settings, words []string) (moves []string, err error) {
	if !chosen.Has("players") {
		chosen["players"] = "2"
	}
	return words, nil
}
