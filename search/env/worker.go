package env

import (
	"context"
	"math/rand/v2"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/encode"
)

type phase int

const (
	restarting phase = iota
	stepping
	showing
)

// task is one pass over the environments.
type task struct {
	ctx   context.Context
	phase phase
	out   *Buffers
}

// worker is one thread's range of the environments, and its scratch.
type worker[S board.State[S, M], M comparable] struct {
	*Batch[S, M]
	from, to int

	run  func() // made once, so that starting a goroutine allocates nothing
	task task
	err  error

	episode     *episode[S] // the one in hand, whose generators these two draw from
	dice, whims *rand.Rand

	// The capabilities are asserted once, on a slot that each state is copied to.
	slot    S
	hider   board.Hider[S]
	checker board.Checker[M]

	encoder encode.Encoder[S, M]
	sampler board.Sampler[S, M]
}

// source makes a [rand.Source] of a function.
type source func() uint64

func (s source) Uint64() uint64 { return s() }

func newWorker[S board.State[S, M], M comparable](b *Batch[S, M], from, to int) (*worker[S, M], error) {
	w := &worker[S, M]{Batch: b, from: from, to: to, slot: b.start}
	w.run = func() {
		defer b.running.Done()
		w.err = w.work()
		w.task = task{}
	}
	w.dice = rand.New(source(func() uint64 { return w.episode.dice.Uint64() }))
	w.whims = rand.New(source(func() uint64 { return w.episode.whims.Uint64() }))
	w.hider, _ = board.Find[board.Hider[S]](&w.slot, board.Hides)
	w.checker, _ = any(&w.slot).(board.Checker[M])
	return w, w.encoder.Bind(b.start, b.options.Turned)
}

func (w *worker[S, M]) work() error {
	for i := w.from; i < w.to; i++ {
		if w.task.phase == showing {
			w.showDecision(i, w.task.out)
			w.showEnding(i, w.task.out)
		} else if err := w.play(i); err != nil {
			return &Error{Index: i, Err: err}
		}
	}
	return nil
}

func (w *worker[S, M]) showDecision(i int, out *Buffers) {
	e, c := &w.now[i], &w.choices[i]
	c.moves = e.state.AppendMoves(c.moves[:0])
	c.actions = w.encoder.AppendActions(c.actions[:0], e.state, e.turn, c.moves)
	if out.Observations != nil {
		w.encoder.AppendObservation(row(out.Observations, i, w.features)[:0], e.state, e.turn)
	}
	if out.Masks != nil {
		mask := row(out.Masks, i, w.actions)
		clear(mask)
		for _, action := range c.actions {
			mask[action] = true
		}
	}
	if out.Legal != nil {
		out.Legal[i] = append(out.Legal[i][:0], c.actions...)
	}
	if out.Seats != nil {
		out.Seats[i] = e.turn
	}
}

func (w *worker[S, M]) showEnding(i int, out *Buffers) {
	end := &w.now[i].ending
	var result board.Result
	if end.happened {
		result = end.state.Result()
	}
	if out.Rewards != nil {
		for seat := range w.seats {
			out.Rewards[i*w.seats+seat] = float32(result.Payoff(board.Seat(seat)))
		}
	}
	if out.Terminated != nil {
		out.Terminated[i] = result.Over()
	}
	if out.Truncated != nil {
		out.Truncated[i] = end.happened && !result.Over()
	}
	if out.Final != nil && end.happened {
		w.encoder.AppendObservation(row(out.Final, i, w.features)[:0], end.state, end.actor)
	}
}
