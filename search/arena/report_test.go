package arena_test

import (
	"encoding/json"
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search/arena"
)

func TestKnownEstimates(t *testing.T) {
	for _, c := range []struct {
		tally     arena.Tally
		rate, elo [3]float64
	}{
		{arena.Tally{Unfinished: 5}, [3]float64{0.5, 0, 1}, [3]float64{0, -4000, 4000}},
		{arena.Tally{Wins: 50, Losses: 50}, [3]float64{0.5, 0.4038, 0.5962}, [3]float64{0, -67.7, 67.7}},
		{arena.Tally{Wins: 70, Draws: 10, Losses: 20, Unfinished: 9}, [3]float64{0.75, 0.6570, 0.8245}, [3]float64{190.8, 112.9, 268.8}},
		{arena.Tally{Wins: 10}, [3]float64{1, 0.7225, 1}, [3]float64{528.9, 166.2, 4000}},
		{arena.Tally{Losses: 10}, [3]float64{0, 0, 0.2775}, [3]float64{-528.9, -4000, -166.2}},
	} {
		rate, elo := c.tally.WinRate(), c.tally.Elo()
		gametest.Equal(t, "the win rate", [3]float64{rate.Value, rate.Low, rate.High}, c.rate, cmpopts.EquateApprox(0, 1e-4))
		gametest.Equal(t, "the Elo", [3]float64{elo.Value, elo.Low, elo.High}, c.elo, cmpopts.EquateApprox(0, 0.1))
	}
}

func TestEstimatesAreFiniteAndInOrder(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		count := rapid.OneOf(rapid.IntRange(0, 2), rapid.Int())
		tally := arena.Tally{Wins: count.Draw(t, "wins"), Draws: count.Draw(t, "draws"), Losses: count.Draw(t, "losses")}
		for _, e := range []arena.Estimate{tally.WinRate(), tally.Elo()} {
			if !(-4000 <= e.Low && e.Low <= e.Value && e.Value <= e.High && e.High <= 4000) {
				t.Fatalf("got %+v", e)
			}
		}
	})
}

func TestTheIntervalCoversTheTruth(t *testing.T) {
	rng, covered := gametest.Rand(1), 0
	for range 2000 {
		var tally arena.Tally
		truth := rng.Float64()
		for range 100 {
			if rng.Float64() < truth {
				tally.Wins++
			} else {
				tally.Losses++
			}
		}
		if e := tally.WinRate(); e.Low <= truth && truth <= e.High {
			covered++
		}
	}
	if covered < 1870 || covered > 1930 {
		t.Errorf("%d of 2000 intervals hold the truth, want about 1900", covered)
	}
}

func TestMergeAddsReportsWithoutFingerprints(t *testing.T) {
	report := func(n int) arena.Report {
		return arena.Report{ByPlayer: []arena.Tally{{Wins: n}}, BySeat: []arena.Tally{{Draws: n}, {Losses: n, Unfinished: n}}, Repeats: n}
	}
	first := report(1)
	gametest.Equal(t, "the sum", gametest.Must(arena.Merge(first, arena.Report{}, report(2))), report(3))
	gametest.Equal(t, "the first argument", first, report(1))
	gametest.Equal(t, "the sum of nothing", gametest.Must(arena.Merge()), arena.Report{})
}

func TestMergeRefusesWhatDoesNotAddUp(t *testing.T) {
	good := run(duel, arena.Options{Games: 4}, random)
	for _, damage := range []func(*arena.Report){
		func(r *arena.Report) { r.ByPlayer = make([]arena.Tally, 2) },
		func(r *arena.Report) { r.BySeat = r.BySeat[:1] },
		func(r *arena.Report) { r.ByPlayer = []arena.Tally{{Draws: -1}} },
		func(r *arena.Report) { r.ByPlayer = []arena.Tally{{Wins: math.MaxInt}} },
		func(r *arena.Report) { r.Repeats = -1 },
		func(r *arena.Report) { r.Fingerprints = r.Fingerprints[:8] },
		func(r *arena.Report) { r.Fingerprints = "?" },
		func(r *arena.Report) { r.Fingerprints = arena.Fingerprints(strings.Repeat("A", 1<<20)) },
	} {
		bad := good
		damage(&bad)
		_, err := arena.Merge(good, bad)
		gametest.ErrorIs(t, err, board.ErrInvalid, "report 1")
	}
}

func FuzzMerge(f *testing.F) {
	f.Add(gametest.Must(json.Marshal(run(duel, arena.Options{Games: 4}, random))))
	f.Fuzz(func(t *testing.T, data []byte) {
		var r arena.Report
		if json.Unmarshal(data, &r) != nil {
			return
		}
		once, err := arena.Merge(r)
		if err != nil {
			gametest.ErrorIs(t, err, board.ErrInvalid)
			return
		}
		gametest.Equal(t, "merged again", gametest.Must(arena.Merge(once)), once)
	})
}
