package site

import (
	"encoding/binary"
	"errors"
	"slices"
)

// From the binary format of WebAssembly.
const (
	headerBytes = 8
	dataSection = 11
	opConst     = 0x41
	opEnd       = 0x0b
)

var errModule = errors.New("the WebAssembly module has a layout that this program does not know")

// joinSegments returns a module with all its data in one segment. Go's linker
// cuts the data at every run of zeros, into tens of thousands of segments whose
// addresses do not compress, while the zeros do. Memory starts as zeros, so the
// program is the same, and about 6% smaller once compressed.
func joinSegments(module []byte) ([]byte, error) {
	r := reader{rest: module}
	joined := slices.Clone(r.bytes(headerBytes))
	for len(r.rest) > 0 && r.err == nil {
		id := r.number()
		section := r.bytes(r.number())
		if id == dataSection && r.err == nil {
			section, r.err = oneSegment(section)
		}
		joined = appendBytes(binary.AppendUvarint(joined, id), section)
	}
	return joined, r.err
}

func oneSegment(section []byte) ([]byte, error) {
	var memory []byte
	r := reader{rest: section}
	for left := r.number(); left > 0 && r.err == nil; left-- {
		r.expect(0, opConst) // in memory 0, at a constant address
		at := r.number()     // which is signed, but never negative
		r.expect(opEnd)
		data := r.bytes(r.number())
		memory = append(memory, make([]byte, max(int(at)+len(data)-len(memory), 0))...)
		copy(memory[at:], data)
	}
	return appendBytes([]byte{1, 0, opConst, 0, opEnd}, memory), r.err
}

func appendBytes(dst, data []byte) []byte {
	return append(binary.AppendUvarint(dst, uint64(len(data))), data...)
}

// reader reads a module, and remembers whether it has failed.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) number() uint64 {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.err = errModule
		return 0
	}
	r.rest = r.rest[size:]
	return n
}

func (r *reader) bytes(n uint64) (data []byte) {
	if n > uint64(len(r.rest)) {
		r.err = errModule
		return nil
	}
	data, r.rest = r.rest[:n], r.rest[n:]
	return data
}

func (r *reader) expect(want ...byte) {
	if !slices.Equal(r.bytes(uint64(len(want))), want) {
		r.err = errModule
	}
}
