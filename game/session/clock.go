package session

import (
	"time"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/search"
)

// maxTime is the most that a clock shows. It keeps sums far from overflow.
const maxTime = 100_000 * time.Hour

// stopwatch times the move in hand, to the millisecond.
type stopwatch struct {
	running bool
	spent   time.Duration
	since   time.Time // when that much was spent
}

func (w *stopwatch) read(now time.Time) {
	more := min(max(now.Sub(w.since), 0), maxTime).Truncate(time.Millisecond)
	w.spent, w.since = w.spent+more, w.since.Add(more)
}

func (s *Session) timed() bool { return s.options.Clock.Left > 0 }

// onTheClock returns the seat whose time is being spent, if any is. A seat that
// has left has no clock.
func (s *Session) onTheClock() (board.Seat, bool) {
	if !s.timed() || s.result().Over() {
		return board.Nobody, false
	}
	seat := s.actor(s.state)
	return seat, seat >= 0 && !s.tip.gone().has(seat)
}

// banked returns what a seat had after its last move.
func (s *Session) banked(seat board.Seat) time.Duration {
	for step := s.tip; step != nil; step = step.parent {
		switch {
		case step.Seat() != seat:
		case step.Event() == Timeout:
			return 0
		case step.timed:
			return step.clock
		}
	}
	if s.opening != nil {
		return s.opening[seat]
	}
	return s.options.Clock.Left
}

// allBanked returns that for each seat, or nil in an untimed game.
func (s *Session) allBanked() (times []time.Duration) {
	if !s.timed() {
		return nil
	}
	for seat := range board.Seat(len(s.options.Seats)) {
		times = append(times, s.banked(seat))
	}
	return times
}

// left returns a seat's time as the stopwatch was last read.
func (s *Session) left(seat board.Seat) time.Duration {
	if seat != s.actor(s.state) || s.tip.gone().has(seat) && !s.result().Over() {
		return s.banked(seat)
	}
	return max(s.banked(seat)-s.clock.spent, 0)
}

// checkClock reads the time. Each exported method does so once, before all else,
// so that it sees a single instant.
func (s *Session) checkClock() {
	seat, ok := s.onTheClock()
	if !ok {
		return
	}
	if s.clock.running {
		s.clock.read(s.options.Now())
	}
	if s.left(seat) == 0 {
		s.version++
		s.happen(seat, Timeout)
	}
}

// pressClock ends the mover's time, notes it in the step, and starts the next seat's.
func (s *Session) pressClock(step *Step) {
	if seat, ok := s.onTheClock(); ok {
		step.clock, step.timed = min(s.left(seat)+s.options.Clock.Increment, maxTime), true
	}
	s.resetClock(true)
}

func (s *Session) resetClock(running bool) {
	s.clock = stopwatch{}
	if running && s.timed() {
		s.clock.running, s.clock.since = true, s.options.Now()
	}
}

// Clock returns a seat's time now. It is zero in an untimed game, and for a seat
// that the game does not have.
func (s *Session) Clock(seat board.Seat) search.Clock {
	if !s.timed() || s.checkSeat(seat) != nil {
		return search.Clock{}
	}
	s.checkClock()
	return search.Clock{Left: s.left(seat), Increment: s.options.Clock.Increment}
}

// Deadline returns when the seat to move will lose on time, if its clock is
// running. A program that sets a timer for then need only look at the Result.
func (s *Session) Deadline() (deadline time.Time, ok bool) {
	s.checkClock()
	seat, ok := s.onTheClock()
	if !ok || !s.clock.running {
		return deadline, false
	}
	return s.clock.since.Add(s.left(seat)), true
}

// Pause stops the clock, until [Session.Resume] or the next move.
func (s *Session) Pause() {
	s.checkClock()
	s.clock.running = false
}

// Resume starts a clock that was stopped by [Session.Pause], by [Load], or by an
// end of the game that has since been undone.
func (s *Session) Resume() {
	if s.timed() && !s.clock.running && !s.result().Over() {
		s.clock.running, s.clock.since = true, s.options.Now()
	}
}
