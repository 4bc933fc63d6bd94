package quinto

import (
	"math/bits"
	"math/rand/v2"

	"github.com/go-parlor/parlor/board"
)

// View returns s as the seat sees it: the other hands are hidden, apart from
// their sizes. [board.Nobody] is a spectator, who sees no hand. A finished game
// is returned as it is.
func (s State) View(seat board.Seat) State {
	s.mask(seat)
	return s
}

func (s *State) mask(viewer board.Seat) {
	if viewer != board.Nobody {
		s.index(viewer)
	}
	if s.phase == finished {
		return
	}
	for seat := range s.players() {
		if board.Seat(seat) != viewer {
			s.unseen.add(s.hands[seat])
			s.hands[seat] = 0
			s.hidden |= 1 << seat
		}
	}
}

// Redeal fills the hidden hands at random from the unseen tiles. A nil rng is
// unseeded. It returns a state that hides nothing, and a finished game, as it is.
func (s State) Redeal(rng *rand.Rand) State {
	if s.phase == finished {
		return s
	}
	for ; s.hidden != 0; s.hidden &= s.hidden - 1 {
		seat := bits.TrailingZeros8(s.hidden)
		s.hands[seat] = s.unseen.take(int(s.held[seat]), rng)
	}
	return s
}

// Unseen counts, by value, the tiles that the seat cannot see: those in the bag
// and in the other hands. [board.Nobody] is a spectator.
func (s State) Unseen(seat board.Seat) (counts [10]int) {
	s.mask(seat)
	for value, count := range s.unseen {
		counts[value] = int(count)
	}
	return counts
}

// revealDeducible shows the hidden hands that could be nothing else: an empty
// one, and one that holds every unseen tile.
func (s *State) revealDeducible() {
	for seat, held := range s.held {
		if s.hides(seat) && (held == 0 || int(held) == s.unseen.size()) {
			s.hands[seat] = s.unseen.take(int(held), nil) // none or all, so chance has no say
			s.hidden &^= 1 << seat
		}
	}
}

// scoresAreUnknown reports whether the game is over with hidden tiles to deduct.
func (s *State) scoresAreUnknown() bool {
	return s.phase == finished && s.hidden != 0 && s.settings().deduct()
}
