package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

func update() {
	// The lists are too large for a NOSPLIT frame.
	TEXT("updateAVX2", 0,
		"func(to, from *Accumulator, weights *int16, rows *Blocks, now, before *uint64, words int, places *[256]uint64)")
	Pragma("noescape")
	on, off := listChanges()

	weights, rows, from, to := pointer("weights"), pointer("rows"), pointer("from"), pointer("to")
	upperByte, step := constant16(1<<7), constant16(rowStep)
	for pair := range accumulatorVectors / pairVectors {
		Comment("Sum the changes to two blocks: the whole lanes, and their upper weights.")
		var whole, upper [pairVectors / 2]VecVirtual
		for j := range whole {
			whole[j], upper[j] = zero(), zero()
		}
		apply := func(features list, op func(...Op)) {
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

// listChanges finds the features that come on and go off, each doubled so that a
// scale of 8 finds its Blocks. It lists the bytes that differ, and then their bits,
// since a loop over a word's bits would mispredict its exit.
func listChanges() (on, off list) {
	now, before, places := pointer("now"), pointer("before"), pointer("places")
	changed, first, eights := newList(8*maxWords), zero().AsX(), constant16(8).AsX()
	quarter := Load(Param("words"), GP64())
	SHRQ(U8(2), quarter)
	repeat(quarter, func(i Register) {
		at, differing := GP64(), GP64()
		IMUL3Q(U32(vectorBytes), i, at)
		VPMOVMSKB(binary(VPCMPEQB, vectors(now.Idx(at, 1), 1)[0], before.Idx(at, 1)), differing.As32())
		NOTL(differing.As32())
		changed.appendBits(differing, places, first, eights)
	})

	on, off = newList(64*maxWords), newList(64*maxWords)
	repeat(changed.length, func(i Register) {
		at, is, was, first := GP64(), GP64(), GP64(), XMM()
		MOVWQZX(changed.entries.Idx(i, 2), at)
		MOVBQZX(now.Idx(at, 1), is)
		MOVBQZX(before.Idx(at, 1), was)
		VPBROADCASTW(changed.entries.Idx(i, 2), first)
		VPSLLW(U8(3), first, first)
		appendOnly := func(features list, with, without Register) {
			set := GP64()
			ANDNQ(with, without, set)
			numbers := numbersOf(set, places, first)
			VPADDW(numbers, numbers, numbers)
			features.append(numbers, set)
		}
		appendOnly(on, is, was)
		appendOnly(off, was, is)
	})
	return on, off
}
