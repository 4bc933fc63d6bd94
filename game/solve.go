package game

import (
	"context"
	"errors"
	"fmt"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/search"
)

// Bounds limit the work of a proof. Zero means the solver's default.
type Bounds struct {
	Nodes  int // positions to visit
	Memory int // in bytes
}

// Solution is what best play makes of a position.
type Solution[M any] struct {
	// Result is the outcome. Where chance decides, it is zero, and Chances has
	// each seat's chance to win.
	Result  board.Result
	Chances []float64
	// Measure is the size of the outcome where the game has one, in the Unit:
	// the points that it is won by, the moves that it takes, the piles that are left.
	Measure int
	Unit    string
	// Value ranks the positions of one game: the higher, the better for seat 0.
	Value float64
	// Line starts with a best move, and is as much of best play as the solver has at hand.
	Line []M
	// Summary says it in English, and may change between releases.
	Summary string
}

// Solve proves the outcome of a position, finished or not. Reaching a bound is
// [search.ErrLimit], and a position that no solver takes is [errors.ErrUnsupported].
// If a Solution with a Summary comes with an error, it is the best found so far.
func (s State) Solve(ctx context.Context, b Bounds) (Solution[Move], error) {
	if s.game == nil {
		return Solution[Move]{}, notation.ErrZeroState
	}
	return s.game.rules.solve(ctx, s, b)
}

func (r *typedRules[S, M]) solve(ctx context.Context, s State, b Bounds) (Solution[Move], error) {
	solve := r.spec.Solve
	if solve == nil {
		solve = r.solveGenerally
	}
	own, err := solve(ctx, s.value.(S), b)
	return Solution[Move]{
		Result: own.Result, Chances: own.Chances, Measure: own.Measure, Unit: own.Unit,
		Value: own.Value, Line: movesOf(own.Line), Summary: own.Summary,
	}, err
}

func (r *typedRules[S, M]) solveGenerally(ctx context.Context, s S, b Bounds) (Solution[M], error) {
	solution := Solution[M]{Result: s.Result()}
	if !solution.Result.Over() {
		proof, err := search.Solver[S, M]{Nodes: b.Nodes, Memory: b.Memory}.Solve(ctx, s)
		if errors.Is(err, errors.ErrUnsupported) {
			return solution, fmt.Errorf("%s has no solver of its own, and the general one refuses it: %w", r.game.title, err)
		}
		if err != nil {
			return solution, err
		}
		solution.Result, solution.Line = proof.Result, []M{proof.Best}
	}
	solution.Value = solution.Result.Payoff(0)
	solution.Summary = notation.Status(board.Nobody, solution.Result, s.Players())
	return solution, nil
}

// Pose reads a question for the solver, such as the words "617 7S>7H". It
// returns the settings to start from, and the words that are moves. Without a
// Pose in the Spec, those are the settings and the words that it is given.
func (v Variant) Pose(more Settings, words []string) (posed Settings, moves []string, err error) {
	if posed, err = v.overlay(more); err != nil {
		return nil, nil, err
	}
	if v.Game.pose == nil {
		return posed, words, nil
	}
	moves, err = v.Game.pose(posed, words)
	return posed, moves, err
}
