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
	finder finder
	rack   rack
	fills  []fill
	work   int // a measure of its time, which the bots reset and read
}

var generators = sync.Pool{New: func() any { return new(generator) }}

// generate returns the mover's placements. They last until the next call.
func (g *generator) generate(s *State) []fill {
	r, h := s.settings(), s.hands[s.active]
	slots := g.finder.find(r, &s.grid, reachOf(r, h))
	g.rack.arrange(r, h, bits.Len(g.finder.found>>1))
	g.fills = g.rack.appendFills(g.fills[:0], slots)
	g.work += 16 + len(slots) + 4*len(g.rack.blocks) + len(g.fills)
	return g.fills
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
	for _, f := range g.generate(&s) {
		squares, values := f.slot.squares, g.rack.valuesOf(f.block)
		for fits := f.fits; fits != 0; fits &= fits - 1 {
			dst = append(dst, Move{squares, values[bits.TrailingZeros64(fits)&63]})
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
	for _, f := range g.generate(s) {
		squares, points, weights, values := f.slot.squares, int(f.slot.points), f.slot.weights(), g.rack.valuesOf(f.block)
		for fits := f.fits; fits != 0; fits &= fits - 1 {
			v := values[bits.TrailingZeros64(fits)&63]
			dst = append(dst, Scored{Move{squares, v}, points + dot(v, weights)})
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
	best := g.best(&s)
	generators.Put(g)
	return best.Move, best.Points
}

func (g *generator) best(s *State) Scored { return g.bestOf(g.generate(s)) }

func (g *generator) bestOf(fills []fill) Scored {
	best, most := Pass(), -1
	for _, f := range fills {
		weights, values := f.slot.weights(), g.rack.valuesOf(f.block)
		for fits := f.fits; fits != 0; fits &= fits - 1 {
			v := values[bits.TrailingZeros64(fits)&63]
			if points := int(f.slot.points) + dot(v, weights); points > most {
				best, most = Move{f.slot.squares, v}, points
			}
		}
	}
	return Scored{best, max(most, 0)}
}
