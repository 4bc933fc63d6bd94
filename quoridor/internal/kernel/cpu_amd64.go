//go:build !purego

package kernel

var hasAVX2 = detectAVX2()

// detectAVX2 also asks for the instructions that came with AVX2, which the
// kernels use too, and whether the system saves the vector registers.
func detectAVX2() bool {
	const (
		fma, popcnt, osxsave, avx = 1 << 12, 1 << 23, 1 << 27, 1 << 28 // leaf 1, ECX
		bmi1, avx2, bmi2          = 1 << 3, 1 << 5, 1 << 8             // leaf 7, EBX
		xmmState, ymmState        = 1 << 1, 1 << 2
	)
	has := func(flags, wanted uint32) bool { return flags&wanted == wanted }
	lastLeaf, _, _ := cpuid(0)
	_, _, basic := cpuid(1)
	if lastLeaf < 7 || !has(basic, fma|popcnt|osxsave|avx) {
		return false
	}
	_, extended, _ := cpuid(7)
	return has(extended, bmi1|avx2|bmi2) && has(savedState(), xmmState|ymmState)
}
