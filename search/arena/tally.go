package arena

import (
	"math"

	"github.com/go-parlor/parlor/board"
)

// Tally counts the games of a player or a seat. An unfinished game is not a draw.
type Tally struct {
	Wins       int `json:"wins"`
	Draws      int `json:"draws"`
	Losses     int `json:"losses"`
	Unfinished int `json:"unfinished"`
}

// Estimate is a measured value with its 95% confidence interval.
type Estimate struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

const (
	z95    = 1.959963984540054 // 95% of a normal distribution lies within so many deviations
	maxElo = 4000
)

func (t *Tally) count(result board.Result, payoff float64) {
	switch {
	case !result.Over():
		t.Unfinished++
	case payoff > 0:
		t.Wins++
	case payoff < 0:
		t.Losses++
	default:
		t.Draws++
	}
}

func (t Tally) finished() float64 { return float64(t.Wins) + float64(t.Draws) + float64(t.Losses) }

func (t Tally) points() float64 { return float64(t.Wins) + float64(t.Draws)/2 }

func (t *Tally) add(u Tally) bool {
	return add(&t.Wins, u.Wins) && add(&t.Draws, u.Draws) && add(&t.Losses, u.Losses) && add(&t.Unfinished, u.Unfinished)
}

// WinRate returns the share of the finished games that were won, a draw
// counting half. The interval is Wilson's, which errs on the wide side when
// there are draws, and takes the games as independent: [Standing.WinRate] allows
// for pairs. With no finished games it is 0.5, from 0 to 1.
func (t Tally) WinRate() Estimate {
	n := t.finished()
	if n <= 0 {
		return Estimate{Value: 0.5, Low: 0, High: 1}
	}
	return wilson(max(0, min(t.points()/n, 1)), n)
}

// wilson returns the interval of a rate that was measured in n independent games.
func wilson(rate, n float64) Estimate {
	center := (n*rate + z95*z95/2) / (n + z95*z95)
	margin := z95 * math.Sqrt(n*rate*(1-rate)+z95*z95/4) / (n + z95*z95)
	// Rounding must not leave the interval short of a rate of 0 or 1.
	return Estimate{Value: rate, Low: max(0, min(center-margin, rate)), High: min(1, max(center+margin, rate))}
}

// Elo returns the lead in rating over the opposition that the win rate implies.
// It is always finite: a clean sweep is valued as if one more game had been
// drawn, and an open end of the interval is given as 4000 or -4000.
func (t Tally) Elo() Estimate { return eloOf(t.WinRate(), t.finished()) }

func eloOf(rate Estimate, games float64) Estimate {
	least := 0.5 / (max(games, 0) + 1)
	return Estimate{Value: elo(max(least, min(rate.Value, 1-least))), Low: elo(rate.Low), High: elo(rate.High)}
}

func elo(rate float64) float64 {
	return max(-maxElo, min(400*math.Log10(rate/(1-rate)), maxElo))
}
