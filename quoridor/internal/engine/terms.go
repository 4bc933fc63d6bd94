package engine

// Terms are the plain measures of a position, for the mover, or their weights.
type Terms [8]int32

// termWeights are in Units, as printed by the trainer's terms command.
var termWeights = Terms{38, 139, -10, 72, -2, 2, 1, 12}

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
		lead * min(ownLeft+rivalLeft, 20),
		min(ownLeft, 10) - min(rivalLeft, 10),
		min(ownLeft, 3) - min(rivalLeft, 3),
		min(ownLeft, 1) - min(rivalLeft, 1),
		min(ownLeft, 4)*int32(rival.stops.And(fitting).Len()) - min(rivalLeft, 4)*int32(own.stops.And(fitting).Len()),
		min(ownLeft, 4)*int32(rival.Steps) - min(rivalLeft, 4)*int32(own.Steps),
	}
}

func (n *node) evaluateTerms() int {
	score := int32(0)
	for i, term := range n.terms() {
		score += term * termWeights[i]
	}
	return clampEstimate(int(score))
}
