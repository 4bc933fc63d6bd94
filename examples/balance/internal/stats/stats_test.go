package stats

import (
	"fmt"
	"math"
	"testing"

	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search/arena"
)

func TestHistogram(t *testing.T) {
	h := Histogram{0, 1, 2, 1}
	gametest.Equal(t, "the quantiles", []int{h.Quantile(0.25), h.Quantile(0.5), h.Quantile(0.76)}, []int{1, 2, 3})
	gametest.Equal(t, "the mean", fmt.Sprintf("%.3f", h.Mean()), "{2.000 1.200 2.800}")
	gametest.Equal(t, "whether no games have a mean", Known(Histogram{}.Mean()), false)
}

// Each interval should hold the truth in about 95% of trials, on data as awkward
// as games give: skewed, whole numbers, and alike within a game.
func TestIntervalsCoverTheTruth(t *testing.T) {
	const trials, games = 2000, 150
	rng := gametest.Rand(1)
	covered := map[string]int{}
	for range trials {
		var choices, rotations Ratio
		var lengths Histogram
		for range games {
			decisions := float64(1 + rng.IntN(9))
			choices.Add(decisions*float64(rng.IntN(21)), decisions)
			won := rng.Float64() < 0.3
			if rng.IntN(2) == 0 { // half of the pairs go the same way twice
				rotations.Add(2*count(won), 2)
			} else {
				rotations.Add(count(won)+count(rng.Float64() < 0.3), 2)
			}
			lengths.Add(int(1000*rng.ExpFloat64()), 1)
		}
		holds := func(name string, e arena.Estimate, truth float64) {
			covered[name] += int(count(e.Low <= truth && truth <= e.High))
		}
		holds("mean", choices.Mean(1), 10)
		holds("rate", rotations.Rate(1), 0.3)
		holds("median", lengths.Median(1), math.Floor(1000*math.Ln2))
	}
	for name, hits := range covered {
		if share := float64(hits) / trials; share < 0.93 || share > 0.975 {
			t.Errorf("the interval of the %s covers the truth in %.3f of trials", name, share)
		}
	}
}

func count(happened bool) float64 {
	if happened {
		return 1
	}
	return 0
}

func TestFewGamesClaimLittle(t *testing.T) {
	var one Ratio
	one.Add(1, 1)
	gametest.Equal(t, "whether one game bounds a mean", Bounded(one.Mean(1)), false)
	gametest.Equal(t, "the rate after one win", fmt.Sprintf("%.3f", one.Rate(1)), "{1.000 0.207 1.000}")
	gametest.Equal(t, "whether five games bound a median", Bounded(Histogram{0, 5}.Median(1)), false)
	six := Histogram{0, 1, 1, 1, 1, 1, 1}
	gametest.Equal(t, "the median of six", six.Median(1), arena.Estimate{Value: 3, Low: 1, High: 6})
}

func TestStudentsTable(t *testing.T) {
	for freedom, want := range map[float64]float64{1: 12.706, 2: 4.303, 5: 2.571, 30: 2.042} {
		if got := student95(freedom); math.Abs(got/want-1) > 0.02 {
			t.Errorf("t at %v degrees of freedom is %v, want %v", freedom, got, want)
		}
	}
}
