package engine

import (
	"math"

	"github.com/go-parlor/parlor/quoridor/internal/maze"
)

// Terms are the plain measures of a position, for the mover, or their weights.
type Terms [8]int32

// termWeights are in Units, as printed by the trainer's terms command.
var termWeights = Terms{48, 96, 0, 110, -10, -74, 3, 6}

// TermBounds returns the range of each weight. In real games a lead means little
// while hands are full, and a free fit makes it a drawback, so that pawns never
// set out. Within these bounds a step nearer the goal always gains at least
// 48: 96 for the lead, less 3×4×4 if it exposes the route.
func TermBounds() (least, most Terms) {
	const free = math.MaxInt32
	least = Terms{-free, 96, 0, -free, -free, -free, 0, 0}
	most = Terms{free, free, free, free, free, free, 3, free}
	return least, most
}

// Terms returns the measures that the tuned evaluation weighs.
func (s *Searcher) Terms(p Position) Terms {
	s.start(&s.frames[0].node, p)
	return s.frames[0].terms()
}

func (n *node) terms() Terms {
	own, rival := n.sides()
	ownLeft, rivalLeft := int32(n.Left[n.Turn&1]), int32(n.Left[^n.Turn&1])
	lead, fitting := int32(rival.Steps-own.Steps), n.Maze.Fitting()
	return Terms{
		1,
		lead,
		lead * max(20-ownLeft-rivalLeft, 0),
		min(ownLeft, 10) - min(rivalLeft, 10),
		min(ownLeft, 3) - min(rivalLeft, 3),
		min(ownLeft, 1) - min(rivalLeft, 1),
		min(ownLeft, 4)*rival.exposure(fitting) - min(rivalLeft, 4)*own.exposure(fitting),
		min(ownLeft, 4)*int32(rival.Steps) - min(rivalLeft, 4)*int32(own.Steps),
	}
}

// exposure counts the walls that would lengthen a route. It is capped, or a
// step into a corridor could cost more than it gains.
func (r *racer) exposure(fitting maze.Walls) int32 {
	return int32(min(r.stops.And(fitting).Len(), 4))
}

func (n *node) evaluateTerms() int {
	score := int32(0)
	for i, term := range n.terms() {
		score += term * termWeights[i]
	}
	return clampEstimate(int(score))
}
