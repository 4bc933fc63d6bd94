package turtle

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/turtle/internal/duel"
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
