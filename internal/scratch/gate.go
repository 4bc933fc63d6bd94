package scratch

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"time"
)

// Bound is the bytes that one Pool lends at once, unless that would leave a core idle.
const Bound = 256 << 20

// gate admits searches, first come first served.
type gate struct {
	mutex   sync.Mutex
	bytes   int // lent
	holders int
	running int // holders that are not paused
	queue   []waiter
}

type waiter struct {
	bytes    int
	admitted chan struct{}
}

// fits also admits a search while every holder is paused, since each may be waiting for it.
func (g *gate) fits(bytes int) bool {
	return g.bytes+bytes <= Bound || g.running == 0 || g.holders < runtime.GOMAXPROCS(0)
}

func (g *gate) take(bytes int) {
	g.bytes += bytes
	g.holders++
	g.running++
}

// enter waits for room, and reports whether it came in time. A patience of 0 is endless.
func (g *gate) enter(ctx context.Context, bytes int, patience time.Duration) bool {
	g.mutex.Lock()
	if len(g.queue) == 0 && g.fits(bytes) {
		g.take(bytes)
		g.mutex.Unlock()
		return true
	}
	w := waiter{bytes: bytes, admitted: make(chan struct{})}
	g.queue = append(g.queue, w)
	g.mutex.Unlock()

	var timeout <-chan time.Time
	if patience != 0 {
		timeout = time.After(patience)
	}
	select {
	case <-w.admitted:
		return true
	case <-ctx.Done():
	case <-timeout:
	}
	return !g.withdraw(w)
}

// withdraw takes a waiter out of the queue, and reports whether it was still there.
func (g *gate) withdraw(w waiter) bool {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	i := slices.Index(g.queue, w)
	if i < 0 {
		return false
	}
	g.queue = slices.Delete(g.queue, i, i+1)
	g.admit()
	return true
}

func (g *gate) leave(bytes int) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	g.bytes -= bytes
	g.holders--
	g.running--
	g.admit()
}

func (g *gate) run(change int) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	g.running += change
	g.admit()
}

func (g *gate) admit() {
	for len(g.queue) > 0 && g.fits(g.queue[0].bytes) {
		g.take(g.queue[0].bytes)
		close(g.queue[0].admitted)
		g.queue = g.queue[1:]
	}
}
