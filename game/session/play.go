package session

import (
	"fmt"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/text"
)

// Roll is the move by which a seat throws the die, under [Options].Throw.
const Roll = "roll"

// maxDraws stops a game in which chance could move for ever.
const maxDraws = 10_000

var errView = fmt.Errorf("%w: this game starts from one seat's view; Redeal fills in the rest", board.ErrHidden)

// Turn returns the seat that is to move or to throw, or [board.Nobody] once the
// game is over. It is [board.Chance] only in a view that hides the next draw.
func (s *Session) Turn() board.Seat {
	s.checkClock()
	return s.turn()
}

func (s *Session) turn() board.Seat {
	if s.result().Over() {
		return board.Nobody
	}
	return s.actor(s.state)
}

func (s *Session) actor(state game.State) board.Seat {
	if s.options.Throw {
		return state.Actor()
	}
	return state.Turn()
}

// Play makes a seat's move, and the chance moves that follow it. A move in
// place of one that was undone becomes the main line, and the old line a variation.
//
// The error is [board.ErrOver], [ErrOutOfTurn], [ErrFull] or that of the rules.
func (s *Session) Play(seat board.Seat, move string) error {
	s.checkClock()
	return s.play(seat, move)
}

// PlayAt is Play for a move that was chosen at a [Session.Version]. If the game
// has changed since, as when a request comes twice, it is [ErrStale].
func (s *Session) PlayAt(version int, seat board.Seat, move string) error {
	if version != s.Version() {
		return ErrStale
	}
	return s.play(seat, move)
}

func (s *Session) play(seat board.Seat, move string) error {
	switch turn := s.actor(s.state); {
	case s.result().Over():
		return board.ErrOver
	case turn == board.Chance:
		return errView
	case seat != turn:
		return ErrOutOfTurn
	}
	steps, err := s.plan(s.tip, s.state, move)
	if err != nil {
		return err
	}
	if err := s.reserve(steps); err != nil {
		return err
	}
	s.pressClock(steps[0])
	if !s.offers.has(seat) {
		s.offers = 0
	}
	s.version++
	s.advance(steps...)
	s.adjudicate()
	return nil
}

// plan returns the steps of a decision and of the draws after it. None is attached.
func (s *Session) plan(from *Step, state game.State, move string) ([]*Step, error) {
	m, err := s.readMove(from, state, move)
	if err != nil {
		return nil, err
	}
	after, err := state.Play(m)
	if err != nil {
		return nil, err
	}
	step := from.moveStep(s.actor(state), state, m, after)
	draws, err := s.planDraws(step, after)
	return append([]*Step{step}, draws...), err
}

// readMove returns the move that a seat means. No seat may choose what chance does.
func (s *Session) readMove(from *Step, state game.State, move string) (game.Move, error) {
	if state.Turn() != board.Chance {
		return state.ParseMove(move)
	}
	if word, _ := text.Word(move); word != Roll {
		return game.Move{}, fmt.Errorf("%w %s: the die is next, and the move for that is %s",
			board.ErrIllegal, text.Quote(move), Roll)
	}
	m, ok := s.throw(state, from)
	if !ok {
		return m, errView
	}
	return m, nil
}

// planDraws returns the chance moves that no seat asks for.
func (s *Session) planDraws(from *Step, state game.State) (steps []*Step, err error) {
	for s.actor(state) == board.Chance {
		if len(steps) == maxDraws {
			return nil, invalid("game: no seat got a decision in %d chance moves", maxDraws)
		}
		m, ok := s.throw(state, from)
		if !ok {
			break
		}
		after := state.Next(m)
		from, state = from.moveStep(board.Chance, state, m, after), after
		steps = append(steps, from)
	}
	return steps, nil
}

// settle does what is due at the tip: chance moves, and then a draw by rule.
func (s *Session) settle() error {
	if s.result().Over() {
		s.closeIfOver()
		return nil
	}
	steps, err := s.planDraws(s.tip, s.state)
	if err != nil {
		return err
	}
	if err := s.reserve(steps); err != nil {
		return err
	}
	s.advance(steps...)
	s.adjudicate()
	return nil
}

// advance moves the tip along new steps, or along their twins.
func (s *Session) advance(steps ...*Step) {
	for _, step := range steps {
		s.dropUndoneEvent()
		joined := s.graft(s.tip, step)
		joined.promote()
		joined.joined, joined.clock, joined.timed = s.version, step.clock, step.timed
		s.tip, s.state = joined, joined.after(s.state)
		if !joined.isMove() {
			continue
		}
		if s.history != nil {
			_ = s.history.Play(joined.move) // it has been checked
		}
		if s.visits != nil {
			s.visits[s.state]++
		}
	}
}

// graft puts a step after another, and returns it, or the twin that is there already.
func (s *Session) graft(parent, step *Step) *Step {
	step.parent = parent
	if twin := step.twin(); twin != nil {
		s.size -= s.stepSize(step)
		return twin
	}
	step.attach()
	return step
}

// dropUndoneEvent forgets a resignation or the like that was taken back, and led nowhere.
func (s *Session) dropUndoneEvent() {
	undone := s.tip.child
	if undone != nil && !undone.isMove() && undone.child == nil && undone.Comment() == "" {
		undone.detach()
		s.size -= s.stepSize(undone)
	}
}
