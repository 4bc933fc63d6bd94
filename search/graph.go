package search

import "math/bits"

// Graph is a directed graph on the nodes 0 to 127. Its zero value has no edges,
// and a copy is a clone. A node out of range panics. Many goroutines may read a
// graph while none changes it.
type Graph struct {
	rows [maxNodes]Set
}

// AddEdge adds the edge from u to v.
func (g *Graph) AddEdge(u, v int) { g.rows[u] = g.Neighbors(u).With(v) }

// RemoveEdge removes the edge from u to v, if there is one.
func (g *Graph) RemoveEdge(u, v int) { g.rows[u] = g.Neighbors(u).Without(v) }

// Neighbors returns the nodes that u has an edge to.
func (g *Graph) Neighbors(u int) Set {
	checkNode(u)
	return g.rows[u]
}

// Distance returns the fewest edges from a node to any of the goals, or 0 and
// false if there is no path.
func (g *Graph) Distance(from int, goals Set) (steps int, ok bool) {
	frontier := only(from)
	for seen := frontier; !frontier.meets(goals); steps++ {
		if frontier = g.successors(frontier).minus(seen); frontier.empty() {
			return 0, false
		}
		seen = seen.or(frontier)
	}
	return steps, true
}

// successors returns the nodes that one edge leads to from any node of s.
func (g *Graph) successors(s Set) (next Set) {
	for low := s.low; low != 0; low &= low - 1 {
		next = next.or(g.rows[bits.TrailingZeros64(low)])
	}
	for high := s.high; high != 0; high &= high - 1 {
		next = next.or(g.rows[64+bits.TrailingZeros64(high)&63])
	}
	return next
}
