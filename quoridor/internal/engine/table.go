package engine

// table remembers what the search found about positions. Entries carry the
// number of their search, so earlier ones count as empty and nothing is cleared.
type table struct {
	entries []entry
	search  uint8
}

type entry struct {
	key      uint64
	estimate int16
	score    int16 // if there is a bound
	depth    uint8 // in depthSteps
	move     Move
	bound    bound
	search   uint8
}

// depthStep makes a depth fit a byte.
const depthStep = onePly / 4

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

// probe returns the position's entry, or a new one and false.
func (t *table) probe(key uint64, ply int) (entry, bool) {
	e := *t.slot(key)
	if e.key != key || e.search != t.search {
		return entry{key: key}, false
	}
	e.score = int16(later(int(e.score), ply))
	return e, true
}

// store keeps an entry, unless its slot holds a much deeper one.
func (t *table) store(e entry, ply int) {
	slot := t.slot(e.key)
	if slot.search == t.search && slot.key != e.key && int(slot.depth) > int(e.depth)+2*onePly/depthStep {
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
