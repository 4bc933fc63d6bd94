package turtle

import (
	"github.com/go-parlor/parlor/board"
)

// Effect is what a move does, for a UI to show.
type Effect struct {
	Seat   board.Seat // whose turn it was
	Move   Move
	Path   []int // the tiles that the pawn entered, in order
	Tokens int   // the change in the seat's own tokens

	Stopped bool // the fork or a stop tile cut the move short
	Lapped  bool // the pawn entered the finish with too few tokens
	Jailed  bool // the seat loses its next turn
	Steals  bool // the pawn ended on a steal tile, so another roll follows
	Won     bool

	Robbed bool       // the move was a robbery, even if of nothing
	Victim board.Seat // if Robbed
	Stolen int        // what the victim lost

	Skipped []board.Seat // the jailed seats that were then freed and passed over, in order
}

// Explain returns what m would do: the zero Effect if m is not legal.
func (s State) Explain(m Move) Effect {
	next, err := s.Play(m)
	if err != nil {
		return Effect{}
	}
	r, me := s.settings(), s.active()
	e := Effect{Seat: board.Seat(me), Move: m, Tokens: next.tokensOf(me) - s.tokensOf(me), Won: next.Over()}
	switch phase := s.Phase(); {
	case phase == PhaseRoll, phase == PhaseShortcut:
		e.explainSteps(r, s.ahead(r, me), m.number())
	case phase == PhaseRob:
		e.Robbed, e.Victim = true, board.Seat(m.number())
	case phase == PhaseSteal && r.players() == 2:
		e.Robbed, e.Victim = true, 1-e.Seat
	}
	if e.Robbed {
		e.Stolen = s.Tokens(e.Victim) - next.Tokens(e.Victim)
	}
	for seat, passed := r.seatAfter(me), uint(0); passed < r.players(); seat, passed = r.seatAfter(seat), passed+1 {
		if wasJailed := s.inJail(seat) || seat == me && e.Jailed; wasJailed && !next.inJail(seat) {
			e.Skipped = append(e.Skipped, board.Seat(seat))
		}
	}
	return e
}

func (e *Effect) explainSteps(r settings, from row, roll int) {
	for step := 1; step <= roll; step++ {
		tile := from.landing(step)
		// Only a tile that stops a move can lead to itself, so a repeat is a stop.
		e.Stopped = step > 1 && tile == from.landing(step-1)
		if e.Stopped {
			break
		}
		e.Path = append(e.Path, tile)
		if e.Won && tile == finish {
			return
		}
	}
	kind := r.row(from.landing(roll)).kind()
	e.Lapped, e.Jailed, e.Steals = from.entersFinish(roll), kind == TileJail, kind == TileSteal
}
