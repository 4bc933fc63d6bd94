package shrink

import "encoding/binary"

// numbering is the new index of each function that is not imported.
type numbering map[uint64]uint64

// editor copies what it reads, but for what it is told to replace.
type editor struct {
	reader
	moved    numbering
	uncopied []byte
	out      []byte
}

func (moved numbering) edit(data []byte) *editor {
	return &editor{reader: reader{rest: data}, moved: moved, uncopied: data}
}

// flush copies all that has been read.
func (e *editor) flush() {
	e.out, e.uncopied = append(e.out, e.uncopied[:len(e.uncopied)-len(e.rest)]...), e.rest
}

// function reads the index of one, and writes its new index.
func (e *editor) function() {
	e.flush()
	index := e.number()
	if to, ok := e.moved[index]; ok {
		index = to
	}
	e.out, e.uncopied = binary.AppendUvarint(e.out, index), e.rest
}

func (e *editor) finish() ([]byte, error) { return append(e.out, e.uncopied...), e.err }

func (moved numbering) inExports(section []byte) ([]byte, error) {
	const ofFunction = 0
	e := moved.edit(section)
	e.number()
	for e.more() {
		e.vector() // its name
		if e.byte() == ofFunction {
			e.function()
		} else {
			e.number()
		}
	}
	return e.finish()
}

// inTable keeps each function at its place in the table, by which Go's own code knows it.
func (moved numbering) inTable(section []byte) ([]byte, error) {
	e := moved.edit(section)
	e.expect(1, 0, opConst32) // one segment, of table 0, at a constant place
	e.number()
	e.expect(opEnd)
	e.number()
	for e.more() {
		e.function()
	}
	return e.finish()
}

// Instructions, and the bounds of runs of them that have the same operands.
const (
	opNop          = 0x01
	opBlock, opIf  = 0x02, 0x04
	opElse         = 0x05
	opEnd          = 0x0b
	opBr, opBrIf   = 0x0c, 0x0d
	opBrTable      = 0x0e
	opReturn       = 0x0f
	opCall         = 0x10
	opCallIndirect = 0x11
	opDrop         = 0x1a
	opSelect       = 0x1b
	opLocalGet     = 0x20
	opGlobalSet    = 0x24
	opFirstLoad    = 0x28
	opLastStore    = 0x3e
	opMemorySize   = 0x3f
	opConst32      = 0x41
	opConst64      = 0x42
	opFloat32      = 0x43
	opFloat64      = 0x44
	opLastNumeric  = 0xc4
	opExtended     = 0xfc

	lastTruncation, memoryCopy, memoryFill = 7, 10, 11 // after opExtended
)

func (moved numbering) inBody(body []byte, parameters, place uint64) ([]byte, error) {
	e := moved.edit(body)
	lowest := e.declareBase(parameters, place)
	for e.more() {
		switch op := e.byte(); {
		case op == opCall:
			e.function()
		case op == opConst64:
			e.constant(lowest)
		case op <= opNop, op == opElse, op == opEnd, op == opReturn, op == opDrop, op == opSelect:
		case op > opFloat64 && op <= opLastNumeric:
		case op >= opBlock && op <= opIf, op == opBr, op == opBrIf:
			e.skip(1)
		case op >= opLocalGet && op <= opGlobalSet, op >= opMemorySize && op <= opConst32:
			e.skip(1)
		case op == opCallIndirect, op >= opFirstLoad && op <= opLastStore:
			e.skip(2)
		case op == opBrTable:
			e.skip(e.number() + 1)
		case op == opFloat32:
			e.bytes(4)
		case op == opFloat64:
			e.bytes(8)
		case op == opExtended:
			e.extended()
		default:
			e.err = ErrLayout
		}
	}
	return e.finish()
}

func (e *editor) extended() {
	switch op := e.number(); {
	case op <= lastTruncation:
	case op == memoryCopy:
		e.skip(2)
	case op == memoryFill:
		e.skip(1)
	default:
		e.err = ErrLayout
	}
}

func (e *editor) skip(numbers uint64) {
	for ; numbers > 0 && e.err == nil; numbers-- {
		e.number()
	}
}
