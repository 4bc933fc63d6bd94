package board

import (
	"fmt"
	"slices"

	"github.com/go-parlor/parlor/internal/text"
)

// Play returns the state after m. If m is not legal it returns s unchanged,
// with the error of the game's Check if it has one, and otherwise a
// [*MoveError] or [ErrHidden].
func Play[S State[S, M], M comparable](s S, m M) (S, error) {
	if err := check(&s, m); err != nil {
		return s, err
	}
	return s.Next(m), nil
}

// check takes a pointer so that a state already on the heap is not boxed again.
func check[S State[S, M], M comparable](s *S, m M) error {
	checker, explains := any(s).(Checker[M])
	if explains {
		if err := checker.Check(m); err != nil {
			return err
		}
	}
	if (*s).Turn() == Nobody {
		return &MoveError{Move: text.Of(m), Err: ErrOver}
	}
	if explains {
		return nil
	}
	switch moves := (*s).AppendMoves(nil); {
	case len(moves) == 0:
		return fmt.Errorf("%w: this view cannot tell whether %s is legal", ErrHidden, text.Of(m))
	case !slices.Contains(moves, m):
		return &MoveError{Move: text.Of(m), Err: ErrUnlisted, Detail: "it is not one of the legal moves"}
	}
	return nil
}

// View returns s as the seat sees it: s itself if the game is no [Hider].
// [Nobody] is a spectator.
func View[S State[S, M], M comparable](s S, seat Seat) S {
	// Asking a nil pointer first spares games that hide nothing an allocation.
	if _, hides := any((*S)(nil)).(Hider[S]); !hides {
		return s
	}
	boxed := s
	return any(&boxed).(Hider[S]).View(seat)
}

// Perft counts the sequences of exactly depth moves from s, chance moves
// included. A game that ends sooner adds none. It is the usual way to compare
// two move generators. A depth of 0 or less counts 1.
func Perft[S State[S, M], M comparable](s S, depth int) uint64 {
	if depth <= 0 {
		return 1
	}
	var stack []M
	return perft(s, depth, &stack)
}

// perft keeps the move lists of all depths on one stack.
func perft[S State[S, M], M comparable](s S, depth int, stack *[]M) (count uint64) {
	base := len(*stack)
	*stack = s.AppendMoves(*stack)
	if moves := (*stack)[base:]; depth == 1 {
		count = uint64(len(moves))
	} else {
		for _, m := range moves {
			count += perft(s.Next(m), depth-1, stack)
		}
	}
	*stack = (*stack)[:base]
	return count
}
