package shrink

import (
	"bytes"
	"encoding/json"
	"fmt"
)

// joinData puts all the data in one segment. Go's linker cuts it at every run of
// zeros, into tens of thousands of segments whose addresses do not compress,
// while the zeros do. Memory starts as zeros, so the program is the same.
//
// It zeroes the detached files, and returns their addresses as JSON.
func (m *module) joinData(detached map[string][]byte) ([]byte, error) {
	var memory []byte
	r := reader{rest: m.sections[dataSection]}
	for left := r.number(); left > 0 && r.err == nil; left-- {
		r.expect(0, opConst32) // in memory 0, at a constant address
		at := int(r.number())  // which is signed, but never negative
		r.expect(opEnd)
		data := r.vector()
		memory = append(memory, make([]byte, max(at+len(data)-len(memory), 0))...)
		copy(memory[at:], data)
	}
	if r.err != nil {
		return nil, r.err
	}

	addresses := map[string]int{}
	for name, contents := range detached {
		at := bytes.Index(memory, contents)
		if at < 0 {
			return nil, fmt.Errorf("%w: %s is not in it", ErrLayout, name)
		}
		clear(memory[at : at+len(contents)])
		addresses[name] = at
	}
	m.sections[dataSection] = appendBytes([]byte{1, 0, opConst32, 0, opEnd}, memory)
	return json.Marshal(addresses)
}
