package engine

import (
	"math/bits"
	"sync/atomic"

	"github.com/go-parlor/parlor/quoridor/internal/kernel"
)

// table is the transposition table. Entries carry the number of their search,
// so those of earlier ones can count as empty, and nothing is cleared.
type table struct {
	slots          []slot
	search, oldest uint8 // entries from oldest to search are in use
	shared         bool  // by threads
}

// slot is a packed entry. Threads take no lock: check is the key xor the data,
// so a slot that two have written at once matches no position.
type slot struct{ check, data uint64 }

type entry struct {
	key    uint64
	static int16
	score  int16 // if there is a bound
	depth  uint8 // in depthSteps
	move   Move
	bound  bound
}

// depthStep makes a depth fit a byte.
const depthStep = onePly / 4

type bound uint8

const (
	lowerBound bound = 1 << iota
	upperBound
)

const (
	slotBytes     = 16
	minTableBits  = 10
	maxTableBits  = 20 // unless the caller sizes it
	mostTableBits = 26
)

// TableFor returns the bytes of table that suit a search of about so many nodes.
func TableFor(nodes int) int {
	return slotBytes << max(minTableBits, min(bits.Len(uint(nodes)), maxTableBits))
}

// begin starts a search in at most so many bytes. It keeps the entries if asked,
// and if the size is the same.
func (t *table) begin(bytes int, keep bool) {
	size := 1 << max(minTableBits, min(bits.Len(uint(bytes/slotBytes))-1, mostTableBits))
	keep = keep && size == len(t.slots)
	if cap(t.slots) < size {
		t.slots = make([]slot, size)
	}
	t.search++
	if t.search == 0 {
		clear(t.slots[:cap(t.slots)])
		t.search, keep = 1, false
	}
	if !keep {
		t.oldest = t.search
	}
	t.slots = t.slots[:size]
}

func (t *table) slot(key uint64) *slot { return &t.slots[key&uint64(len(t.slots)-1)] }

func (t *table) prefetch(key uint64) { kernel.Prefetch(&t.slot(key).check) }

func (s *slot) load() (key, data uint64) {
	data = atomic.LoadUint64(&s.data)
	return atomic.LoadUint64(&s.check) ^ data, data
}

func depthOf(data uint64) uint8  { return uint8(data >> 32) }
func searchOf(data uint64) uint8 { return uint8(data >> 56) }

func (e *entry) pack(ply int, search uint8) uint64 {
	return uint64(uint16(e.static)) | uint64(uint16(mateDistance(int(e.score), -ply)))<<16 |
		uint64(e.depth)<<32 | uint64(e.move)<<40 | uint64(e.bound)<<48 | uint64(search)<<56
}

// probe fills in a position's entry, and reports whether the table had it.
func (t *table) probe(e *entry, key uint64, ply int) bool {
	e.key = key
	found, data := t.slot(key).load()
	if found != key || searchOf(data) < t.oldest {
		return false
	}
	e.static, e.score = int16(data), int16(mateDistance(int(int16(data>>16)), ply))
	e.depth, e.move, e.bound = depthOf(data), Move(data>>40), bound(data>>48)
	return true
}

// store keeps an entry, unless its slot holds a much deeper one of this search.
func (t *table) store(e *entry, ply int) {
	slot := t.slot(e.key)
	key, old := slot.load()
	if searchOf(old) == t.search && key != e.key && int(depthOf(old)) > int(e.depth)+2*onePly/depthStep {
		return
	}
	data := e.pack(ply, t.search)
	if !t.shared {
		slot.check, slot.data = e.key^data, data // an atomic store waits for memory
		return
	}
	atomic.StoreUint64(&slot.check, e.key^data)
	atomic.StoreUint64(&slot.data, data)
}

// mateDistance moves the end of a decided game so many plies further off. The table
// counts from the position itself, and the search from its root.
func mateDistance(score, plies int) int {
	switch {
	case score > maxEstimate:
		return score - plies
	case score < -maxEstimate:
		return score + plies
	}
	return score
}
