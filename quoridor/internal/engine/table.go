package engine

// table remembers what the search found about positions. Entries carry the
// number of their search, so earlier ones count as empty and nothing is cleared.
type table struct {
	entries []entry
	search  uint8
}

type entry struct {
	key    uint64
	score  int16
	depth  int16
	move   Move
	bound  bound
	search uint8
}

type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
)

// begin empties the table and gives it 2^bits entries.
func (t *table) begin(bits int) {
	if cap(t.entries) < 1<<bits {
		t.entries = make([]entry, 1<<bits)
	}
	if t.search++; t.search == 0 {
		clear(t.entries[:cap(t.entries)])
		t.search = 1
	}
	t.entries = t.entries[:1<<bits]
}

func (t *table) slot(key uint64) *entry { return &t.entries[key&uint64(len(t.entries)-1)] }

// probe returns the position's entry, or the zero one.
func (t *table) probe(key uint64, ply int) entry {
	e := *t.slot(key)
	if e.key != key || e.search != t.search {
		return entry{}
	}
	e.score = int16(later(int(e.score), ply))
	return e
}

func (t *table) store(e entry, ply int) {
	slot := t.slot(e.key)
	if slot.search == t.search && slot.key != e.key && slot.depth > e.depth+2*onePly {
		return
	}
	e.score, e.search = int16(later(int(e.score), -ply)), t.search
	*slot = e
}

// later moves the end of a decided game so many plies further off. The table
// counts from the position itself, and the search from its root.
func later(score, plies int) int {
	switch {
	case score > maxEstimate:
		return score - plies
	case score < -maxEstimate:
		return score + plies
	}
	return score
}
