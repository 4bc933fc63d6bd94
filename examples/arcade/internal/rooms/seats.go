package rooms

import (
	"cmp"
	"net/http"
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/examples/internal/ui"
	"github.com/go-parlor/parlor/search"
)

func (r *room) seatsWhere(holds func(board.Seat) bool) []board.Seat {
	seats := []board.Seat{}
	for seat := range board.Seat(len(r.stored.TokenHashes)) {
		if holds(seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// isBot reports whether a bot plays a seat, if only for the rest of this game.
func (r *room) isBot(seat board.Seat) bool { return r.host.Seats()[seat].Player != "" }

// hasLeft reports whether a seat is out of this game: it has resigned, run out of time or been claimed against.
func (r *room) hasLeft(seat board.Seat) bool {
	return slices.Contains(r.host.Update(board.Nobody, r.host.Version()).Gone, seat)
}

// isReplaced reports whether the others have put a bot in a person's seat.
func (r *room) isReplaced(seat board.Seat) bool { return slices.Contains(r.stored.Replaced, seat) }

func (r *room) openSeats() []board.Seat {
	return r.seatsWhere(func(seat board.Seat) bool {
		return r.stored.TokenHashes[seat] == "" && !r.isBot(seat)
	})
}

// sit gives an open seat to a person. A key that has a seat already gets that one again.
func (r *room) sit(claim Claim) (Ticket, error) {
	key, err := claim.Key.orRandom()
	if err != nil {
		return Ticket{}, err
	}
	ticket := Ticket{Room: r.id, Seat: claim.Seat, Token: key.token(r.id)}
	err = r.change(func(next *commit) error {
		if held, err := r.identify(ticket.Token); err == nil {
			ticket.Seat = held
			return errNoChange
		}
		if !slices.Contains(r.openSeats(), claim.Seat) {
			return refuse(http.StatusConflict, "that seat is not open")
		}
		if err := r.host.Sit(claim.Seat, ui.Player{Name: claim.Name}); err != nil {
			return err
		}
		next.TokenHashes[claim.Seat] = tokenHash(ticket.Token)
		r.waitBegan = r.now
		return nil
	})
	return ticket, err
}

// seatBot puts a bot in a seat that nobody has taken, or in that of a person who is overdue.
func (r *room) seatBot(next *commit, own board.Seat, a Action) error {
	seat, err := r.otherSeat(own, a)
	if err != nil {
		return err
	}
	bot, err := search.ParseLevel(cmp.Or(a.Bot, search.Medium.String()))
	if err != nil {
		return err
	}
	if !slices.Contains(r.openSeats(), seat) {
		if err := r.checkOverdue(seat); err != nil {
			return err
		}
		next.Replaced = append(next.Replaced, seat)
	}
	if err := r.setPlayer(seat, bot.String()); err != nil {
		return err
	}
	return r.rematchIfAgreed(next) // that seat may have been the last to answer
}

// takeBack returns a seat to its holder.
func (r *room) takeBack(next *commit, seat board.Seat, _ Action) error {
	if !r.isReplaced(seat) {
		return errNoChange
	}
	next.Replaced = slices.DeleteFunc(next.Replaced, func(other board.Seat) bool { return other == seat })
	return r.setPlayer(seat, "")
}

func (r *room) setPlayer(seat board.Seat, player string) error {
	who := r.host.Seats()[seat]
	who.Player = player
	return r.host.SetSeat(seat, who)
}
