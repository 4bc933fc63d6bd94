package arena

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/search"
)

// Game is one game of a run. It is unfinished if its record's last state is not over.
type Game[S board.State[S, M], M comparable] struct {
	Index   int                 `json:"index"`
	Players []int               `json:"players"` // Players[seat] indexes the players argument
	Record  *board.Record[S, M] `json:"record"`
}

// Games plays the games of a run and yields them in order. With fewer players
// than seats, the list repeats; more is [board.ErrInvalid].
//
// An error is the last thing yielded. If a player fails, panics or makes an
// illegal move, the error names the game, the seat and the move, and comes with
// the game up to that point. A done ctx gives ctx.Err(). No player is still
// thinking once the loop ends.
func Games[S board.State[S, M], M comparable](ctx context.Context, start S, o Options, players ...search.Player[S, M]) iter.Seq2[Game[S, M], error] {
	return func(yield func(Game[S, M], error) bool) {
		m, err := newMatch(start, o, players)
		if err != nil {
			yield(Game[S, M]{}, err)
			return
		}
		m.recording = true
		m.each(ctx, func(out *outcome[S, M]) bool {
			return yield(Game[S, M]{out.index, slices.Clone(m.seating(out.index)), out.record}, out.err)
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
	report := Report{ByPlayer: make([]Tally, len(players)), BySeat: make([]Tally, start.Players())}
	var prints []fingerprint
	m.each(ctx, func(out *outcome[S, M]) bool {
		if err = out.err; err != nil {
			return false
		}
		report.count(out.result, m.seating(out.index))
		if len(prints) < maxFingerprints {
			prints = append(prints, fingerprint{uint64(out.index), out.hash})
		}
		return true
	})
	report.Repeats, report.Fingerprints = repeats(prints), pack(prints)
	return report, err
}

// match is what the workers of a run share. They only read it.
type match[S board.State[S, M], M comparable] struct {
	Options
	start     S
	players   []search.Player[S, M]
	seatings  [][]int // one rotation: the player in each seat, game by game
	recording bool
}

func newMatch[S board.State[S, M], M comparable](start S, o Options, players []search.Player[S, M]) (*match[S, M], error) {
	if err := cmp.Or(o.validate(), validateStart(start)); err != nil {
		return nil, err
	}
	seats := start.Players()
	if len(players) == 0 || len(players) > seats {
		return nil, invalid("players: there are %d, and this game takes 1..%d", len(players), seats)
	}
	if i := slices.Index(players, nil); i >= 0 {
		return nil, invalid("players: player %d is nil", i)
	}
	o.MaxMoves = cmp.Or(o.MaxMoves, defaultMaxMoves)
	return &match[S, M]{Options: o, start: start, players: players, seatings: rotation(len(players), seats, o.FixedSeats)}, nil
}

func validateStart[S board.State[S, M], M comparable](start S) error {
	if v, ok := any(&start).(interface{ Validate() error }); ok {
		if err := v.Validate(); err != nil {
			return err
		}
	}
	if start.Turn() == board.Nobody && !start.Result().Over() {
		return invalid("start: nobody is to move, yet the game is not over")
	}
	return nil
}

// rotation returns the distinct seatings that come of moving everyone up a seat.
func rotation(players, seats int, fixed bool) [][]int {
	length := seats
	if fixed {
		length = 1
	} else if seats%players == 0 {
		length = players
	}
	seatings := make([][]int, length)
	for shift := range seatings {
		for seat := range seats {
			seatings[shift] = append(seatings[shift], (seat-shift+seats)%seats%players)
		}
	}
	return seatings
}

func (m *match[S, M]) seating(index int) []int { return m.seatings[index%len(m.seatings)] }
