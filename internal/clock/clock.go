// Package clock is the time manager: it decides how much of a game clock one
// move may take.
package clock

import "time"

const (
	// reserve is kept for the caller's own work, and for a busy machine.
	reserve = 100 * time.Millisecond
	// movesToGo is low because a game's first moves decide it, and its last are quick.
	movesToGo = 12
	// stretch is how many targets the hardest move may take.
	stretch = 4
)

// Allowance is the time for one move. Both fields are positive, unless there is no clock.
type Allowance struct {
	Target time.Duration // for a move of ordinary difficulty
	Limit  time.Duration // never overstepped
}

// Allot shares out a clock. The increment is never spent before it is earned.
func Allot(left, increment time.Duration) Allowance {
	if left == 0 && increment == 0 {
		return Allowance{}
	}
	usable := max(left-reserve, left/10)
	ceiling := max(usable/2, 1)
	target := max(min(usable/movesToGo+min(increment, ceiling), ceiling/2), 1)
	return Allowance{Target: target, Limit: min(min(target, ceiling/stretch+1)*stretch, ceiling)}
}

// Sooner returns the shorter of two limits, of which 0 is none.
func Sooner[T int | time.Duration](a, b T) T {
	if a == 0 || b == 0 {
		return max(a, b)
	}
	return min(a, b)
}

// Manager decides, after each iteration of a search, whether to start another.
// With no Target it always does.
type Manager[M comparable] struct {
	Target time.Duration

	best        M
	iterations  int
	instability float64 // changes of the best move; each counts half as much an iteration later
}

// Enough reports whether the search should stop. The effort is the share of all
// nodes so far that went to the best move: near 1, the others were easily refuted.
func (m *Manager[M]) Enough(best M, effort float64, elapsed time.Duration) bool {
	m.instability /= 2
	if m.iterations > 0 && best != m.best {
		m.instability++
	}
	m.best = best
	m.iterations++

	// The next iteration will take about as long as all before it.
	const lastStart = 0.6
	difficulty := (1 + m.instability) * min(1.2, 2.2-1.9*effort)
	return m.Target != 0 && float64(elapsed) >= lastStart*difficulty*float64(m.Target)
}
