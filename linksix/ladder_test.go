package linksix_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/linksix"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/search/arena"
)

type player = search.Player[linksix.State, linksix.Move]

// ladderOpening is long enough to spoil the mirroring that draws every game.
const ladderOpening = 4

func contest(t testing.TB, o arena.Options, a, b player) arena.Tally {
	t.Helper()
	report, err := arena.Run(t.Context(), linksix.Start(), o, a, b)
	gametest.NoError(t, err)
	return report.ByPlayer[0]
}

// Expert is too slow for this test: see BenchmarkLadder.
func TestLadder(t *testing.T) {
	below := player(search.NewRandom[linksix.State, linksix.Move]())
	for _, level := range levels[:search.Expert] {
		bot := linksix.NewBot(level)
		rate := contest(t, arena.Options{Games: 100, Opening: ladderOpening}, bot, below).WinRate()
		if rate.Low <= 0.5 || level == search.Medium && rate.Value < 0.75 {
			t.Errorf("%v scores %v against the level below", level, rate)
		}
		below = bot
	}
}

// Mirroring to the end would draw every game from the second seat.
func TestExpertNeverLosesYetWins(t *testing.T) {
	expert, random := linksix.NewBot(search.Expert), search.NewRandom[linksix.State, linksix.Move]()
	for seat, players := range [][]player{{expert, random}, {random, expert}} {
		report, err := arena.Run(t.Context(), emptyBoard(4, 4), arena.Options{Games: 10, FixedSeats: true}, players...)
		gametest.NoError(t, err)
		if tally := report.BySeat[seat]; tally.Losses > 0 || tally.Wins < 5 {
			t.Errorf("in seat %d, Expert has %+v", seat, tally)
		}
	}
}

// benchmarkContest reports the level's results and its time for a move.
func benchmarkContest(b *testing.B, o arena.Options, level search.Level, opponent player) (tally arena.Tally) {
	var (
		slowest, total time.Duration
		moves          int
	)
	timed := search.PlayerFunc[linksix.State, linksix.Move](func(ctx context.Context, s linksix.State, rng *rand.Rand) (linksix.Move, error) {
		began := time.Now()
		m, err := linksix.NewBot(level).Choose(ctx, s, rng)
		took := time.Since(began)
		slowest, total, moves = max(slowest, took), total+took, moves+1
		return m, err
	})
	for b.Loop() {
		tally = contest(b, o, timed, opponent)
	}
	rate := tally.WinRate()
	for unit, value := range map[string]float64{
		"wins": float64(tally.Wins), "draws": float64(tally.Draws), "losses": float64(tally.Losses),
		"%": 100 * rate.Value, "%-low": 100 * rate.Low, "%-high": 100 * rate.High,
		"ms/move": 1000 * total.Seconds() / float64(moves), "worst-ms": 1000 * slowest.Seconds(),
	} {
		b.ReportMetric(value, unit)
	}
	return tally
}

func BenchmarkLadder(b *testing.B) {
	below := player(search.NewRandom[linksix.State, linksix.Move]())
	for level, games := range []int{search.Easy: 1000, search.Medium: 1000, search.Hard: 1000, search.Expert: 100} {
		b.Run(fmt.Sprint(search.Level(level)), func(b *testing.B) {
			benchmarkContest(b, arena.Options{Games: games, Opening: ladderOpening, Seed: 1}, search.Level(level), below)
		})
		below = linksix.NewBot(search.Level(level))
	}
}

func BenchmarkExpertFromEmptyBoard(b *testing.B) {
	for _, level := range levels[:search.Expert] {
		b.Run(level.String(), func(b *testing.B) {
			tally := benchmarkContest(b, arena.Options{Games: 30, Seed: 1}, search.Expert, linksix.NewBot(level))
			gametest.Equal(b, "Expert's losses", tally.Losses, 0)
		})
	}
}
