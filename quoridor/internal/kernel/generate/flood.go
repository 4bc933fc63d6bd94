package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// The fields of a floodBatch. Each is two vectors of low words, and two of high ones.
const (
	fromField = iota * 4 * vectorBytes
	goalField
	northField
	eastField

	highWords = 2 * vectorBytes
)

// The layout of a maze.Region.
const (
	rank    = 9
	topRank = 6 * rank // of the low word
)

// lanes is four floods.
type lanes struct {
	batch                     Mem
	low, high, steps, pending VecVirtual
}

// flood spreads eight regions until each has met its goal or stopped growing.
// It empties them afterwards, so that a lane which is not filled again costs nothing.
func flood() {
	function("floodAVX2", "func(batch *floodBatch, steps *uint8)")
	batch, none := pointer("batch"), zero()
	var halves [2]lanes
	for i := range halves {
		at := batch.Offset(i * vectorBytes)
		halves[i] = lanes{
			batch:   at,
			low:     vectors(at, 1)[0],
			high:    vectors(at.Offset(highWords), 1)[0],
			steps:   zero(),
			pending: YMM(),
		}
	}
	Label("spread")
	growing := or(halves[0].step(none), halves[1].step(none))
	VPTEST(growing, growing)
	JNZ(LabelRef("spread"))

	// A flood that never arrived gets all ones. Then the lanes are narrowed to bytes.
	steps, upper := or(halves[0].steps, halves[0].pending), XMM()
	VSHUFPS(U8(0b10_00_10_00), or(halves[1].steps, halves[1].pending), steps, steps)
	VPERMQ(U8(0b11_01_10_00), steps, steps)
	VEXTRACTI128(U8(1), steps, upper)
	VPACKSSDW(upper, steps.AsX(), upper)
	VPACKSSWB(upper, upper, upper)
	VMOVQ(upper, pointer("steps"))
	store([]VecVirtual{none, none, none, none}, batch.Offset(fromField))
	finish()
}

// step is maze.Passages.Spread. It returns the new cells of the floods that have
// not arrived. The low word's top bit may get set, which is the cell that it would be.
func (l lanes) step(none VecVirtual) VecVirtual {
	goal, north, east := l.batch.Offset(goalField), l.batch.Offset(northField), l.batch.Offset(eastField)
	VPCMPEQQ(none, or(and(l.low, goal), and(l.high, goal.Offset(highWords))), l.pending)
	VPSUBQ(l.pending, l.steps, l.steps)

	sideways := func(r VecVirtual, east Mem) VecVirtual {
		return or(left(and(r, east), 1), and(right(r, 1), east))
	}
	up := and(l.low, north)
	down := and(or(right(l.low, rank), left(l.high, topRank)), north)
	low := or(sideways(l.low, east), or(left(up, rank), down))

	north, east = north.Offset(highWords), east.Offset(highWords)
	upright := or(left(and(l.high, north), rank), and(right(l.high, rank), north))
	high := or(or(sideways(l.high, east), right(up, topRank)), upright)

	fresh := or(without(low, l.low), without(high, l.high))
	VPOR(low, l.low, l.low)
	VPOR(high, l.high, l.high)
	return and(fresh, l.pending)
}

func and(a VecVirtual, b Op) VecVirtual {
	v := YMM()
	VPAND(b, a, v)
	return v
}

func or(a, b VecVirtual) VecVirtual {
	v := YMM()
	VPOR(b, a, v)
	return v
}

func without(a, b VecVirtual) VecVirtual {
	v := YMM()
	VPANDN(a, b, v)
	return v
}

func left(a VecVirtual, bits uint8) VecVirtual  { return binary(VPSLLQ, a, U8(bits)) }
func right(a VecVirtual, bits uint8) VecVirtual { return binary(VPSRLQ, a, U8(bits)) }
