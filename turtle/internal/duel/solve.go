package duel

import "github.com/go-parlor/parlor/internal/budget"

// Tolerance is the most by which a chance may fall short of the true one.
const Tolerance = 1e-9

// A chance counts as higher only by this factor, which rounding cannot fake.
const surelyMore = 1 + 1e-13

// Values is a solved graph.
type Values struct {
	// Chances has, at 2×node, the chance of winning that the mover can force,
	// and then the other player's. They add up to 1 unless play can be endless.
	Chances []float64
	// Choices has, for each node that decides, the edge that forces the mover's.
	Choices []uint8
}

// Solve returns false if the budget ends first.
//
// Both players' chances start at 0 and only rise, so each is always a lower
// bound, and 1 less the other's is an upper bound. It stops when the bounds meet
// at every node. Where play can be endless they never do, and it stops when no
// chance rises any more, however small: approached from below, that fixed point
// is the least, which is the value of a game of reaching a goal.
func (g *Graph) Solve(b *budget.Budget) (Values, bool) {
	v := Values{Chances: make([]float64, 2*len(g.Decides)), Choices: make([]uint8, len(g.Decides))}
	v.Chances[2*Won] = 1
	for {
		rising, apart := g.sweep(v, b)
		if b.Stopped() {
			return Values{}, false
		}
		if !rising || !apart {
			return v, true
		}
	}
}

// sweep updates the nodes in place, so that each gains from those before it.
func (g *Graph) sweep(v Values, b *budget.Budget) (rising, apart bool) {
	chances, weights, stride, total := v.Chances, g.Weights, g.Stride(), g.totalWeight()
	for node := Won + 1; node < len(g.Decides) && b.Spend(); node++ {
		var mine, theirs float64
		if edges := g.Edges[node*stride:]; g.Decides[node] {
			mine, theirs = v.decide(node, edges)
		} else {
			for i, e := range edges[:len(weights)] {
				// The conversions forbid fused arithmetic, which only some machines have.
				mine += float64(weights[i] * chances[e])
				theirs += float64(weights[i] * chances[e^1])
			}
			mine, theirs = mine/total, theirs/total
		}
		pair := chances[2*node:][:2]
		rising = rising || mine > pair[0]*surelyMore || theirs > pair[1]*surelyMore
		apart = apart || mine+theirs < 1-Tolerance
		pair[0], pair[1] = mine, theirs
	}
	return rising, apart
}

// decide changes a choice only for a better one. Picking among equals afresh
// could pick a cycle that keeps the chance of winning and never cashes it.
func (v Values) decide(node int, edges []Edge) (mine, theirs float64) {
	kept, other := edges[v.Choices[node]], edges[v.Choices[node]^1]
	if v.Chances[other] > v.Chances[kept]*surelyMore {
		v.Choices[node] ^= 1
		kept, other = other, kept
	}
	return v.Chances[kept], min(v.Chances[kept^1], v.Chances[other^1])
}

// Visits returns, at 2×node+seat, how often on average a game of best play is
// at the node with that seat to move. Such a game must be sure to end. It
// returns false if the budget ends first.
func (g *Graph) Visits(v Values, b *budget.Budget) ([]float64, bool) {
	visits, waiting := make([]float64, len(v.Chances)), make([]float64, len(v.Chances))
	waiting[2*g.Start] = 1
	total := g.totalWeight()
	for waiting[2*Won]+waiting[2*Won+1] < 1-2*Tolerance {
		for at := Edge(len(waiting) - 1); at.Node() != Won; at-- {
			if at&1 != 0 && !b.Spend() { // once a node, as in a sweep
				return nil, false
			}
			share := waiting[at]
			if share == 0 {
				continue
			}
			visits[at], waiting[at] = visits[at]+share, 0
			edges := g.edges(at.Node())
			if g.Decides[at.Node()] {
				waiting[edges[v.Choices[at.Node()]]^at&1] += share
				continue
			}
			share /= total
			for i, e := range edges {
				waiting[e^at&1] += float64(share * g.Weights[i])
			}
		}
	}
	return visits, true
}
