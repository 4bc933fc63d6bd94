package session

import (
	"math/bits"
	"slices"

	"github.com/go-parlor/parlor/board"
)

// Seat is who plays in a seat.
type Seat struct {
	// Name is any text.
	Name string `json:"name,omitempty"`
	// Player is a name for [game.Game.Player], such as hard. "" is a person.
	Player string `json:"player,omitempty"`
}

func (who Seat) size() int { return textSize(who.Name) + textSize(who.Player) }

// standIn plays on for a person who has left a game of three or more.
const standIn = "medium"

// Seats returns who plays. A bot has the seat of a person who has left a game
// that the others could go on with.
func (s *Session) Seats() []Seat {
	s.checkClock()
	return s.seats()
}

func (s *Session) seats() []Seat {
	seats := slices.Clone(s.options.Seats)
	for i := range seats {
		seats[i].Player = s.player(board.Seat(i))
	}
	return seats
}

func (s *Session) player(seat board.Seat) string {
	player := s.options.Seats[seat].Player
	if player == "" && s.tip.gone().has(seat) && len(s.options.Seats) > 2 {
		return standIn
	}
	return player
}

// SetSeat renames a seat, or hands it to a bot or a person, with its clock and
// its prospects as they are.
func (s *Session) SetSeat(seat board.Seat, who Seat) error {
	if err := s.checkSeat(seat); err != nil {
		return err
	}
	s.checkClock()
	before := s.options.Seats[seat]
	if err := s.seat(seat, who); err != nil {
		return err
	}
	if who.Player != before.Player {
		s.version++
	}
	return nil
}

func (s *Session) seat(seat board.Seat, who Seat) error {
	if who.Player != "" {
		if err := s.state.Game().CheckPlayer(who.Player); err != nil {
			return err
		}
	}
	before := s.options.Seats[seat]
	if err := s.grow(who.size() - before.size()); err != nil {
		return err
	}
	s.options.Seats[seat] = who
	return nil
}

func (s *Session) checkSeat(seat board.Seat) error {
	if seats := len(s.options.Seats); seat < 0 || int(seat) >= seats {
		return invalid("seat: it is %d, and must be 0..%d", seat, seats-1)
	}
	return nil
}

// checkViewer also takes a spectator.
func (s *Session) checkViewer(seat board.Seat) error {
	if seat == board.Nobody {
		return nil
	}
	return s.checkSeat(seat)
}

const maxSeats = 64

// seatSet has a bit for each seat.
type seatSet uint64

func (set seatSet) has(seat board.Seat) bool     { return seat >= 0 && set>>seat&1 != 0 }
func (set seatSet) with(seat board.Seat) seatSet { return set | 1<<seat }
func (set seatSet) count() int                   { return bits.OnesCount64(uint64(set)) }

func (set seatSet) list() (seats []board.Seat) {
	for ; set != 0; set &= set - 1 {
		seats = append(seats, board.Seat(bits.TrailingZeros64(uint64(set))))
	}
	return seats
}

func allSeats(players int) seatSet { return 1<<players - 1 }
