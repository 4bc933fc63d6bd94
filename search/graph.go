package search

import "math/bits"

// Graph is a directed graph on the nodes 0 to 127. Its zero value has no edges,
// a copy is a clone, and graphs with the same edges are ==. A node out of range
// panics. Many goroutines may read a graph while none changes it.
type Graph struct {
	rows [maxNodes]Set // by node, where its edges lead

	// The same edges by their span, the difference between their ends. One shift
	// of a set follows all the edges of a span at once, which pays when there are
	// just two: 1 and the width, as in a grid of any size with any walls.
	bands [64]band
	spans uint64 // a bit for each band that has an edge
	long  int    // how many edges are too long for any band
}

// band holds the nodes that have an edge of one span, to a higher node or a lower.
type band struct{ up, down Set }

// AddEdge adds the edge from u to v.
func (g *Graph) AddEdge(u, v int) {
	if !g.Neighbors(u).Has(v) {
		g.toggle(u, v, 1)
	}
}

// RemoveEdge removes the edge from u to v, if there is one.
func (g *Graph) RemoveEdge(u, v int) {
	if g.Neighbors(u).Has(v) {
		g.toggle(u, v, -1)
	}
}

// toggle adds or removes an edge; change is 1 or -1 to say which.
func (g *Graph) toggle(u, v, change int) {
	g.rows[u] = g.rows[u].xor(only(v))
	span := max(u-v, v-u)
	if span >= len(g.bands) {
		g.long += change
		return
	}
	b := &g.bands[span]
	if v > u {
		b.up = b.up.xor(only(u))
	} else if v < u { // a loop is on no shortest path, and needs no band
		b.down = b.down.xor(only(u))
	}
	if g.spans &^= 1 << span; *b != (band{}) {
		g.spans |= 1 << span
	}
}

// Neighbors returns the nodes that u has an edge to.
func (g *Graph) Neighbors(u int) Set {
	checkNode(u)
	return g.rows[u]
}

// Distance returns the fewest edges from a node to any of the goals, or 0 and
// false if there is no path. It does not allocate.
func (g *Graph) Distance(from int, goals Set) (steps int, ok bool) {
	if wide := g.spans &^ (1 << 1); g.long == 0 && wide&(wide-1) == 0 {
		return g.floodBands(from, goals, uint(bits.TrailingZeros64(wide))&63)
	}
	return g.flood(nil, from, goals)
}

// flood is a breadth-first search. Unless layers is nil, it sets layers[i] to
// the nodes that are i edges from the start, up to the first that has a goal.
func (g *Graph) flood(layers *[maxNodes]Set, from int, goals Set) (steps int, ok bool) {
	frontier := only(from)
	for seen := frontier; !frontier.empty(); steps++ {
		if layers != nil {
			layers[steps] = frontier
		}
		if frontier.meets(goals) {
			return steps, true
		}
		frontier = g.successors(frontier).minus(seen)
		seen = seen.or(frontier)
	}
	return 0, false
}

// floodBands is Distance for a graph whose edges all have the span 1 or the one
// given. With no second span it is given 0, whose band is always empty.
func (g *Graph) floodBands(from int, goals Set, span uint) (steps int, ok bool) {
	near, far := g.bands[1], g.bands[span&63]
	for seen, before := only(from), (Set{}); seen != before; steps++ {
		if seen.meets(goals) {
			return steps, true
		}
		before, seen = seen, seen.
			or(seen.and(near.up).raise(1)).or(seen.and(near.down).lower(1)).
			or(seen.and(far.up).raise(span)).or(seen.and(far.down).lower(span))
	}
	return 0, false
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
