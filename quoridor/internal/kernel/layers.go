package kernel

// One is what 1.0 is in the accumulator and in the weights of every layer.
const One = 1 << oneBits

const oneBits = 10

// HiddenUnits is the size of the second layer.
const HiddenUnits = 32

// Hidden is the second layer, in which 1.0 is One×One; or a weight for each of its units.
type Hidden [HiddenUnits]int32

// HiddenRow is the weights from one unit of the first layer to the second.
type HiddenRow [2]chunk

// PackHidden sets a row to HiddenUnits weights.
func (p Path) PackHidden(r *HiddenRow, weights []int16) {
	pack(p, r[:], weights, 32)
	if p == AVX2 {
		// VPMADDWD takes a lane for two numbers, so the upper one must be 0.
		for i := range 2 * len(chunk{}) {
			r[i/8][i%8] &= 0x0000_ffff_0000_ffff
		}
	}
}

// Hidden sets h to the second layer, before its negative units are dropped.
func (p Path) Hidden(h, bias *Hidden, rows *[Units]HiddenRow, sums *Accumulator, a *Active) {
	if p == AVX2 {
		hiddenAVX2(h, bias, &rows[0], sums, a.units[:a.count], a.first)
		return
	}
	for half := range len(HiddenRow{}) {
		var a0, a1, a2, a3, a4, a5, a6, a7 uint64
		for i, value := range a.values[:a.count] {
			r, x := &rows[a.input(i)][half], uint64(value)
			a0, a1, a2, a3 = a0+x*r[0], a1+x*r[1], a2+x*r[2], a3+x*r[3]
			a4, a5, a6, a7 = a4+x*r[4], a5+x*r[5], a6+x*r[6], a7+x*r[7]
		}
		for i, word := range (chunk{a0, a1, a2, a3, a4, a5, a6, a7}) {
			word = (word + halves32) ^ halves32
			unit := 2 * (half*len(chunk{}) + i)
			h[unit], h[unit+1] = bias[unit]+int32(word), bias[unit+1]+int32(word>>32)
		}
	}
}

// Output returns the weighted sum of the positive units, in which 1.0 is One×One.
func (p Path) Output(h, weights *Hidden) (sum int32) {
	if p == AVX2 {
		return outputAVX2(h, weights)
	}
	for i, x := range h {
		sum += max(x, 0) >> oneBits * weights[i]
	}
	return sum
}

// The sizes of the policy.
const (
	PolicyOutputs = 160
	// PolicyTail is how many outputs, at the end, can be had without the rest.
	PolicyTail = 32
)

// The policy's lanes are narrow, so its inputs and weights are coarse.
const (
	// PolicyStep is the finest difference between two of its weights.
	PolicyStep = 16
	// PolicyOne is what 1.0 is in its outputs.
	PolicyOne = One >> policyShift

	inputStep   = One / PolicyStep
	policyShift = 2
)

// Policy is the policy's outputs, and then room to read a whole WallPriors from
// any of the first 64.
type Policy [PolicyOutputs + 32]int16

// PolicyRow is the weights from one unit of the first layer to the policy, or its biases.
type PolicyRow [PolicyOutputs / 32]chunk

// PackPolicy sets a row to PolicyOutputs biases, or to weights that are counted in PolicySteps.
func (p Path) PackPolicy(r *PolicyRow, values []int16) { pack(p, r[:], values, 16) }

// Policy fills in the outputs, or only their tail.
func (p Path) Policy(
	out *Policy, bias *PolicyRow, rows *[Units]PolicyRow, sums *Accumulator, a *Active, onlyTail bool,
) {
	switch {
	case p == AVX2 && onlyTail:
		tailAVX2(out, bias, &rows[0], sums, a.units[:a.count], a.first)
	case p == AVX2:
		policyAVX2(out, bias, &rows[0], sums, a.units[:a.count], a.first)
	case onlyTail:
		policyChunk(out, bias, rows, a, len(bias)-1)
	default:
		for i := range bias {
			policyChunk(out, bias, rows, a, i)
		}
	}
}

func policyChunk(out *Policy, bias *PolicyRow, rows *[Units]PolicyRow, a *Active, part int) {
	c := &bias[part]
	a0, a1, a2, a3, a4, a5, a6, a7 := c[0], c[1], c[2], c[3], c[4], c[5], c[6], c[7]
	for i, value := range a.values[:a.count] {
		r, x := &rows[a.input(i)][part], uint64(value+inputStep/2)/inputStep
		a0, a1, a2, a3 = a0+x*r[0], a1+x*r[1], a2+x*r[2], a3+x*r[3]
		a4, a5, a6, a7 = a4+x*r[4], a5+x*r[5], a6+x*r[6], a7+x*r[7]
	}
	for i, word := range (chunk{a0, a1, a2, a3, a4, a5, a6, a7}) {
		word = (word + halves16) ^ halves16
		o := (*[4]int16)(out[4*(part*len(chunk{})+i):])
		o[0], o[1] = int16(word)>>policyShift, int16(word>>16)>>policyShift
		o[2], o[3] = int16(word>>32)>>policyShift, int16(word>>48)>>policyShift
	}
}
