package shrink

import "encoding/binary"

// Before each call, Go's code stores a return address: the caller's place in the
// table, shifted, plus the number of a block. Written as a local variable plus
// that number, it is the same few bytes in every function.
const (
	firstPlace = 0x1000
	blockBits  = 16
)

const (
	typeInt64  = 0x7e
	opLocalSet = 0x21
	opAdd64    = 0x7c
)

// base is a local variable that holds a function's lowest address.
type base struct {
	local, value uint64
}

// declareBase copies a function's list of local variables with one more, and sets that.
func (e *editor) declareBase(parameters, place uint64) base {
	b := base{local: parameters, value: (firstPlace + place) << blockBits}
	groups := e.number()
	e.out, e.uncopied = binary.AppendUvarint(e.out, groups+1), e.rest
	for ; groups > 0 && e.err == nil; groups-- {
		b.local += e.number()
		e.byte() // their type
	}
	e.flush()
	e.out = appendPositive(append(e.out, 1, typeInt64, opConst64), b.value)
	e.out = binary.AppendUvarint(append(e.out, opLocalSet), b.local)
	return b
}

// constant reads the operand of opConst64. One that is no address but looks like one still keeps its value.
func (e *editor) constant(b base) {
	before := e.rest
	value := e.number()
	if e.err != nil || value>>blockBits != b.value>>blockBits {
		return
	}
	const signBit = 0x40
	size := len(before) - len(e.rest)
	if before[size-1]&signBit != 0 {
		return
	}
	e.flush()
	e.out = e.out[:len(e.out)-size-1]
	e.out = binary.AppendUvarint(append(e.out, opLocalGet), b.local)
	e.out = append(appendPositive(append(e.out, opConst64), value-b.value), opAdd64)
}

// appendPositive writes a number in the signed form.
func appendPositive(dst []byte, n uint64) []byte {
	for ; n >= 0x40; n >>= 7 {
		dst = append(dst, byte(n)|0x80)
	}
	return append(dst, byte(n))
}

// parameterCounts returns that of each type of function.
func (m *module) parameterCounts() (counts map[uint64]uint64, err error) {
	const functionType = 0x60
	counts = map[uint64]uint64{}
	r := reader{rest: m.sections[typeSection]}
	r.number()
	for kind := uint64(0); r.more(); kind++ {
		r.expect(functionType)
		counts[kind] = uint64(len(r.vector()))
		r.vector() // its results
	}
	return counts, r.err
}
