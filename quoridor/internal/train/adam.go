package main

import "math"

// adam is the AdamW optimiser.
type adam struct {
	gradient *weights

	// The same rows of the weights, the gradient and its two running means.
	values, slopes, means, squares [][]float32
	steps                          int
}

func newAdam(w *weights) *adam {
	g := new(weights)
	return &adam{gradient: g, values: w.Slices(), slopes: g.Slices(), means: new(weights).Slices(), squares: new(weights).Slices()}
}

// step moves the weights against the gradient, and clears it.
func (a *adam) step(rate, decay float64) {
	const (
		meanMemory, squareMemory = 0.9, 0.995
		floor                    = 1e-3 // also keeps a rare feature's running means from going subnormal
	)
	a.steps++
	unbias := math.Sqrt(1-math.Pow(squareMemory, float64(a.steps))) / (1 - math.Pow(meanMemory, float64(a.steps)))
	stride, keep := float32(rate*unbias), float32(1-rate*decay)
	for r, values := range a.values {
		slopes, means, squares := a.slopes[r][:len(values)], a.means[r][:len(values)], a.squares[r][:len(values)]
		for i := range values {
			slope := slopes[i] + floor*floor*floor
			means[i] += (1 - meanMemory) * (slope - means[i])
			squares[i] += (1 - squareMemory) * (slope*slope - squares[i])
			values[i] = keep*values[i] - stride*means[i]/(float32(math.Sqrt(float64(squares[i])))+floor)
		}
		clear(slopes)
	}
}
