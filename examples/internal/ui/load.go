package ui

import (
	"math/rand/v2"

	"github.com/go-parlor/parlor/game/session"
)

// MaxMoves is the length of the longest game that can be loaded.
const MaxMoves = 100_000

// Load takes up a save or a record. One that names no seats gets a person and
// medium bots, and one that starts from a seat's view has the rest dealt at
// random. The loader's Options are ignored, and a nil rng is unseeded.
func Load(loader session.Loader, saved string, rng *rand.Rand) (*Host, error) {
	const manySeats = 64 // the loader drops those that the game does not have
	h := newHost(rng)
	seats, _ := fillSeats(nil, manySeats) // only a given player can be faulty
	loader.Options = session.Options{Seats: seats, Seed: h.seed(), Throw: true}
	s, err := loader.Load(saved)
	if err != nil {
		return nil, err
	}
	if moves := len(s.Steps()) - 1; moves > MaxMoves {
		return nil, invalid("record: it has %d moves, and a screen takes up to %d", moves, MaxMoves)
	}
	if _, err := s.Redeal(); err != nil {
		return nil, err
	}
	h.adopt(s)
	return h, nil
}
