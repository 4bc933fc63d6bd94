package quinto

import (
	"math/rand/v2"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/budget"
)

// survey tries every value in turn in the hands of a few games, from a fixed
// seed. It is a value that can be taken up again, so a bot that is always cut
// short still ends with the same table as any other.
type survey struct {
	start, state  State
	source        rand.PCG
	work, samples int
	inHand, alone [tileValues]int // the points of each value, over the samples
}

func newSurvey(start State) survey {
	return survey{start: start, state: start, source: *rand.NewPCG(1, 1)}
}

func (u *survey) done() bool {
	const effort = 300_000
	return u.work >= 2*effort || u.work >= effort && u.state.phase == finished
}

// next returns the survey with one more sample, unless the budget stops it first.
func (u survey) next(g *generator, b *budget.Budget) (survey, bool) {
	s, rng := &u.state, rand.New(&u.source)
	if s.phase == finished {
		*s = u.start
	}
	for s.phase == drawing {
		s.draw(board.Sample(*s, rng).value())
	}
	trial, tiles := *s, s.hands[s.active].appendValues(nil)
	others := s.hands[s.active] - oneOf(tiles[rng.IntN(len(tiles))])
	g.work = u.work
	for value := range tileValues {
		if !b.Poll() {
			return survey{}, false
		}
		trial.hands[s.active] = others + oneOf(value)
		u.inHand[value] += g.best(&trial).Points
		trial.hands[s.active] = oneOf(value)
		u.alone[value] += g.best(&trial).Points
	}
	s.apply(g.best(s).Move)
	u.work, u.samples = g.work, u.samples+1
	return u, true
}

// estimate carries a survey on for as long as the budget allows. It gives each
// tile a worth, and a hand the sum of its tiles'.
func estimate(u survey, b *budget.Budget) *handValues {
	var g generator
	v := newHandValues(u.start.settings())
	for !u.done() {
		next, ok := u.next(&g, b)
		if !ok {
			v.unfinished = &u
			break
		}
		u = next
	}
	samples := max(u.samples, 1)
	for n, h := range v.index.hands {
		var drawing, ending int
		for value := range tileValues {
			drawing, ending = drawing+h.count(value)*u.inHand[value], ending+h.count(value)*u.alone[value]
		}
		// The best squares go first, so that tiles do not all score as they would alone.
		v.drawing[n], v.ending[n] = float32(drawing)/float32(samples), float32(2*ending)/float32(3*samples)
	}
	return v
}
