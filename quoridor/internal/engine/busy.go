package engine

import (
	"sync/atomic"

	"github.com/go-parlor/parlor/internal/deepen"
	"github.com/go-parlor/parlor/internal/hashing"
	"github.com/go-parlor/parlor/quoridor/internal/nnue"
	"github.com/go-parlor/parlor/quoridor/internal/position"
)

// busy is the moves that some thread is searching now. Another thread puts such
// a move off until it has tried the rest, and by then the table often has the
// answer (ABDADA). A mark that is lost to a collision only costs time.
type busy [4096]atomic.Uint64

// minBusyDepth is the least at which a move is work enough to be worth a mark.
const minBusyDepth = 3 * onePly

// claim marks a move of a position, unless it is marked already.
func (b *busy) claim(node uint64, m Move) (mark *atomic.Uint64, ok bool) {
	key := hashing.Add(node, uint64(m))
	mark = &b[key%uint64(len(b))]
	return mark, mark.Swap(key) != key
}

// tryShared is the loop of searchMoves for several threads.
func (s *Searcher) tryShared(f *frame, moves []nnue.Candidate, first Move, try func(nnue.Candidate) (cut bool)) {
	nnue.Sort(moves)
	deferred := moves[:0]
	for i, c := range moves {
		if c.Move == first {
			continue
		}
		mark, ok := s.busy.claim(f.key, c.Move)
		// All threads search the first move, which sets the window for the others.
		if !ok && (i > 0 || first != position.NoMove) {
			deferred = append(deferred, c)
			continue
		}
		cut := try(c)
		mark.Store(0)
		if cut {
			return
		}
	}
	for _, c := range deferred {
		if try(c) {
			return
		}
	}
}

// tryRootShared is the loop of searchRoot for several threads. Trying a
// candidate may move it to the front, which leaves later ones in their places.
func (s *Searcher) tryRootShared(candidates []deepen.Candidate[Move], try func(i int) (cut bool)) {
	var deferred [256]bool // by Move
	for i := range candidates {
		mark, ok := s.busy.claim(s.frames[0].key, candidates[i].Move)
		if !ok && i > 0 {
			deferred[candidates[i].Move] = true
			continue
		}
		cut := try(i)
		mark.Store(0)
		if cut {
			return
		}
	}
	for i := range candidates {
		if deferred[candidates[i].Move] && try(i) {
			return
		}
	}
}
