package ui

import (
	"math/rand/v2"

	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/game/session"
)

// MaxMoves is the length of the longest game that can be loaded.
const MaxMoves = 100_000

// Load is [Open] for a save or a record that names one of some games.
func Load(games game.Set, saved string, rng *rand.Rand) (*Host, error) {
	return Open(func(o session.Options) (*session.Session, error) {
		return session.Loader{Games: games, Options: o}.Load(saved)
	}, rng)
}

// Open takes up the session that a function loads with some options. A record
// that names no seats gets a person and medium bots, and one that starts from a
// seat's view has the rest dealt at random. A nil rng is unseeded.
func Open(load func(session.Options) (*session.Session, error), rng *rand.Rand) (*Host, error) {
	const manySeats = 64 // the loader drops those that the game does not have
	h := newHost(rng)
	seats, _ := fillSeats(nil, manySeats) // only a given player can be faulty
	s, err := load(session.Options{Seats: seats, Seed: h.seed(), Throw: true})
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
