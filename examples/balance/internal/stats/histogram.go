package stats

import (
	"math"
	"slices"

	"github.com/go-parlor/parlor/search/arena"
)

// Histogram counts the games with each value of a whole number.
type Histogram []int

// Add counts a value so many times more.
func (h *Histogram) Add(value, count int) {
	if value >= len(*h) {
		*h = append(*h, make([]int, value+1-len(*h))...)
	}
	(*h)[value] += count
}

// Merge adds the counts of another histogram.
func (h *Histogram) Merge(other Histogram) {
	for value, count := range other {
		h.Add(value, count)
	}
}

// Between counts the values from low up to, but not including, high.
func (h Histogram) Between(low, high int) (count int) {
	for _, n := range h[min(low, len(h)):min(high, len(h))] {
		count += n
	}
	return count
}

// Total counts all the values.
func (h Histogram) Total() int { return h.Between(0, len(h)) }

// Share returns how often a value came up.
func (h Histogram) Share(value int) arena.Estimate {
	return Share(h.Between(value, value+1), h.Total())
}

// Quantile returns the least value that so great a share of the games stay within.
func (h Histogram) Quantile(share float64) int {
	left := share * float64(h.Total())
	for value, count := range h {
		left -= float64(count)
		if left <= 0 {
			return value
		}
	}
	return 0
}

// Mean has the normal interval, which is for many games.
func (h Histogram) Mean() arena.Estimate {
	var n, sum, squares float64
	for value, count := range h {
		n, sum = n+float64(count), sum+float64(count)*float64(value)
	}
	if n == 0 {
		return Unknown
	}
	mean := sum / n
	for value, count := range h {
		squares += float64(count) * (float64(value) - mean) * (float64(value) - mean)
	}
	margin := 1.96 * math.Sqrt(squares/max(1, n-1)/n)
	return arena.Estimate{Value: mean, Low: mean - margin, High: mean + margin}
}

// Median has the interval of the order statistics, for games that are each worth
// so much of an independent one. Below six games it has none.
func (h Histogram) Median(worth float64) arena.Estimate {
	games := worth * float64(h.Total())
	if h.Total() == 0 {
		return Unknown
	}
	median := arena.Estimate{Value: float64(h.Quantile(0.5)), Low: math.NaN(), High: math.NaN()}
	if games >= 6 {
		reach := (Z95*math.Sqrt(games) + 1) / 2 / games
		least, greatest := h.Extent()
		median.Low = float64(max(least, h.Quantile(0.5-reach)))
		median.High = float64(greatest)
		if 0.5+reach < 1 {
			median.High = float64(h.Quantile(0.5 + reach))
		}
	}
	return median
}

// Unknown is a figure that there are no games for.
var Unknown = Exactly(math.NaN())

// Exactly returns a figure with no doubt about it.
func Exactly(value float64) arena.Estimate {
	return arena.Estimate{Value: value, Low: value, High: value}
}

// Known reports whether there were games for a figure.
func Known(e arena.Estimate) bool { return !math.IsNaN(e.Value) }

// Bounded reports whether there were games enough for an interval.
func Bounded(e arena.Estimate) bool { return !math.IsNaN(e.Low) }

// Share returns a part of so many independent games.
func Share(part, whole int) arena.Estimate {
	if whole == 0 {
		return Unknown
	}
	return arena.Tally{Wins: part, Losses: whole - part}.WinRate()
}

// Counted returns a count as a figure.
func Counted(n int) arena.Estimate { return Exactly(float64(n)) }

// Extent returns the least and the greatest value of a histogram that is not empty.
func (h Histogram) Extent() (least, greatest int) {
	return slices.IndexFunc(h, func(count int) bool { return count > 0 }), len(h) - 1
}
