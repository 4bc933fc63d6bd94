package solver

import "math/bits"

// entry is what has been proved of one position.
type entry struct {
	key    key // 24 bytes, which leaves 8 for the rest
	known  interval
	best   Move  // the last move that reached a target
	effort uint8 // the bits in the count of nodes that it took; 0 in a free entry
}

type (
	bucket [4]entry
	page   [pageBuckets]bucket
)

const (
	pageBuckets = 256
	pageEntries = pageBuckets * len(bucket{})
	pageBytes   = pageEntries*32 + 32 // with its share of the list of pages
	// turnover is how often a full table may be overwritten before the search
	// is taken to need more memory.
	turnover = 16
)

// table remembers proofs. It grows by adding pages and splitting buckets in
// place, so it never holds two copies. Forgetting an entry only costs time.
type table struct {
	pages     []*page
	maxPages  int
	mask      uint64 // of a bucket's index; the pages may end short of it
	used      int
	forgotten int64 // since the table last grew
}

func newTable(memory int) table {
	return table{pages: []*page{new(page)}, maxPages: memory / pageBytes, mask: pageBuckets - 1}
}

// hash leaves out the hands, so that a bucket holds all ways to share the walls.
func hash(k key) uint64 {
	high, low := bits.Mul64(k.walls.H^0x9e3779b97f4a7c15, k.walls.V^0xd6e8feb86659fd93)
	high, low = bits.Mul64(high^low^uint64(k.pawns), 0xa0761d6478bd642f)
	return high ^ low
}

func (t *table) bucket(k key) *bucket {
	i := hash(k) & t.mask
	if i/pageBuckets >= uint64(len(t.pages)) {
		i &= t.mask >> 1
	}
	return &t.pages[i/pageBuckets][i%pageBuckets]
}

// find returns what follows for a position from its own entry and from those
// that differ only in the hands, and its own best move.
func (t *table) find(k key) (known interval, best Move) {
	known, best = anything, noMove
	b := t.bucket(k)
	for i := range b {
		e := &b[i]
		if e.key.pawns != k.pawns || e.key.walls != k.walls {
			continue
		}
		if k.hands.covers(e.key.hands) {
			known.low = max(known.low, e.known.low)
		}
		if e.key.hands.covers(k.hands) {
			known.high = min(known.high, e.known.high)
		}
		if e.key.hands == k.hands {
			best = e.best
		}
	}
	return known, best
}

// add merges a proof with what is known of its position, or else puts it in
// place of the cheapest in its bucket.
func (t *table) add(proof entry) {
	b := t.bucket(proof.key)
	cheapest := &b[0]
	for i := range b {
		e := &b[i]
		if e.key == proof.key {
			*e = entry{e.key, e.known.and(proof.known), proof.best, max(e.effort, proof.effort)}
			return
		}
		if e.effort < cheapest.effort {
			cheapest = e
		}
	}
	if cheapest.effort == 0 {
		t.used++
	} else {
		t.forgotten++
	}
	*cheapest = proof
}

func (t *table) capacity() int { return len(t.pages) * pageEntries }

func (t *table) crowded() bool { return len(t.pages) < t.maxPages && t.used > t.capacity()/2 }

func (t *table) exhausted() bool { return t.forgotten > turnover*int64(t.capacity()) }

// grow doubles the table, as far as memory allows and until proceed says no.
func (t *table) grow(proceed func() bool) {
	old := len(t.pages)
	t.mask, t.forgotten = t.mask<<1|1, 0
	for len(t.pages) < min(2*old, t.maxPages) && proceed() {
		from, to := t.pages[len(t.pages)-old], new(page)
		t.pages = append(t.pages, to)
		for i := range from {
			for j := range from[i] {
				if e := &from[i][j]; e.effort != 0 && t.bucket(e.key) != &from[i] {
					to[i][j], *e = *e, entry{}
				}
			}
		}
	}
}
