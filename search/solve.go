package search

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/budget"
)

// Solution is the proved outcome of a position.
type Solution[M any] struct {
	// Result is the outcome with best play: a draw when neither seat can force
	// a win, whether the game then ends or goes on for ever.
	Result board.Result
	// Best keeps the Result. It need not be the fastest win or the slowest loss.
	//
	// Where positions can repeat, moves that each keep a win may go round in a
	// circle. So once the search has met a repetition, Best is the fastest win.
	// A win that was proved without meeting one has no such promise.
	Best M
}

// Solver bounds the work of solving. Its zero value is ready, it serves many
// goroutines, and the same bounds give the same answer every time.
type Solver[S board.State[S, M], M comparable] struct {
	// Nodes is the most positions to look at; 0 means a billion.
	Nodes int
	// Memory is the most bytes for the positions that the search keeps; 0 means
	// 1 GiB. It is taken on demand, and leaves out what a state points to.
	Memory int
}

const (
	solveDefaultNodes  = 1_000_000_000
	solveDefaultMemory = 1 << 30
)

// Solve is shorthand for [Solver.Solve] with the default bounds.
func Solve[S board.State[S, M], M comparable](ctx context.Context, s S) (Solution[M], error) {
	return Solver[S, M]{}.Solve(ctx, s)
}

// Solve proves the outcome of a game for two with no chance and no secrets. A
// seat may move twice in a row, and positions may repeat. It needs only the five
// methods of a State; a good [board.Orderer] speeds it up most.
//
// It returns [ErrLimit] on reaching a bound, ctx.Err() once ctx is done,
// [board.ErrOver] for a finished game, and [board.ErrInvalid] for a negative
// bound or a zero State. It returns [errors.ErrUnsupported] unless two play, and
// on meeting a chance move, a secret (which is also [board.ErrHidden]) or an
// ending that is neither one seat's win nor a draw for both.
func (v Solver[S, M]) Solve(ctx context.Context, s S) (Solution[M], error) {
	if err := v.check(s); err != nil {
		return Solution[M]{}, err
	}
	work := budget.New(ctx, cmp.Or(v.Nodes, solveDefaultNodes), 0)
	return newSolveRun(s, &work, cmp.Or(v.Memory, solveDefaultMemory)).solve()
}

func (v Solver[S, M]) check(s S) error {
	switch {
	case v.Nodes < 0:
		return fmt.Errorf("%w solver: Nodes is %d, and may not be negative", board.ErrInvalid, v.Nodes)
	case v.Memory < 0:
		return fmt.Errorf("%w solver: Memory is %d, and may not be negative", board.ErrInvalid, v.Memory)
	case s.Turn() == board.Nobody && !s.Result().Over():
		return errSolveNoResult
	case s.Players() != 2:
		return fmt.Errorf("%w: only a game for two can be solved, and this is for %d", errors.ErrUnsupported, s.Players())
	case s.Turn() == board.Nobody:
		return board.ErrOver
	}
	return nil
}
