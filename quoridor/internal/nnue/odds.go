package nnue

// The odds are tabled, since math.Exp is slow, and differs between processors.
var wholeOdds, partOdds [Unit]float32

func init() {
	const step = 0.9961013694701175 // exp(-1/Unit)
	const whole = 0.36787944117144233
	wholeOdds[0], partOdds[0] = 1, 1
	for i := 1; i < Unit; i++ {
		partOdds[i] = partOdds[i-1] * step
		wholeOdds[i] = max(wholeOdds[i-1]*whole, 1e-12)
	}
}

// Odds returns the odds of something whose log odds are so many Units behind
// another's. They are never quite 0.
func Odds(behind int) float32 { return wholeOdds[min(behind/Unit, Unit-1)] * partOdds[uint8(behind)] }
