package arena

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/go-parlor/parlor/board"
)

const (
	maxWorkers = 1024

	// A worker takes as many games at once as it plays in about batchTime, so
	// that quick games spend little on handovers and slow ones spread evenly.
	batchTime = 2 * time.Millisecond
	maxBatch  = 512

	// backlog is how many batches a worker may be ahead of the consumer.
	backlog = 16
)

var errExited = errors.New("the goroutine exited")

// each plays the match and passes its games to visit in order, up to and
// including the first that fails, or until visit returns false.
func (m *match[S, M]) each(ctx context.Context, visit func(*outcome[S, M]) bool) {
	if workers := min(m.Workers, m.total(), maxWorkers); workers > 1 {
		m.eachInParallel(ctx, workers, visit)
		return
	}
	r := newReferee(m)
	var out outcome[S, M]
	for serial := range m.total() {
		r.play(ctx, serial, &out)
		if !visit(&out) || out.err != nil {
			return
		}
	}
}

// batch is a range of games in the hands of one worker.
type batch[S board.State[S, M], M comparable] struct {
	first    int
	outcomes []outcome[S, M]
	done     chan struct{}
}

// dealer hands out the games of a match, and queues the batches in order.
type dealer[S board.State[S, M], M comparable] struct {
	mu        sync.Mutex
	next, end int
	queue     chan batch[S, M]
}

func (m *match[S, M]) eachInParallel(ctx context.Context, workers int, visit func(*outcome[S, M]) bool) {
	d := &dealer[S, M]{end: m.total(), queue: make(chan batch[S, M], backlog*workers)}
	var group sync.WaitGroup
	defer group.Wait()
	// A done ctx alone must not stop the dealing: the loop below waits for the
	// game that fails with its error.
	quit := make(chan struct{})
	defer close(quit)
	playing, cancel := context.WithCancel(ctx)
	defer cancel()
	for range workers {
		group.Go(func() { newReferee(m).work(playing, d, quit) })
	}
	for left := m.total(); left > 0; {
		b := <-d.queue
		<-b.done
		for i := range b.outcomes {
			out := &b.outcomes[i]
			if err := ctx.Err(); err != nil {
				out.err = err // as with one worker, however far ahead these are
			}
			if !visit(out) || out.err != nil {
				return
			}
		}
		left -= len(b.outcomes)
	}
}

// deal returns the next games, or false if there are none or the run has quit.
func (d *dealer[S, M]) deal(size int, quit <-chan struct{}) (b batch[S, M], ok bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	size = min(size, d.end-d.next)
	if size == 0 {
		return b, false
	}
	b = batch[S, M]{d.next, make([]outcome[S, M], size), make(chan struct{})}
	d.next += size
	select {
	case d.queue <- b:
		return b, true
	case <-quit:
		return b, false
	}
}

func (r *referee[S, M]) work(ctx context.Context, d *dealer[S, M], quit <-chan struct{}) {
	for size := 1; ; {
		b, ok := d.deal(size, quit)
		began := time.Now()
		if !ok || !r.playBatch(ctx, b) {
			return
		}
		if time.Since(began) < batchTime {
			size = min(2*size, maxBatch)
		} else {
			size = max(size/2, 1)
		}
	}
}

// playBatch stops at a game that fails, and then returns false.
func (r *referee[S, M]) playBatch(ctx context.Context, b batch[S, M]) bool {
	var underWay *outcome[S, M]
	defer func() {
		if underWay != nil { // a player called runtime.Goexit, as t.Fatal does
			underWay.err = r.blame(underWay, errExited)
		}
		close(b.done)
	}()
	for i := range b.outcomes {
		underWay = &b.outcomes[i]
		r.play(ctx, b.first+i, underWay)
		underWay = nil
		if b.outcomes[i].err != nil {
			return false
		}
	}
	return true
}
