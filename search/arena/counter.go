package arena

import (
	"slices"

	"github.com/go-parlor/parlor/board"
)

// counter adds up the games of one table as they end.
type counter struct {
	Report   // but for its fingerprints, and the repeats among them
	prints   []fingerprint
	seatings [][]int
	seed     uint64
	first    int
}

// resume takes over a report of earlier games, which Merge has checked.
func (c *counter) resume(earlier Report) {
	c.Report = earlier
	c.prints, _ = earlier.Fingerprints.unpack()
	c.Repeats -= repeats(c.prints)
}

func (c *counter) count(g *summary) {
	seating := c.seatings[g.index%len(c.seatings)]
	ended := Pending{Seed: c.seed, Index: g.index, Result: g.result, Scores: g.scores}
	scored := g.scores != nil && g.result.Over()
	for seat := range seating {
		c.BySeat[seat].count(g.result, g.result.Payoff(board.Seat(seat)))
		if scored {
			c.Seats[seat].Points.count(int64(g.scores[seat]), 1)
		}
	}
	for player := range c.ByPlayer {
		payoff, score, seats := ended.standing(seating, player)
		c.ByPlayer[player].count(g.result, payoff)
		if scored {
			c.Players[player].Points.count(score, seats)
		}
	}
	for seat, times := range g.times {
		c.Seats[seat].Times.add(times)
		c.Players[seating[seat]].Times.add(times)
	}
	c.countEnding(g)
	if len(c.seatings) > 1 {
		c.pend(ended, c.seatings)
	}
	if g.index-c.first < maxFingerprints {
		c.prints = append(c.prints, fingerprint{index: uint64(g.index), hash: g.hash})
	}
}

func (p *Points) count(score int64, seats int) {
	p.add(Points{Games: 1, Seats: seats, Sum: score, Squares: score * score})
}

func (c *counter) countEnding(g *summary) {
	if f := g.forfeit; f != nil {
		c.Players[f.Player].Faults.count(f.Ending)
		c.Seats[f.Seat].Faults.count(f.Ending)
		c.Forfeits = firstForfeits(append(c.Forfeits, *f))
		return
	}
	switch g.ending {
	case ByRepetition:
		c.Adjudicated.Repetition++
	case ByLength:
		c.Adjudicated.Length++
	}
	moves := int64(g.length)
	c.Lengths.add(Lengths{Games: 1, Shortest: g.length, Longest: g.length, Sum: moves, Squares: moves * moves})
}

// report returns the totals so far, which later games do not change.
func (c *counter) report() Report {
	r := c.Report
	r.ByPlayer, r.Players = slices.Clone(r.ByPlayer), slices.Clone(r.Players)
	r.BySeat, r.Seats = slices.Clone(r.BySeat), slices.Clone(r.Seats)
	r.Forfeits = slices.Clone(r.Forfeits)
	r.Pending = slices.SortedFunc(slices.Values(r.Pending), Pending.compare)
	r.keep(c.prints)
	return r
}
