//go:build !(goexperiment.simd && amd64)

package main

// addScaled adds scale×src to dst.
func addScaled(dst, src []float32, scale float32) {
	for i, x := range src {
		dst[i] += scale * x
	}
}

func dot(a, b []float32) (sum float32) {
	for i, x := range a {
		sum += x * b[i]
	}
	return sum
}
