package bridge

import (
	"context"
	"runtime"

	"github.com/go-parlor/parlor/search/arena"
)

type matchTask struct {
	Position string
	Players  []playerSpec
	Options  arena.Options
}

type report struct {
	Players []standing `json:"players"`
	Seats   []standing `json:"seats"`
	Repeats int        `json:"repeats"`
}

type standing struct {
	arena.Tally
	Score arena.Estimate `json:"score"`
	Elo   arena.Estimate `json:"elo"`
}

func standingOf(s arena.Standing) standing {
	return standing{Tally: s.Tally, Score: s.WinRate(), Elo: s.Elo()}
}

func match(ctx context.Context, j *job, t matchTask) (report, error) {
	start, err := stateAt(t.Position)
	if err != nil {
		return report{}, err
	}
	players := make([]player, len(t.Players))
	for i, spec := range t.Players {
		if players[i], err = j.player(start, i, spec); err != nil {
			return report{}, err
		}
	}
	t.Options.Workers = min(t.Options.Workers, runtime.GOMAXPROCS(0))
	totals, err := arena.Run(ctx, start, t.Options, players...)
	if err != nil {
		return report{}, err
	}
	r := report{Repeats: totals.Repeats}
	for i := range totals.ByPlayer {
		r.Players = append(r.Players, standingOf(totals.Player(i)))
	}
	for seat := range totals.BySeat {
		r.Seats = append(r.Seats, standingOf(totals.Seat(seat)))
	}
	return r, nil
}
