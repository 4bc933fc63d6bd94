package turtle_test

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/search/arena"
	"github.com/go-parlor/parlor/turtle"
)

type player = search.Player[turtle.State, turtle.Move]

var model player = search.PlayerFunc[turtle.State, turtle.Move](func(_ context.Context, s turtle.State, _ *rand.Rand) (turtle.Move, error) {
	return modelMove(s), nil
})

func TestTheModelsWinShares(t *testing.T) {
	games := 80_000
	if gametest.Race {
		games = 2000
	}
	for _, want := range [][]float64{{.495683, .504317}, {.2582, .2526, .2488, .2404}} {
		report := gametest.Must(arena.Run(t.Context(), start(len(want), modelBoard()), arena.Options{Games: games, Seed: 1}, model))
		for seat, share := range want {
			near(t, fmt.Sprint("the share of seat ", seat), report.BySeat[seat].WinRate().Value, share, 3*math.Sqrt(share*(1-share)/float64(games)))
		}
	}
}

func TestAnUnwinnableBoardIsUnfinished(t *testing.T) {
	b := tinyBoard()
	b.Tiles[1].Tokens = 0
	report := gametest.Must(arena.Run(t.Context(), start(4, b), arena.Options{Games: 4}, turtle.NewBot(search.Medium)))
	gametest.Equal(t, "seat 0's tally", report.BySeat[0], arena.Tally{Unfinished: 4})
}

// BenchmarkArena plays the model's four-player game: an op is a game.
func BenchmarkArena(b *testing.B) {
	for workers := 1; workers <= 2; workers++ {
		b.Run(fmt.Sprint("workers=", workers), func(b *testing.B) {
			report := gametest.Must(arena.Run(b.Context(), start(4, modelBoard()), arena.Options{Games: b.N, Seed: 1, Workers: workers}, model))
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "games/s")
			for seat, tally := range report.BySeat {
				b.ReportMetric(100*tally.WinRate().Value, fmt.Sprintf("seat%d-%%", seat))
			}
		})
	}
}

// positions returns the unfinished positions of some random games.
func positions() (states []turtle.State) {
	rng := gametest.Rand(1)
	for range 10 {
		for s := turtle.Start(); !s.Over(); s = s.Next(board.Sample(s, rng)) {
			states = append(states, s)
		}
	}
	return states
}

func BenchmarkAppendMoves(b *testing.B) {
	states, moves := positions()[:1024], make([]turtle.Move, 0, 8)
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		moves = states[i%1024].AppendMoves(moves[:0])
	}
}

func BenchmarkNext(b *testing.B) {
	states, rng := positions()[:1024], gametest.Rand(1)
	var moves []turtle.Move
	for _, s := range states {
		moves = append(moves, board.Sample(s, rng))
	}
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		states[i%1024].Next(moves[i%1024])
	}
}

// BenchmarkChoose times the decisions of four-player games.
func BenchmarkChoose(b *testing.B) {
	var decisions []turtle.State
	for _, s := range positions() {
		if s.Turn() >= 0 {
			decisions = append(decisions, s)
		}
	}
	for _, level := range levels {
		b.Run(level.String(), func(b *testing.B) {
			bot, rng := turtle.NewBot(level), gametest.Rand(1)
			for i := 0; b.Loop(); i++ {
				gametest.Must(bot.Choose(b.Context(), decisions[i%len(decisions)], rng))
			}
		})
	}
}

// BenchmarkRegret measures each level against the solver, without luck: the
// percentage points of winning chance that it gives away in a standard game for two.
func BenchmarkRegret(b *testing.B) {
	for _, level := range levels {
		b.Run(level.String(), func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(100*regret(level, 1e-6), "%lost")
			}
		})
	}
}
