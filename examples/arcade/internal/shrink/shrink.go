// Package shrink rearranges a WebAssembly module from Go's linker, so that it
// compresses about a fifth better and still does the same.
package shrink

import (
	"encoding/binary"
	"errors"
	"slices"
)

// The sections of the binary format that are read here.
const (
	customSection   = 0
	typeSection     = 1
	importSection   = 2
	functionSection = 3
	exportSection   = 7
	elementSection  = 9
	codeSection     = 10
	dataSection     = 11
)

const header = "\x00asm\x01\x00\x00\x00"

// ErrLayout is a module that Go's linker did not write as this package expects.
var ErrLayout = errors.New("the WebAssembly module has a layout that this program does not know")

// Module returns a module with its functions sorted, its return addresses relative,
// its data in one segment, and no names. It must have been linked with its names,
// and so without -s.
//
// The contents of the detached files, which the program embeds, are left out.
// A custom section, "detached", says in JSON at which address each belongs.
func Module(wasm []byte, detached map[string][]byte) ([]byte, error) {
	m, err := parse(wasm)
	if err != nil {
		return nil, err
	}
	if err := m.sortFunctions(); err != nil {
		return nil, err
	}
	addresses, err := m.joinData(detached)
	if err != nil {
		return nil, err
	}
	out := []byte(header)
	for _, id := range m.order {
		out = appendBytes(append(out, id), m.sections[id])
	}
	custom := append(appendBytes(nil, []byte("detached")), addresses...)
	return appendBytes(append(out, customSection), custom), nil
}

type module struct {
	order    []byte // the ids of the sections that are not custom
	sections map[byte][]byte
	names    []byte // the custom section of that name
}

func parse(wasm []byte) (*module, error) {
	m, r := &module{sections: map[byte][]byte{}}, reader{rest: wasm}
	r.expect([]byte(header)...)
	for r.more() {
		id, section := r.byte(), r.vector()
		if id != customSection {
			m.order, m.sections[id] = append(m.order, id), section
			continue
		}
		if custom := (reader{rest: section}); string(custom.vector()) == "name" {
			m.names = custom.rest
		}
	}
	return m, r.err
}

func appendBytes(dst, data []byte) []byte {
	return append(binary.AppendUvarint(dst, uint64(len(data))), data...)
}

// reader reads a module, and remembers whether it has failed.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) more() bool { return len(r.rest) > 0 && r.err == nil }

// number reads an unsigned number, or skips a signed one.
func (r *reader) number() (n uint64) {
	for shift := 0; r.err == nil; shift += 7 {
		part := r.byte()
		n |= uint64(part&0x7f) << shift
		if part < 0x80 {
			break
		}
	}
	return n
}

func (r *reader) byte() byte {
	if data := r.bytes(1); data != nil {
		return data[0]
	}
	return 0
}

func (r *reader) bytes(n uint64) (data []byte) {
	if n > uint64(len(r.rest)) {
		r.err = ErrLayout
		return nil
	}
	data, r.rest = r.rest[:n], r.rest[n:]
	return data
}

// vector reads a length, and that many bytes.
func (r *reader) vector() []byte { return r.bytes(r.number()) }

func (r *reader) expect(want ...byte) {
	if !slices.Equal(r.bytes(uint64(len(want))), want) {
		r.err = ErrLayout
	}
}
