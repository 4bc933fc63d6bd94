package env

import (
	"errors"
	"fmt"

	"github.com/go-parlor/parlor/board"
)

// Options describe a batch. A negative number is [board.ErrInvalid].
type Options struct {
	// Size is the number of environments, up to 1,048,576; 0 means 1.
	Size int
	// Seed decides the dice, the openings and the opponent's choices. An
	// environment's games depend on its index, and not on Size or Threads.
	Seed uint64
	// Threads is how many goroutines share a step; 0 means 1. More pay off when a
	// step takes long, as it does with an opponent.
	Threads int
	// MaxMoves, chance included, is when a game is truncated; 0 means 10,000.
	MaxMoves int
	// Opening is how many first decisions of each game are made at random.
	Opening int
	// Turned shows each seat the board from its own side, in observations and
	// actions alike, if the game is a [board.Facer].
	Turned bool
	// Seat is the learner's, for [Against] only. Nil means the next seat in each
	// new game, starting from the environment's index.
	Seat *board.Seat
}

const (
	maxSize         = 1 << 20
	defaultMaxMoves = 10_000
)

func (o Options) validate(seats int, opposed bool) error {
	var errs []error
	for _, field := range []struct {
		name  string
		value int
	}{{"Size", o.Size}, {"Threads", o.Threads}, {"MaxMoves", o.MaxMoves}, {"Opening", o.Opening}} {
		if field.value < 0 {
			errs = append(errs, invalid("options: %s is %d, and must be 0 or more", field.name, field.value))
		}
	}
	if o.Size > maxSize {
		errs = append(errs, invalid("options: Size is %d, and must be at most %d", o.Size, maxSize))
	}
	switch {
	case o.Seat == nil:
	case !opposed:
		errs = append(errs, invalid("options: Seat needs an opponent; without one the learner plays every seat"))
	case *o.Seat < 0 || int(*o.Seat) >= seats:
		errs = append(errs, invalid("options: Seat is %d, and must be 0..%d", *o.Seat, seats-1))
	}
	return errors.Join(errs...)
}

func invalid(format string, args ...any) error {
	return fmt.Errorf("%w %s", board.ErrInvalid, fmt.Sprintf(format, args...))
}
