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
	var (
		q       queue
		parents [maxNodes]uint8
	)
	for q.offer(from, 0); q.filled != 0 || q.refill(); {
		u, total := q.pop()
		if u < 0 {
			continue
		}
		if goals.Has(u) {
			return appendPath(dst, &parents, from, u), int(total), true
		}
		for next := g.rows[u].minus(q.settled); !next.empty(); next = next.rest() {
			v := next.first()
			step := cost(u, v)
			if step < 0 {
				panic("search: Dijkstra with a negative cost")
			}
			if via := min(total+uint(step), math.MaxInt); via < ^q.totals[v] {
				q.offer(v, via)
				parents[v] = uint8(u)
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
	buckets [64]Set
	filled  uint64 // a bit for each bucket in use
	base    uint
	far     Set
	settled Set
}

// offer lowers a node's total. Its old place in the queue is skipped by pop.
func (q *queue) offer(node int, total uint) {
	q.totals[node] = ^total
	if i := total - q.base; i < 64 {
		q.buckets[i], q.filled = q.buckets[i].With(node), q.filled|1<<i
	} else {
		q.far = q.far.With(node)
	}
}

// pop settles a node of the lowest bucket, or returns -1 if it held none that is new.
func (q *queue) pop() (node int, total uint) {
	i := uint(bits.TrailingZeros64(q.filled)) & 63
	waiting := q.buckets[i].minus(q.settled)
	if q.buckets[i] = waiting.rest(); q.buckets[i].empty() {
		q.filled &= q.filled - 1
	}
	if waiting.empty() {
		return -1, 0
	}
	node = waiting.first()
	q.settled = q.settled.With(node)
	return node, q.base + i
}

// refill moves the base up to the cheapest far node, if there is one.
func (q *queue) refill() bool {
	far := q.far.minus(q.settled)
	q.base, q.far = math.MaxInt, Set{}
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
