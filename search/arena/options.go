package arena

import (
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/search"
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

	// Forfeit makes a player that fails, panics or moves illegally lose the game.
	// Without it, that ends the run with an error, as [errors.ErrUnsupported]
	// always does.
	Forfeit bool
	// Clock is each seat's at the start of a game; zero is none. A player that
	// oversteps it loses, with or without Forfeit.
	Clock search.Clock
	// Margin is how far a player may overstep: its Clock, in all, and the time of
	// a [Timed] player, on each move.
	Margin time.Duration
	// Timeout is how long one move may take before the player loses as silent;
	// 0 is for ever.
	Timeout time.Duration

	// Repetitions draws a game when a seat is to move in the same position for
	// the so-manyth time, as 3 does in chess. It is 2 or more, or 0 for never.
	Repetitions int
	// DrawAfter draws a game that has lasted so many moves, counted as MaxMoves
	// are; 0 is never. A game for one is lost, and not drawn, by either rule.
	DrawAfter int
}

const (
	defaultMaxMoves = 10_000
	maxTime         = 1000 * time.Hour // so that sums of times fit a Duration
)

func (o Options) validate() error {
	var errs []error
	for _, field := range []struct {
		name  string
		value int
	}{
		{"Games", o.Games}, {"First", o.First}, {"MaxMoves", o.MaxMoves},
		{"Opening", o.Opening}, {"Workers", o.Workers}, {"DrawAfter", o.DrawAfter},
	} {
		if field.value < 0 {
			errs = append(errs, invalid("options: %s is %d, and must be 0 or more", field.name, field.value))
		}
	}
	for _, field := range []struct {
		name  string
		value time.Duration
	}{{"Clock.Left", o.Clock.Left}, {"Clock.Increment", o.Clock.Increment}, {"Margin", o.Margin}, {"Timeout", o.Timeout}} {
		if field.value < 0 || field.value > maxTime {
			errs = append(errs, invalid("options: %s is %v, and must be from 0 to %v", field.name, field.value, maxTime))
		}
	}
	if o.Clock.Left == 0 && o.Clock.Increment > 0 {
		errs = append(errs, invalid("options: the Clock has an Increment, but no time Left for the first move"))
	}
	if o.Repetitions < 0 || o.Repetitions == 1 {
		errs = append(errs, invalid("options: Repetitions is %d, and must be 0, or 2 or more", o.Repetitions))
	}
	if o.First > 0 && o.Games > math.MaxInt-o.First {
		errs = append(errs, invalid("options: First plus Games is too large for an int"))
	}
	return errors.Join(errs...)
}

func invalid(format string, args ...any) error {
	return fmt.Errorf("%w %s", board.ErrInvalid, fmt.Sprintf(format, args...))
}
