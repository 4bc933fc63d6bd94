package quoridor

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/internal/guard"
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
	solution, _, err := v.SolveLine(ctx, s)
	return solution, err
}

// SolveLine is [Solver.Solve] that also returns the moves of best play to the
// end, Best first. A draw has none.
func (v Solver) SolveLine(ctx context.Context, s State) (Solution, []Move, error) {
	if err := v.check(s); err != nil {
		return Solution{}, nil, err
	}
	work, memory := budget.New(ctx, cmp.Or(v.Nodes, defaultNodes), 0), cmp.Or(v.Memory, defaultMemory)
	var (
		line  []Move // in a draw, only a move that keeps it
		drawn bool
	)
	switch {
	case memory < solver.MinMemory:
		work.Stop()
	case s.left != 0:
		line, drawn = s.solveWithWalls(&work, memory)
	case work.Spend():
		line, drawn = s.appendRace(nil)
	}
	switch {
	case work.Stopped():
		return Solution{}, nil, work.Err()
	case drawn:
		return Solution{Result: board.Draw(), Best: line[0], Nodes: work.Nodes()}, nil, nil
	}
	return Solution{board.Win(s.after(s.mover(), len(line)-1)), line[0], len(line), work.Nodes()}, line, nil
}

func (v Solver) check(s State) error {
	switch err := cmp.Or(guard.Bounds(v.Nodes, v.Memory), s.Validate()); {
	case err != nil:
		return err
	case s.Players() != 2:
		return fmt.Errorf("%w: only games of two players can be solved", errors.ErrUnsupported)
	case s.Over():
		return board.ErrOver
	}
	return nil
}

func (s State) solveWithWalls(work *budget.Budget, memory int) (line []Move, drawn bool) {
	seat := func(seat board.Seat) solver.Seat { return solver.Seat{Pawn: s.pawn(seat), Left: s.left.of(seat)} }
	root := solver.Position{Walls: s.placed, Mover: seat(s.mover()), Other: seat(1 - s.mover()), Turn: s.table.turn}
	moves, drawn := solver.Solve(s.table.size, root, work, memory)
	for _, m := range moves {
		if wall, ok := m.Wall(); ok {
			line = append(line, wallMove(wall))
		} else {
			line = append(line, stepMove(m.Cell()))
		}
	}
	return line, drawn
}
