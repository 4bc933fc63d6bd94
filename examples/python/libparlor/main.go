// Libparlor is the shared library under the Python package, whose setup.py builds
// it. This is the module's only use of cgo, so without a C compiler the go command
// passes over it and builds the rest.
package main

/*
#include <stdlib.h>

typedef struct {
	void *data;
	size_t bytes;
} parlor_buffer;

// What a step reads and writes.
typedef struct {
	parlor_buffer actions, observations, masks, seats, rewards, terminated, truncated, final;
} parlor_buffers;
*/
import "C"

import (
	"unsafe"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/examples/python/internal/bridge"
	"github.com/go-parlor/parlor/search/env"
)

// parlor_call is [bridge.Call]. The caller gives the reply to parlor_free.
//
//export parlor_call
func parlor_call(op, json *C.char, jsonBytes C.size_t, data *C.char, dataBytes C.size_t) unsafe.Pointer {
	return export(bridge.Call(C.GoString(op), bridge.Message{
		JSON: unsafe.Slice((*byte)(unsafe.Pointer(json)), jsonBytes),
		Data: unsafe.Slice((*byte)(unsafe.Pointer(data)), dataBytes),
	}))
}

// parlor_step is [bridge.Step]. A null buffer is skipped.
//
//export parlor_step
func parlor_step(batch, job C.longlong, b *C.parlor_buffers) unsafe.Pointer {
	return export(bridge.Step(bridge.Handle(batch), bridge.Handle(job), sliceOf[int](b.actions), &env.Buffers{
		Observations: sliceOf[float32](b.observations),
		Masks:        sliceOf[bool](b.masks),
		Seats:        sliceOf[board.Seat](b.seats),
		Rewards:      sliceOf[float32](b.rewards),
		Terminated:   sliceOf[bool](b.terminated),
		Truncated:    sliceOf[bool](b.truncated),
		Final:        sliceOf[float32](b.final),
	}))
}

//export parlor_free
func parlor_free(reply unsafe.Pointer) { C.free(reply) }

func sliceOf[T any](b C.parlor_buffer) []T {
	var item T
	return unsafe.Slice((*T)(b.data), uintptr(b.bytes)/unsafe.Sizeof(item))
}

// export copies a message to C's heap: the lengths of its two parts, and then the parts.
func export(m bridge.Message) unsafe.Pointer {
	lengths := [2]uint64{uint64(len(m.JSON)), uint64(len(m.Data))}
	const header = int(unsafe.Sizeof(lengths))
	size := header + len(m.JSON) + len(m.Data)
	block := C.malloc(C.size_t(size))
	*(*[2]uint64)(block) = lengths
	parts := unsafe.Slice((*byte)(block), size)[header:]
	copy(parts, m.JSON)
	copy(parts[len(m.JSON):], m.Data)
	return block
}

func main() {}
