package turtle

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/go-parlor/parlor/board"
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

// Solution holds the chances and the best decision in every position that two
// players can reach. It is read-only, and so safe for many goroutines.
type Solution struct {
	start   State
	keys    []key // by node, in order
	graph   *duel.Graph
	values  duel.Values
	reached []bool
	nodes   int // the solver's bound, which Visits keeps too
}

// Solve is shorthand for Solver{}.Solve.
func Solve(ctx context.Context, c Config) (*Solution, error) { return Solver{}.Solve(ctx, c) }

// Solve solves a game for two, so c.Players must be 2: any other number is
// [errors.ErrUnsupported]. A board that cannot be won is [ErrUnwinnable], and one
// that is too large for the bounds is [search.ErrLimit]. No position is ever
// left out, and no holding is rounded down, to make a board fit.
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

// Start returns the start of the game that was solved.
func (t *Solution) Start() State { return t.start }

// Positions returns how many unfinished positions can be reached, counting as
// one those that differ only by swapping the seats.
func (t *Solution) Positions() int { return max(0, len(t.keys)-1) }

func (t *Solution) find(s State) (node int, err error) {
	switch {
	case s.isZero():
		return 0, notation.ErrZeroState
	case s.rules != t.start.rules:
		return 0, fmt.Errorf("%w: its Config is another", ErrUnreachable)
	}
	node, found := slices.BinarySearch(t.keys, s.key())
	if !found || !t.reached[2*node+int(s.active())] {
		return 0, ErrUnreachable
	}
	return node, nil
}

// WinChance returns the highest chance of winning that the seat can make sure
// of from s, whatever the other does, to within 1e-9. The two seats' chances
// add up to 1, unless the board lets a game go on for ever.
//
// A position that the solved game cannot reach is [ErrUnreachable], and a seat
// other than 0 or 1 is [board.ErrInvalid].
func (t *Solution) WinChance(s State, seat board.Seat) (float64, error) {
	if seat != 0 && seat != 1 {
		return 0, fmt.Errorf("%w seat: %d is not 0 or 1", board.ErrInvalid, seat)
	}
	node, err := t.find(s)
	if err != nil {
		return 0, err
	}
	return t.values.Chances[2*node+int(uint(seat)^s.active())], nil
}

// Best returns the decision that secures the mover's WinChance. It is
// [board.ErrOver] in a finished game, [search.ErrNoChoice] when the die is
// next, and [ErrUnreachable] as for WinChance.
func (t *Solution) Best(s State) (Move, error) {
	node, err := t.find(s)
	switch {
	case err != nil:
		return Move{}, err
	case s.Over():
		return Move{}, board.ErrOver
	case s.Turn() == board.Chance:
		return Move{}, search.ErrNoChoice
	}
	return choices[t.values.Choices[node]], nil
}

// Visits yields the unfinished positions that arise when both seats play Best,
// each with how often it does so in an average game. Sums over them are exact
// averages, such as a game's length or its number of shortcuts.
//
// It takes about as long as solving, within the same bound on Nodes. If a game
// might never end it has no averages, which is [errors.ErrUnsupported].
func (t *Solution) Visits(ctx context.Context) (iter.Seq2[State, float64], error) {
	node, err := t.find(t.start)
	if err != nil {
		return nil, err
	}
	if chances := t.values.Chances[2*node:]; chances[0]+chances[1] < 1-duel.Tolerance {
		return nil, fmt.Errorf("%w: a game on this board may never end", errors.ErrUnsupported)
	}
	b := budget.New(ctx, t.nodes, 0)
	visits, ok := t.graph.Visits(t.values, &b)
	if !ok {
		return nil, b.Err()
	}
	return func(yield func(State, float64) bool) {
		for at, times := range visits {
			if times > 0 && !yield(t.keys[at/2].state(t.start, uint(at%2)), times) {
				return
			}
		}
	}, nil
}
