package env

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/search"
)

// Batch is a number of environments, each of which plays one game after another
// from the same start. It serves one goroutine at a time.
type Batch[S board.State[S, M], M comparable] struct {
	start    S
	options  Options
	opponent search.Player[S, M]

	seats, actions, features int

	// A step works out next from now, and swaps them only if all went well.
	now, next []episode[S]
	choices   []choice[M]
	started   bool

	workers []*worker[S, M]
	running sync.WaitGroup
}

// choice is the decision that an environment waits for.
type choice[M any] struct {
	moves   []M
	actions []int
	chosen  M
}

// Error is a failure in one environment of a batch.
type Error struct {
	Index int // of the environment
	Err   error
}

// Error names the environment and the cause.
func (e *Error) Error() string { return fmt.Sprintf("environment %d: %v", e.Index, e.Err) }

// Unwrap returns Err.
func (e *Error) Unwrap() error { return e.Err }

// New returns a batch in which the learner plays every seat. If start is a view,
// each game fills in what it hides afresh. A game that is no [board.Encoder] is
// [errors.ErrUnsupported].
func New[S board.State[S, M], M comparable](start S, o Options) (*Batch[S, M], error) {
	return Against[S, M](start, nil, o)
}

// Against returns a batch in which the learner plays one seat, and the opponent
// all others, each from its own view. With several Threads the opponent must be
// safe for concurrent use, as all of Parlor's are. With a nil one it is [New].
func Against[S board.State[S, M], M comparable](
	start S, opponent search.Player[S, M], o Options,
) (*Batch[S, M], error) {
	if start.Turn() == board.Nobody {
		return nil, invalid("start: it is over, or is no position")
	}
	if err := o.validate(start.Players(), opponent != nil); err != nil {
		return nil, err
	}
	o.Size, o.MaxMoves = cmp.Or(o.Size, 1), cmp.Or(o.MaxMoves, defaultMaxMoves)
	if o.Seat != nil {
		o.Seat = new(*o.Seat)
	}
	b := &Batch[S, M]{
		start: start, options: o, opponent: opponent, seats: start.Players(),
		now: make([]episode[S], o.Size), next: make([]episode[S], o.Size), choices: make([]choice[M], o.Size),
	}
	threads := max(1, min(o.Threads, o.Size, runtime.GOMAXPROCS(0)))
	for i := range threads {
		w, err := newWorker(b, i*o.Size/threads, (i+1)*o.Size/threads)
		if err != nil {
			return nil, err
		}
		b.workers = append(b.workers, w)
	}
	encoder := &b.workers[0].encoder
	b.actions, b.features = encoder.Actions(), len(encoder.AppendObservation(nil, start, 0))
	return b, nil
}

// Size returns the number of environments.
func (b *Batch[S, M]) Size() int { return len(b.now) }

// State returns the whole position of an environment, hidden parts included. It
// is the zero S before Reset, and it panics unless i is below Size.
func (b *Batch[S, M]) State(i int) S { return b.now[i].state }

// Reset starts a new game in every environment, and must come before the first
// Step. A game that would end before the learner's first decision is passed over.
func (b *Batch[S, M]) Reset(ctx context.Context, out *Buffers) error {
	if err := b.checkBuffers(out); err != nil {
		return err
	}
	return b.advance(ctx, restarting, out)
}

// Step plays one action in each environment, and then the moves of chance and
// of the opponent, up to the learner's next decision.
//
// An illegal action, or an opponent that fails, is an [*Error]. So is a done
// ctx, which only the opponent looks at. After any error, nothing has changed
// in the batch or the buffers.
func (b *Batch[S, M]) Step(ctx context.Context, actions []int, out *Buffers) error {
	switch {
	case !b.started:
		return invalid("step: Reset must come first")
	case len(actions) != b.Size():
		return invalid("step: there are %d actions for %d environments", len(actions), b.Size())
	}
	if err := b.checkBuffers(out); err != nil {
		return err
	}
	for i, action := range actions {
		c := &b.choices[i]
		at := slices.Index(c.actions, action)
		if at < 0 {
			return &Error{Index: i, Err: &board.MoveError{
				Move:   fmt.Sprint("with the action ", action),
				Err:    board.ErrUnlisted,
				Detail: "it is not one of the legal actions",
			}}
		}
		c.chosen = c.moves[at]
	}
	return b.advance(ctx, stepping, out)
}

func (b *Batch[S, M]) advance(ctx context.Context, p phase, out *Buffers) error {
	if err := b.share(task{ctx: ctx, phase: p}); err != nil {
		return err
	}
	b.now, b.next, b.started = b.next, b.now, true
	return b.share(task{phase: showing, out: out})
}

// share has each worker do a task, and returns the error of the lowest environment.
func (b *Batch[S, M]) share(t task) (err error) {
	b.running.Add(len(b.workers))
	for _, w := range b.workers[1:] {
		w.task = t
		go w.run()
	}
	b.workers[0].task = t
	b.workers[0].run()
	b.running.Wait()
	for _, w := range b.workers {
		err = cmp.Or(err, w.err)
	}
	return err
}
