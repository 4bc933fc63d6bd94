package bridge

import "sync"

// Handle names a batch or a job. Python picks it, and so can arrange to release
// it before anything is held.
type Handle int64

// resource is what a Handle names.
type resource interface{ close() }

var resources sync.Map // from Handle to resource

func find[T resource](h Handle) (T, error) {
	held, _ := resources.Load(h)
	found, ok := held.(T)
	if !ok {
		return found, invalid("call: the object is closed")
	}
	return found, nil
}

// named is the part of a request that names a resource.
type named struct{ Handle Handle }

// release is harmless if nothing is held.
func release(q named, _ *arrays) (nothing, error) {
	if held, ok := resources.LoadAndDelete(q.Handle); ok {
		held.(resource).close()
	}
	return nothing{}, nil
}
