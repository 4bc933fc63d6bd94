package arena

import (
	"cmp"
	"math"
	"slices"
)

// SPRT is a sequential probability ratio test of a player against another. It
// decides between H0, that the lead is Elo0 or less, and H1, that it is Elo1 or
// more, as soon as the pairs of games so far allow. The zero SPRT is no test.
type SPRT struct {
	// Elo0 is below Elo1. Both are within ±200, or ±1000 if Logistic.
	Elo0 float64 `json:"elo0"`
	Elo1 float64 `json:"elo1"`
	// Alpha is the chance of accepting H1 when the lead is Elo0, and Beta of
	// accepting H0 when it is Elo1. Each is below 0.5, and 0 means 0.05.
	Alpha float64 `json:"alpha"`
	Beta  float64 `json:"beta"`
	// Logistic takes the bounds as ordinary Elo. By default, as in fastchess, they
	// are normalized Elo, which makes a test's length independent of the draw rate.
	Logistic bool `json:"logistic,omitempty"`
}

// Decision is what an [SPRT] makes of the games so far.
type Decision string

// The decisions.
const (
	Undecided Decision = "undecided"
	AcceptH0  Decision = "H0" // the change is not shown to be good
	AcceptH1  Decision = "H1" // the change is good
)

// Validate returns [board.ErrInvalid] if a field is out of range.
func (t SPRT) Validate() error {
	most := 200.0
	if t.Logistic {
		most = 1000
	}
	// The conditions are so written that NaN fails them.
	switch {
	case !(t.Elo0 < t.Elo1):
		return invalid("SPRT: Elo0 is %v, and must be below Elo1, which is %v", t.Elo0, t.Elo1)
	case t.Elo0 < -most || t.Elo1 > most:
		return invalid("SPRT: Elo0 and Elo1 are %v and %v, and must be within ±%v", t.Elo0, t.Elo1, most)
	case !(min(t.Alpha, t.Beta) >= 0 && max(t.Alpha, t.Beta) < 0.5):
		return invalid("SPRT: Alpha and Beta are %v and %v, and must be from 0 to below 0.5", t.Alpha, t.Beta)
	}
	return nil
}

// Bounds returns the values of [SPRT.LLR] at which H0 and H1 are accepted.
func (t SPRT) Bounds() (lower, upper float64) {
	alpha, beta := cmp.Or(t.Alpha, 0.05), cmp.Or(t.Beta, 0.05)
	return math.Log(beta) - math.Log1p(-alpha), math.Log1p(-beta) - math.Log(alpha)
}

// Decide compares the pairs' [SPRT.LLR] with the bounds.
func (t SPRT) Decide(p Pentanomial) Decision {
	lower, upper := t.Bounds()
	switch llr := t.LLR(p); {
	case llr <= lower:
		return AcceptH0
	case llr >= upper:
		return AcceptH1
	}
	return Undecided
}

// LLR returns the logarithm of how much likelier the pairs are under H1 than
// under H0, each at its likeliest distribution. It is 0 if t is not valid.
func (t SPRT) LLR(p Pentanomial) float64 {
	if t.Validate() != nil || p == (Pentanomial{}) {
		return 0
	}
	// As in fastchess, an outcome that has not been seen is only very rare.
	const unseen = 1e-3
	var counts fiveWays
	for i, n := range p {
		counts[i] = max(float64(n), unseen)
	}
	under0, under1 := t.likeliest(counts, t.Elo0), t.likeliest(counts, t.Elo1)
	llr := 0.0
	for i, n := range counts {
		llr += n * math.Log(under1[i]/under0[i])
	}
	return llr
}

// fiveWays has a number for each outcome of a pair.
type fiveWays [5]float64

var pairRates = fiveWays{0, 0.25, 0.5, 0.75, 1}

// likeliest returns the distribution with a given lead that best explains the
// counts. The method is Michel Van den Bergh's, from "Comments on normalized Elo".
func (t SPRT) likeliest(counts fiveWays, lead float64) fiveWays {
	var excess fiveWays
	if t.Logistic {
		for i, rate := range pairRates {
			excess[i] = rate - 1/(1+math.Pow(10, -lead/400))
		}
		return tilt(counts, excess)
	}
	// A normalized lead fixes (mean - ½) / deviation. That is not linear in the
	// distribution, so its tangent at the last answer stands in until they agree.
	ratio := lead * math.Sqrt2 * math.Ln10 / 800
	p := fiveWays{0.2, 0.2, 0.2, 0.2, 0.2}
	for range 50 {
		mean, variance := p.moments()
		for i, rate := range pairRates {
			tangent := (variance + (rate-mean)*(rate-mean)) / (2 * math.Sqrt(variance))
			excess[i] = rate - 0.5 - ratio*tangent
		}
		next, change := tilt(counts, excess), 0.0
		for i := range p {
			change = max(change, math.Abs(next[i]-p[i]))
		}
		p = next
		if change < 1e-8 {
			break
		}
	}
	return p
}

func (p fiveWays) moments() (mean, variance float64) {
	for i, rate := range pairRates {
		mean += p[i] * rate
	}
	for i, rate := range pairRates {
		variance += p[i] * (rate - mean) * (rate - mean)
	}
	return mean, variance
}

// tilt returns the likeliest distribution under which the mean excess is 0. By
// Lagrange, it is proportional to counts / (1 + θ·excess), for the θ that does it.
func tilt(counts, excess fiveWays) (p fiveWays) {
	// Between these poles the mean excess falls from +∞ to -∞. Newton's method
	// finds its root, and bisection steps in where that leaves the bracket.
	low, high := -1/slices.Max(excess[:]), -1/slices.Min(excess[:])
	theta := 0.0
	for range 200 {
		var mean, slope float64
		for i, e := range excess {
			term := e / (1 + theta*e)
			mean += counts[i] * term
			slope -= counts[i] * term * term
		}
		if mean*mean <= -slope*1e-18 {
			break
		}
		if mean > 0 {
			low = theta
		} else {
			high = theta
		}
		theta -= mean / slope
		if theta <= low || theta >= high {
			theta = (low + high) / 2
		}
	}
	total := 0.0
	for i, e := range excess {
		p[i] = counts[i] / (1 + theta*e)
		total += p[i]
	}
	for i := range p {
		p[i] /= total
	}
	return p
}
