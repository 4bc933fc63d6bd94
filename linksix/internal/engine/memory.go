package engine

import (
	"math/bits"

	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/internal/hashing"
)

// entry holds the whole position, so no proof rests on a hash. An entry with
// no marks is free: the empty board is a root, and is never stored.
type entry struct {
	marks  [2]uint64
	bounds span
}

type bucket [4]entry

const (
	bucketBytes = 4 * 24
	minBuckets  = 32
	growth      = 4

	movedPerPoll = 256 // buckets

	// turnovers is how many times over a full table may be overwritten. Past
	// that, a search does little but repeat itself.
	turnovers = 16
)

// memory is a transposition table that grows on demand.
type memory struct {
	buckets []bucket
	most    int   // buckets
	added   int64 // entries
}

// newMemory keeps within so many bytes, counting the tables it outgrows.
func newMemory(bytes int) (m memory, ok bool) {
	m.most = bytes / growth * (growth - 1) / bucketBytes
	size := m.most
	for size/growth >= minBuckets {
		size /= growth
	}
	m.buckets = make([]bucket, size)
	return m, size > 0
}

func (m *memory) bucketOf(marks [2]uint64) *bucket {
	i, _ := bits.Mul64(hashing.Add(marks[0]*0x9e3779b97f4a7c15, marks[1]), uint64(len(m.buckets)))
	return &m.buckets[i]
}

func (m *memory) find(marks [2]uint64) *entry {
	b := m.bucketOf(marks)
	for i := range b {
		if b[i].marks == marks {
			return &b[i]
		}
	}
	return nil
}

func (m *memory) store(e entry, work *budget.Budget) {
	if known := m.find(e.marks); known != nil {
		*known = e
		return
	}
	m.added++
	if m.added > 2*int64(len(m.buckets)) && len(m.buckets)*growth <= m.most {
		m.grow(work)
	}
	m.insert(e)
}

// insert overwrites, if it must, the fullest board: the quickest to solve again.
func (m *memory) insert(e entry) {
	b := m.bucketOf(e.marks)
	victim := &b[0]
	for i := range b {
		if b[i].marks[0] == 0 {
			victim = &b[i]
			break
		}
		if count(b[i].marks) > count(victim.marks) {
			victim = &b[i]
		}
	}
	*victim = e
}

// grow forgets what it has not yet moved if the budget stops: a large table
// takes longer to move than a caller should wait.
func (m *memory) grow(work *budget.Budget) {
	old := m.buckets
	m.buckets = make([]bucket, growth*len(old))
	for i := range old {
		if i%movedPerPoll == 0 && !work.Poll() {
			return
		}
		for _, e := range &old[i] {
			if e.marks[0] != 0 {
				m.insert(e)
			}
		}
	}
}

func (m *memory) exhausted() bool {
	return m.added > turnovers*int64(len(bucket{}))*int64(m.most)
}
