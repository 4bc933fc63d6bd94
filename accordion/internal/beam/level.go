package beam

import "math/bits"

// level collects the distinct positions that are the same number of steps from
// the start. Once it is full, it must be thinned before the next add.
type level struct {
	nodes   []node   // its capacity, at least room, leaves a spare slot to build the next node in
	index   []uint32 // a hash table of 1 + a place in nodes
	worths  []int32  // scratch for choosing
	room    int
	thinned bool  // whether nodes have been dropped; until then they have no worth
	cutoff  int32 // once thinned, a node must be worth more than this to get in
}

// resize readies the level for a round that holds fewer than room nodes at a time.
func (l *level) resize(room int) {
	l.nodes, l.worths = sized(l.nodes, room)[:0], sized(l.worths, room)
	l.index = sized(l.index, 2<<bits.Len(uint(room-1)))
	l.room = room
}

// sized returns a slice of that length, with no regard for its contents.
func sized[T any](old []T, length int) []T {
	if cap(old) >= length {
		return old[:length]
	}
	return make([]T, length)
}

func (l *level) reset() {
	l.nodes, l.thinned = l.nodes[:0], false
	clear(l.index)
}

// spare returns the slot in which to build a node for add.
func (l *level) spare() *node { return &l.nodes[:len(l.nodes)+1][len(l.nodes)] }

// add keeps the spare node, unless an equal one is there.
func (l *level) add(n *node) {
	mask := uint64(len(l.index) - 1)
	slot := n.hash() & mask
	for ; l.index[slot] != 0; slot = (slot + 1) & mask {
		if old := &l.nodes[l.index[slot]-1]; old.cards == n.cards && old.line == n.line && old.counts == n.counts {
			return
		}
	}
	l.nodes = l.nodes[:len(l.nodes)+1]
	l.index[slot] = uint32(len(l.nodes))
}

func (l *level) full() bool { return len(l.nodes) == l.room }

func (l *level) reindex() {
	clear(l.index)
	mask := uint64(len(l.index) - 1)
	for i := range l.nodes {
		slot := l.nodes[i].hash() & mask
		for l.index[slot] != 0 {
			slot = (slot + 1) & mask
		}
		l.index[slot] = uint32(i + 1)
	}
}

func (n *node) hash() uint64 {
	return n.line.hash() + (uint64(n.piles)|uint64(n.combo)<<6|uint64(n.deletes)<<12|uint64(n.clears)<<20)*0x9e3779b97f4a7c15>>32
}

// keepBest drops all but the best count nodes, and leaves the index stale.
func (l *level) keepBest(count int) {
	worths := l.worths[:len(l.nodes)]
	for i := range worths {
		worths[i] = l.nodes[i].worth
	}
	l.cutoff, l.thinned = nthLargest(worths, count-1), true
	ties := 0
	for _, worth := range worths[:count] {
		if worth == l.cutoff {
			ties++
		}
	}
	kept := 0
	for i := range l.nodes {
		n := &l.nodes[i]
		if n.worth == l.cutoff {
			ties--
		}
		if n.worth > l.cutoff || n.worth == l.cutoff && ties >= 0 {
			l.nodes[kept] = *n
			kept++
		}
	}
	l.nodes = l.nodes[:kept]
}

// nthLargest is quickselect: it returns the value that sorting downwards would
// put at index n, and moves the larger ones before it.
func nthLargest(values []int32, n int) int32 {
	for low, high := 0, len(values)-1; low < high; {
		pivot, i, j := values[n], low, high
		for i <= j {
			for values[i] > pivot {
				i++
			}
			for values[j] < pivot {
				j--
			}
			if i <= j {
				values[i], values[j] = values[j], values[i]
				i, j = i+1, j-1
			}
		}
		if j < n {
			low = i
		}
		if n < i {
			high = j
		}
	}
	return values[n]
}
