package boardtest

import (
	"errors"
	"fmt"
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/text"
)

// checkValue holds the laws that full states and views share.
func (t *tester[S, M]) checkValue(s S, moves []M) error {
	return firstError(
		func() error { return validate(s) },
		func() error { return checkHash(s, s) },
		func() error { return checkStateText(s) },
		func() error { return checkWeights(s, moves) },
	)
}

func validate[S any](s S) error {
	if v, ok := any(s).(validator); ok {
		if err := v.Validate(); err != nil {
			return fmt.Errorf("Validate() fails: %w", err)
		}
	}
	return nil
}

func checkHash[S any](s, equal S) error {
	if hasher, ok := board.Find[board.Hasher](s, board.Hashes); ok && hasher.Hash() != any(equal).(board.Hasher).Hash() {
		return errors.New("Hash() differs between equal states")
	}
	return nil
}

func checkWeights[S board.State[S, M], M comparable](s S, moves []M) error {
	weighter, ok := board.Find[board.Weighter[M]](s, board.Weights)
	if !ok || s.Turn() != board.Chance {
		return nil
	}
	total := 0
	for _, m := range moves {
		weight := weighter.Weight(m)
		if weight <= 0 {
			return fmt.Errorf("Weight(%s) is %d, and must be positive", text.Of(m), weight)
		}
		total += weight
		if total < 0 {
			return errors.New("the sum of Weight over the moves overflows an int")
		}
	}
	return nil
}

// checkChecker lets a view answer ErrHidden for a move that it lists.
func (t *tester[S, M]) checkChecker(s S, moves []M, isView bool) error {
	checker, ok := any(s).(board.Checker[M])
	if !ok {
		return nil
	}
	for _, m := range moves {
		if err := checker.Check(m); err != nil && (!isView || !errors.Is(err, board.ErrHidden)) {
			return fmt.Errorf("Check(%s) refuses a listed move: %w", text.Of(m), err)
		}
	}
	listed := setOf(moves)
	for _, m := range slices.Concat(t.foreign[:1], t.some(t.foreign, movesTried), t.some(t.recent, movesTried)) {
		if !listed[m] && checker.Check(m) == nil {
			return fmt.Errorf("Check(%s) accepts a move that is not listed", text.Of(m))
		}
	}
	return nil
}

func checkEvaluate[S board.State[S, M], M comparable](s S) error {
	evaluator, ok := board.Find[board.Evaluator](s, board.Evaluates)
	if !ok {
		return nil
	}
	for seat := range board.Seat(s.Players()) {
		value := evaluator.Evaluate(seat)
		if inRange := value >= -1 && value <= 1; !inRange { // NaN is in no range
			return fmt.Errorf("Evaluate(%d) is %v, outside [-1, 1]", seat, value)
		}
	}
	return nil
}

func checkPriority[S board.State[S, M], M comparable](s S, moves []M) error {
	orderer, ok := board.Find[board.Orderer[M]](s, board.Orders)
	if !ok || s.Turn() == board.Chance {
		return nil
	}
	for _, m := range moves {
		if first, second := orderer.Priority(m), orderer.Priority(m); first != second {
			return fmt.Errorf("Priority(%s) is %d and then %d", text.Of(m), first, second)
		}
	}
	return nil
}
