package arena

import (
	"context"
	"time"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/search"
)

// Starter is a player that is started afresh for each seat of each game, as an
// outside program is. Neither starting nor closing is on its clock.
type Starter[S, M any] interface {
	search.Player[S, M]
	// Start returns the player for one seat of one game, once it is ready to
	// think. The ctx bounds only the start-up, to a minute or [Options.Timeout] if
	// that is longer. An error counts as a failure to move.
	//
	// If the new player is a [search.Searcher], it is asked with a Request that
	// has the Clock and, in a game without secrets, the History. If it is an
	// [io.Closer], it is closed however the game ends, perhaps during a call that
	// has overrun. The error of Close changes no result.
	Start(ctx context.Context) (search.Player[S, M], error)
}

// Timed is a player, or a [Starter], with a time for each move. If it takes
// longer than that and [Options.Margin], it loses the game.
type Timed interface {
	// MoveTime returns the time, or 0 for none.
	MoveTime() time.Duration
}

func isStarter[S board.State[S, M], M comparable](p search.Player[S, M]) bool {
	_, ok := p.(Starter[S, M])
	return ok
}

func isTimed[S board.State[S, M], M comparable](p search.Player[S, M]) bool { return moveTime(p) > 0 }

func moveTime[S board.State[S, M], M comparable](p search.Player[S, M]) time.Duration {
	if timed, ok := p.(Timed); ok {
		return max(0, min(timed.MoveTime(), maxTime))
	}
	return 0
}
