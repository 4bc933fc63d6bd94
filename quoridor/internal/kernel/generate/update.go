package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// maskWords is how many words of features are compared before their changes are listed.
const maskWords = 48

// featureList is features on the stack, each doubled so that a scale of 8 finds its Blocks.
type featureList struct {
	entries Mem
	length  GPVirtual
}

func newFeatureList() featureList {
	l := featureList{entries: AllocLocal(2 * 64 * maxWords), length: GP64()}
	XORQ(l.length, l.length)
	return l
}

func update() {
	// The lists are too large for a NOSPLIT frame.
	TEXT("updateAVX2", 0, "func(to, from *Accumulator, weights *int16, rows *Blocks, now, before *uint64, words int)")
	Pragma("noescape")
	on, off := newFeatureList(), newFeatureList()
	listChanges(on, off)

	weights, rows, from, to := pointer("weights"), pointer("rows"), pointer("from"), pointer("to")
	upperByte, step := constant16(1<<7), constant16(rowStep)
	for pair := range accumulatorVectors / pairVectors {
		Comment("Sum the changes to two blocks: the whole lanes, and their upper weights.")
		var whole, upper [pairVectors / 2]VecVirtual
		for j := range whole {
			whole[j], upper[j] = zero(), zero()
		}
		apply := func(features featureList, op func(...Op)) {
			repeat(features.length, func(i Register) {
				at := GP64()
				MOVWQZX(features.entries.Idx(i, 2), at)
				MOVWQZX(rows.Idx(at, 8).Offset(4*pair), at)
				SHLQ(U8(6), at)
				if pair%2 == 0 { // in the net for two, the next pair follows in memory
					PREFETCHT0(weights.Idx(at, 1).Offset(len(whole) * vectorBytes))
					PREFETCHT0(weights.Idx(at, 1).Offset((len(whole) + 2) * vectorBytes))
				}
				for j := range whole {
					lanes := vectors(weights.Idx(at, 1).Offset(j*vectorBytes), 1)[0]
					op(lanes, whole[j], whole[j])
					op(binary(VPMULHRSW, lanes, upperByte), upper[j], upper[j])
				}
			})
		}
		apply(on, VPADDW)
		apply(off, VPSUBW)
		for j := range whole {
			lower := binary(VPSUBW, whole[j], binary(VPSLLW, upper[j], U8(8)))
			for k, change := range []VecVirtual{lower, upper[j]} {
				offset := (pair*pairVectors + 2*j + k) * vectorBytes
				VMOVDQU(binary(VPADDW, binary(VPMULLW, change, step), from.Offset(offset)), to.Offset(offset))
			}
		}
	}
	finish()
}

// listChanges finds the features that come on and go off, from the last maskWords words to the first.
func listChanges(on, off featureList) {
	onSet, offSet := AllocLocal(8*maxWords), AllocLocal(8*maxWords)
	now, before, i, none := pointer("now"), pointer("before"), Load(Param("words"), GP64()), zero()
	Label("part")
	onWords, offWords, last := GP64(), GP64(), GP64()
	XORQ(onWords, onWords)
	XORQ(offWords, offWords)
	MOVQ(i, last)
	SUBQ(U8(maskWords), last)
	CMOVQLT(onWords, last)

	Label("compare")
	SUBQ(U8(4), i)
	a, b := vectors(now.Idx(i, 8), 1)[0], vectors(before.Idx(i, 8), 1)[0]
	difference := func(x, without VecVirtual, set Mem, words GPVirtual) {
		v, empty := YMM(), GP64()
		VPANDN(x, without, v)
		VMOVDQU(v, set.Idx(i, 8))
		VPCMPEQQ(none, v, v)
		VMOVMSKPD(v, empty.As32())
		XORQ(U8(0b1111), empty)
		SHLQ(U8(4), words)
		ORQ(empty, words)
	}
	difference(a, b, onSet, onWords)
	difference(b, a, offSet, offWords)
	CMPQ(i, last)
	JNE(LabelRef("compare"))

	on.appendBits(onSet, i, onWords)
	off.appendBits(offSet, i, offWords)
	TESTQ(i, i)
	JNZ(LabelRef("part"))
}

// appendBits empties a set of bits, given which of its words from the first are
// not 0. It is one loop, since a loop for each word would mispredict as many exits.
func (l featureList) appendBits(set Mem, first Register, words GPVirtual) {
	loop, test := newLabel("loop"), newLabel("test")
	JMP(LabelRef(test))
	Label(loop)
	index, word, bit, rest := GP64(), GP64(), GP64(), GP64()
	TZCNTQ(words, index)
	ADDQ(first, index)
	MOVQ(set.Idx(index, 8), word)
	TZCNTQ(word, bit)
	BLSRQ(words, rest)
	BLSRQ(word, word)
	CMOVQEQ(rest, words)
	MOVQ(word, set.Idx(index, 8))
	SHLQ(U8(7), index)
	LEAQ(Mem{Base: index, Index: bit, Scale: 2}, bit)
	MOVW(bit.As16(), l.entries.Idx(l.length, 2))
	INCQ(l.length)
	Label(test)
	TESTQ(words, words)
	JNZ(LabelRef(loop))
}
