package bridge

import (
	"context"
	"encoding/json"
	"slices"
	"time"
)

// patience is the longest that a call waits for a job, and so that Ctrl-C waits for Python.
const patience = 50 * time.Millisecond

// busy is the reply if a job has no event yet.
var busy = Message{JSON: []byte(`{"event":"busy"}`)}

// job is work on a goroutine. Python takes its events one at a time, and answers
// each but the last, which is the job's result or failure.
type job struct {
	cancel context.CancelFunc
	events chan event
	ended  chan struct{}
	asker  chan<- Message // of the event that Python has in hand
}

type event struct {
	Message
	answer chan<- Message
}

// launch starts a job, and waits for its first event.
func launch(h Handle, work func(context.Context, *job) (Message, error)) Message {
	ctx, cancel := context.WithCancel(context.Background())
	j := &job{cancel: cancel, events: make(chan event), ended: make(chan struct{})}
	resources.Store(h, j)
	go func() {
		defer close(j.ended)
		last := guard(func() (Message, error) { return work(ctx, j) })
		select {
		case j.events <- event{Message: last}:
		case <-ctx.Done():
		}
	}()
	return j.await()
}

// asJob makes a handler that launches a function.
func asJob[Q, R any](work func(context.Context, *job, Q) (R, error)) handler {
	return func(request Message) (Message, error) {
		var q struct {
			named
			Task Q
		}
		if err := json.Unmarshal(request.JSON, &q); err != nil {
			return Message{}, err
		}
		return launch(q.Handle, func(ctx context.Context, j *job) (Message, error) {
			result, err := work(ctx, j, q.Task)
			if err != nil {
				return Message{}, err
			}
			return messageOf(result, nil)
		}), nil
	}
}

// resume passes the request on as the answer to the job's last event, and waits for the next.
func resume(request Message) (Message, error) {
	var q named
	if err := json.Unmarshal(request.JSON, &q); err != nil {
		return Message{}, err
	}
	j, err := find[*job](q.Handle)
	if err != nil {
		return Message{}, err
	}
	if j.asker != nil {
		j.asker <- Message{JSON: slices.Clone(request.JSON), Data: slices.Clone(request.Data)}
		j.asker = nil
	}
	return j.await(), nil
}

func (j *job) await() Message {
	select {
	case e := <-j.events:
		j.asker = e.answer
		return e.Message
	case <-time.After(patience):
		return busy
	}
}

// ask hands Python an event, and waits for its answer. It serves many goroutines.
func ask[E any](ctx context.Context, j *job, question E, data arrays) (Message, error) {
	m, err := messageOf(question, data)
	if err != nil {
		return Message{}, err
	}
	answer := make(chan Message, 1)
	select {
	case j.events <- event{Message: m, answer: answer}:
	case <-ctx.Done():
	}
	select {
	case m := <-answer:
		return m, nil
	case <-ctx.Done():
		return Message{}, ctx.Err()
	}
}

// close returns once the work has stopped, so that Python may free its buffers.
func (j *job) close() {
	j.cancel()
	<-j.ended
}
