package arena

import "math"

// Standing is the results of a player or a seat. Unlike those of its [Tally],
// its intervals allow for games that share an opening.
type Standing struct {
	Tally
	Details
}

// A normal interval needs so many independent rounds, so many points for the
// weaker side, and so much scatter, in squared points.
const (
	ampleRounds  = 30
	amplePoints  = 20
	ampleScatter = 2
)

// WinRate returns the share of the finished games that were won, a draw counting
// half. Its interval comes from the variance of whole rotations, which for two
// players is the pentanomial one of fastchess. That shrinks to nothing when
// results are few, lopsided or all alike, so then it is Wilson's, for as many
// independent games as the pairs are worth. Without pairs it is [Tally.WinRate].
func (s Standing) WinRate() Estimate {
	plain, n := s.Tally.WinRate(), s.finished()
	if s.Pairs.total() <= 0 || n <= 0 {
		return plain
	}
	rate := plain.Value
	if s.ample() {
		margin := z95 * math.Sqrt(s.scatter(rate)) / n
		return Estimate{Value: rate, Low: max(0, rate-margin), High: min(1, rate+margin)}
	}
	return wilson(rate, n/s.designEffect())
}

// Elo is [Tally.Elo], with the interval of [Standing.WinRate].
func (s Standing) Elo() Estimate { return eloOf(s.WinRate(), s.finished()) }

func (s Standing) ample() bool {
	n, rate := s.finished(), s.Tally.WinRate().Value
	return s.rounds(n) >= ampleRounds && n*min(rate, 1-rate) >= amplePoints && s.scatter(rate) >= ampleScatter
}

// rounds returns the number of rotations that so many games make.
func (s Standing) rounds(games float64) float64 {
	return games * games / (games + 2*max(s.Pairs.total(), 0))
}

// scatter sums, over the rotations, the square of the points by which each
// differs from a rate. That is the squares of its games and twice their products.
func (s Standing) scatter(rate float64) float64 {
	l, d, w, p := 0-rate, 0.5-rate, 1-rate, s.Pairs
	squares := float64(s.Losses)*l*l + float64(s.Draws)*d*d + float64(s.Wins)*w*w
	products := float64(p.LL)*l*l + float64(p.LD)*l*d + float64(p.LW)*l*w +
		float64(p.DD)*d*d + float64(p.DW)*d*w + float64(p.WW)*w*w
	return max(0, squares+2*products)
}

// designEffect returns the variance of the points, over that of as many
// independent games with no draws. A thin sample first gains part of a rotation
// all won and of one all lost, so that its variance is never 0.
func (s Standing) designEffect() float64 {
	n, rate := s.finished(), s.Tally.WinRate().Value
	if n <= 0 {
		return 1
	}
	if s.ample() {
		return s.scatter(rate) / (n * rate * (1 - rate))
	}
	const part = 0.25 // more makes the intervals of lopsided matches too wide
	length := n / s.rounds(n)
	padded := n + 2*part*length
	rate = (n*rate + part*length) / padded
	padding := part * length * length * (rate*rate + (1-rate)*(1-rate))
	return (s.scatter(rate) + padding) / (padded * rate * (1 - rate))
}

// MeanScore returns a seat's mean score, with Student's interval over the
// rotations. It is false if the game has no scores, or with too few rotations.
func (s Standing) MeanScore() (Estimate, bool) {
	p := s.Points
	n := float64(p.Games)
	if p.Games < 2 || p.Seats < 1 {
		return Estimate{}, false
	}
	rounds := s.rounds(n)
	if rounds < 2 {
		return Estimate{}, false
	}
	mean, seats := float64(p.Sum)/n, float64(p.Seats)/n
	squares := float64(p.Squares) - n*mean*mean
	products := float64(p.PairProducts) - mean*float64(p.PairSum) + s.Pairs.total()*mean*mean
	variance := max(0, squares+2*products) * rounds / (rounds - 1)
	margin := student(int(rounds)-1) * math.Sqrt(variance) / n
	return Estimate{Value: mean / seats, Low: (mean - margin) / seats, High: (mean + margin) / seats}, true
}

// student returns the 97.5th percentile of Student's t: from a table where
// Fisher's series in 1/freedom is poor, and otherwise by that series.
func student(freedom int) float64 {
	if few := []float64{12.706, 4.303, 3.182, 2.776}; freedom <= len(few) {
		return few[freedom-1]
	}
	x := 1 / float64(freedom)
	return 1.959964 + x*(2.372272+x*(2.822499+x*(2.555850+x*1.589534)))
}

func (s *Standing) add(other Standing) {
	s.Tally.add(other.Tally)
	s.Details.add(other.Details)
}
