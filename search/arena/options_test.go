package arena_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"
	"testing/synctest"
	"time"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/search/arena"
)

func TestEveryOptionMatters(t *testing.T) {
	type seen struct {
		Games []string
		Took  time.Duration
	}
	base := arena.Options{Games: 20, Opening: 4, MaxMoves: 14, Clock: search.Clock{Left: 3500 * time.Millisecond}}
	gametest.EveryFieldMatters(t, base, func(o arena.Options) (got seen) {
		synctest.Test(t, func(t *testing.T) {
			began := time.Now()
			// It marks time for a second a move, and fails after a minute.
			p := ringScript(func(context.Context, ring, *rand.Rand) (int, error) {
				time.Sleep(time.Second)
				if time.Since(began) > time.Minute {
					return 0, errors.New("tired")
				}
				return 0, nil
			})
			for game, err := range arena.Games(t.Context(), ring{seats: 2}, o, p, p) {
				got.Games = append(got.Games, fmt.Sprint(game.Index, game.Players, game.Ending, game.Record, err))
			}
			got.Took = time.Since(began)
		})
		return got
	}, map[string]func(*arena.Options){
		"Games":       func(o *arena.Options) { o.Games = 1 },
		"First":       func(o *arena.Options) { o.First = 2 },
		"Seed":        func(o *arena.Options) { o.Seed = 1 },
		"MaxMoves":    func(o *arena.Options) { o.MaxMoves = 3 },
		"Opening":     func(o *arena.Options) { o.Opening = 1 },
		"Workers":     func(o *arena.Options) { o.Workers = 2 },
		"FixedSeats":  func(o *arena.Options) { o.FixedSeats = true },
		"Forfeit":     func(o *arena.Options) { o.Forfeit = true },
		"Clock":       func(o *arena.Options) { o.Clock.Increment = time.Second },
		"Margin":      func(o *arena.Options) { o.Margin = time.Second },
		"Timeout":     func(o *arena.Options) { o.Timeout = time.Millisecond },
		"Repetitions": func(o *arena.Options) { o.Repetitions = 2 },
		"DrawAfter":   func(o *arena.Options) { o.DrawAfter = 5 },
	})
}

func TestBadLimits(t *testing.T) {
	for mention, o := range map[string]arena.Options{
		"Clock.Left is -1ns": {Clock: search.Clock{Left: -1}},
		"no time Left":       {Clock: search.Clock{Increment: 1}},
		"Margin":             {Margin: -1},
		"Timeout":            {Timeout: 1 << 62},
		"Repetitions is 1":   {Repetitions: 1},
		"DrawAfter":          {DrawAfter: -1},
	} {
		_, err := arena.Run(t.Context(), duel, o, random)
		gametest.ErrorIs(t, err, board.ErrInvalid, mention)
	}
}
