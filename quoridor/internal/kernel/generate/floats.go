package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

const floatVectors = 8 // in a block

// eachBlock starts a kernel that holds a block in registers, and runs the body
// on each indexed block and its number.
func eachBlock(name string, body func(v []VecVirtual, block, number Mem)) []VecVirtual {
	function(name, "func(v, blocks *Floats, index []int32, numbers *float32)")
	v, blocks, numbers := vectors(pointer("v"), floatVectors), pointer("blocks"), pointer("numbers")
	each("index", func(index, i Register) {
		at := GP64()
		MOVLQSX(Mem{Base: index, Index: i, Scale: 4}, at)
		SHLQ(U8(8), at)
		ADDQ(blocks.Base, at)
		body(v, Mem{Base: at}, numbers.Idx(i, 4))
	})
	return v
}

func broadcastFloat(from Mem) VecVirtual {
	v := YMM()
	VBROADCASTSS(from, v)
	return v
}

func gather() {
	sums := eachBlock("gatherAVX2", func(sums []VecVirtual, block, number Mem) {
		scale := broadcastFloat(number)
		for j, sum := range sums {
			VFMADD231PS(block.Offset(j*vectorBytes), scale, sum)
		}
	})
	store(sums, pointer("v"))
	finish()
}

func scatter() {
	eachBlock("scatterAVX2", func(v []VecVirtual, block, number Mem) {
		scale := broadcastFloat(number)
		for j := range v {
			at := block.Offset(j * vectorBytes)
			sum := vectors(at, 1)
			VFMADD231PS(v[j], scale, sum[0])
			store(sum, at)
		}
	})
	finish()
}

func dots() {
	eachBlock("dotsAVX2", func(v []VecVirtual, block, number Mem) {
		sum := binary(VMULPS, v[0], block)
		for j := 1; j < len(v); j++ {
			VFMADD231PS(block.Offset(j*vectorBytes), v[j], sum)
		}
		total := reduce32(sum, VADDPS)
		VADDSS(number, total, total)
		VMOVSS(total, number)
	})
	finish()
}

func adam() {
	function("adamAVX2", "func(weights, gradients, means, squares *Floats, blocks int, step *AdamStep)")
	step := Dereference(Param("step"))
	setting := func(name string) VecVirtual {
		v := YMM()
		VBROADCASTSS(Load(step.Field(name), XMM()), v)
		return v
	}
	meanRate, squareRate, keep := setting("MeanRate"), setting("SquareRate"), setting("Keep")
	stride, epsilon, tiny, none := setting("Stride"), setting("Epsilon"), setting("Tiny"), zero()
	i, end := GP64(), Load(Param("blocks"), GP64())
	XORQ(i, i)
	SHLQ(U8(8), end)
	at := func(name string) Mem { return pointer(name).Idx(i, 1) }
	weights, gradients, means, squares := at("weights"), at("gradients"), at("means"), at("squares")

	Label("next")
	gradient := binary(VADDPS, tiny, gradients)
	VMOVUPS(none, gradients)
	approach := func(running Mem, target, rate VecVirtual) VecVirtual {
		v := vectors(running, 1)[0]
		VFMADD231PS(binary(VSUBPS, target, v), rate, v)
		VMOVUPS(v, running)
		return v
	}
	mean := approach(means, gradient, meanRate)
	square := approach(squares, binary(VMULPS, gradient, gradient), squareRate)
	VSQRTPS(square, square)
	weight := binary(VMULPS, keep, weights)
	VFNMADD231PS(binary(VDIVPS, mean, binary(VADDPS, square, epsilon)), stride, weight)
	VMOVUPS(weight, weights)
	ADDQ(U8(vectorBytes), i)
	CMPQ(i, end)
	JLT(LabelRef("next"))
	finish()
}
