package scratch_test

import (
	"context"
	"runtime"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/internal/scratch"
)

// fill borrows all that a pool lends at once.
func fill(pool *scratch.Pool[int]) (leases []scratch.Lease[int]) {
	for range runtime.GOMAXPROCS(0) {
		leases = append(leases, pool.Borrow(context.Background(), scratch.Bound, 0))
	}
	return leases
}

func TestCallersWaitForRoom(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const size = 16 << 20
		var (
			pool     scratch.Pool[int]
			admitted atomic.Int32
		)
		release := make(chan struct{})
		for range 1000 {
			go func() {
				lease := pool.Borrow(t.Context(), size, 0)
				defer lease.Return()
				if lease.Bytes == size {
					admitted.Add(1)
				}
				<-release
			}()
		}
		synctest.Wait()
		gametest.Equal(t, "the callers at work", int(admitted.Load()), max(scratch.Bound/size, runtime.GOMAXPROCS(0)))
		close(release)
		synctest.Wait()
		gametest.Equal(t, "the callers served in full", admitted.Load(), 1000)
	})
}

func TestACallerWaitsOnItsOwnClock(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var pool scratch.Pool[int]
		leases, start := fill(&pool), time.Now()
		gametest.Equal(t, "a small search's bytes", pool.Borrow(t.Context(), 100, 0).Bytes, 100)
		gametest.Equal(t, "a timed search's bytes", pool.Borrow(t.Context(), scratch.Bound, 2*time.Second).Bytes, scratch.Small)
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		gametest.Equal(t, "a cancelled search's bytes", pool.Borrow(ctx, scratch.Bound, 0).Bytes, scratch.Small)
		gametest.Equal(t, "the wait", time.Since(start), time.Second+time.Minute)

		leases[0].Return()
		gametest.Equal(t, "the bytes once there is room", pool.Borrow(t.Context(), scratch.Bound, 0).Bytes, scratch.Bound)
	})
}

func TestASearchInsideAnUpdateDoesNotDeadlock(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var pool scratch.Pool[int]
		for _, lease := range fill(&pool) {
			lease.Pause()
		}
		gametest.Equal(t, "the bytes", pool.Borrow(t.Context(), scratch.Bound, 0).Bytes, scratch.Bound)
	})
}
