package quinto

import (
	"math/bits"
	"slices"
	"sync"
)

// Placements are found in two halves that know nothing of each other. The board
// gives slots: lines of empty squares, with what their tiles must add up to
// (slots.go). The hand gives a rack: every arrangement of its tiles, indexed by
// bitsets (rack.go). The moves in a slot are then an intersection of bitsets.

// generator is the scratch space for both halves.
type generator struct {
	finder
	rack rack
}

var generators = sync.Pool{New: func() any { return new(generator) }}

// prepare returns the slots that a hand might fill, and readies the rack for them.
func (g *generator) prepare(r settings, tiles *grid, h hand) []slot {
	slots := g.find(r, tiles, reachOf(r, h))
	longest := uint8(0)
	for i := range slots {
		longest = max(longest, slots[i].size)
	}
	g.rack.arrange(r, h, int(longest))
	return slots
}

// Moves returns the legal moves in a new slice.
func (s State) Moves() []Move { return s.AppendMoves(nil) }

// AppendMoves appends the legal moves to dst, each once: draws by rising value,
// or else the placements along ranks, those along files, and pass last. A view
// lists nothing for a hand that it hides. It does not allocate if dst has room.
func (s State) AppendMoves(dst []Move) []Move {
	if !s.decides() {
		return s.appendDraws(dst)
	}
	g := generators.Get().(*generator)
	slots := g.prepare(s.settings(), &s.grid, s.hands[s.active])
	for i := range slots {
		sl := &slots[i]
		blocks := g.rack.blocksOf(sl.size)
		for j := range blocks {
			b := &blocks[j]
			for fits := b.fitting(sl); fits != 0; fits &= fits - 1 {
				dst = append(dst, Move{sl.squares, b.values[bits.TrailingZeros64(fits)&63]})
			}
		}
	}
	generators.Put(g)
	return append(dst, Pass())
}

func (s *State) appendDraws(dst []Move) []Move {
	if s.phase != drawing || s.hides(int(s.active)) {
		return dst
	}
	for value, count := range s.unseen {
		if count > 0 {
			dst = append(dst, Draw(value))
		}
	}
	return dst
}

// Scored is a move with its points.
type Scored struct {
	Move   Move
	Points int
}

// AppendScored appends the moves of [State.AppendMoves], in the same order, with
// their points. It does not allocate if dst has room.
func (s State) AppendScored(dst []Scored) []Scored {
	if !s.decides() {
		var buffer [tileValues]Move
		draws := s.appendDraws(buffer[:0])
		dst = slices.Grow(dst, len(draws))
		for _, m := range draws {
			dst = append(dst, Scored{Move: m})
		}
		return dst
	}
	g := generators.Get().(*generator)
	dst = g.appendPlacements(dst, &s)
	generators.Put(g)
	return append(dst, Scored{Move: Pass()})
}

func (g *generator) appendPlacements(dst []Scored, s *State) []Scored {
	slots := g.prepare(s.settings(), &s.grid, s.hands[s.active])
	for i := range slots {
		sl := &slots[i]
		blocks, weights := g.rack.blocksOf(sl.size), sl.weights()
		for j := range blocks {
			b := &blocks[j]
			for fits := b.fitting(sl); fits != 0; fits &= fits - 1 {
				values := b.values[bits.TrailingZeros64(fits)&63]
				dst = append(dst, Scored{Move{sl.squares, values}, int(sl.points) + dot(values, weights)})
			}
		}
	}
	return dst
}

// Best returns the highest-scoring move and its points: the first listed, among
// equals. It is pass only when nothing can be placed, and the zero Move unless a
// seat is to move whose hand s shows.
func (s State) Best() (Move, int) {
	if !s.decides() {
		return Move{}, 0
	}
	g := generators.Get().(*generator)
	best := Scored{Pass(), -1}
	slots := g.prepare(s.settings(), &s.grid, s.hands[s.active])
	for i := range slots {
		sl := &slots[i]
		blocks, weights := g.rack.blocksOf(sl.size), sl.weights()
		for j := range blocks {
			b := &blocks[j]
			for fits := b.fitting(sl); fits != 0; fits &= fits - 1 {
				values := b.values[bits.TrailingZeros64(fits)&63]
				if points := int(sl.points) + dot(values, weights); points > best.Points {
					best = Scored{Move{sl.squares, values}, points}
				}
			}
		}
	}
	generators.Put(g)
	return best.Move, max(best.Points, 0)
}
