// Command generate writes the AVX2 kernels of the package above it. It is a
// module of its own, so that avo is no dependency of the library.
//
// It keeps to AVX2, FMA and BMI, and to sixteen vector registers: avo would
// hand out more, which only AVX-512 has.
package main

import (
	"fmt"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

const vectorBytes = 32

func main() {
	Package("github.com/go-parlor/parlor/quoridor/internal/kernel")
	ConstraintExpr("!purego")
	processor()
	update()
	activate()
	hidden()
	output()
	policy("policyAVX2", 0)
	policy("tailAVX2", policyVectors-tailVectors)
	priors()
	above()
	flood()
	gather()
	scatter()
	dots()
	adam()
	Generate()
}

// function starts a kernel, whose pointers do not escape.
func function(name, signature string) {
	TEXT(name, NOSPLIT, signature)
	Pragma("noescape")
}

// finish ends a kernel that has used the upper halves of the vector registers.
func finish() {
	VZEROUPPER()
	RET()
}

// pointer returns the memory that a parameter points to.
func pointer(name string) Mem { return Mem{Base: Load(Param(name), GP64())} }

// vectors returns so many registers, loaded from memory.
func vectors(from Mem, n int) []VecVirtual {
	v := make([]VecVirtual, n)
	for i := range v {
		v[i] = YMM()
		VMOVDQU(from.Offset(i*vectorBytes), v[i])
	}
	return v
}

func store(v []VecVirtual, to Mem) {
	for i := range v {
		VMOVDQU(v[i], to.Offset(i*vectorBytes))
	}
}

// binary returns a new vector, a op b.
func binary(op func(...Op), a, b Op) VecVirtual {
	v := YMM()
	op(b, a, v)
	return v
}

func zero() VecVirtual {
	v := YMM()
	VPXOR(v, v, v)
	return v
}

// broadcast16 returns a vector with a register's low 16 bits in every lane.
func broadcast16(r GPVirtual) VecVirtual {
	v := YMM()
	VMOVD(r.As32(), v.AsX())
	VPBROADCASTW(v.AsX(), v)
	return v
}

func constant16(value uint16) VecVirtual {
	r := GP32()
	MOVL(U32(value), r)
	return broadcast16(r)
}

var labels int

func newLabel(name string) string {
	labels++
	return fmt.Sprint(name, labels)
}

// each runs the body for i from 0 to the length of a slice parameter, which may be 0.
func each(slice string, body func(base, i Register)) {
	base, length := Load(Param(slice).Base(), GP64()), Load(Param(slice).Len(), GP64())
	repeat(length, func(i Register) { body(base, i) })
}

// repeat runs the body for i from 0 to a length, which may be 0.
func repeat(length Register, body func(i Register)) {
	i, loop, test := GP64(), newLabel("loop"), newLabel("test")
	XORQ(i, i)
	JMP(LabelRef(test))
	Label(loop)
	body(i)
	INCQ(i)
	Label(test)
	CMPQ(i, length)
	JLT(LabelRef(loop))
}

// greater16 returns a bit for each of 32 numbers of 16 bits that is above the floor.
func greater16(numbers Mem, floor VecVirtual) GPVirtual {
	v, mask := vectors(numbers, 2), GP64()
	VPCMPGTW(floor, v[0], v[0])
	VPCMPGTW(floor, v[1], v[1])
	VPACKSSWB(v[1], v[0], v[0])
	VPERMQ(U8(0b11_01_10_00), v[0], v[0]) // packing interleaves the halves
	VPMOVMSKB(v[0], mask.As32())
	return mask
}

func processor() {
	TEXT("cpuid", NOSPLIT, "func(leaf uint32) (a, b, c uint32)")
	Load(Param("leaf"), EAX)
	XORL(ECX, ECX)
	CPUID()
	Store(EAX, Return("a"))
	Store(EBX, Return("b"))
	Store(ECX, Return("c"))
	RET()

	TEXT("savedState", NOSPLIT, "func() uint32")
	XORL(ECX, ECX)
	XGETBV()
	Store(EAX, ReturnIndex(0))
	RET()

	function("Prefetch", "func(word *uint64)")
	Doc("Prefetch starts loading a word into the cache.")
	PREFETCHT0(pointer("word"))
	RET()
}
