package session

import (
	"fmt"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
)

// Ending is why a game ended, or why a seat left it. It is "" while play goes on.
type Ending string

// The endings.
const (
	Rules        Ending = "rules" // the game was played to its end
	Resignation  Ending = "resignation"
	Timeout      Ending = "timeout"
	Abandonment  Ending = "abandonment"
	Agreement    Ending = "agreement"
	Repetition   Ending = "repetition"   // see Options.Repetitions
	Length       Ending = "length"       // see Options.MaxMoves
	Adjudication Ending = "adjudication" // a loaded record gave a result, and no reason
)

func (e Ending) isLeaving() bool { return e == Resignation || e == Timeout || e == Abandonment }
func (e Ending) isDraw() bool    { return e == Agreement || e == Repetition || e == Length }

// Result returns the outcome, by the rules or otherwise: [Session.Ending] says which.
//
// A seat that has left has lost, and the last one to stay wins. If the bot that
// plays on for a seat should win, those who stayed draw.
func (s *Session) Result() board.Result {
	s.checkClock()
	return s.result()
}

func (s *Session) result() board.Result { return s.tip.result(s.state) }

// Ending returns why the game ended.
func (s *Session) Ending() Ending {
	s.checkClock()
	return s.ending()
}

func (s *Session) ending() Ending {
	switch {
	case !s.result().Over():
		return ""
	case s.tip.Event() != "" && !s.state.Over():
		return s.tip.Event()
	}
	return Rules
}

// result takes the position after the step.
func (p *Step) result(state game.State) board.Result {
	n := p.read()
	if n.gone == 0 && n.ending == "" {
		return state.Result()
	}
	everyone := allSeats(state.Players())
	stayed := everyone &^ n.gone
	switch {
	case n.ending == Adjudication:
		return n.verdict
	case n.ending.isDraw() && stayed == everyone:
		return board.Draw()
	case n.ending.isDraw():
		return board.Draw(stayed.list()...)
	case stayed.count() <= 1:
		return board.Win(stayed.list()...)
	}
	return amongStayers(state.Result(), stayed)
}

// amongStayers returns the result of the rules without the seats that have left.
func amongStayers(result board.Result, stayed seatSet) board.Result {
	if !result.Over() || result == board.Loss() {
		return result
	}
	var ahead []board.Seat
	for _, seat := range stayed.list() {
		if result.Payoff(seat) >= 0 {
			ahead = append(ahead, seat)
		}
	}
	switch {
	case len(ahead) == 0:
		return board.Draw(stayed.list()...)
	case len(ahead) == 1 || result.Won(ahead[0]):
		return board.Win(ahead...)
	}
	return board.Draw(ahead...)
}

// Resign gives up a seat's game, on its turn or not. If two or more others
// remain, they go on, with a bot in that seat.
func (s *Session) Resign(seat board.Seat) error { return s.leave(seat, Resignation) }

// Abandon is Resign on behalf of a seat that has gone away. To let a bot take over
// a seat's game without losing it, use [Session.SetSeat].
func (s *Session) Abandon(seat board.Seat) error { return s.leave(seat, Abandonment) }

func (s *Session) leave(seat board.Seat, why Ending) error {
	if err := s.checkPlaying(seat); err != nil {
		return err
	}
	s.version++
	s.happen(seat, why)
	return nil
}

func (s *Session) checkPlaying(seat board.Seat) error {
	switch err := s.checkSeat(seat); {
	case err != nil:
		return err
	case s.Result().Over():
		return board.ErrOver
	case s.tip.gone().has(seat):
		return fmt.Errorf("%w for seat %d, which has left", board.ErrOver, seat)
	}
	return nil
}

// happen adds an event. It needs no room: every save has some set aside for them.
func (s *Session) happen(seat board.Seat, why Ending) {
	step := s.tip.eventStep(seat, why, s.state)
	s.size += s.stepSize(step)
	s.offers = 0
	s.advance(step)
	s.closeIfOver()
}

// closeIfOver stops the clock for good, so that nobody runs out of time while
// stepping back through a finished game.
func (s *Session) closeIfOver() {
	if s.result().Over() {
		s.offers, s.clock.running = 0, false
	}
}

// OfferDraw offers a draw, or accepts one: the game is drawn once every seat that
// has not left has offered. Offers lapse when a seat that has made none moves.
// A bot makes none by itself.
func (s *Session) OfferDraw(seat board.Seat) error {
	if err := s.checkPlaying(seat); err != nil {
		return err
	}
	if len(s.options.Seats) == 1 {
		return invalid("draw: there is nobody to offer it to")
	}
	s.offers = s.offers.with(seat)
	if s.offers|s.tip.gone() == allSeats(len(s.options.Seats)) {
		s.version++
		s.happen(board.Nobody, Agreement)
	}
	return nil
}

// DeclineDraw turns down, or withdraws, the offers of a draw.
func (s *Session) DeclineDraw(seat board.Seat) error {
	if err := s.checkPlaying(seat); err != nil {
		return err
	}
	s.offers = 0
	return nil
}

// adjudicate draws a game that has gone on too long, or has gone round in circles.
func (s *Session) adjudicate() {
	switch o := s.options; {
	case s.result().Over():
		s.closeIfOver()
	case o.MaxMoves > 0 && int(s.tip.decisions) >= o.MaxMoves:
		s.happen(board.Nobody, Length)
	case o.Repetitions > 0 && s.occurrences() >= o.Repetitions:
		s.happen(board.Nobody, Repetition)
	}
}

// occurrences returns how often the position has stood.
func (s *Session) occurrences() int {
	if s.visits == nil {
		s.visits = map[game.State]int{}
		state := s.root.State()
		for _, step := range s.tip.line(0) {
			state = step.after(state)
			if step.Event() == "" {
				s.visits[state]++
			}
		}
	}
	return s.visits[s.state]
}
