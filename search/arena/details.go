package arena

import (
	"math"
	"time"
)

// Details is what a [Report] knows of a player or a seat besides its [Tally].
type Details struct {
	Pairs  Pairs  `json:"pairs,omitzero"`
	Faults Faults `json:"faults,omitzero"`
	Points Points `json:"points,omitzero"`
	// Times is measured in a [Tournament], and in a run with Forfeit, Repetitions,
	// a time limit or a [Starter]. It alone differs from one run to the next.
	Times Times `json:"times,omitzero"`
}

// Faults counts forfeits by their [Ending]. They are among the losses too.
type Faults struct {
	Crashes      int `json:"crashes"`
	IllegalMoves int `json:"illegalMoves"`
	Silences     int `json:"silences"`
	Oversteps    int `json:"oversteps"`
}

// Total returns the number of forfeits.
func (f Faults) Total() int { return f.Crashes + f.IllegalMoves + f.Silences + f.Oversteps }

func (f *Faults) count(e Ending) {
	switch e {
	case ByIllegalMove:
		f.IllegalMoves++
	case BySilence:
		f.Silences++
	case ByTime:
		f.Oversteps++
	default:
		f.Crashes++
	}
}

// Times is the wall time that a player thought, start-up aside.
type Times struct {
	Moves   int           `json:"moves"`
	Total   time.Duration `json:"totalNs"`
	Longest time.Duration `json:"longestNs"`
	// Overrun is the part of Total that was beyond its time or its clock.
	Overrun time.Duration `json:"overrunNs"`
}

// Mean returns the time for a move.
func (t Times) Mean() time.Duration { return t.Total / time.Duration(max(t.Moves, 1)) }

func (t *Times) add(u Times) bool {
	t.Longest = max(t.Longest, u.Longest)
	return add(&t.Moves, u.Moves) && add(&t.Total, u.Total) && add(&t.Overrun, u.Overrun) && u.Longest >= 0
}

// Points sums the scores of finished games, if the state has a method
// Scores() []int. A game that was cut short counts as it stood. A player in
// several seats scores their total, since those are not independent.
type Points struct {
	Games   int   `json:"games"`
	Seats   int   `json:"seats"` // that were held in those games, in all
	Sum     int64 `json:"sum"`
	Squares int64 `json:"squares"`
	// PairSum and PairProducts add up a+b and a×b, for the scores of the [Pairs].
	PairSum      int64 `json:"pairSum,omitempty"`
	PairProducts int64 `json:"pairProducts,omitempty"`
}

func (p *Points) add(q Points) bool {
	p.Sum += q.Sum
	p.PairSum += q.PairSum
	p.PairProducts += q.PairProducts
	return add(&p.Games, q.Games) && add(&p.Seats, q.Seats) && add(&p.Squares, q.Squares)
}

// add reports false if a count is negative or overflows.
func (d *Details) add(e Details) bool {
	f, g := &d.Faults, e.Faults
	return add(&f.Crashes, g.Crashes) && add(&f.IllegalMoves, g.IllegalMoves) &&
		add(&f.Silences, g.Silences) && add(&f.Oversteps, g.Oversteps) &&
		d.Pairs.add(e.Pairs) && d.Points.add(e.Points) && d.Times.add(e.Times)
}

// Lengths sums up the moves in games' records, chance and the opening included.
// Forfeited games are left out.
type Lengths struct {
	Games    int   `json:"games"`
	Shortest int   `json:"shortest"`
	Longest  int   `json:"longest"`
	Sum      int64 `json:"sum"`
	Squares  int64 `json:"squares"`
}

// Mean returns the mean length and the standard deviation, or zeros without games.
func (l Lengths) Mean() (mean, deviation float64) {
	n := float64(max(l.Games, 1))
	mean = float64(l.Sum) / n
	return mean, math.Sqrt(max(0, float64(l.Squares)/n-mean*mean))
}

func (l *Lengths) add(m Lengths) bool {
	if m.Games == 0 {
		return m == Lengths{}
	}
	if l.Games == 0 || m.Shortest < l.Shortest {
		l.Shortest = m.Shortest
	}
	l.Longest = max(l.Longest, m.Longest)
	return add(&l.Games, m.Games) && add(&l.Sum, m.Sum) && add(&l.Squares, m.Squares) && m.Shortest >= 0
}

// Adjudicated counts the games that the referee ended. They are among the draws too.
type Adjudicated struct {
	Repetition int `json:"repetition"`
	Length     int `json:"length"`
}

// add reports false if n is negative or the sum overflows.
func add[T ~int | ~int64](sum *T, n T) bool {
	*sum += n
	return n >= 0 && *sum >= 0
}
