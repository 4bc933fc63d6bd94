package quinto

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
)

// candidate is a move that a bot is weighing.
type candidate struct {
	Move
	points int32
	equity float32 // its points, and the worth of its leave
	total  float32 // of its simulations
}

// worths returns what each numbered leave is worth in a position.
func (t *thinker) worths(s *State) []float32 {
	if s.bag() == 0 {
		return t.values.ending
	}
	return t.drawing
}

// weigh returns the candidate for one legal move.
func (t *thinker) weigh(s *State, m Move) candidate {
	c := byPoints(s, m)
	c.equity += t.worths(s)[t.values.index.number(s.hands[s.active]-m.used())]
	return c
}

// leaveWorths returns what the mover's leave is worth, by the subset of tiles laid.
func (t *thinker) leaveWorths(s *State, dst *[1 << maxHand]float32) {
	worths, h := t.worths(s), s.hands[s.active]
	t.values.index.leaves(h, &t.leaves)
	for laid, leave := range t.leaves[:1<<h.size()] {
		dst[laid] = worths[leave]
	}
}

// favourite returns the placement with the most equity, or else a pass.
func (t *thinker) favourite(s *State) candidate {
	var worths [1 << maxHand]float32
	t.leaveWorths(s, &worths)
	best := candidate{Move: Pass(), equity: -math.MaxFloat32}
	for _, f := range t.generate(s) {
		weights, values, arrangements := f.slot.weights(), t.rack.valuesOf(f.block), t.rack.layout.patterns[f.block].arrangements
		for fits := f.fits; fits != 0; fits &= fits - 1 {
			i := bits.TrailingZeros64(fits) & 63
			points := int32(f.slot.points) + int32(dot(values[i], weights))
			if equity := float32(points) + worths[arrangements[i].subset%(1<<maxHand)]; equity > best.equity {
				best = candidate{Move: Move{f.slot.squares, values[i]}, points: points, equity: equity}
			}
		}
	}
	if best.Move == Pass() {
		best.equity = worths[0]
	}
	return best
}

// pushPlacements puts every placement on the stack, and returns them.
func (t *thinker) pushPlacements(s *State) []candidate {
	var worths [1 << maxHand]float32
	t.leaveWorths(s, &worths)
	return t.pushWeighed(s, &worths)
}

// pushWeighed is pushPlacements, given the worths of the leaves.
func (t *thinker) pushWeighed(s *State, worths *[1 << maxHand]float32) []candidate {
	base, fills, moves := len(t.stack), t.generate(s), 0
	for _, f := range fills {
		moves += bits.OnesCount64(f.fits)
	}
	t.reserve(moves + 1) // and a pass
	for _, f := range fills {
		weights, values, arrangements := f.slot.weights(), t.rack.valuesOf(f.block), t.rack.layout.patterns[f.block].arrangements
		for fits := f.fits; fits != 0; fits &= fits - 1 {
			i := bits.TrailingZeros64(fits) & 63
			points := int32(f.slot.points) + int32(dot(values[i], weights))
			equity := float32(points) + worths[arrangements[i].subset%(1<<maxHand)]
			t.stack = append(t.stack, candidate{Move: Move{f.slot.squares, values[i]}, points: points, equity: equity})
		}
	}
	return t.stack[base:]
}

// reserve makes room on the stack. It copies nothing, which could take longer than
// a cancel may wait: each list below lives on in the slice that its push returned.
func (t *thinker) reserve(n int) {
	if size := len(t.stack) + n; size > cap(t.stack) {
		t.stack = make([]candidate, len(t.stack), 2*size)
	}
}

// byMerit orders by the simulations, then by equity. Ties go by the move, so
// that the order never depends on how the library sorts.
func byMerit(a, b candidate) int {
	switch {
	case a.total != b.total:
		return cmp.Compare(b.total, a.total)
	case a.equity != b.equity:
		return cmp.Compare(b.equity, a.equity)
	}
	return cmp.Or(cmp.Compare(a.squares, b.squares), cmp.Compare(a.values, b.values))
}

// shortlist brings the best n candidates to the front, in order, and returns
// them. A long hand can have a million moves, too many to sort.
func shortlist(candidates []candidate, n int) []candidate {
	const mostToInsert = 4096 // beyond it, making room for each costs more than a sort
	best := candidates[:min(n, len(candidates))]
	if n > mostToInsert {
		slices.SortFunc(candidates, byMerit)
		return best
	}
	slices.SortFunc(best, byMerit)
	for i := len(best); i < len(candidates); i++ {
		if c := candidates[i]; byMerit(c, best[n-1]) < 0 {
			at, _ := slices.BinarySearchFunc(best, c, byMerit)
			candidates[i] = best[n-1]
			copy(best[at+1:], best[at:])
			best[at] = c
		}
	}
	return best
}

// distinct sorts the candidates by merit, and drops those that repeat.
func distinct(candidates []candidate) []candidate {
	slices.SortFunc(candidates, byMerit)
	return slices.Compact(candidates)
}

// play makes a candidate's move without scoring it again.
func (s *State) play(c candidate) {
	if c.squares == 0 {
		s.apply(c.Move)
	} else {
		s.place(c.Move, int(c.points))
	}
}
