package boardtest

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/text"
)

func (t *tester[S, M]) checkViews(s S, moves []M) error {
	if _, hides := board.Find[board.Hider[S]](s, board.Hides); !hides {
		return nil
	}
	if redeal(s, t.rng.Uint64()) != s {
		return errors.New("Redeal() changes a full state")
	}
	for seat := board.Nobody; int(seat) < s.Players(); seat++ {
		if seat == board.Chance {
			continue
		}
		err := firstError(
			func() error { return t.checkView(s, moves, seat) },
			func() error { return t.checkSecrets(s, moves, seat) },
		)
		if err != nil {
			return fmt.Errorf("in the View of %s: %w", seatName(seat), err)
		}
	}
	return nil
}

func redeal[S any](s S, seed uint64) S {
	return any(s).(board.Hider[S]).Redeal(rand.New(rand.NewPCG(seed, 0)))
}

func (t *tester[S, M]) checkView(s S, moves []M, seat board.Seat) error {
	view := board.View(s, seat)
	switch {
	case view != board.View(s, seat):
		return errors.New("View() is not deterministic")
	case view == s:
		return nil
	case s.Turn() == board.Nobody:
		return errors.New("a finished game must hide nothing")
	case view.Turn() != s.Turn() || view.Players() != s.Players() || view.Result() != s.Result():
		return errors.New("Turn(), Players() and Result() must be those of the full state")
	case board.View(view, seat) != view:
		return errors.New("viewing it again changes it")
	}
	listed, err := listMoves(view)
	if err != nil {
		return err
	}
	return firstError(
		func() error { return checkListed(s.Turn(), seat, listed, moves) },
		func() error { return t.checkValue(view, listed) },
		func() error { return t.checkChecker(view, listed, true) },
		func() error { return t.checkViewMove(view, listed) },
		func() error { return t.checkRedeal(s, view, listed, seat) },
	)
}

// checkListed compares the moves that a view lists with those of a world behind it.
func checkListed[M comparable](turn, seat board.Seat, listed, actual []M) error {
	if len(listed) == 0 && turn != seat || slices.Equal(listed, actual) {
		return nil
	}
	shown := setOf(listed)
	for _, m := range actual {
		if !shown[m] {
			return fmt.Errorf("AppendMoves leaves out %s, which is legal in a world behind the view", text.Of(m))
		}
	}
	if turn != board.Chance && len(listed) != len(actual) {
		return errors.New("AppendMoves lists a move that is illegal in a world behind the view")
	}
	return nil
}

// checkViewMove plays a move on the view itself. The result need not be the
// view of the full state's successor: a deal whose card the full state knows
// is followed, in a view, by a draw.
func (t *tester[S, M]) checkViewMove(view S, listed []M) error {
	for _, m := range t.some(listed, 1) {
		if next, err := board.Play(view, m); err == nil {
			if err := validate(next); err != nil {
				return fmt.Errorf("after %s, %w", text.Of(m), err)
			}
		}
	}
	return nil
}

func (t *tester[S, M]) checkRedeal(s, view S, listed []M, seat board.Seat) error {
	seed := t.rng.Uint64()
	world := redeal(view, seed)
	switch {
	case world != redeal(view, seed):
		return errors.New("Redeal() gives two states for one seed")
	case board.View(world, seat) != view:
		return errors.New("Redeal() changes what the seat sees")
	case redeal(world, seed+1) != world:
		return errors.New("Redeal() leaves something hidden")
	}
	moves := world.AppendMoves(nil)
	err := firstError(
		func() error { return validate(world) },
		func() error { return t.checkTurn(world, moves) },
		func() error { return checkListed(s.Turn(), seat, listed, moves) },
	)
	if err != nil {
		return fmt.Errorf("after Redeal: %w", err)
	}
	return checkSameObservations(seat, s, view, world)
}
