// Package stats estimates means, medians and shares, each with its 95% interval.
package stats

import (
	"math"

	"github.com/go-parlor/parlor/search/arena"
)

// Z95 is the 97.5th percentile of the normal distribution.
const Z95 = 1.959964

// Ratio estimates a sum over a count, such as choices per decision. Each add is
// one independent unit, a game or a rotation, whose own parts need not be independent.
type Ratio struct {
	Units, Sum, count                 float64
	sumSquares, countSquares, mixture float64
}

// Add takes one unit. One with nothing to count is left out.
func (r *Ratio) Add(sum, count float64) {
	if count == 0 {
		return
	}
	r.Units++
	r.Sum += sum
	r.count += count
	r.sumSquares += sum * sum
	r.countSquares += count * count
	r.mixture += sum * count
}

// Value is NaN without units.
func (r Ratio) Value() float64 { return r.Sum / r.count }

// variance is that of the value, by the delta method. It is NaN below two units.
func (r Ratio) variance() float64 {
	if r.Units < 2 {
		return math.NaN()
	}
	v := r.Value()
	scatter := max(0, r.sumSquares-2*v*r.mixture+v*v*r.countSquares)
	return scatter * r.Units / (r.Units - 1) / (r.count * r.count)
}

// Mean has Student's interval, for units that are each worth so much of an independent one.
func (r Ratio) Mean(worth float64) arena.Estimate {
	margin := student95(r.Units-1) * math.Sqrt(r.variance()/worth)
	return arena.Estimate{Value: r.Value(), Low: r.Value() - margin, High: r.Value() + margin}
}

// Rate is for parts that lie between 0 and 1. Its interval is Wilson's, which
// stays open when all results are alike.
func (r Ratio) Rate(worth float64) arena.Estimate {
	return Wilson(r.Value(), worth*r.Trials(), Z95)
}

// Trials is how many independent parts would scatter as much. Where the scatter
// is too little to trust, a unit counts as one.
func (r Ratio) Trials() float64 {
	const ampleUnits, ampleEvents = 25, 10
	p := r.Value()
	if r.Units < ampleUnits || r.count*min(p, 1-p) < ampleEvents || r.variance() == 0 {
		return r.Units
	}
	return min(r.count, max(r.Units, p*(1-p)/r.variance()))
}

// Wilson returns a share p of so many independent trials, with its score interval at z.
func Wilson(p, trials, z float64) arena.Estimate {
	if !(trials > 0) {
		return Unknown
	}
	pull := z * z / trials
	centre := (p + pull/2) / (1 + pull)
	margin := math.Sqrt(max(0, p*(1-p))*pull+pull*pull/4) / (1 + pull)
	return arena.Estimate{Value: p, Low: max(0, min(p, centre-margin)), High: min(1, max(p, centre+margin))}
}

// student95 is the 97.5th percentile of Student's t, to within 2%: the
// Cornish-Fisher series, with its last term fitted to one degree of freedom.
func student95(freedom float64) float64 {
	x := 1 / freedom
	return Z95 + x*(2.372+x*(2.823+x*(2.556+x*2.995)))
}

// ZAmong is the z at which luck alone makes any of so many figures stand out one
// time in twenty at most (Bonferroni).
func ZAmong(figures int) float64 { return math.Sqrt2 * math.Erfinv(1-0.05/float64(figures)) }

// Positive cuts an interval off at 0.
func Positive(e arena.Estimate) arena.Estimate {
	e.Low = max(0, e.Low)
	return e
}
