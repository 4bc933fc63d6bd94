// Package random keeps the promise that a nil generator means an unseeded one.
package random

import "math/rand/v2"

// IntN returns a number from 0 to n-1. It does not allocate.
func IntN(rng *rand.Rand, n int) int {
	if rng == nil {
		return rand.IntN(n)
	}
	return rng.IntN(n)
}

// OrUnseeded returns rng, or a new unseeded generator if it is nil.
func OrUnseeded(rng *rand.Rand) *rand.Rand {
	if rng == nil {
		return rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	}
	return rng
}
