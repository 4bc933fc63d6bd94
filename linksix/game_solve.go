package linksix

import (
	"context"
	"fmt"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
)

func solveByName(ctx context.Context, s State, b game.Bounds) (solved game.Solution[Move], err error) {
	lead := s.Score(0) - s.Score(1)
	if !s.Over() {
		proof, err := Solver{Nodes: b.Nodes, Memory: b.Memory}.Solve(ctx, s)
		if err != nil {
			return solved, err
		}
		lead, solved.Line = proof.Margin, []Move{proof.Best}
		if s.Turn() == 1 {
			lead = -lead
		}
	}
	solved.Value, solved.Measure, solved.Unit = float64(lead), max(lead, -lead), "points"
	switch {
	case lead > 0:
		solved.Result, solved.Summary = board.Win(0), fmt.Sprintf("seat 0 wins by %d", lead)
	case lead < 0:
		solved.Result, solved.Summary = board.Win(1), fmt.Sprintf("seat 1 wins by %d", -lead)
	default:
		solved.Result, solved.Summary = board.Draw(), "a draw"
	}
	return solved, nil
}
