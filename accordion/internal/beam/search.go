package beam

import (
	"math/bits"
	"slices"
	"sync"

	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/internal/hashing"
)

// searcher holds one search, and its buffers between searches.
type searcher struct {
	game
	work     *budget.Budget
	start    node
	best     Plan
	current  []node
	next     level
	trail    [][]link // for each level so far, how its nodes were reached
	depth    int      // the levels of trail in use
	complete bool     // whether this round has kept every node
	sweeper  uint64   // this round's rank
	salt     uint64   // breaks this round's ties
}

var searchers = sync.Pool{New: func() any { return new(searcher) }}

const (
	nodeBytes  = 80
	linkBytes  = 8
	firstRoom  = 8
	pooledRoom = 1 << 14 // the buffers of a wider search are not kept
)

// Solve returns the best plan that it finds before work stops, or before a
// round would need more than memory bytes, which stops work too. Each position
// reached spends one node.
func Solve(p Problem, work *budget.Budget, memory int) Plan {
	s := searchers.Get().(*searcher)
	s.set(p.Rules)
	s.work, s.start = work, s.root(p)
	s.best = Plan{Left: len(p.Cards)}
	s.widen(sweeperRanks(p.Cards), memory/s.bytesPerSlot())
	plan := s.best
	plan.Steps = s.withFreeDeals(plan.Steps)
	if s.work = nil; cap(s.next.worths) <= pooledRoom {
		searchers.Put(s)
	}
	return plan
}

// bytesPerSlot is the most memory that each unit of a level's room can take: a
// node in two levels, the index, the scratch, and a link at every depth.
func (s *searcher) bytesPerSlot() int {
	depth := int(s.start.left)
	if s.start.clears > 0 || s.earnEvery > 0 {
		depth += int(s.start.left - s.start.piles) // deals are steps too
	}
	return 2*nodeBytes + 4*4 + 4 + depth*linkBytes
}

// widen runs ever wider rounds until one proves its plan or a limit is reached.
func (s *searcher) widen(sweepers []uint64, maxRoom int) {
	room := firstRoom
	for round := 0; maxRoom >= 2; round++ {
		s.sweeper, s.salt = sweepers[round%len(sweepers)], hashing.Add(0, uint64(round))|1
		if s.best.Proved = s.round(min(room, maxRoom)); s.best.Proved || s.work.Stopped() {
			return
		}
		if room >= maxRoom {
			break
		}
		room = wider(room)
	}
	s.work.Stop()
}

// wider grows slowly at first, while another try is likelier to help than more
// room, and then fast, so that little work comes before a proof.
func wider(room int) int {
	switch {
	case room < 64:
		return room + room/4
	case room < 512:
		return 2 * room
	}
	return 3 * room
}

// round searches level by level, and reports whether the best plan is proved.
func (s *searcher) round(room int) bool {
	s.next.resize(room)
	s.current = append(sized(s.current, room)[:0], s.start)
	s.dealFreely(&s.current[0])
	floor := int(s.floor(&s.start))
	s.complete = true
	for s.depth = 0; len(s.current) > 0; s.depth++ {
		s.next.reset()
		for i := range s.current {
			if s.best.Left <= floor {
				return true
			}
			if s.expand(uint32(i)); s.work.Stopped() {
				return s.best.Left <= floor
			}
		}
		if !s.complete && len(s.next.nodes) > 0 {
			s.thin()
		}
		s.current, s.next.nodes = s.next.nodes, s.current
		s.extendTrail()
	}
	return s.complete || s.best.Left <= floor
}

func (s *searcher) extendTrail() {
	if s.depth == len(s.trail) {
		s.trail = append(s.trail, nil)
	}
	links := sized(s.trail[s.depth], len(s.current))
	for i := range links {
		links[i] = s.current[i].link
	}
	s.trail[s.depth] = links
}

// expand offers the next level every position that follows a node.
func (s *searcher) expand(parent uint32) {
	n := &s.current[parent]
	for _, distance := range s.distances {
		for movers := s.matches(&n.line, distance) & below(n.piles); movers != 0; movers &= movers - 1 {
			from := uint8(bits.TrailingZeros64(movers))
			s.try(parent, Step{Stack, from, from - distance})
		}
	}
	if n.piles < min(n.left, s.capacity) {
		s.try(parent, Step{Kind: Deal})
	}
	if n.piles > 1 && n.deletes > 0 {
		for place := range n.piles {
			s.try(parent, Step{Kind: Delete, From: place})
		}
	}
	if n.piles > 1 && n.clears > 0 {
		for column := range min(n.piles, s.columns) {
			s.try(parent, Step{Kind: Clear, From: column})
		}
	}
}

func (s *searcher) try(parent uint32, step Step) {
	if !s.work.Spend() {
		return
	}
	child := s.next.spare()
	s.apply(child, &s.current[parent], step)
	s.dealFreely(child)
	child.link = link{parent, step}
	if int(child.left) < s.best.Left {
		s.improve(child)
	}
	if child.floor = s.floor(child); int(child.floor) >= s.best.Left {
		return
	}
	if s.next.thinned {
		if child.worth = s.worth(child); child.worth <= s.next.cutoff {
			return
		}
	}
	if s.next.add(child); s.next.full() {
		s.thin()
		s.next.reindex()
	}
}

// thin keeps the best nodes of the next level. Worth is first needed here,
// which spares a round that proves its plan the cost of it.
func (s *searcher) thin() {
	width := max(s.next.room/stageOf(&s.next.nodes[0]).narrowing, 1)
	if len(s.next.nodes) <= width {
		return
	}
	if !s.next.thinned {
		for i := range s.next.nodes {
			s.next.nodes[i].worth = s.worth(&s.next.nodes[i])
		}
	}
	s.next.keepBest(width)
	s.complete = false
}

// improve makes the way to a node of the next level the best plan.
func (s *searcher) improve(n *node) {
	steps := append(s.best.Steps[:0], n.step)
	for depth, at := s.depth-1, n.link; depth >= 0; depth-- {
		at = s.trail[depth][at.parent]
		steps = append(steps, at.step)
	}
	slices.Reverse(steps)
	s.best.Steps, s.best.Left = steps, int(n.left)
}

// withFreeDeals spells out the deals that the search made without a step.
func (s *searcher) withFreeDeals(steps []Step) []Step {
	all := make([]Step, 0, len(steps)+int(s.start.left-s.start.piles))
	n := s.start
	for _, step := range steps {
		dealt := n
		s.dealFreely(&dealt)
		for range dealt.piles - n.piles {
			all = append(all, Step{Kind: Deal})
		}
		all = append(all, step)
		s.apply(&n, &dealt, step)
	}
	return all
}
