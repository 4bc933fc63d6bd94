package arena

import (
	"math"
	"slices"
)

const eloPerNat = 400 / math.Ln10

// Ratings returns each player's Elo, with the players' mean at 0. They are the
// ratings that best explain the points at every table (the Bradley-Terry model,
// or Luce's with more than two players), and the intervals allow for pairs.
// A table where a player has no points is valued as if one more game had been drawn.
func (s Standings) Ratings() []Estimate {
	players := 0
	var contests []contest
	for _, t := range s {
		players = max(players, slices.Max(t.Players)+1)
		contests = append(contests, contestOf(t))
	}
	strengths := make([]float64, players) // in nats
	var inverse matrix
	for range 200 {
		surplus, information := make([]float64, players), newMatrix(players)
		for _, c := range contests {
			c.addSurplus(surplus, strengths)
			c.addInformation(information, strengths, 1)
		}
		inverse = information.centredInverse()
		// Newton's method, in steps short enough not to overshoot.
		step, longest := inverse.times(surplus), 0.0
		for _, x := range step {
			longest = max(longest, math.Abs(x))
		}
		for i, x := range step {
			strengths[i] += x / max(longest, 1)
		}
		if longest < 1e-9 {
			break
		}
	}

	// Huber's sandwich: the points vary by their design effect, and not as the model says.
	variance := newMatrix(players)
	for _, c := range contests {
		c.addInformation(variance, strengths, c.designEffect)
	}
	ratings := make([]Estimate, players)
	for i, strength := range strengths {
		margin := z95 * math.Sqrt(max(0, dot(inverse[i], variance.times(inverse[i]))))
		ratings[i] = Estimate{
			Value: eloPerNat * strength,
			Low:   eloPerNat * (strength - margin),
			High:  eloPerNat * (strength + margin),
		}
	}
	return ratings
}

// contest is what the ratings need of a table.
type contest struct {
	players      []int
	points       []float64
	total        float64
	designEffect float64
}

func contestOf(t Table) contest {
	c := contest{players: t.Players}
	for i := range t.Players {
		standing := t.Report.Player(i)
		c.points = append(c.points, standing.points())
		c.designEffect += standing.designEffect() / float64(len(t.Players))
	}
	swept := slices.Contains(c.points, 0)
	for i := range c.points {
		if swept {
			c.points[i] += 1 / float64(len(c.points))
		}
		c.total += c.points[i]
	}
	return c
}

// shares returns the part of the points that each player is expected to take.
func (c contest) shares(strengths []float64) []float64 {
	shares := make([]float64, len(c.players))
	for i, player := range c.players {
		odds := 0.0
		for _, other := range c.players {
			odds += math.Exp(strengths[other] - strengths[player])
		}
		shares[i] = 1 / odds
	}
	return shares
}

// addSurplus adds the points that each player took beyond those expected.
func (c contest) addSurplus(surplus, strengths []float64) {
	for i, share := range c.shares(strengths) {
		surplus[c.players[i]] += c.points[i] - c.total*share
	}
}

// addInformation adds the covariance of the points under the model, times a weight.
func (c contest) addInformation(m matrix, strengths []float64, weight float64) {
	shares := c.shares(strengths)
	for i, a := range c.players {
		m[a][a] += weight * c.total * shares[i]
		for j, b := range c.players {
			m[a][b] -= weight * c.total * shares[i] * shares[j]
		}
	}
}
