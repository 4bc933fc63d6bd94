package quinto

import "math/bits"

// slot is a line of empty squares that one move could fill, and what the board
// demands of the tiles. Scrabble's cross-checks shrink here to residues modulo
// the base.
type slot struct {
	squares uint64 // as in a Move
	crosses uint64 // a byte for each tile: 0, or 1 + the residue that its cross run needs
	points  uint16 // what the old tiles add to the score
	size    uint8
	need    uint8 // the residue that the tiles' sum must have
}

const eachByte = 0x0101010101010101

// weights returns how often each tile scores, for dot: twice if it has a cross run.
func (sl *slot) weights() uint64 {
	crossed := (sl.crosses + 15*eachByte) >> 4 & eachByte
	return bits.ReverseBytes64(eachByte + crossed)
}

// dot returns the sum of each value times its weight. With the weights reversed,
// that is the top byte of the product. No byte carries, as none can pass 2×9×7.
func dot(values, weights uint64) int { return int(values * weights >> 56) }

// reach says which slots are worth finding: for each number of tiles, a bit for
// every residue that their sum could have.
type reach [maxHand + 1]uint16

func reachOf(r settings, h hand) reach {
	sums := reach{0: 1}
	base := uint(r.base())
	for size := 1; h != 0; size, h = size+1, h-oneOf(h.lowest()) {
		residue := uint(r.residue(h.lowest()))
		for n := size; n > 0; n-- {
			turned := uint(sums[n-1]) << (residue & 15)
			sums[n] |= uint16((turned | turned>>(base&15)) & (1<<(base&15) - 1))
		}
	}
	return sums
}

// finder finds the slots of a board.
type finder struct {
	rules   settings
	reach   reach
	longest int // the most tiles that a slot may take
	axes    [2]axis
	tiles   []square
	slots   []slot
}

// axis is the board as seen along ranks, or along files.
type axis struct {
	lines         [maxSide + 2]uint32 // a bit for each tile; line 0 and bit 0 are the border
	before, after [squares]stretch    // the unbroken tiles on each side of a square
}

// find returns the slots within reach. They last until the next call.
func (f *finder) find(r settings, g *grid, sums reach) []slot {
	f.rules, f.reach, f.slots = r, sums, f.slots[:0]
	for f.longest = r.longestMove(); sums[f.longest] == 0; {
		f.longest--
	}
	f.survey(g)
	f.scan(&f.axes[0], &f.axes[1], across, r.width(), r.height())
	f.scan(&f.axes[1], &f.axes[0], upward, r.height(), r.width())
	return f.slots
}

// survey fills in the axes. Taking the tiles in order, each hands its stretch
// on to the next square, so no run is walked twice.
func (f *finder) survey(g *grid) {
	f.axes = [2]axis{}
	ranks, files := &f.axes[0], &f.axes[1]
	f.tiles = g.appendOccupied(f.tiles[:0])
	for i, sq := range f.tiles {
		ranks.lines[sq/stride] |= 1 << (sq % stride)
		files.lines[sq%stride] |= 1 << (sq / stride & 31)
		tile := oneTile + stretch(g.value(sq))
		ranks.before[sq+across] = ranks.before[sq] + tile
		files.before[sq+upward] = files.before[sq] + tile

		sq = f.tiles[len(f.tiles)-1-i]
		tile = oneTile + stretch(g.value(sq))
		ranks.after[sq-across] = ranks.after[sq] + tile
		files.after[sq-upward] = files.after[sq] + tile
	}
}

// line is one rank or file during a scan. Its sets have a bit for each square.
type line struct {
	along, cross *axis
	origin, step square // the square at bit 0, and the way to the next
	open         uint32 // empty, and not ruled out by a cross run
	anchors      uint32 // open, and joined to the board
}

func (f *finder) scan(along, cross *axis, step square, length, count int) {
	r, onBoard := f.rules, uint32(1)<<(length+1)-2
	l := line{along: along, cross: cross, step: step}
	for i := 1; i <= count; i++ {
		l.origin = square(i) * crossing(step)
		tiles := along.lines[i]
		l.open = onBoard &^ tiles
		crossed := (along.lines[i-1] | along.lines[i+1]) & l.open
		for rest := crossed; rest != 0; rest &= rest - 1 {
			sq := l.origin + square(bits.TrailingZeros32(rest))*step
			run := cross.before[sq] + cross.after[sq]
			fits := oneIf(run.length() < r.maxRun()) & int(f.reach[1]>>(r.shortfall(run.sum())&15))
			l.open &^= rest & -rest & uint32(fits-1)
		}
		l.anchors = (crossed | tiles<<1 | tiles>>1) & l.open
		if len(f.tiles) == 0 && i == (count+1)/2 {
			l.anchors = 1 << ((length + 1) / 2)
		}
		for rest := l.anchors; rest != 0; rest &= rest - 1 {
			f.growFrom(&l, bits.TrailingZeros32(rest))
		}
	}
}

// growFrom adds the slots whose first anchor is at that bit. Each slot has one
// first anchor, so none is found twice.
func (f *finder) growFrom(l *line, at int) {
	r, anchor := f.rules, l.origin+square(at)*l.step
	// The squares before the first anchor touch nothing, and so demand nothing.
	lead := bits.LeadingZeros32(^((l.open &^ l.anchors) << (32 - at)))
	run := l.along.before[anchor]
	var sl slot
	for size := 1; size <= f.longest && l.open>>(at&31)&1 != 0; size++ {
		sq := l.origin + square(at)*l.step
		ahead := l.along.after[sq]
		if run += oneTile + ahead; run.length() > r.maxRun() {
			return
		}
		cross := l.cross.before[sq] + l.cross.after[sq]
		sl.squares |= uint64(sq) << (squareBits * (size - 1) & 63)
		sl.crosses |= uint64((1+r.shortfall(cross.sum()))*oneIf(cross != 0)) << (8 * (size - 1) & 63)
		sl.points += uint16(cross.sum())
		need := r.shortfall(run.sum())

		// One tile belongs to its rank if it has a neighbour there or none at
		// all, and otherwise to its file.
		wanted := size > 1 || l.step == across && (run.length() > 1 || cross == 0) || run.length() > 1 && cross == 0
		squares, crosses, first := sl.squares, sl.crosses, anchor
		for n, most := size, min(size+lead, f.longest, size+r.maxRun()-run.length()); n <= most; n++ {
			// Appending and then trimming avoids a branch that cannot be predicted.
			kept := len(f.slots) + oneIf(wanted)&int(f.reach[n&7]>>(need&15))
			f.slots = append(f.slots, slot{squares, crosses, sl.points + uint16(run.sum()), uint8(n), uint8(need)})[:kept]
			first -= l.step
			squares, crosses, wanted = squares<<squareBits|uint64(first), crosses<<8, true
		}
		at += 1 + ahead.length()
	}
}
