package clock_test

import (
	"math"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/internal/clock"
	"github.com/go-parlor/parlor/internal/gametest"
)

func TestAMoveNeverGetsMoreThanHalfOfTheClock(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		left := time.Duration(rapid.Int64Range(2, math.MaxInt64).Draw(t, "left"))
		increment := time.Duration(rapid.Int64Range(0, math.MaxInt64).Draw(t, "increment"))
		if a := clock.Allot(left, increment); a.Target <= 0 || a.Limit < a.Target || a.Limit > left/2 {
			t.Fatalf("%+v", a)
		}
	})
	gametest.Equal(t, "no clock", clock.Allot(0, 0), clock.Allowance{})
}

// spent returns how long the manager lets a search run whose iterations take 10 ms each.
func spent(effort float64, bestAt func(iteration int) int) time.Duration {
	manager := clock.Manager[int]{Target: time.Second}
	for i := 1; ; i++ {
		if elapsed := time.Duration(i) * 10 * time.Millisecond; manager.Enough(bestAt(i), effort, elapsed) {
			return elapsed
		}
	}
}

func TestHardMovesGetMoreTime(t *testing.T) {
	steady, changing := func(int) int { return 7 }, func(i int) int { return i }
	obvious, ordinary, hard := spent(0.98, steady), spent(0.5, steady), spent(0.5, changing)
	if obvious*3 > ordinary || ordinary*2 > hard {
		t.Errorf("obvious %v, ordinary %v, hard %v", obvious, ordinary, hard)
	}
}
