// Package budget meters the work of engines, bots and solvers, and tells them
// when to stop.
package budget

import (
	"context"
	"errors"
	"math"
	"sync/atomic"
	"time"
)

// ErrLimit is search.ErrLimit.
var ErrLimit = errors.New("the search reached its limit")

// pollEvery is the most nodes that pass between looks at the context and the clock.
const pollEvery = 256

// Budget counts the nodes of one search. It never allocates, and serves one
// goroutine. Get one from [New].
type Budget struct {
	nodes    int
	nextPoll int // never above limit, so that Spend makes one comparison
	limit    int
	stopAt   time.Time
	ctx      context.Context
	err      error

	tally   *atomic.Int64 // of a fork
	tallied int
}

// New returns a budget of so many nodes and so much time; 0 is no limit. If
// ctx is already done, the budget is already stopped.
func New(ctx context.Context, nodes int, duration time.Duration) Budget {
	b := Budget{ctx: ctx, limit: nodes, err: Check(ctx)}
	if nodes == 0 {
		b.limit = math.MaxInt
	}
	if duration != 0 {
		b.stopAt = time.Now().Add(duration)
	}
	return b
}

// Fork returns a budget with the same limits for another thread, which ctx
// stops. Whenever it is polled, it adds its new nodes to the tally.
func (b *Budget) Fork(ctx context.Context, tally *atomic.Int64) Budget {
	return Budget{ctx: ctx, limit: b.limit, stopAt: b.stopAt, tally: tally}
}

// Limit sets the nodes of a budget that has spent none.
func (b *Budget) Limit(nodes int) { b.limit = nodes }

// Check returns the error of a context that is done. It reads the clock too,
// since in WebAssembly no timer fires while Go code is busy.
func Check(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if deadline, ok := ctx.Deadline(); ok && time.Until(deadline) <= 0 {
		return context.DeadlineExceeded
	}
	return nil
}

// Spend counts one node and returns true. Once the search must stop, it counts
// nothing and returns false for ever.
func (b *Budget) Spend() bool {
	if b.nodes >= b.nextPoll {
		return b.pollAndSpend()
	}
	b.nodes++
	return true
}

func (b *Budget) pollAndSpend() bool {
	if b.nodes >= b.limit {
		b.Stop()
	}
	if !b.Poll() {
		return false
	}
	// Early looks come sooner, so that a search of slow nodes is not late by much.
	b.nextPoll = b.nodes + min(1+b.nodes/4, pollEvery, b.limit-b.nodes)
	b.nodes++
	return true
}

// Poll looks at the context and the clock now, and reports whether the search
// may go on. It is for loops whose steps are too slow to wait for Spend's look.
func (b *Budget) Poll() bool {
	if b.tally != nil {
		b.tally.Add(int64(b.nodes - b.tallied))
		b.tallied = b.nodes
	}
	if b.err == nil {
		b.err = Check(b.ctx)
	}
	if b.err == nil && !b.stopAt.IsZero() && time.Until(b.stopAt) <= 0 {
		b.err = ErrLimit
	}
	if b.err != nil {
		b.nextPoll = 0
	}
	return b.err == nil
}

// Stop ends the search with ErrLimit, as when it runs out of memory.
func (b *Budget) Stop() {
	if b.err == nil {
		b.err = ErrLimit
	}
	b.nextPoll = 0
}

// Context returns the context that stops the search.
func (b *Budget) Context() context.Context { return b.ctx }

// Nodes returns the number of nodes spent.
func (b *Budget) Nodes() int { return b.nodes }

// Stopped reports whether the search has been told to stop.
func (b *Budget) Stopped() bool { return b.err != nil }

// Err returns why the search stopped: the context's error, ErrLimit, or nil if
// it has not. It is what a solver returns.
func (b *Budget) Err() error { return b.err }

// ContextErr is Err without ErrLimit. It is what a player returns, since
// running out of its limits is success.
func (b *Budget) ContextErr() error {
	if errors.Is(b.err, ErrLimit) {
		return nil
	}
	return b.err
}
