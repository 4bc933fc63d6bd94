//go:build goexperiment.simd && amd64

package main

// With GOEXPERIMENT=simd these replace the loops in vector.go, and fitting is
// several times as fast. They need AVX2, and lengths that are multiples of 8.

import "simd/archsimd"

func addScaled(dst, src []float32, scale float32) {
	factor := archsimd.BroadcastFloat32x8(scale)
	for i := 0; i+8 <= len(src); i += 8 {
		d := (*[8]float32)(dst[i:])
		archsimd.LoadFloat32x8((*[8]float32)(src[i:])).MulAdd(factor, archsimd.LoadFloat32x8(d)).Store(d)
	}
}

func dot(a, b []float32) float32 {
	var sums archsimd.Float32x8
	for i := 0; i+8 <= len(a); i += 8 {
		sums = archsimd.LoadFloat32x8((*[8]float32)(a[i:])).MulAdd(archsimd.LoadFloat32x8((*[8]float32)(b[i:])), sums)
	}
	var s [8]float32
	sums.Store(&s)
	return s[0] + s[1] + s[2] + s[3] + s[4] + s[5] + s[6] + s[7]
}
