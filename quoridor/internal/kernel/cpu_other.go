//go:build !amd64 || purego

package kernel

const hasAVX2 = false

// Fastest is never AVX2 here, so nothing calls these but Prefetch, which is only a hint.

func updateAVX2(_, _ *Accumulator, _ *int16, _ *Blocks, _, _ *uint64, _ int, _ *[256]uint64) {
	panic(noAVX2)
}
func activateAVX2(*uint16, *Accumulator, *[256]uint64) int                        { panic(noAVX2) }
func hiddenAVX2(_, _ *Hidden, _ *HiddenRow, _ *Accumulator, _ []uint16, _ uint16) { panic(noAVX2) }
func outputAVX2(_, _ *Hidden) int32                                               { panic(noAVX2) }
func policyAVX2(_ *Policy, _, _ *PolicyRow, _ *Accumulator, _ []uint16, _ uint16) { panic(noAVX2) }
func tailAVX2(_ *Policy, _, _ *PolicyRow, _ *Accumulator, _ []uint16, _ uint16)   { panic(noAVX2) }
func priorsAVX2(_, _, _ *WallPriors, _ *uint64, _ []int16, _ *uint64) int16       { panic(noAVX2) }
func aboveAVX2(*WallPriors, int16) (h, v uint64)                                  { panic(noAVX2) }
func floodAVX2(*floodBatch, *uint8)                                               { panic(noAVX2) }
func gatherAVX2(_, _ *Floats, _ []int32, _ *float32)                              { panic(noAVX2) }
func scatterAVX2(_, _ *Floats, _ []int32, _ *float32)                             { panic(noAVX2) }
func dotsAVX2(_, _ *Floats, _ []int32, _ *float32)                                { panic(noAVX2) }
func adamAVX2(_, _, _, _ *Floats, _ int, _ *AdamStep)                             { panic(noAVX2) }

const noAVX2 = "kernel: this build has no AVX2"

// Prefetch starts loading a word into the cache.
func Prefetch(*uint64) {}
