package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// list is numbers of 16 bits. It grows with no branch, by writing eight and counting only those wanted.
type list struct {
	entries Mem
	length  GPVirtual
}

// listAt returns an empty list in memory that has eight entries to spare.
func listAt(entries Mem) list {
	l := list{entries: entries, length: GP64()}
	XORQ(l.length, l.length)
	return l
}

// newList returns an empty list on the stack.
func newList(capacity int) list { return listAt(AllocLocal(2 * (capacity + 8))) }

// numbersOf returns the places of a byte's set bits, counted from first. Places is the kernel's bitPlaces.
func numbersOf(set Register, places Mem, first Register) VecVirtual {
	numbers := XMM()
	VPMOVZXBW(places.Idx(set, 8), numbers)
	VPADDW(first, numbers, numbers)
	return numbers
}

// append adds as many of the numbers as the set has bits, and spoils the set.
func (l list) append(numbers VecVirtual, set Register) {
	VMOVDQU(numbers, l.entries.Idx(l.length, 2))
	POPCNTQ(set, set)
	ADDQ(set, l.length)
}

// appendBits empties a set of 32 bits into the list, counting from first, and moves first past them.
func (l list) appendBits(bits GPVirtual, places Mem, first, eights Register) {
	for range 4 {
		set := GP64()
		MOVBQZX(bits.As8(), set)
		SHRQ(U8(8), bits)
		l.append(numbersOf(set, places, first), set)
		VPADDW(eights, first, first)
	}
}
