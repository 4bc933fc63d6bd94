package kernel

import "math"

// These kernels are the trainer's. Their paths round differently.

// Floats is a block of weights in training.
type Floats [BlockUnits]float32

// Gather adds to sum each of the indexed blocks, times its scale.
func (p Path) Gather(sum *Floats, blocks []Floats, index []int32, scales []float32) {
	if p == AVX2 && len(index) > 0 {
		gatherAVX2(sum, &blocks[0], index, &scales[0])
		return
	}
	for i, b := range index {
		addScaled(sum, &blocks[b], scales[i])
	}
}

// Scatter adds v, times a scale, to each of the indexed blocks.
func (p Path) Scatter(v *Floats, blocks []Floats, index []int32, scales []float32) {
	if p == AVX2 && len(index) > 0 {
		scatterAVX2(v, &blocks[0], index, &scales[0])
		return
	}
	for i, b := range index {
		addScaled(&blocks[b], v, scales[i])
	}
}

func addScaled(sum, v *Floats, scale float32) {
	for i, x := range v {
		sum[i] += scale * x
	}
}

// Dots adds to each sum the dot product of v and an indexed block.
func (p Path) Dots(v *Floats, blocks []Floats, index []int32, sums []float32) {
	if p == AVX2 && len(index) > 0 {
		dotsAVX2(v, &blocks[0], index, &sums[0])
		return
	}
	for i, b := range index {
		for j, x := range v {
			sums[i] += x * blocks[b][j]
		}
	}
}

// AdamStep is the settings of one step of the AdamW optimiser.
type AdamStep struct {
	MeanRate, SquareRate float32 // how far each running mean moves to the new gradient
	Keep                 float32 // the share of a weight that decay leaves
	Stride               float32
	Epsilon              float32
	Tiny                 float32 // added to each gradient, so that no running mean goes subnormal
}

// Adam moves the weights against their gradients, and clears those. All four
// slices have the same length, which is not 0.
func (p Path) Adam(weights, gradients, means, squares []Floats, s *AdamStep) {
	if p == AVX2 {
		adamAVX2(&weights[0], &gradients[0], &means[0], &squares[0], len(weights), s)
		return
	}
	for b := range weights {
		w, mean, square := &weights[b], &means[b], &squares[b]
		for i, g := range &gradients[b] {
			g += s.Tiny
			mean[i] += s.MeanRate * (g - mean[i])
			square[i] += s.SquareRate * (g*g - square[i])
			w[i] = s.Keep*w[i] - s.Stride*mean[i]/(float32(math.Sqrt(float64(square[i])))+s.Epsilon)
		}
	}
	clear(gradients)
}
