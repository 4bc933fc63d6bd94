package search

import (
	"math"
	"math/bits"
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
	checkNode(from)
	var q queue
	for q.offer(from, 0); q.filled != 0 || q.refill(); {
		nodes, total := q.pop()
		if nodes.meets(goals) {
			return appendPath(dst, &q.parents, from, nodes.and(goals).first()), int(total), true
		}
		for ; !nodes.empty(); nodes = nodes.rest() {
			u := nodes.first()
			next := g.rows[u].minus(q.settled)
			if next.low != 0 {
				q.relax(u, total, 0, next.low, cost)
			}
			if next.high != 0 {
				q.relax(u, total, 64, next.high, cost)
			}
		}
	}
	return dst, 0, false
}

func appendPath(dst []int, parents *[maxNodes]uint8, from, to int) []int {
	start := len(dst)
	for ; to != from; to = int(parents[to]) {
		dst = append(dst, to)
	}
	dst = append(dst, from)
	slices.Reverse(dst[start:])
	return dst
}

// queue yields nodes by rising total. Those within 64 of its base wait in a
// bucket for each total, so the cheapest is found by counting a word's trailing
// zeros; the others wait until the buckets are empty and the base moves up.
type queue struct {
	totals  [maxNodes]uint // inverted, so that the zero value is infinity
	parents [maxNodes]uint8
	buckets [64][2]uint64 // the words of a Set
	filled  uint64        // a bit for each bucket in use
	base    uint
	far     [2]uint64
	settled Set
}

// offer lowers a node's total. Nodes are never taken out of a bucket: pop skips
// those that are settled, as all in it are once it has been popped.
func (q *queue) offer(node int, total uint) {
	q.totals[node] = ^total
	if i := total - q.base; i < 64 {
		q.buckets[i][node>>6] |= 1 << (node & 63)
		q.filled |= 1 << i
	} else {
		q.far[node>>6] |= 1 << (node & 63)
	}
}

// pop settles the nodes of the lowest bucket, which may all be settled already.
func (q *queue) pop() (nodes Set, total uint) {
	i := uint(bits.TrailingZeros64(q.filled)) & 63
	nodes = Set{q.buckets[i][0], q.buckets[i][1]}.minus(q.settled)
	q.filled &= q.filled - 1
	q.settled = q.settled.or(nodes)
	return nodes, q.base + i
}

// relax follows the edges from u to one word of a Set, which starts at offset.
func (q *queue) relax(u int, total uint, offset int, word uint64, cost func(u, v int) int) {
	for ; word != 0; word &= word - 1 {
		v := (offset + bits.TrailingZeros64(word)) & (maxNodes - 1)
		step := cost(u, v)
		if step < 0 {
			panic("search: Dijkstra with a negative cost")
		}
		if via := min(total+uint(step), math.MaxInt); via < ^q.totals[v] {
			q.offer(v, via)
			q.parents[v] = uint8(u)
		}
	}
}

// refill moves the base up to the cheapest far node, if there is one.
func (q *queue) refill() bool {
	far := Set{q.far[0], q.far[1]}.minus(q.settled)
	q.base, q.far = math.MaxInt, [2]uint64{}
	for node := range far.All() {
		q.base = min(q.base, ^q.totals[node])
	}
	for node := range far.All() {
		q.offer(node, ^q.totals[node])
	}
	return !far.empty()
}

// shortestPath is Dijkstra when every edge costs 1: the nodes then settle a
// whole layer at a time.
func (g *Graph) shortestPath(dst []int, from int, goals Set) (path []int, steps int, ok bool) {
	var layers [maxNodes]Set
	if steps, ok = g.flood(&layers, from, goals); !ok {
		return dst, 0, false
	}
	path = slices.Grow(dst, steps+1)[:len(dst)+steps+1]
	added := path[len(dst):]
	added[steps] = layers[steps].and(goals).first()
	for i := steps - 1; i >= 0; i-- {
		layer, next := layers[i], only(added[i+1])
		for !g.rows[layer.first()].meets(next) {
			layer = layer.rest()
		}
		added[i] = layer.first()
	}
	return path, steps, true
}
