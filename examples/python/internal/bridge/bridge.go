// Package bridge answers the calls of the Python package. It is private to it, and
// the two change together.
//
// A position travels as its text, so a Python state holds nothing of Go's. What
// may take long runs as a job on a goroutine, which Python polls. So Go never
// calls Python, and Ctrl-C and a model's exceptions need no special path.
package bridge

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"runtime/debug"

	"github.com/go-parlor/parlor/internal/hashing"
)

// Message is a request or a reply: a JSON object, and the bytes of its arrays.
type Message struct{ JSON, Data []byte }

// handler answers one op.
type handler func(request Message) (Message, error)

var handlers = map[string]handler{
	"games":  handle(listGames),
	"start":  handle(start),
	"record": handle(readRecord),

	"parse":   onState(parse),
	"moves":   onState(listMoves),
	"weights": onState(listWeights),
	"play":    onState(play),
	"explain": onState(explain),
	"settle":  onState(settle),
	"view":    onState(view),
	"redeal":  onState(redeal),
	"diagram": onState(diagram),
	"svg":     onState(picture),

	"layout":     onState(layoutOf),
	"observe":    onState(observe),
	"actions":    onState(listActions),
	"encode":     onState(encodeMove),
	"decode":     onState(decodeAction),
	"symmetries": onState(listSymmetries),

	"batch":        handle(openBatch),
	"batch-legal":  onBatch(batch.legal),
	"batch-sample": onBatch(batch.sample),
	"batch-state":  onBatch(batch.state),

	"choose":    asJob(choose),
	"analyze":   asJob(analyze),
	"solve":     asJob(solve),
	"match":     asJob(match),
	"self-play": asJob(selfPlay),
	"resume":    resume,
	"release":   handle(release),
}

// Call answers a request, or replies with a failure. It keeps none of the
// request's memory, and serves many threads.
func Call(op string, request Message) Message {
	return guard(func() (Message, error) {
		answer, ok := handlers[op]
		if !ok {
			return Message{}, invalid("op: there is none named %q", op)
		}
		return answer(request)
	})
}

// guard turns an error into a reply, and so too a panic, which would end the interpreter.
func guard(work func() (Message, error)) (reply Message) {
	defer func() {
		if cause := recover(); cause != nil {
			reply = failureOf(fmt.Errorf("%w: %v\n%s", errInternal, cause, debug.Stack()))
		}
	}()
	reply, err := work()
	if err != nil {
		return failureOf(err)
	}
	return reply
}

// handle makes a handler of a function from a request to a reply, which may attach arrays.
func handle[Q, R any](answer func(Q, *arrays) (R, error)) handler {
	return func(request Message) (Message, error) {
		var q Q
		if err := json.Unmarshal(request.JSON, &q); err != nil {
			return Message{}, err
		}
		var out arrays
		reply, err := answer(q, &out)
		if err != nil {
			return Message{}, err
		}
		return messageOf(reply, out)
	}
}

func messageOf[R any](reply R, data arrays) (Message, error) {
	text, err := json.Marshal(reply)
	return Message{JSON: text, Data: data}, err
}

// nothing is an empty request or reply.
type nothing struct{}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, hashing.Add(0, seed))) }

// texts is never nil, so that an empty list is written as one.
func texts[T fmt.Stringer](items []T) []string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = item.String()
	}
	return words
}
