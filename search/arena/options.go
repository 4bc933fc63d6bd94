package arena

import (
	"errors"
	"fmt"
	"math"

	"github.com/go-parlor/parlor/board"
)

// Options describe a run. A negative number is [board.ErrInvalid].
type Options struct {
	// Games is how many games to play.
	Games int
	// First is the index of the first game. Ranges that are run apart add up to
	// the whole run.
	First int
	// Seed decides the dice, the openings and the players' generators, all of
	// which are separate.
	Seed uint64
	// MaxMoves, chance included, is when a game is given up as unfinished.
	// 0 means 10,000.
	MaxMoves int
	// Opening is how many first decisions are made at random, so that players
	// who always answer alike still play different games. One rotation of the
	// seats shares its opening and its dice.
	Opening int
	// Workers is how many games are played at once; 0 means 1. It never changes
	// the results or their order. Above 1, the players must be safe for
	// concurrent use, as all of Parlor's are.
	Workers int
	// FixedSeats keeps the first player in seat 0, the second in seat 1, and so
	// on. By default they all move up one seat after each game.
	FixedSeats bool
}

const defaultMaxMoves = 10_000

func (o Options) validate() error {
	var errs []error
	for _, field := range []struct {
		name  string
		value int
	}{{"Games", o.Games}, {"First", o.First}, {"MaxMoves", o.MaxMoves}, {"Opening", o.Opening}, {"Workers", o.Workers}} {
		if field.value < 0 {
			errs = append(errs, invalid("options: %s is %d, and must be 0 or more", field.name, field.value))
		}
	}
	if o.First > 0 && o.Games > math.MaxInt-o.First {
		errs = append(errs, invalid("options: First plus Games is too large for an int"))
	}
	return errors.Join(errs...)
}

func invalid(format string, args ...any) error {
	return fmt.Errorf("%w %s", board.ErrInvalid, fmt.Sprintf(format, args...))
}
