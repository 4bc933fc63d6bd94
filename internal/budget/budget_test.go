package budget_test

import (
	"context"
	"testing"
	"time"

	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/internal/gametest"
)

// drain spends up to a million nodes, and returns how many it got.
func drain(b *budget.Budget) (spent int) {
	for spent < 1e6 && b.Spend() {
		spent++
	}
	return spent
}

func TestTheLimitOnNodesIsExact(t *testing.T) {
	for _, limit := range []int{1, 2, 255, 256, 257, 5000} {
		b := budget.New(t.Context(), limit, 0)
		gametest.Equal(t, "the nodes spent", []int{drain(&b), drain(&b), b.Nodes()}, []int{limit, 0, limit})
		gametest.ErrorIs(t, b.Err(), budget.ErrLimit)
		gametest.NoError(t, b.ContextErr())
	}
}

func TestZeroIsNoLimit(t *testing.T) {
	b := budget.New(t.Context(), 0, 0)
	gametest.Equal(t, "the nodes spent", drain(&b), 1e6)
	gametest.Equal(t, "whether it stopped", b.Stopped(), false)
	b.Stop()
	gametest.Equal(t, "the nodes spent after Stop", drain(&b), 0)
	gametest.ErrorIs(t, b.Err(), budget.ErrLimit)
}

func TestTimeRunsOut(t *testing.T) {
	b := budget.New(t.Context(), 0, time.Nanosecond)
	time.Sleep(time.Millisecond)
	gametest.Equal(t, "whether it may go on", b.Poll(), false)
	gametest.ErrorIs(t, b.Err(), budget.ErrLimit)
}

func TestCancellationIsNoticedSoon(t *testing.T) {
	for spent, most := range map[int]int{0: 0, 8: 2, 100_000: 256} {
		ctx, cancel := context.WithCancel(t.Context())
		b := budget.New(ctx, 0, 0)
		for range spent {
			b.Spend()
		}
		cancel()
		if late := drain(&b); late > most {
			t.Errorf("after %d nodes, it went on for %d", spent, late)
		}
		b.Stop()
		gametest.ErrorIs(t, b.ContextErr(), context.Canceled)
	}
}

// late has a deadline that has passed, though no timer has fired.
type late struct{ context.Context }

func (late) Deadline() (time.Time, bool) { return time.Unix(0, 0), true }

func TestTheDeadlineIsReadFromTheClock(t *testing.T) {
	b := budget.New(late{t.Context()}, 0, 0)
	gametest.ErrorIs(t, b.ContextErr(), context.DeadlineExceeded)
	gametest.Equal(t, "the nodes spent", drain(&b), 0)
}

func TestNoAllocations(t *testing.T) {
	gametest.NoAllocs(t, "a budget", func() {
		b := budget.New(t.Context(), 1000, time.Hour)
		drain(&b)
	})
}
