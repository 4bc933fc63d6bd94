package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/go-parlor/parlor/accordion"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/linksix"
	"github.com/go-parlor/parlor/quoridor"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/turtle"
)

// judgeOf returns the judge of a position and of all that follow it.
func judgeOf(ctx context.Context, s game.State, limits bounds) (judge, error) {
	switch own := s.Value().(type) {
	case accordion.State:
		return limits.accordion, nil
	case linksix.State:
		return limits.linksix, nil
	case quoridor.State:
		return limits.quoridor, nil
	case turtle.State:
		solution, err := turtle.Solver{Nodes: limits.nodes, Memory: limits.memory}.Solve(ctx, own.Config())
		return func(_ context.Context, s game.State) (verdict, error) { return judgeTurtle(solution, s) }, err
	}
	return nil, fmt.Errorf("%w: %s has no solver", errors.ErrUnsupported, s.Game().Title())
}

func (b bounds) accordion(ctx context.Context, s game.State) (v verdict, err error) {
	solution, err := accordion.Solver{Nodes: b.nodes, Memory: b.memory}.Solve(ctx, s.Value().(accordion.State))
	if errors.Is(err, board.ErrOver) {
		err = nil
	}
	switch {
	case err == nil && solution.Piles == 1:
		v.says = "it can be won"
	case err == nil:
		v.says = fmt.Sprintf("it cannot be won: the fewest piles is %d", solution.Piles)
	case solution.Piles > 0:
		v.says = fmt.Sprintf("not proved: the best line so far leaves %d piles", solution.Piles)
	}
	v.worth, v.line = -float64(solution.Piles), movesOf(solution.Moves)
	return v, err
}

func (b bounds) linksix(ctx context.Context, s game.State) (v verdict, err error) {
	lead := s.Scores()[0] - s.Scores()[1]
	if !s.Over() {
		solution, err := linksix.Solver{Nodes: b.nodes, Memory: b.memory}.Solve(ctx, s.Value().(linksix.State))
		if err != nil {
			return v, err
		}
		if lead, v.line = solution.Margin, []game.Move{game.MoveOf(solution.Best)}; s.Turn() == 1 {
			lead = -lead
		}
	}
	switch v.worth = float64(lead); {
	case lead > 0:
		v.says = fmt.Sprintf("seat 0 wins by %d", lead)
	case lead < 0:
		v.says = fmt.Sprintf("seat 1 wins by %d", -lead)
	default:
		v.says = "a draw"
	}
	return v, nil
}

func (b bounds) quoridor(ctx context.Context, s game.State) (v verdict, err error) {
	solution := quoridor.Solution{Result: s.Result()}
	var line []quoridor.Move
	if !s.Over() {
		solution, line, err = quoridor.Solver{Nodes: b.nodes, Memory: b.memory}.SolveLine(ctx, s.Value().(quoridor.State))
		if err != nil {
			return v, err
		}
	}
	winner, won := solution.Result.Winner()
	if !won {
		return verdict{says: "a draw: neither can force a win", line: []game.Move{game.MoveOf(solution.Best)}}, nil
	}
	v.says = fmt.Sprintf("seat %d wins", winner)
	if solution.Plies == 1 {
		v.says += " in 1 move"
	} else if solution.Plies > 1 {
		v.says += fmt.Sprintf(" in %d moves", solution.Plies)
	}
	v.worth, v.line = solution.Result.Payoff(0)/float64(1+solution.Plies), movesOf(line)
	return v, nil
}

func judgeTurtle(solution *turtle.Solution, s game.State) (v verdict, err error) {
	own := s.Value().(turtle.State)
	var chances [2]float64
	for seat := range chances {
		if chances[seat], err = solution.WinChance(own, board.Seat(seat)); err != nil {
			return v, err
		}
	}
	best, err := solution.Best(own)
	if err == nil {
		v.line = []game.Move{game.MoveOf(best)}
	} else if !errors.Is(err, search.ErrNoChoice) && !errors.Is(err, board.ErrOver) {
		return v, err
	}
	v.says = fmt.Sprintf("seat 0 wins %.4f%% of games, and seat 1 %.4f%%", 100*chances[0], 100*chances[1])
	v.worth = chances[0] - chances[1]
	return v, nil
}

func movesOf[M comparable](line []M) (moves []game.Move) {
	for _, m := range line {
		moves = append(moves, game.MoveOf(m))
	}
	return moves
}
