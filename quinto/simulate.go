package quinto

import (
	"math"
	"math/bits"
	"slices"

	"github.com/go-parlor/parlor/search"
)

// world is one guess at all that is hidden: the other hands, and the order of the bag.
type world struct {
	state State
	bag   [maxPlayOutBag]uint8 // its first tiles
}

// maxPlayOutBag is at least a hand, and every level's playOutBag.
const maxPlayOutBag = 24

// simulate tries the moves of most equity in random worlds. All meet the same
// worlds, so that luck cancels out, and each round drops the worse half, down
// to the lines wanted. Any lines beyond those tried go by equity.
func (t *thinker) simulate(view *State, f *forecast) {
	listed := shortlist(t.pushRoot(view), max(t.candidates, t.room()))
	finalists := listed[:min(t.candidates, len(listed))]
	untried, worlds := listed[len(finalists):], 0
	rounds := bits.Len(uint(t.candidates - 1))
	for round := 0; round < rounds && len(finalists) > 1; round++ {
		for t.generator.work = 0; t.generator.work < t.effort.work/rounds && t.tryWorld(view, finalists); {
			worlds++
		}
		if t.budget.Stopped() {
			break
		}
		finalists = shortlist(finalists, max((len(finalists)+1)/2, t.room()))
	}

	first := len(t.lines)
	for _, c := range finalists {
		t.lines = append(t.lines, search.Line[Move]{Move: c.Move, Value: t.simulatedValue(f, c, worlds), Visits: 1 + worlds})
	}
	slices.SortStableFunc(t.lines[first:], byValue)
	t.lines = t.lines[:min(len(t.lines), t.wanted)]
	for _, c := range untried {
		t.add(f.line(c))
	}
}

// tryWorld adds one world to the total of every candidate, or if it is stopped, of none.
func (t *thinker) tryWorld(view *State, candidates []candidate) bool {
	w := t.imagine(view)
	t.generator.work += len(candidates) // a move that ends the game generates nothing
	t.rollOuts = t.rollOuts[:0]
	for _, c := range candidates {
		t.rollOuts = append(t.rollOuts, t.rollOut(&w, c))
	}
	if !t.budget.Poll() {
		return false
	}
	for i, worth := range t.rollOuts {
		candidates[i].total += worth
	}
	return true
}

// simulatedValue weighs a candidate's worlds against its equity, which counts
// as a few more: one lucky world is then no reason to prefer a move.
func (t *thinker) simulatedValue(f *forecast, c candidate, worlds int) float64 {
	const priorWorlds = 8
	prior := f.margin(c)
	if worlds == 0 {
		return f.value(prior)
	}
	var margin float64
	if mean := float64(c.total) / float64(worlds); t.playsOut(f.known) {
		margin = unsquash(mean)
	} else {
		margin = f.marginAfterReplies(mean, t.followUp)
	}
	return f.value(prior + (margin-prior)*float64(worlds)/float64(worlds+priorWorlds))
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
// play their favourite. It means nothing if the budget stops meanwhile.
func (t *thinker) rollOut(w *world, first candidate) float32 {
	if t.playsOut(&w.state) {
		return t.playOut(w, first)
	}
	s, me := w.state, w.state.active
	s.play(first)
	s.refill(w.bag[:])
	value, others := first.equity, float32(s.players()-1)
	for s.phase != finished && s.active != me && t.visit() {
		reply := t.favourite(&s)
		value -= reply.equity / others
		s.play(reply)
		s.skipRefill()
	}
	if t.followUp && s.phase != finished && t.visit() {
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

// playOut plays to the end, and returns the squashed lead.
func (t *thinker) playOut(w *world, first candidate) float32 {
	s := w.state
	s.play(first)
	for bag := s.refill(w.bag[:]); s.phase != finished && t.visit(); bag = s.refill(bag) {
		s.play(t.favourite(&s))
	}
	return float32(squash(float64(s.lead(int(w.state.active)))))
}

const closeGame = 30

// squash maps a lead to between -1 and 1. A point counts for most when the game is close.
func squash(lead float64) float64 { return lead / math.Sqrt(lead*lead+closeGame*closeGame) }

func unsquash(x float64) float64 {
	const least = 1e-9 // a huge lead rounds to 1
	return closeGame * x / math.Sqrt(max(1-x*x, least))
}
