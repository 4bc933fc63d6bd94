package boardtest

import (
	"fmt"
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/text"
)

// checkSecrets requires that a move which the next view hides is given away
// neither by the moves that this view lists, nor by Record.Seen.
func (t *tester[S, M]) checkSecrets(s S, moves []M, seat board.Seat) error {
	if s.Turn() == seat || len(moves) == 0 {
		return nil
	}
	view, m := board.View(s, seat), moves[t.rng.IntN(len(moves))]
	after := board.View(s.Next(m), seat)
	if !t.hasLookalike(s, m, after, seat) && !t.hasLookalike(redeal(view, t.rng.Uint64()), m, after, seat) {
		return nil
	}
	if s.Turn() == board.Chance && len(view.AppendMoves(nil)) > 0 {
		return fmt.Errorf("the outcome of %s is hidden, so AppendMoves must list no draws before it", text.Of(m))
	}
	record := board.NewRecord(s)
	if err := record.Play(m); err != nil {
		return err
	}
	for _, seen := range record.Seen(seat) {
		if seen == text.Of(m) {
			return fmt.Errorf("Record.Seen gives away %s: a secret decision with no secret alternative is not supported; "+
				"name the move so that it tells nothing, as by a card's place in the hand", seen)
		}
	}
	return nil
}

// hasLookalike reports whether a move of the world, with another effect than m,
// leads to that view too.
func (t *tester[S, M]) hasLookalike(world S, m M, view S, seat board.Seat) bool {
	moves := world.AppendMoves(nil)
	legal := slices.Contains(moves, m)
	return slices.ContainsFunc(t.some(moves, successorsTried), func(other M) bool {
		next := world.Next(other)
		return board.View(next, seat) == view && (!legal || next != world.Next(m))
	})
}
