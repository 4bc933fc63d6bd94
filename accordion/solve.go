package accordion

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/go-parlor/parlor/accordion/internal/beam"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/internal/guard"
	"github.com/go-parlor/parlor/internal/notation"
)

// Solution is a way to play a position to its end.
type Solution struct {
	Moves []Move
	Piles int // left at the end, undealt cards included: 1 is a win
}

// Solver is [Solve] with bounds on its work. Its zero value is ready, and it
// serves many goroutines.
type Solver struct {
	// Nodes is how many positions to visit; 0 means 200 million.
	Nodes int
	// Memory is how many bytes the search's tables may grow to; 0 means 256 MiB.
	Memory int
}

const (
	defaultNodes  = 200_000_000
	defaultMemory = 256 << 20
)

// Solve is shorthand for [Solver.Solve] with the default bounds.
func Solve(ctx context.Context, s State) (Solution, error) { return Solver{}.Solve(ctx, s) }

// Solve returns moves that end the game with the fewest piles, whatever their
// score. It handles any Config, and gives the same answer every time.
//
// A nil error means that the Solution is proved best. At one of the Solver's
// bounds, or once ctx is done, it returns the best so far with search.ErrLimit
// or the context's error.
//
// The order of the stock must be known, so a view is [board.ErrHidden]. Cards
// still to be drawn in a game with no Deck are both that and
// [errors.ErrUnsupported]. A finished game is [board.ErrOver], with its Piles.
// The zero State and a negative bound are [board.ErrInvalid].
func (v Solver) Solve(ctx context.Context, s State) (Solution, error) {
	switch err := guard.Bounds(v.Nodes, v.Memory); {
	case err != nil:
		return Solution{}, err
	case s.isZero():
		return Solution{}, notation.ErrZeroState
	case s.over():
		return s.solution(nil), board.ErrOver
	case s.hidden():
		return Solution{}, fmt.Errorf("%w: a view does not know the order of the stock", board.ErrHidden)
	case s.stock != 0 && s.top() == 0:
		return Solution{}, fmt.Errorf("%w: the stock has no order without a Deck, so solving is an %w",
			board.ErrHidden, errors.ErrUnsupported)
	}
	work := budget.New(ctx, cmp.Or(v.Nodes, defaultNodes), 0)
	if work.Stopped() {
		return s.solution(nil), work.Err()
	}
	var stock []Card
	if s.stock != 0 {
		stock = s.deck[s.dealt():s.rules.deckSize]
	}
	plan := beam.Solve(s.problem(stock), &work, cmp.Or(v.Memory, defaultMemory))
	if !plan.Proved {
		return s.solution(plan.Steps), work.Err()
	}
	return s.solution(plan.Steps), nil
}

// problem returns the position for the search, with the given cards for its stock.
func (s *State) problem(stock []Card) beam.Problem {
	r, matching := &s.rules, Matching(s.rules.matching)
	p := beam.Problem{
		Rules: beam.Rules{
			Reach: uint64(r.reach()), ByRank: matching != SuitOnly, BySuit: matching != RankOnly,
			Capacity: r.capacity(), Columns: int(r.columns), EarnEvery: int(r.earnEvery),
		},
		Piles: int(s.piles + byteOf(s.drawing)), Combo: s.Combo(), Deletes: s.Deletes(), Clears: s.Clears(),
	}
	line := append(s.Line(), stock...)
	p.Cards = make([]beam.Card, len(line))
	for i, c := range line {
		p.Cards[i] = beam.CardOf(c.Rank()-1, int(c.Suit()))
	}
	return p
}

// moveOf returns the move of one of the search's steps.
func (s *State) moveOf(step beam.Step) Move {
	switch from := int(step.From); step.Kind {
	case beam.Stack:
		return Stack(s.card(from), s.card(int(step.To)))
	case beam.Delete:
		return Delete(s.card(from))
	case beam.Clear:
		return Clear(from)
	}
	return Deal()
}

// solution plays the steps, and then the first move on offer until the game
// ends. After a proved plan, only deals are left.
func (s State) solution(steps []beam.Step) Solution {
	var moves, offer []Move
	for !s.over() {
		if len(steps) > 0 && !s.drawing {
			moves, steps = append(moves, s.moveOf(steps[0])), steps[1:]
		} else {
			offer = s.AppendMoves(offer[:0])
			moves = append(moves, offer[0])
		}
		s = s.Next(moves[len(moves)-1])
	}
	return Solution{Moves: moves, Piles: s.Piles() + s.Stock()}
}
