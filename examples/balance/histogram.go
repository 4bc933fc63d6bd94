package main

import (
	"math"

	"github.com/go-parlor/parlor/search/arena"
)

// histogram counts the games with each value of a whole number.
type histogram []int

func (h *histogram) add(value, count int) {
	if value >= len(*h) {
		*h = append(*h, make([]int, value+1-len(*h))...)
	}
	(*h)[value] += count
}

func (h *histogram) merge(other histogram) {
	for value, count := range other {
		h.add(value, count)
	}
}

// between counts the values from low up to, but not including, high.
func (h histogram) between(low, high int) (count int) {
	for _, n := range h[min(low, len(h)):min(high, len(h))] {
		count += n
	}
	return count
}

func (h histogram) total() int { return h.between(0, len(h)) }

func (h histogram) share(value int) arena.Estimate {
	return share(h.between(value, value+1), h.total())
}

// quantile returns the least value that so great a share of the games stay within.
func (h histogram) quantile(share float64) int {
	left := share * float64(h.total())
	for value, count := range h {
		if left -= float64(count); left <= 0 {
			return value
		}
	}
	return 0
}

func (h histogram) mean() arena.Estimate {
	var n, sum, squares float64
	for value, count := range h {
		n, sum = n+float64(count), sum+float64(count)*float64(value)
	}
	if n == 0 {
		return unknown
	}
	mean := sum / n
	for value, count := range h {
		squares += float64(count) * (float64(value) - mean) * (float64(value) - mean)
	}
	margin := 1.96 * math.Sqrt(squares/max(1, n-1)/n)
	return arena.Estimate{Value: mean, Low: mean - margin, High: mean + margin}
}

// unknown is a figure that there are no games for.
var unknown = exactly(math.NaN())

func exactly(value float64) arena.Estimate {
	return arena.Estimate{Value: value, Low: value, High: value}
}

func known(e arena.Estimate) bool { return !math.IsNaN(e.Value) }

func share(part, whole int) arena.Estimate {
	if whole == 0 {
		return unknown
	}
	return arena.Tally{Wins: part, Losses: whole - part}.WinRate()
}
