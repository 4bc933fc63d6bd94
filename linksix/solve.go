package linksix

import (
	"cmp"
	"context"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/internal/guard"
)

// Solution is the proved outcome of a position.
type Solution struct {
	// Margin is the mover's final score less its opponent's, with best play by both.
	Margin int
	// Best is a move that keeps the Margin.
	Best Move
}

// Solver bounds the work of solving. Its zero value is ready, it serves many
// goroutines, and the same bounds give the same answer every time.
type Solver struct {
	// Nodes is the most positions to visit; 0 means a billion.
	Nodes int
	// Memory is the most bytes for remembering positions; 0 means 256 MiB. The
	// table grows on demand. Once full it forgets what is quickest to work out
	// again, and the limit is reached when it has been overwritten 16 times over.
	Memory int
}

const (
	defaultNodes  = 1_000_000_000
	defaultMemory = 256 << 20
)

// Solve is shorthand for [Solver.Solve] with the default bounds.
func Solve(ctx context.Context, s State) (Solution, error) { return Solver{}.Solve(ctx, s) }

// Solve returns the exact outcome of s, for any size and point table. The work
// roughly doubles with each empty cell.
//
// It returns search.ErrLimit on reaching a bound, ctx.Err() once ctx is done,
// [board.ErrOver] for a finished game, and [board.ErrInvalid] for the zero
// State or a negative bound.
func (v Solver) Solve(ctx context.Context, s State) (Solution, error) {
	if err := cmp.Or(guard.Bounds(v.Nodes, v.Memory), s.Validate()); err != nil {
		return Solution{}, err
	}
	if s.Over() {
		return Solution{}, board.ErrOver
	}
	work := budget.New(ctx, cmp.Or(v.Nodes, defaultNodes), 0)
	margin, cell := s.variant().Solve(s.bitboards(), &work, cmp.Or(v.Memory, defaultMemory))
	if err := work.Err(); err != nil {
		return Solution{}, err
	}
	return Solution{margin, markAt(cell)}, nil
}
