package session

import (
	"github.com/go-parlor/parlor/board"
)

// Current returns the step at which the game stands.
func (s *Session) Current() *Step {
	s.checkClock()
	return s.tip
}

// Steps returns the game so far: the start, and each move and event.
func (s *Session) Steps() []*Step { return s.Current().line(0) }

// At returns the step of the game's nth move, counting chance moves as a record
// does. At(0) is the start. It is nil if there have not been so many.
func (s *Session) At(n int) *Step {
	for step := s.Current(); step != nil; step = step.parent {
		if int(step.draws+step.decisions) == n && step.Event() == "" {
			return step
		}
	}
	return nil
}

// isDecision reports whether a step is where Undo stops.
func (p *Step) isDecision() bool {
	switch p.Event() {
	case "":
		return p.seat >= 0
	case Repetition, Length:
		return false
	}
	return true
}

// Undo takes back one decision with the draws that followed it, or a resignation
// or the like, and reports whether it could. The same moves then meet the same
// dice. The clocks go back too, and stay stopped if the game was over.
func (s *Session) Undo() bool {
	return s.undoTo((*Step).isDecision)
}

// TakeBack is Undo up to and including the last decision of a person, so that a
// bot's answer goes with the move that it answered.
func (s *Session) TakeBack() bool {
	return s.undoTo(func(p *Step) bool {
		return p.isDecision() && (p.seat < 0 || s.options.Seats[p.seat].Player == "" && !p.parent.gone().has(p.Seat()))
	})
}

func (s *Session) undoTo(last func(*Step) bool) bool {
	for step := s.Current(); step != s.root; step = step.parent {
		if last(step) {
			return s.GoTo(step.parent) == nil
		}
	}
	return false
}

// Redo plays again what Undo took back, and reports whether there was anything.
func (s *Session) Redo() bool {
	next := s.Current().child
	return next != nil && s.GoTo(next) == nil
}

// GoTo makes the game stand at a step, or after the draws that follow it. The way
// there becomes the main line, and what lies beyond is left for Redo.
//
// To look at a position without changing the game, use [Step.State].
func (s *Session) GoTo(step *Step) error {
	if s.options.NoUndo {
		return ErrNoUndo
	}
	s.checkClock()
	if err := s.checkStep(step); err != nil {
		return err
	}
	if s.size > maxUndoSize {
		return errFull
	}
	for step.child != nil && !step.child.isDecision() {
		step = step.child
	}
	draws, err := s.planDraws(step, step.State())
	if err != nil {
		return err
	}
	if err := s.room(s.stepsSize(draws)); err != nil {
		return err
	}
	s.version++
	s.jump(step)
	s.offers = 0
	s.resetClock(s.clock.running)
	return s.settle()
}

// jump moves the tip to any step.
func (s *Session) jump(to *Step) {
	for from, step := s.tip, to; from != step; {
		if from.depth > step.depth {
			from = from.parent
			continue
		}
		step.promote()
		step.joined = s.version
		step = step.parent
	}
	s.tip, s.state = to, to.State()
	s.history, s.visits = nil, nil
}

func (s *Session) checkStep(step *Step) error {
	if step == nil || !step.isAttached() || step.start() != s.root {
		return invalid("step: it is not one of this session's")
	}
	return nil
}

// isAttached is false for the zero Step, and for an undone event that has been dropped.
func (p *Step) isAttached() bool {
	if p.parent == nil {
		return p.notes != nil
	}
	other := p.parent.child
	for other != nil && other != p {
		other = other.sibling
	}
	return other != nil
}

// Vary tries a move after a step, for whichever seat is to move there, and keeps
// it as a variation. The game stays as it is. It returns the step after the move
// and its draws, which are those that the game would have had.
func (s *Session) Vary(from *Step, move string) (*Step, error) {
	if s.options.NoUndo && !s.Result().Over() {
		return nil, ErrNoUndo
	}
	if err := s.checkStep(from); err != nil {
		return nil, err
	}
	for from.child != nil && from.child.Seat() == board.Chance {
		from = from.child
	}
	state := from.State()
	if from.result(state).Over() {
		return nil, board.ErrOver
	}
	steps, err := s.plan(from, state, move)
	if err != nil {
		return nil, err
	}
	if err := s.reserve(steps); err != nil {
		return nil, err
	}
	for _, step := range steps {
		from = s.graft(from, step)
	}
	return from, nil
}
