package arena

import (
	"context"
	"time"
)

// grace is how long a call is waited for once its context is done.
const grace = time.Second

// answer is what came of a call to a player.
type answer[T any] struct {
	value T
	err   error
	took  time.Duration
}

// call times f, and makes an error of its panic.
func call[T any](ctx context.Context, began time.Time, f func(context.Context) (T, error)) (a answer[T]) {
	defer func() {
		if cause := recover(); cause != nil {
			a.err = panicError(cause)
		}
		a.took = time.Since(began)
	}()
	a.value, a.err = f(ctx)
	return a
}

// callWithin is call with a limit. If f goes on past it and
// ignores its context, it is left behind: Go cannot stop a goroutine.
func callWithin[T any](ctx context.Context, limit time.Duration, f func(context.Context) (T, error)) answer[T] {
	began := time.Now()
	ctx, cancel := context.WithDeadline(ctx, began.Add(limit))
	defer cancel()
	done := make(chan answer[T], 1)
	go func() {
		a := answer[T]{err: errExited}
		defer func() { done <- a }()
		a = call(ctx, began, f)
	}()
	select {
	case a := <-done:
		return a
	case <-ctx.Done():
	}
	select {
	case a := <-done:
		return a
	case <-time.After(grace):
		return answer[T]{err: ctx.Err(), took: time.Since(began)}
	}
}
