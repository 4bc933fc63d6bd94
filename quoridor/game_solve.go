package quoridor

import (
	"context"
	"fmt"

	"github.com/go-parlor/parlor/game"
)

func solveByName(ctx context.Context, s State, b game.Bounds) (solved game.Solution[Move], err error) {
	proof := Solution{Result: s.Result()}
	var line []Move
	if !s.Over() {
		proof, line, err = Solver{Nodes: b.Nodes, Memory: b.Memory}.SolveLine(ctx, s)
		if err != nil {
			return solved, err
		}
	}
	winner, won := proof.Result.Winner()
	if !won {
		return game.Solution[Move]{
			Result:  proof.Result,
			Line:    []Move{proof.Best},
			Summary: "a draw: neither can force a win",
		}, nil
	}
	solved = game.Solution[Move]{
		Result:  proof.Result,
		Measure: proof.Plies,
		Unit:    "moves",
		Value:   proof.Result.Payoff(0) / float64(1+proof.Plies),
		Line:    line,
		Summary: fmt.Sprintf("seat %d wins", winner),
	}
	if proof.Plies == 1 {
		solved.Summary += " in 1 move"
	} else if proof.Plies > 1 {
		solved.Summary += fmt.Sprintf(" in %d moves", proof.Plies)
	}
	return solved, nil
}
