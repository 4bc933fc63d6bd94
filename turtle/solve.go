package turtle

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/internal/guard"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/turtle/internal/duel"
)

var (
	// ErrUnwinnable is a board on which no rolls and decisions lead to a win.
	// It is an [errors.ErrUnsupported].
	ErrUnwinnable = fmt.Errorf("%w: this board cannot be won", errors.ErrUnsupported)
	// ErrUnreachable is a position that cannot arise in the game that was
	// solved. It is a [board.ErrInvalid].
	ErrUnreachable = notation.Impossible("it cannot be reached from the start of the solved game")
)

// Solver solves two-player games within bounds. Its zero value is ready, and it
// is safe for many goroutines.
type Solver struct {
	// Nodes bounds the visits to positions, each of which is visited many
	// times; 0 means 2,000,000,000. The standard game needs 25 million.
	Nodes int
	// Memory bounds the bytes in use; 0 means 512 MiB, which holds 3.7 million
	// positions with a six-sided die. The standard game needs 55 MiB.
	Memory int
}

const (
	defaultNodes  = 2_000_000_000
	defaultMemory = 512 << 20
)

// Solve is shorthand for [Solver.Solve] with the default bounds.
func Solve(ctx context.Context, c Config) (*Solution, error) { return Solver{}.Solve(ctx, c) }

// Solve solves a game for two, so c.Players must be 2: three or four are
// [errors.ErrUnsupported]. A board that cannot be won is [ErrUnwinnable], and one
// that is too large for the bounds is [search.ErrLimit]. No position is ever
// left out, and no holding is rounded down, to make a board fit.
//
// It returns ctx.Err() once ctx is done, and board.ErrInvalid for a Config out
// of range or a negative bound.
func (v Solver) Solve(ctx context.Context, c Config) (*Solution, error) {
	start, err := New(c)
	switch err := cmp.Or(guard.Bounds(v.Nodes, v.Memory), err); {
	case err != nil:
		return nil, err
	case start.Players() != 2:
		return nil, fmt.Errorf("%w: only two players can be solved, and Players is %d", errors.ErrUnsupported, start.Players())
	}
	t := &Solution{start: start, nodes: cmp.Or(v.Nodes, defaultNodes)}
	b, memory := budget.New(ctx, t.nodes, 0), cmp.Or(v.Memory, defaultMemory)
	err = t.solve(&b, memory)
	switch {
	case err == nil:
		return t, nil
	case errors.Is(err, search.ErrLimit) && b.Nodes() < t.nodes:
		return nil, fmt.Errorf("%w: this board is too large: its positions do not fit in a Memory of %d bytes", err, memory)
	case errors.Is(err, search.ErrLimit):
		return nil, fmt.Errorf("%w: this board is too large or its games too long to solve in %d Nodes", err, t.nodes)
	}
	return nil, err
}

func (t *Solution) solve(b *budget.Budget, memory int) error {
	if t.keys, t.graph = explore(t.start, memory, b); b.Stopped() {
		return b.Err()
	}
	if t.reached = t.graph.Reached(b); b.Stopped() {
		return b.Err()
	}
	if !t.reached[2*duel.Won] && !t.reached[2*duel.Won+1] {
		return fmt.Errorf("%w: no seat can enter tile 1 with %s", ErrUnwinnable, countTokens(t.start.settings().tokensToWin()))
	}
	t.values, _ = t.graph.Solve(b)
	return b.Err()
}
