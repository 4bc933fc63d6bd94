package quinto

import (
	"math"
	"math/bits"
)

// world is one guess at all that is hidden: the other hands, and the order of the bag.
type world struct {
	state State
	bag   [maxPlayOutBag]uint8 // its first tiles
}

// maxPlayOutBag is at least a hand, and every level's playOutBag.
const maxPlayOutBag = 24

// simulate tries the moves of most equity in random worlds. All meet the same
// worlds, so that luck cancels out, and each round drops the worse half.
func (t *thinker) simulate(view *State) Move {
	candidates := t.pushPlacements(view)
	if len(candidates) == 0 {
		return Pass()
	}
	candidates = shortlist(candidates, t.candidates)
	rounds := bits.Len(uint(t.candidates - 1))
	for len(candidates) > 1 {
		for t.generator.work = 0; t.generator.work < t.effort.work/rounds && t.budget.Poll(); {
			w := t.imagine(view)
			t.generator.work += len(candidates) // a move that ends the game generates nothing
			for i := range candidates {
				candidates[i].total += t.rollOut(&w, candidates[i])
			}
		}
		candidates = shortlist(candidates, (len(candidates)+1)/2)
	}
	return candidates[0].Move
}

func (t *thinker) imagine(view *State) world {
	w := world{state: view.Redeal(t.rng)}
	bag := w.state.unseen
	for i := range min(bag.size(), max(t.playOutBag, view.settings().handSize())) {
		w.bag[i] = uint8(bag.take(1, t.rng).lowest())
	}
	return w
}

// rollOut returns the worth of a move in one world, where everyone goes on to
// play their favourite.
func (t *thinker) rollOut(w *world, first candidate) float32 {
	// A move that may empty the bag has a leave on another scale.
	if w.state.bag() <= max(t.playOutBag, w.state.settings().longestMove()) {
		return t.playOut(w, first)
	}
	s, me := w.state, w.state.active
	s.play(first)
	s.refill(w.bag[:])
	value, others := first.equity, float32(s.players()-1)
	for s.phase != finished && s.active != me {
		reply := t.favourite(&s)
		value -= reply.equity / others
		s.play(reply)
		s.skipRefill()
	}
	if t.followUp && s.phase != finished {
		// The tiles drawn are luck, which first.equity has averaged already.
		// What is left is how well the board suits them.
		value += t.favourite(&s).equity - t.drawing[t.values.index.number(s.hands[me])]
	}
	return value
}

// refill draws from the start of a bag, and returns the rest.
func (s *State) refill(bag []uint8) []uint8 {
	for ; s.phase == drawing; bag = bag[1:] {
		s.draw(int(bag[0]))
	}
	return bag
}

// skipRefill moves on without the draws of a seat that will not move again.
func (s *State) skipRefill() {
	if s.phase == drawing {
		s.endTurn()
	}
}

// playOut plays to the end. A point counts for most when the game is close.
func (t *thinker) playOut(w *world, first candidate) float32 {
	const closeGame = 30
	s := w.state
	s.play(first)
	for bag := s.refill(w.bag[:]); s.phase != finished; bag = s.refill(bag) {
		s.play(t.favourite(&s))
	}
	lead := float64(s.lead(int(w.state.active)))
	return float32(lead / math.Sqrt(lead*lead+closeGame*closeGame))
}
