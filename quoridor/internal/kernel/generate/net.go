package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// The sizes of the kernel package, in vectors unless they say otherwise.
const (
	accumulatorVectors = 16
	blockVectors       = 4
	hiddenVectors      = 4
	policyVectors      = 10
	tailVectors        = 2
	wallVectors        = 8
	maxWords           = 48
	oneBits            = 10
	inputStep          = 64
	policyShift        = 2
)

func update() {
	function("updateAVX2", "func(to, from *Accumulator, weights *Block, rows *Blocks, now, before *uint64, words int)")
	on, off := AllocLocal(8*maxWords), AllocLocal(8*maxWords)
	now, before, i := pointer("now"), pointer("before"), Load(Param("words"), GP64())
	onWords, offWords, none := GP64(), GP64(), zero()
	XORQ(onWords, onWords)
	XORQ(offWords, offWords)

	Comment("Find the features that come on and go off, and which words have any.")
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
	difference(a, b, on, onWords)
	difference(b, a, off, offWords)
	TESTQ(i, i)
	JNZ(LabelRef("compare"))

	sums, weights, rows := vectors(pointer("from"), accumulatorVectors), pointer("weights"), pointer("rows")
	apply := func(set Mem, words GPVirtual, op func(...Op)) {
		eachBit(set, words, func(feature GPVirtual) {
			for block := range accumulatorVectors / blockVectors {
				at := GP64()
				MOVWQZX(rows.Idx(feature, 8).Offset(2*block), at)
				SHLQ(U8(7), at)
				ADDQ(weights.Base, at)
				for j, sum := range sums[block*blockVectors:][:blockVectors] {
					op(Mem{Base: at, Disp: j * vectorBytes}, sum, sum)
				}
			}
		})
	}
	apply(on, onWords, VPADDW)
	apply(off, offWords, VPSUBW)
	store(sums, pointer("to"))
	finish()
}

// eachBit empties a set of bits, given which of its words are not 0. It is one
// loop, since a loop for each word would mispredict as many exits.
func eachBit(set Mem, words GPVirtual, body func(bit GPVirtual)) {
	loop, test := newLabel("loop"), newLabel("test")
	JMP(LabelRef(test))
	Label(loop)
	index, word, bit, rest := GP64(), GP64(), GP64(), GP64()
	TZCNTQ(words, index)
	MOVQ(set.Idx(index, 8), word)
	TZCNTQ(word, bit)
	BLSRQ(words, rest)
	BLSRQ(word, word)
	CMOVQEQ(rest, words)
	MOVQ(word, set.Idx(index, 8))
	SHLQ(U8(6), index)
	ADDQ(index, bit)
	body(bit)
	Label(test)
	TESTQ(words, words)
	JNZ(LabelRef(loop))
}

func activate() {
	function("activateAVX2", "func(units *uint8, sums *Accumulator, places *[256]uint64) int")
	units, sums, places, none := pointer("units"), pointer("sums"), pointer("places"), zero()
	count, first, eights := GP64(), GP64(), GP64()
	XORQ(count, count)
	XORQ(first, first)
	MOVQ(U64(0x0808080808080808), eights)
	for i := 0; i < accumulatorVectors; i += 2 {
		positive := greater16(sums.Offset(i*vectorBytes), none)
		for range 4 {
			set, list := GP64(), GP64()
			MOVBQZX(positive.As8(), set)
			SHRQ(U8(8), positive)
			MOVQ(places.Idx(set, 8), list)
			ADDQ(first, list)
			MOVQ(list, units.Idx(count, 1))
			POPCNTQ(set, set)
			ADDQ(set, count)
			ADDQ(eights, first)
		}
	}
	Store(count, ReturnIndex(0))
	finish()
}

// eachUnit runs the body with each active unit's value in every lane, and its row.
func eachUnit(rowVectors int, body func(value VecVirtual, row Mem)) {
	sums, rows, first := pointer("sums"), pointer("rows"), Load(Param("first"), GP64())
	each("units", func(units, i Register) {
		unit, value := GP64(), YMM()
		MOVBQZX(Mem{Base: units, Index: i, Scale: 1}, unit)
		VPBROADCASTW(sums.Idx(unit, 2), value)
		SUBQ(first, unit)
		MOVBQZX(unit.As8(), unit)
		IMUL3Q(U32(rowVectors*vectorBytes), unit, unit)
		ADDQ(rows.Base, unit)
		body(value, Mem{Base: unit})
	})
}

func hidden() {
	function("hiddenAVX2", "func(out, bias *Hidden, rows *HiddenRow, sums *Accumulator, units []uint8, first uint8)")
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
	function(name, "func(out *Policy, bias, rows *PolicyRow, sums *Accumulator, units []uint8, first uint8)")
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
