package quinto

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"github.com/go-parlor/parlor/internal/hashing"
	"github.com/go-parlor/parlor/search"
)

// With two players and an empty bag nothing is hidden, and alpha-beta search
// finds the best final margin.

// bound is what is known of the margin still to be gained in a position.
type bound struct {
	key       uint64
	low, high int16
}

const (
	tableSize = 1 << 15
	unbounded = math.MaxInt16 // two hands cannot score so much
)

// proof is a move with exactly what it adds to the mover's lead.
type proof struct {
	Move
	gain, nodes int
	merit       int
}

// merit ranks a proved move, in half points. A placement looks more natural
// than a pass that does as well, and any leaves more hope than resigning.
func (s *State) merit(m Move, gain int) int {
	if s.resigns(m) {
		return -2 * unbounded
	}
	return 2*gain - oneIf(m == Pass())
}

// resigns reports whether m is a pass that ends the game with the mover behind.
func (s *State) resigns(m Move) bool {
	if m != Pass() {
		return false
	}
	next := s.Next(m)
	return next.phase == finished && next.lead(int(s.active)) < 0
}

// solve ranks the moves by their final margins. It takes them in the order of
// their playouts, so if the nodes run out it still has good ones.
func (t *thinker) solve(s *State) {
	moves := t.orderEndgame(s)
	searched := t.prove(s, moves)
	lead := s.lead(int(s.active))
	for _, p := range t.proofs {
		t.add(search.Line[Move]{Move: p.Move, Value: float64(cmp.Compare(lead+p.gain, 0)), Exact: true, Visits: p.nodes})
	}
	unreached := moves[searched:]
	if len(t.lines) == 0 {
		f := t.forecast(s)
		t.add(f.line(unreached[0]))
		unreached = unreached[1:]
	}
	if t.full() {
		return
	}
	// An estimate here is too rough to set beside another move's value.
	for _, c := range shortlist(unreached, t.room()) {
		t.add(search.Line[Move]{Move: c.Move, Value: -1})
	}
}

// orderEndgame returns the moves to consider. Those of most equity come first,
// each with a total of 1 more than its playout.
func (t *thinker) orderEndgame(s *State) []candidate {
	if t.only == nil {
		t.pushPlacements(s)
		t.stack = append(t.stack, candidate{Move: Pass()})
	} else {
		t.pushOnly(s)
	}
	w, promising := world{state: *s}, shortlist(t.stack, 8*t.candidates)
	for i := range promising {
		worth := t.playOut(&w, promising[i])
		if !t.budget.Poll() {
			break
		}
		if !s.resigns(promising[i].Move) {
			promising[i].total = 1 + worth
		}
	}
	slices.SortFunc(promising, byMerit)
	return t.stack
}

// prove keeps the best of the moves in t.proofs, best first, and returns how
// many it searched before the nodes ran out.
func (t *thinker) prove(s *State, moves []candidate) int {
	t.table = slices.Grow(t.table[:0], tableSize)[:tableSize]
	clear(t.table)
	t.nodesLeft, t.proofs = t.endgameNodes, t.proofs[:0]
	for i, c := range moves {
		toBeat, nodes := -unbounded, t.budget.Nodes()
		if len(t.proofs) == t.wanted {
			toBeat = t.proofs[t.wanted-1].merit >> 1 // in whole points, rounded down
		}
		gain := t.tryMove(s, c, 0, toBeat, unbounded)
		if t.exhausted() {
			return i
		}
		if gain > toBeat {
			p := proof{Move: c.Move, gain: gain, nodes: 1 + t.budget.Nodes() - nodes, merit: s.merit(c.Move, gain)}
			at := sort.Search(len(t.proofs), func(i int) bool { return t.proofs[i].merit < p.merit })
			t.proofs = slices.Insert(t.proofs, at, p)
			t.proofs = t.proofs[:min(len(t.proofs), t.wanted)]
		}
	}
	return len(moves)
}

// exhausted polls every time, as one step through a huge list of moves is slow.
func (t *thinker) exhausted() bool { return t.nodesLeft < 0 || !t.budget.Poll() }

// tryMove returns what a move gains if that lies between alpha and beta, and
// otherwise a bound on it. The key sums up the tiles laid since the root.
func (t *thinker) tryMove(s *State, c candidate, key uint64, alpha, beta int) int {
	next, mover := *s, int(s.active)
	next.play(c)
	gain := next.lead(mover) - s.lead(mover)
	for m := c.Move; m.squares != 0; m = m.rest() {
		key += hashing.Add(0, uint64(m.square())<<8|uint64(m.value()))
	}
	switch {
	case next.phase == finished:
		return gain
	case next.active == s.active:
		return gain + t.search(&next, key, alpha-gain, beta-gain)
	}
	return gain - t.search(&next, key, gain-beta, gain-alpha)
}

// search is tryMove for the best move of a position.
func (t *thinker) search(s *State, key uint64, alpha, beta int) int {
	// One hand gives the other, since the key gives the tiles that both have laid.
	known := bound{hashing.Add(key, uint64(s.hands[0])<<16|uint64(s.active)<<8|uint64(s.passes)), -unbounded, unbounded}
	entry := &t.table[known.key%tableSize]
	if entry.key == known.key {
		known = *entry
	}
	switch low, high := int(known.low), int(known.high); {
	case low >= beta || low == high:
		return low
	case high <= alpha:
		return high
	}
	t.nodesLeft--
	if !t.budget.Spend() || t.exhausted() {
		return 0
	}

	base, best := len(t.stack), -unbounded
	moves := t.pushPlacements(s)
	// The huge move lists of long hands count as many nodes. Standard ones do not.
	t.nodesLeft -= len(t.rack.blocks)/8 + len(moves)/2048*4
	for i := 0; i < len(moves) && best < beta && !t.exhausted(); i++ {
		bringForward(moves[i:])
		t.nodesLeft -= len(moves) / 2048
		best = max(best, t.tryMove(s, moves[i], key, max(alpha, best), beta))
	}
	t.stack = t.stack[:base]
	if best < beta {
		best = max(best, t.tryMove(s, candidate{Move: Pass()}, key, max(alpha, best), beta))
	}
	if best > alpha {
		known.low = int16(best)
	}
	if best < beta {
		known.high = int16(best)
	}
	*entry = known
	return best
}

// bringForward puts the move of most equity first. Most nodes need only that
// one, so it is cheaper than a sort.
func bringForward(moves []candidate) {
	best := 0
	for i := range moves {
		if moves[i].equity > moves[best].equity {
			best = i
		}
	}
	moves[0], moves[best] = moves[best], moves[0]
}
