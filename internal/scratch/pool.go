// Package scratch lends searches their memory, and bounds how much of it they
// hold at once.
package scratch

import (
	"context"
	"sync"
	"time"
)

// Small is the most bytes that a search may take without waiting its turn.
const Small = 1 << 20

// Pool keeps scratch between searches. Its zero value is ready.
type Pool[T any] struct {
	// They are apart so that a small search never sits on a large table.
	small, large sync.Pool
	gate         gate
}

// Lease is scratch on loan.
type Lease[T any] struct {
	Value *T
	Bytes int // that its tables may fill

	pool  *Pool[T]
	cache *Cache
}

// Borrow lends scratch for tables of so many bytes, once there is room. If ctx
// ends first, or half of the time to think (0 is no limit), the lease is Small.
func (p *Pool[T]) Borrow(ctx context.Context, bytes int, think time.Duration) Lease[T] {
	if bytes > Small && !p.gate.enter(ctx, bytes, (think+1)/2) {
		bytes = Small
	}
	value, ok := p.shelf(bytes).Get().(*T)
	if !ok {
		value = new(T)
	}
	return Lease[T]{Value: value, Bytes: bytes, pool: p}
}

// Lend is Borrow, unless the caller has a cache. One that is in use is [board.ErrInvalid].
func (p *Pool[T]) Lend(ctx context.Context, cache *Cache, bytes int, think time.Duration) (Lease[T], error) {
	if cache != nil {
		return open[T](cache)
	}
	return p.Borrow(ctx, bytes, think), nil
}

func (p *Pool[T]) shelf(bytes int) *sync.Pool {
	if bytes > Small {
		return &p.large
	}
	return &p.small
}

func (l Lease[T]) gated() bool { return l.pool != nil && l.Bytes > Small }

// Return ends the loan.
func (l Lease[T]) Return() {
	if l.cache != nil {
		l.cache.busy.Store(false)
		return
	}
	l.pool.shelf(l.Bytes).Put(l.Value)
	if l.gated() {
		l.pool.gate.leave(l.Bytes)
	}
}

// Pause says that the search has handed control to its caller, who may start
// another or never come back. Resume must follow.
func (l Lease[T]) Pause() {
	if l.gated() {
		l.pool.gate.run(-1)
	}
}

// Resume ends a Pause.
func (l Lease[T]) Resume() {
	if l.gated() {
		l.pool.gate.run(1)
	}
}
