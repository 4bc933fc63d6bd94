package search

import (
	"math"
	"slices"
)

// Dijkstra finds a cheapest path from a node to any of the goals. It appends
// the path to dst, both ends included, and returns its total cost. If there is
// none it returns dst, 0 and false. It does not allocate if dst has room.
//
// A nil cost is 1 for every edge. A negative cost panics. A total too large for
// an int is given as [math.MaxInt].
func (g *Graph) Dijkstra(dst []int, from int, goals Set, cost func(u, v int) int) (path []int, total int, ok bool) {
	if cost == nil {
		return g.shortestPath(dst, from, goals)
	}
	var (
		totals  [maxNodes]int
		parents [maxNodes]uint8
		settled Set
	)
	for open := only(from); !open.empty(); {
		u := open.first()
		for v := range open.rest().All() {
			if totals[v] < totals[u] {
				u = v
			}
		}
		if goals.Has(u) {
			start := len(dst)
			for v := u; v != from; v = int(parents[v]) {
				dst = append(dst, v)
			}
			dst = append(dst, from)
			slices.Reverse(dst[start:])
			return dst, totals[u], true
		}
		open, settled = open.Without(u), settled.With(u)
		for v := range g.rows[u].minus(settled).All() {
			step := cost(u, v)
			if step < 0 {
				panic("search: Dijkstra with a negative cost")
			}
			if via := totals[u] + min(step, math.MaxInt-totals[u]); !open.Has(v) || via < totals[v] {
				totals[v], parents[v], open = via, uint8(u), open.With(v)
			}
		}
	}
	return dst, 0, false
}

// shortestPath is Dijkstra when every edge costs 1: the nodes then settle a
// whole layer at a time.
func (g *Graph) shortestPath(dst []int, from int, goals Set) (path []int, steps int, ok bool) {
	var layers [maxNodes]Set
	frontier := only(from)
	for seen := frontier; !frontier.meets(goals); steps++ {
		layers[steps] = frontier
		if frontier = g.successors(frontier).minus(seen); frontier.empty() {
			return dst, 0, false
		}
		seen = seen.or(frontier)
	}
	path = slices.Grow(dst, steps+1)[:len(dst)+steps+1]
	added := path[len(dst):]
	added[steps] = frontier.and(goals).first()
	for i := steps - 1; i >= 0; i-- {
		layer, next := layers[i], only(added[i+1])
		for !g.rows[layer.first()].meets(next) {
			layer = layer.rest()
		}
		added[i] = layer.first()
	}
	return path, steps, true
}
