package arena

import (
	"context"
	"iter"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/search"
)

// Game is one game of a run.
type Game[S board.State[S, M], M comparable] struct {
	Index   int                 `json:"index"`
	Players []int               `json:"players"` // Players[seat] indexes the players argument
	Record  *board.Record[S, M] `json:"record"`
	// Result is that of the record's last state, unless the game was forfeited or
	// adjudicated. It is not over if the game is unfinished.
	Result  board.Result `json:"result"`
	Ending  Ending       `json:"ending,omitempty"`
	Forfeit *Forfeit     `json:"forfeit,omitempty"` // nil unless a player forfeited
	// Times is by seat, and is nil where [Details] has none.
	Times []Times `json:"times,omitempty"`
}

// Games plays the games of a run and yields them in order. With fewer players
// than seats, the list repeats; more is [board.ErrInvalid].
//
// An error is the last thing yielded. If a player fails, panics or makes an
// illegal move, and [Options.Forfeit] is not set, the error names the game, the
// seat and the move, and comes with the game up to that point. A done ctx gives
// ctx.Err(). No player is still thinking once the loop ends, except one under a
// time limit that has ignored its context for a second.
func Games[S board.State[S, M], M comparable](ctx context.Context, start S, o Options, players ...search.Player[S, M]) iter.Seq2[Game[S, M], error] {
	return func(yield func(Game[S, M], error) bool) {
		m, err := newMatch(start, o, players)
		if err != nil {
			yield(Game[S, M]{}, err)
			return
		}
		m.recording = true
		m.each(ctx, func(out *outcome[S, M]) bool {
			return yield(m.game(out), out.err)
		})
	}
}

// Run plays the games that [Games] would, and returns their totals. It keeps no
// records, so its memory does not grow with the number of games. With an error,
// the report covers the games before the one that failed.
func Run[S board.State[S, M], M comparable](ctx context.Context, start S, o Options, players ...search.Player[S, M]) (Report, error) {
	m, err := newMatch(start, o, players)
	if err != nil {
		return Report{}, err
	}
	totals := m.newCounter(0)
	m.each(ctx, func(out *outcome[S, M]) bool {
		if err = out.err; err != nil {
			return false
		}
		totals.count(&out.summary)
		return true
	})
	return totals.report(), err
}
