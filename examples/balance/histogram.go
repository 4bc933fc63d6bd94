package main

import (
	"math"

	"github.com/go-parlor/parlor/search/arena"
)

// Histogram counts the games with each value of a whole number.
type Histogram []int

func (h *Histogram) Add(value, count int) {
	if value >= len(*h) {
		*h = append(*h, make([]int, value+1-len(*h))...)
	}
	(*h)[value] += count
}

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

func (h Histogram) Total() int { return h.Between(0, len(h)) }

func (h Histogram) Share(value int) arena.Estimate {
	return Share(h.Between(value, value+1), h.Total())
}

// Quantile returns the least value that so great a share of the games stay within.
func (h Histogram) Quantile(share float64) int {
	left := share * float64(h.Total())
	for value, count := range h {
		if left -= float64(count); left <= 0 {
			return value
		}
	}
	return 0
}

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

// Unknown is a figure that there are no games for.
var Unknown = Exactly(math.NaN())

func Exactly(value float64) arena.Estimate {
	return arena.Estimate{Value: value, Low: value, High: value}
}

func Known(e arena.Estimate) bool { return !math.IsNaN(e.Value) }

func Share(part, whole int) arena.Estimate {
	if whole == 0 {
		return Unknown
	}
	return arena.Tally{Wins: part, Losses: whole - part}.WinRate()
}
