package quoridor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
	"github.com/go-parlor/parlor/quoridor/internal/race"
	"github.com/go-parlor/parlor/quoridor/internal/solver"
)

// Solution is the proved outcome of a position.
type Solution struct {
	// Result is the outcome with best play: a draw when neither seat can force a win.
	Result board.Result
	// Best wins fastest, loses slowest or keeps the draw.
	Best Move
	// Plies is how many moves are left with best play, those of both seats and
	// Best included. It is 0 in a draw.
	Plies int
	// Line holds those moves.
	Line []Move
	// Nodes is the work that the proof took, as [Solver] counts it.
	Nodes int
}

// Solver bounds the work of solving. Its zero value is ready, it serves many
// goroutines, and the same bounds give the same answer every time.
type Solver struct {
	// Nodes is the most positions to look at; 0 means a billion. A race with no
	// walls in hand is solved another way, and counts as one.
	Nodes int
	// Memory is the most bytes for the search's tables; 0 means 1 GiB, and less
	// than 128 KiB solves nothing. They grow on demand. Once full they forget
	// what is quickest to work out again, and the limit is reached when they
	// have been overwritten 16 times over. An eighth is for proving a draw.
	Memory int
}

const (
	defaultNodes  = 1_000_000_000
	defaultMemory = 1 << 30
)

// Solve is shorthand for [Solver.Solve] with the default bounds.
func Solve(ctx context.Context, s State) (Solution, error) { return Solver{}.Solve(ctx, s) }

// Solve returns the exact outcome of a two-player position, with endless play
// scored as a draw. Within reach are small boards from the start, and on any
// board a position that is near its end or has few walls in hand.
//
// It returns search.ErrLimit on reaching a bound, ctx.Err() once ctx is done,
// [errors.ErrUnsupported] for four players, [board.ErrOver] for a finished
// game, and [board.ErrInvalid] for the zero State or a negative bound.
func (v Solver) Solve(ctx context.Context, s State) (Solution, error) {
	if err := v.check(s); err != nil {
		return Solution{}, err
	}
	work, memory := budget.New(ctx, cmp.Or(v.Nodes, defaultNodes), 0), cmp.Or(v.Memory, defaultMemory)
	var solution Solution
	switch {
	case memory < solver.MinMemory:
		work.Stop()
	case s.left != 0:
		solution = s.solveWithWalls(&work, memory)
	case work.Spend():
		solution = s.solveRace()
	}
	if err := work.Err(); err != nil {
		return Solution{}, err
	}
	solution.Nodes = work.Nodes()
	return solution, nil
}

func (v Solver) check(s State) error {
	switch err := s.Validate(); {
	case err != nil:
		return err
	case v.Nodes < 0 || v.Memory < 0:
		return fmt.Errorf("%w solver: Nodes and Memory must be 0 or more", board.ErrInvalid)
	case s.Players() != 2:
		return fmt.Errorf("%w: only games of two players can be solved", errors.ErrUnsupported)
	case s.Over():
		return board.ErrOver
	}
	return nil
}

func (s State) solveWithWalls(work *budget.Budget, memory int) Solution {
	seat := func(seat board.Seat) solver.Seat { return solver.Seat{Pawn: s.pawn(seat), Left: s.left.of(seat)} }
	root := solver.Position{Walls: s.placed, Mover: seat(s.mover()), Other: seat(1 - s.mover()), Turn: s.table.turn}
	moves, drawn := solver.Solve(s.table.size, root, work, memory)
	if work.Stopped() {
		return Solution{}
	}
	line := make([]Move, len(moves))
	for i, m := range moves {
		if wall, ok := m.Wall(); ok {
			line[i] = wallMove(wall)
		} else {
			line[i] = stepMove(m.Cell())
		}
	}
	if drawn {
		return Solution{Result: board.Draw(), Best: line[0]}
	}
	return s.wonBy(line)
}

var raceTables = sync.Pool{New: func() any { return new(race.Table) }}

func (s State) solveRace() Solution {
	table := raceTables.Get().(*race.Table)
	defer raceTables.Put(table)
	var line []Move
	for at := s; !at.Over(); at = at.Next(line[len(line)-1]) {
		outcome := table.Solve(at.maze(), [2]maze.Cell{at.pawn(0), at.pawn(1)}, int(at.mover()))
		if outcome.Verdict == race.Draw {
			return Solution{Result: board.Draw(), Best: stepMove(outcome.Best)}
		}
		line = append(line, stepMove(outcome.Best))
	}
	return s.wonBy(line)
}

// wonBy returns the Solution of a line whose last move wins.
func (s State) wonBy(line []Move) Solution {
	return Solution{Result: board.Win(s.after(s.mover(), len(line)-1)), Best: line[0], Plies: len(line), Line: line}
}
