package session

import (
	"fmt"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
)

// maxRedealWork is the deals and moves that Redeal may try. It is far more than
// standard hands need: at worst one deal in 15,504 leaves the last five tiles of
// a game of Quinto for four in the bag.
const maxRedealWork = 2_000_000

// Redeal makes a game that starts from one seat's view playable by all, by
// filling in at random what is hidden, and reports whether there was anything.
// The moves stay. If no deal is found that fits them, it is [board.ErrHidden].
func (s *Session) Redeal() (dealt bool, err error) {
	start, rng := s.root.State(), s.redealRand()
	// A solitaire's view can be played, since chance draws each hidden card.
	// A dealt stock would have no place for the draws that are on record.
	if start.Players() == 1 && s.root.child != nil {
		return false, nil
	}
	for work := 0; work < maxRedealWork; work++ {
		full := start.Redeal(rng)
		if full == start {
			return false, nil
		}
		// A deal fails if it puts a tile in a hand that is later drawn from the bag.
		fits := s.root.walk(full, func(step *Step, before game.State) bool {
			work++
			return !step.isMove() || before.Check(step.move) == nil
		})
		if fits {
			return true, s.restartFrom(full)
		}
	}
	if s.state.Redeal(rng) == s.state {
		return false, nil // the moves have revealed it all
	}
	return false, fmt.Errorf("%w: this game starts from a view, and no deal was found that fits its moves", board.ErrHidden)
}

// restartFrom puts another start under the same moves.
func (s *Session) restartFrom(start game.State) error {
	s.checkClock()
	if err := s.grow(escapeSize * len(start.String())); err != nil {
		return err
	}
	s.version++
	s.root.notes.state = start
	s.root.walk(start, func(step *Step, before game.State) bool {
		step.joined = s.version
		if step.depth%keepEvery == 0 {
			step.notes.state = step.after(before)
		}
		return true
	})
	s.jump(s.tip)
	return s.settle()
}

// walk visits every step after p with the position before it, given that after
// p, and reports whether each visit returned true.
func (p *Step) walk(state game.State, visit func(step *Step, before game.State) bool) bool {
	type fork struct {
		step   *Step
		before game.State
	}
	for forks := []fork{{step: p.child, before: state}}; len(forks) > 0; {
		last := forks[len(forks)-1]
		forks, state = forks[:len(forks)-1], last.before
		for step := last.step; step != nil; step = step.child {
			if step.sibling != nil {
				forks = append(forks, fork{step: step.sibling, before: state})
			}
			if !visit(step, state) {
				return false
			}
			state = step.after(state)
		}
	}
	return true
}
