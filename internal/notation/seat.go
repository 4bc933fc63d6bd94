package notation

import (
	"fmt"

	"github.com/go-parlor/parlor/board"
)

// mostSeats is the most that any of Parlor's games has.
const mostSeats = 4

// CheckSeat panics unless the seat is one of a game's. A game of no players is
// a zero State, which has every seat, with nothing in it.
func CheckSeat(seat board.Seat, players int) {
	if uint(seat) >= uint(players) && (players > 0 || uint(seat) >= mostSeats) {
		panic(seatError{seat, players})
	}
}

// Observer returns the seat from whose side an observation is laid out: for a
// spectator that is seat 0. It panics as CheckSeat does.
func Observer(seat board.Seat, players int) board.Seat {
	if seat == board.Nobody {
		return 0
	}
	CheckSeat(seat, players)
	return seat
}

// seatError formats late, so that CheckSeat is inlined.
type seatError struct {
	seat    board.Seat
	players int
}

func (e seatError) Error() string {
	return fmt.Sprintf("parlor: seat %d is out of range in a game of %d", e.seat, e.players)
}
