package quinto

import (
	"unique"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/hashing"
	"github.com/go-parlor/parlor/internal/notation"
)

// State is a position: an immutable value that can be compared with == and
// shared between goroutines. The zero State is no position: it lists no moves,
// and Validate and Play give [board.ErrInvalid]. A method that takes a seat
// panics if the game has no such seat.
type State struct {
	rules  unique.Handle[string]
	grid   grid
	hands  [maxPlayers]hand  // empty where hidden
	scores [maxPlayers]int32 // before any deduction
	unseen pool              // the bag and the hidden hands together
	held   [maxPlayers]uint8 // the size of each hand, hidden or not
	hidden uint8             // a bit for each seat
	phase  phase
	active uint8 // who decides or draws; 0 once the game is over
	passes uint8 // since the last placement; 0 once the game is over
}

type phase uint8

const (
	drawing phase = iota + 1 // the deal if the board is empty, and otherwise a refill
	placing
	finished
)

// Record is a game of Quinto: a start and its moves, draws included.
type Record = board.Record[State, Move]

// The private methods take pointers, to spare copies of so large a value.

func (s *State) isZero() bool        { return s.phase == 0 }
func (s *State) settings() settings  { return settings(s.rules.Value()) }
func (s *State) hides(seat int) bool { return s.hidden>>seat&1 != 0 }

// decides reports whether a seat is to move whose hand is known.
func (s *State) decides() bool { return s.phase == placing && !s.hides(int(s.active)) }

// boardIsEmpty relies on the first move covering the centre.
func (s *State) boardIsEmpty() bool { return !s.grid.occupied(s.settings().centre()) }

func (s *State) players() int {
	if s.isZero() {
		return 0
	}
	return s.settings().players()
}

func (s *State) index(seat board.Seat) int {
	notation.CheckSeat(seat, s.players())
	return int(seat)
}

func (s *State) bag() int {
	tiles := s.unseen.size()
	for seat, held := range s.held {
		tiles -= int(held) * oneIf(s.hides(seat))
	}
	return tiles
}

// toPlay returns the number of tiles in the bag and in all hands.
func (s *State) toPlay() int {
	tiles := s.bag()
	for _, held := range s.held {
		tiles += int(held)
	}
	return tiles
}

// holders returns the number of seats that have tiles.
func (s *State) holders() (seats int) {
	for _, held := range s.held {
		seats += oneIf(held > 0)
	}
	return seats
}

// Players returns the number of seats.
func (s State) Players() int { return s.players() }

// Turn returns the seat to move, [board.Chance] when a tile is to be drawn, or
// [board.Nobody] once the game is over.
func (s State) Turn() board.Seat {
	switch s.phase {
	case placing:
		return board.Seat(s.active)
	case drawing:
		return board.Chance
	}
	return board.Nobody
}

// Active returns the seat that is to move or to draw, or [board.Nobody] once
// the game is over.
func (s State) Active() board.Seat {
	if s.phase != placing && s.phase != drawing {
		return board.Nobody
	}
	return board.Seat(s.active)
}

// Over reports whether the game has ended.
func (s State) Over() bool { return s.phase == finished }

// Result returns the outcome: the highest score wins, and seats that share it draw.
func (s State) Result() board.Result {
	if s.phase != finished {
		return board.Result{}
	}
	leaders := make([]board.Seat, 0, maxPlayers)
	for seat := range s.players() {
		if s.lead(seat) >= 0 {
			leaders = append(leaders, board.Seat(seat))
		}
	}
	switch len(leaders) {
	case 1:
		return board.Win(leaders...)
	case s.players():
		return board.Draw()
	}
	return board.Draw(leaders...)
}

// At returns the value of the tile on a cell, if there is one.
func (s State) At(c board.Cell) (value int, ok bool) {
	if !c.In(maxSide, maxSide) || !s.grid.occupied(squareOf(c)) {
		return 0, false
	}
	return s.grid.value(squareOf(c)), true
}

// Centre returns the cell that the first move must cover. On an even side it is
// the lower of the middle two.
func (s State) Centre() board.Cell {
	if s.isZero() {
		return board.Cell{}
	}
	return s.settings().centre().cell()
}

// Hand returns the seat's tiles in rising order, unless s hides them.
func (s State) Hand(seat board.Seat) (values []int, ok bool) {
	i := s.index(seat)
	if s.hides(i) {
		return nil, false
	}
	return s.hands[i].appendValues(make([]int, 0, s.held[i])), true
}

// Held returns the number of tiles in the seat's hand, which is no secret.
func (s State) Held(seat board.Seat) int { return int(s.held[s.index(seat)]) }

// Bag returns the number of tiles left to draw.
func (s State) Bag() int { return s.bag() }

// Passes returns the number of passes since the last placement, or 0 once the
// game is over.
func (s State) Passes() int { return int(s.passes) }

// Weight implements [board.Weighter]: the number of tiles that a draw could
// be. In a view that counts the hidden hands as well as the bag. It is 1 for a
// decision.
func (s State) Weight(m Move) int {
	if m.Kind() != KindDraw {
		return 1
	}
	return int(s.unseen[m.value()])
}

// Hash implements [board.Hasher].
func (s State) Hash() uint64 {
	if s.isZero() {
		return 0
	}
	h := hashing.AddBytes(hashing.AddBytes(0, s.rules.Value()[:shortfallOffset]), s.grid[:])
	for seat := range s.players() {
		h = hashing.Add(h, uint64(s.hands[seat])<<32|uint64(s.scores[seat])<<3|uint64(s.held[seat]))
	}
	return hashing.Add(h, uint64(s.hidden)<<24|uint64(s.phase)<<16|uint64(s.active)<<8|uint64(s.passes))
}
