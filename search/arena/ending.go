package arena

import (
	"context"
	"errors"
	"os"
	"slices"

	"github.com/go-parlor/parlor/board"
)

// Ending is why a game stopped. Its text never changes.
type Ending string

// The endings. The last four are forfeits.
const (
	ByRules      Ending = "rules"
	Unfinished   Ending = "unfinished" // at [Options.MaxMoves]
	ByRepetition Ending = "repetition" // see [Options.Repetitions]
	ByLength     Ending = "length"     // see [Options.DrawAfter]

	// ByCrash is a panic, or any error of a player but those below.
	ByCrash Ending = "crash"
	// ByIllegalMove is also an error that matches [board.ErrIllegal] or [board.ErrSyntax].
	ByIllegalMove Ending = "illegal move"
	// BySilence is [Options.Timeout], or an error that matches
	// [context.DeadlineExceeded] or [os.ErrDeadlineExceeded].
	BySilence Ending = "silence"
	// ByTime is an overstepped [Options.Clock], or the time of a [Timed] player.
	ByTime Ending = "time"
)

// Forfeit is a game that a player lost by a fault. It loses in all its seats.
// One other player wins, and several others draw among themselves.
type Forfeit struct {
	Game   int        `json:"game"`
	Player int        `json:"player"`
	Seat   board.Seat `json:"seat"`
	Ending Ending     `json:"ending,omitempty"`
	Cause  string     `json:"cause"`
}

// fault is the error of a player, as against one of the rules or of the run.
type fault struct {
	ending Ending
	cause  error
	late   bool // the referee's own finding, which loses even without Options.Forfeit
}

func (f *fault) Error() string { return f.cause.Error() }
func (f *fault) Unwrap() error { return f.cause }

func faultOf(err error) *fault {
	switch {
	case errors.Is(err, board.ErrIllegal), errors.Is(err, board.ErrSyntax):
		return &fault{ending: ByIllegalMove, cause: err}
	case errors.Is(err, context.DeadlineExceeded), errors.Is(err, os.ErrDeadlineExceeded):
		return &fault{ending: BySilence, cause: err}
	}
	return &fault{ending: ByCrash, cause: err}
}

// forfeited returns the result of a game that a seat has forfeited.
func forfeited(offender board.Seat, seating []int) board.Result {
	alone := slices.Max(seating) == 0 // one player in every seat, each of which is then its own side
	var others []board.Seat
	sides := map[int]bool{}
	for seat, side := range seating {
		if alone {
			side = seat
		}
		if board.Seat(seat) != offender && (alone || side != seating[offender]) {
			others = append(others, board.Seat(seat))
			sides[side] = true
		}
	}
	if len(sides) > 1 {
		return board.Draw(others...)
	}
	return board.Win(others...)
}

// stalemate returns the result of an adjudicated game.
func (m *match[S, M]) stalemate() board.Result {
	if m.size == 1 {
		return board.Loss()
	}
	return board.Draw()
}
