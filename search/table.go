package search

import (
	"math"
	"reflect"
	"slices"

	"github.com/go-parlor/parlor/internal/clock"
	"github.com/go-parlor/parlor/internal/hashing"
)

const (
	minSlots   = 64
	maxEntries = 1 << 19
	tableBytes = 64 << 20 // bounds the entries of a game with bulky states

	// maxProbes keeps a useless Hash from making a search quadratic. A fair one
	// never gets near it, since at least half of the slots are empty.
	maxProbes = 256
)

// table maps a state and a depth to what a search has learned there.
//
// It holds whole states, so a collision cannot give a wrong answer, and it
// evicts nothing by hash, so the hash cannot change a search at all. It starts
// small and doubles, so a small search never pays to clear a large table.
type table[S comparable, V any] struct {
	entries  []entry[S, V]
	slots    []slot // open addressing over entries
	capacity int
}

type entry[S comparable, V any] struct {
	state S
	key   key
	value V
}

type key struct {
	hash  uint32
	depth int32
}

type slot struct {
	hash  uint32
	entry int32 // 1 + its index; 0 in an empty slot
}

func keyOf(hash uint64, depth int) key {
	return key{uint32(hashing.Add(hash, uint64(depth)<<48)), int32(depth)}
}

// slotBytes is the most that an entry costs in slots.
const slotBytes = 32

func entryBytes[S comparable, V any]() int { return int(reflect.TypeFor[entry[S, V]]().Size()) }

// capacityOf returns how many entries fit in so many bytes, of which 0 is the usual bound.
func capacityOf[S comparable, V any](bytes int) int {
	if bytes == 0 {
		return min(maxEntries, 1+tableBytes/entryBytes[S, V]())
	}
	return max(1, min(bytes/(entryBytes[S, V]()+slotBytes), math.MaxInt32/4))
}

// bytesOfTable returns the most that a search of so many nodes fills; 0 is no limit.
func bytesOfTable[S comparable, V any](nodes int) int {
	return clock.Sooner(nodes, capacityOf[S, V](0)) * (entryBytes[S, V]() + slotBytes)
}

// reserve makes room for n more elements. Where append grows by a quarter, and
// leaves four times the final size as garbage, it grows in few steps up to a limit.
func reserve[T any](list []T, n, limit int) []T {
	needed := len(list) + n
	if needed <= cap(list) {
		return list
	}
	size := max(limit, needed)
	for size/8 >= max(needed, minSlots) {
		size /= 8
	}
	return append(make([]T, 0, size), list...)
}

func (t *table[S, V]) reset(capacity int) {
	t.capacity = capacity
	t.entries = t.entries[:0]
	t.index(minSlots)
}

// find returns the index of an entry, or -1.
func (t *table[S, V]) find(s S, k key) int {
	mask := uint32(len(t.slots) - 1)
	for probe := range uint32(maxProbes) {
		at := t.slots[(k.hash+probe)&mask]
		if at.entry == 0 {
			break
		}
		if at.hash == k.hash {
			if e := &t.entries[at.entry-1]; e.key == k && e.state == s {
				return int(at.entry - 1)
			}
		}
	}
	return -1
}

func (t *table[S, V]) full() bool { return len(t.entries) >= t.capacity }

// add appends an entry that the table lacks and has room for.
func (t *table[S, V]) add(s S, k key, value V) {
	t.entries = append(reserve(t.entries, 1, t.capacity), entry[S, V]{s, k, value})
	if 2*len(t.entries) > len(t.slots) {
		t.index(2 * len(t.slots))
	} else {
		t.link(len(t.entries) - 1)
	}
}

// put adds or replaces an entry, making room if it must.
func (t *table[S, V]) put(s S, k key, value V) {
	if i := t.find(s, k); i >= 0 {
		t.entries[i].value = value
		return
	}
	if t.full() {
		t.thin()
	}
	t.add(s, k, value)
}

// thin drops at least half of the entries: the shallowest, which are the
// cheapest to search again.
func (t *table[S, V]) thin() {
	var counts [maxDepth + 1]int
	for i := range t.entries {
		counts[t.entries[i].key.depth]++
	}
	keep := int32(0)
	for dropped := 0; 2*dropped < len(t.entries); keep++ {
		dropped += counts[keep]
	}
	t.entries = slices.DeleteFunc(t.entries, func(e entry[S, V]) bool { return e.key.depth < keep })
	t.index(len(t.slots))
}

// index rebuilds the slots at a size that is a power of two.
func (t *table[S, V]) index(size int) {
	t.slots = slices.Grow(t.slots[:0], size)[:size]
	clear(t.slots)
	for i := range t.entries {
		t.link(i)
	}
}

func (t *table[S, V]) link(i int) {
	hash, mask := t.entries[i].key.hash, uint32(len(t.slots)-1)
	for probe := range uint32(maxProbes) {
		if at := &t.slots[(hash+probe)&mask]; at.entry == 0 {
			*at = slot{hash, int32(i + 1)}
			return
		}
	}
}
