package survey

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/go-parlor/parlor/examples/balance/internal/progress"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/search/arena"
)

const (
	// A run of games ends after its pilot games if most of them are unfinished,
	// since the rest would take long and say nothing more.
	pilotGames = 40
	// Repeats are looked for from the first few games up to this many.
	fewGames, repeatCheckGames = 8, 200
)

var errRepeating = errors.New("the games repeat")

// batch is games from one start between the same players, and what they showed.
type batch struct {
	name        string // a level, or a value of the setting
	setting     string // that is swept, if any
	start       game.State
	players     []Player // one for all seats, or one for each, which then rotate
	options     arena.Options
	autoOpening bool

	*observations
	// unvaried is the games that were played with no random opening, if they
	// repeated and were set aside.
	unvaried  *observations
	outOfTime bool
}

func (b *batch) title() string {
	return strings.TrimPrefix(b.setting+"=", "=") + b.name
}

// play plays the games, or those that end by the deadline unless that is zero.
// While they repeat, it starts again with one more round of random moves.
func (b *batch) play(ctx context.Context, deadline time.Time, bar progress.Bar) error {
	timed := ctx
	if !deadline.IsZero() {
		var cancel context.CancelFunc
		timed, cancel = context.WithDeadline(ctx, deadline)
		defer cancel()
	}
	err := b.attempt(timed, bar)
	for errors.Is(err, errRepeating) {
		if b.unvaried == nil {
			b.unvaried = b.observations
		}
		b.options.Opening += b.start.Players()
		err = b.attempt(timed, bar)
	}
	b.judgeKept()
	if ctx.Err() == nil && errors.Is(err, context.DeadlineExceeded) && !deadline.IsZero() {
		b.outOfTime = true
		return nil
	}
	return err
}

func (b *batch) attempt(ctx context.Context, bar progress.Bar) error {
	b.observations = newObservations(b.start, b.options.Seed)
	var rotation []arena.Game[game.State, game.Move]
	for played, err := range arena.Games(ctx, b.start, b.options, b.players...) {
		if err != nil {
			return err
		}
		// Only whole rotations count, so that a deadline favours no seat.
		rotation = append(rotation, played)
		if len(rotation) < len(b.players) {
			continue
		}
		b.addRotation(rotation)
		rotation = rotation[:0]
		bar.Set(b.games)
		switch {
		case b.games >= pilotGames && b.games < pilotGames+len(b.players) && !b.mostlyEnd():
			return nil
		case b.needsOpening():
			return errRepeating
		}
	}
	return nil
}

// needsOpening reports whether games repeat, and there is room for more random
// moves. Past the first round they may take a quarter of the decisions, or the
// report would be about random play.
func (b *batch) needsOpening() bool {
	if !b.autoOpening || b.games < fewGames || b.games > repeatCheckGames || !b.repeating() {
		return false
	}
	decisions := b.decisions()
	longer := float64(b.options.Opening + b.start.Players())
	return longer <= decisions/4 || b.options.Opening == 0 && !b.hasChance && longer < decisions
}
