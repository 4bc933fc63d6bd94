package beam

import (
	"cmp"
	"math/bits"
	"slices"
)

// stage is how the search treats lines of some length. Nothing here bears on
// whether a plan is proved, only on how soon a good one is found. The weights
// were fitted by stochastic approximation, to the nodes that random deals need.
type stage struct {
	narrowing int // a thinned level keeps its room divided by this

	move    int // each pile move on offer
	busy    int // each pile that can move or be covered
	front   int // each of the first eight piles that can be covered: they have the fewest chances
	first   int // against leaving the first pile uncovered when it could be
	sweeper int // each sweeper left
	ahead   int // against each place between a sweeper and the end of the line
	rank    int // against each rank left: few ranks mean many matches
}

var (
	opening = stage{narrowing: 8, move: 5, busy: 4, front: 22, first: 79, sweeper: 678, ahead: 17, rank: 24}
	middle  = stage{narrowing: 4, move: 4, busy: 13, front: 4, first: 92, sweeper: 348, ahead: 15, rank: 32}
	ending  = stage{narrowing: 2, move: 7, busy: 20, front: 12, first: 56, sweeper: 20, ahead: 4, rank: 42}
)

const (
	floorWeight   = 400
	deleteWeight  = 600
	clearWeight   = 1500
	tieBreakBits  = 8
	ranks         = 13
	sweeperChoice = 7 // the ranks that rounds take in turn
)

func stageOf(n *node) *stage {
	switch {
	case n.left > 20:
		return &opening
	case n.left > 10:
		return &middle
	}
	return &ending
}

// sweeperRanks returns the ranks whose cards are most and lie latest. The four
// cards of a rank at the end of the line are sweepers: they match each other,
// and between them any card, so they can eat their way to the front. The last
// choice is no rank at all, for lines that have no good one.
func sweeperRanks(cards []Card) []uint64 {
	var lateness [ranks]int
	for place, c := range cards {
		lateness[c.rank()] += place + len(cards)/2
	}
	order := make([]uint64, ranks)
	for rank := range order {
		order[rank] = uint64(rank)
	}
	slices.SortStableFunc(order, func(a, b uint64) int { return cmp.Compare(lateness[b], lateness[a]) })
	return append(order[:sweeperChoice-1], ranks)
}

// worth guesses how near a node is to a win. Its low bits break ties, in
// another way each round.
func (s *searcher) worth(n *node) int32 {
	var (
		w               = stageOf(n)
		table           = below(min(n.left, s.capacity))
		movers, targets uint64
		sum             int
	)
	for _, distance := range s.distances {
		matches := s.matches(&n.line, distance) & table
		sum += w.move * bits.OnesCount64(matches)
		movers, targets = movers|matches, targets|matches>>(distance&63)
	}
	sum += w.busy*bits.OnesCount64(movers|targets) + w.front*bits.OnesCount8(uint8(targets)) - w.first*int(targets&1)
	for sweepers := n.line.ofRank(s.sweeper) & below(n.left); sweepers != 0; sweepers &= sweepers - 1 {
		sum += w.sweeper - w.ahead*(int(n.left)-bits.TrailingZeros64(sweepers))
	}
	sum -= w.rank*n.cards.ranks() + floorWeight*int(n.floor)
	sum += deleteWeight*int(n.deletes) + clearWeight*int(n.clears)
	return int32(sum<<tieBreakBits) | int32((n.line[0]+n.line[4]<<7)*s.salt>>(64-tieBreakBits))
}
