package search

import (
	"math"
	"math/bits"
	"reflect"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/budget"
)

// solveForever is the number of plies that stands for no limit.
const solveForever = math.MaxInt32

// solveBound says that a seat can force a win within so many plies, or that it cannot.
type solveBound struct {
	won   bool
	plies int32
}

// solveEntry is all that has been proved of a position. It holds whatever moves
// led there.
type solveEntry[S comparable] struct {
	state S // in full, so that equal hashes cannot make a proof wrong
	hash  uint32
	next  int32 // the number of the next entry in the bucket; 0 at the end

	winIn   [2]int32 // each seat can force a win within so many plies; 0 if not known
	noWinIn [2]int32 // and cannot within so many
	trail   int32    // its place on the trail of the full-depth search, from 1; 0 if not on it
}

// bound returns whether the seat can force a win within so many plies, if that is known.
func (e *solveEntry[S]) bound(seat board.Seat, plies int32) (b solveBound, known bool) {
	if win := e.winIn[seat]; win != 0 && win <= plies {
		return solveBound{won: true, plies: win}, true
	}
	return solveBound{plies: e.noWinIn[seat]}, e.noWinIn[seat] >= plies
}

func (e *solveEntry[S]) learn(seat board.Seat, b solveBound) {
	switch {
	case !b.won:
		e.noWinIn[seat] = max(e.noWinIn[seat], b.plies)
	case e.winIn[seat] == 0 || b.plies < e.winIn[seat]:
		e.winIn[seat] = b.plies
		e.noWinIn[1-seat] = solveForever
	}
}

// solveMemory counts the bytes that a search may still take.
type solveMemory struct {
	left int
	work *budget.Budget
}

// take reserves bytes, or stops the search if there are too few.
func (m *solveMemory) take(bytes int) bool {
	if bytes > m.left {
		m.work.Stop()
		return false
	}
	m.left -= bytes
	return true
}

// solveGrow makes room for n more items on a stack, and reports whether memory allowed it.
func solveGrow[T any](m *solveMemory, stack *[]T, n int) bool {
	need := len(*stack) + n
	if need <= cap(*stack) {
		return true
	}
	size := int(reflect.TypeFor[T]().Size())
	if !m.take(2 * need * size) {
		return false
	}
	m.left += cap(*stack) * size
	*stack = append(make([]T, 0, 2*need), *stack...)
	return true
}

// solvePage is how many entries the table allocates at a time.
const solvePage = 128

// solveTable is a transposition table with chained buckets. It forgets nothing,
// so what a search finds does not depend on the hash, and its entries never move.
type solveTable[S comparable] struct {
	memory  *solveMemory
	pages   []*[solvePage]solveEntry[S]
	buckets []int32 // the number of each one's first entry, from 1
	shift   int     // takes a hash to its bucket
	size    int32
}

func (t *solveTable[S]) at(number int32) *solveEntry[S] {
	i := uint32(number - 1)
	return &t.pages[i/solvePage][i%solvePage]
}

// entry finds or adds the entry of s. It returns nil if the search must stop.
func (t *solveTable[S]) entry(s S, hash uint64) *solveEntry[S] {
	if int(t.size) == len(t.pages)*solvePage && !t.grow() {
		return nil
	}
	// Fibonacci hashing spreads a Hash that is only the position's own bits.
	short := uint32(hash * 0x9e3779b97f4a7c15 >> 32)
	bucket := &t.buckets[short>>t.shift]
	for number := *bucket; number != 0; {
		e := t.at(number)
		if e.hash == short && e.state == s {
			return e
		}
		number = e.next
	}
	t.size++
	e := t.at(t.size)
	*e = solveEntry[S]{state: s, hash: short, next: *bucket}
	*bucket = t.size
	return e
}

// grow adds a page, and reports whether the search may go on.
func (t *solveTable[S]) grow() bool {
	// Entries and plies are counted in 32 bits.
	const maxEntries = 1 << 28
	if t.size == maxEntries {
		t.memory.work.Stop()
		return false
	}
	pageBytes := solvePage * int(reflect.TypeFor[solveEntry[S]]().Size())
	if !solveGrow(t.memory, &t.pages, 1) || !t.memory.take(pageBytes) {
		return false
	}
	t.pages = append(t.pages, new([solvePage]solveEntry[S]))
	return 2*int(t.size) < len(t.buckets) || t.rehash()
}

// rehash quadruples the buckets, and reports whether the search may go on.
func (t *solveTable[S]) rehash() bool {
	const bucketBytes = 4
	count := 4 * max(len(t.buckets), solvePage)
	if !t.memory.take(count * bucketBytes) {
		return false
	}
	t.memory.left += len(t.buckets) * bucketBytes
	t.buckets = make([]int32, count)
	t.shift = 32 - bits.TrailingZeros(uint(count))
	for number := int32(1); number <= t.size; number++ {
		if number%solvePage == 0 && !t.memory.work.Poll() {
			return false
		}
		e := t.at(number)
		bucket := &t.buckets[e.hash>>t.shift]
		e.next, *bucket = *bucket, number
	}
	return true
}
