package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// The sizes of the kernel package, in vectors unless they say otherwise.
const (
	accumulatorVectors = 32
	vectorUnits        = 16
	pairVectors        = 8 // of two blocks
	hiddenVectors      = 4
	policyVectors      = 10
	tailVectors        = 2
	wallVectors        = 8
	maxWords           = 72
	rowStep            = 12
	oneBits            = 10
	inputStep          = 64
	policyShift        = 2
)

func activate() {
	function("activateAVX2", "func(units *uint16, sums *Accumulator, places *[256]uint64) int")
	units, sums, places, none := listAt(pointer("units")), pointer("sums"), pointer("places"), zero()
	first, eights := zero().AsX(), constant16(8).AsX()
	for i := 0; i < accumulatorVectors; i += 2 {
		units.appendBits(greater16(sums.Offset(i*vectorBytes), none), places, first, eights)
	}
	Store(units.length, ReturnIndex(0))
	finish()
}

// eachUnit runs the body with each active unit's value in every lane, and its row.
func eachUnit(rowVectors int, body func(value VecVirtual, row Mem)) {
	sums, rows, first := pointer("sums"), pointer("rows"), Load(Param("first"), GP64())
	each("units", func(units, i Register) {
		unit, value := GP64(), YMM()
		MOVWQZX(Mem{Base: units, Index: i, Scale: 2}, unit)
		VPBROADCASTW(sums.Idx(unit, 2), value)
		SUBQ(first, unit)
		ANDQ(U32(accumulatorVectors*vectorUnits-1), unit)
		IMUL3Q(U32(rowVectors*vectorBytes), unit, unit)
		ADDQ(rows.Base, unit)
		body(value, Mem{Base: unit})
	})
}

func hidden() {
	function("hiddenAVX2", "func(out, bias *Hidden, rows *HiddenRow, sums *Accumulator, units []uint16, first uint16)")
	totals := vectors(pointer("bias"), hiddenVectors)
	eachUnit(hiddenVectors, func(value VecVirtual, row Mem) {
		for j, total := range totals {
			product := YMM()
			VPMADDWD(row.Offset(j*vectorBytes), value, product)
			VPADDD(product, total, total)
		}
	})
	store(totals, pointer("out"))
	finish()
}

func output() {
	function("outputAVX2", "func(hidden, weights *Hidden) int32")
	weights, none, total := pointer("weights"), zero(), zero()
	for j, v := range vectors(pointer("hidden"), hiddenVectors) {
		VPMAXSD(none, v, v)
		VPSRAD(U8(oneBits), v, v)
		VPMULLD(weights.Offset(j*vectorBytes), v, v)
		VPADDD(v, total, total)
	}
	sum := GP32()
	VMOVD(reduce32(total, VPADDD), sum)
	Store(sum, ReturnIndex(0))
	finish()
}

// reduce32 combines the eight lanes of 32 bits into the lowest.
func reduce32(v VecVirtual, op func(...Op)) Register {
	low, other := v.AsX(), XMM()
	VEXTRACTI128(U8(1), v, other)
	op(other, low, low)
	for _, swap := range []uint8{0b01_00_11_10, 0b10_11_00_01} {
		VPSHUFD(U8(swap), low, other)
		op(other, low, low)
	}
	return low
}

// policy leaves out the first vectors of the outputs.
func policy(name string, skipped int) {
	function(name, "func(out *Policy, bias, rows *PolicyRow, sums *Accumulator, units []uint16, first uint16)")
	start := skipped * vectorBytes
	totals, coarsen := vectors(pointer("bias").Offset(start), policyVectors-skipped), constant16(1<<15/inputStep)
	eachUnit(policyVectors, func(value VecVirtual, row Mem) {
		VPMULHRSW(coarsen, value, value)
		for j, total := range totals {
			product := YMM()
			VPMULLW(row.Offset(start+j*vectorBytes), value, product)
			VPADDW(product, total, total)
		}
	})
	for _, total := range totals {
		VPSRAW(U8(policyShift), total, total)
	}
	store(totals, pointer("out").Offset(start))
	finish()
}

func priors() {
	laneBits := GLOBL("laneBits", RODATA|NOPTR)
	for lane := range 16 {
		DATA(2*lane, U16(1<<lane))
	}

	function("priorsAVX2", "func(priors, base, bonus *WallPriors, sets *uint64, weights []int16, legal *uint64) int16")
	totals, bonus, bits := vectors(pointer("base"), wallVectors), pointer("bonus"), vectors(laneBits, 1)[0]
	for j, total := range totals {
		VPADDW(bonus.Offset(j*vectorBytes), total, total)
	}
	// members is 0 in the lanes of the walls that are not in a set.
	members := func(set Mem, j int) VecVirtual {
		v := YMM()
		VPBROADCASTW(set.Offset(2*j), v)
		VPAND(bits, v, v)
		return v
	}
	set := pointer("sets")
	each("weights", func(weights, i Register) {
		weight := YMM()
		VPBROADCASTW(Mem{Base: weights, Index: i, Scale: 2}, weight)
		VPSIGNW(bits, weight, weight) // the last lane's bit is negative, and negates it again below
		for j, total := range totals {
			v := members(set, j)
			VPSIGNW(v, weight, v)
			VPADDW(v, total, total)
		}
		ADDQ(U8(16), set.Base)
	})

	legal, none, lowest, highest := pointer("legal"), zero(), constant16(0x8000), YMM()
	VMOVDQA(lowest, highest)
	for j, total := range totals {
		v := members(legal, j)
		VPCMPEQW(none, v, v)
		VPBLENDVB(v, lowest, total, total)
		VPMAXSW(total, highest, highest)
	}
	store(totals, pointer("priors"))
	low, other, result := reduce32(highest, VPMAXSW), XMM(), GP32()
	VPSRLD(U8(16), low, other)
	VPMAXSW(other, low, low)
	VMOVD(low, result)
	Store(result.As16(), ReturnIndex(0))
	finish()
}

func above() {
	function("aboveAVX2", "func(priors *WallPriors, floor int16) (h, v uint64)")
	priors, number := pointer("priors"), GP32()
	Load(Param("floor"), number)
	floor := broadcast16(number)
	for i, name := range []string{"h", "v"} {
		low := greater16(priors.Offset(4*i*vectorBytes), floor)
		high := greater16(priors.Offset((4*i+2)*vectorBytes), floor)
		SHLQ(U8(32), high)
		ORQ(high, low)
		Store(low, Return(name))
	}
	finish()
}
