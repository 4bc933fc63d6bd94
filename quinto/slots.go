package quinto

import (
	"math/bits"
)

// slot is a line of empty squares that one move could fill, and what the board
// demands of the tiles. Scrabble's cross-checks shrink here to residues modulo
// the base.
type slot struct {
	squares uint64 // as in a Move
	crosses uint64 // a byte for each tile: 0, or 1 + the residue that its cross run needs
	points  uint16 // what the old tiles add to the score
	demand
}

// demand is how many tiles a slot takes, and the residue that their sum must have.
type demand struct{ size, residue uint8 }

const eachByte = 0x0101010101010101

// weights returns how often each tile scores, for dot: twice if it has a cross run.
func (sl *slot) weights() uint64 {
	crossed := (sl.crosses + 15*eachByte) >> 4 & eachByte
	return bits.ReverseBytes64(eachByte + crossed)
}

// dot returns the sum of each value times its weight. With the weights reversed,
// that is the top byte of the product. No byte carries, as none can pass 2×9×7.
func dot(values, weights uint64) int { return int(values * weights >> 56) }

// reach says which slots are worth finding: for each residue, a bit for every
// number of tiles whose sum could have it.
type reach [maxBase]uint8

func reachOf(r settings, h hand) reach {
	sizes, base := reach{0: 1}, r.base()
	for ; h != 0; h -= oneOf(h.lowest()) {
		without := sizes
		for residue, set := range without[:base] {
			sizes[r.residue(residue+h.lowest())] |= set << 1
		}
	}
	return sizes
}

// finder finds the slots of a board.
type finder struct {
	around [squareMask + 1]surroundings // so long that a masked index needs no check
	lines  [2][32]uint32                // by axis, a bit for each tile; line 0 and bit 0 are the border
	needs  [maxRunSum + 1]need          // by the sum of a run's old tiles
	maxRun int
	line   line
	slots  []slot
	found  uint // a bit for each size among the slots
}

// The axes are 0 along ranks and 1 along files.
var steps = [2]square{across, upward}

// surroundings are the unbroken tiles on each side of an empty square, by axis.
type surroundings struct{ before, after [2]stretch }

// need is what makes some old tiles up to a multiple of the base.
type need struct {
	residue uint8
	sizes   uint8 // a bit for each number of new tiles that could have it
}

// line is the rank or file being scanned. Its sets have a bit for each square.
type line struct {
	axis         uint
	origin, step square // the square at bit 0, and the way to the next
	open         uint32 // empty, and not ruled out by a cross run
	anchors      uint32 // open, and joined to the board
	singles      uint32 // where a move of one tile belongs to this line
}

// find returns the slots within reach. They last until the next call.
func (f *finder) find(r settings, g *grid, sizes reach) []slot {
	f.maxRun, f.slots, f.found = r.maxRun(), f.slots[:0], 0
	for sum := range r.base() {
		f.needs[sum] = need{uint8(r.shortfall(sum)), sizes[r.shortfall(sum)]}
	}
	for filled := r.base(); filled < len(f.needs); filled *= 2 {
		copy(f.needs[filled:], f.needs[:filled])
	}
	f.survey(g)
	if centre := r.centre(); g.occupied(centre) {
		f.scan(0, r.width(), r.height())
		f.scan(1, r.height(), r.width())
	} else {
		col, row := centre%stride, centre/stride
		f.line = line{0, centre - col, across, 2<<r.width() - 2, 1 << col, 1 << col}
		f.growFromAnchors()
		f.line = line{1, col, upward, 2<<r.height() - 2, 1 << row, 0}
		f.growFromAnchors()
	}
	return f.slots
}

// survey fills in the lines and the surroundings. Taking the tiles in order,
// each hands its runs so far to the squares at both ends, so none is walked twice.
func (f *finder) survey(g *grid) {
	clear(f.around[:squares])
	f.lines = [2][32]uint32{}
	for first := square(0); first < squares; first += 16 {
		for codes, tiles := g.sixteen(first); tiles != 0; tiles &= tiles - 1 {
			bit := uint(bits.TrailingZeros64(tiles))
			sq, tile := (first+square(bit/4))&squareMask, oneTile-firstTile+stretch(codes>>bit&15)
			row := uint32(sq) / stride
			col := uint32(sq) - row*stride
			f.lines[0][row&31] |= 1 << (col & 31)
			f.lines[1][col&31] |= 1 << (row & 31)

			rank, file := f.around[sq].before[0]+tile, f.around[sq].before[1]+tile
			f.around[(sq+across)&squareMask].before[0] = rank
			f.around[(sq+upward)&squareMask].before[1] = file
			f.around[(sq-across*square(rank.length()))&squareMask].after[0] = rank
			f.around[(sq-upward*square(file.length()))&squareMask].after[1] = file
		}
	}
}

// crossRun returns the tiles at right angles to the line through an empty square.
func (f *finder) crossRun(sq square) stretch {
	a, axis := &f.around[sq&squareMask], ^f.line.axis&1
	return a.before[axis] + a.after[axis]
}

// scan takes the number of squares in a line, and of lines.
func (f *finder) scan(axis uint, length, count int) {
	l, lines, onBoard := &f.line, &f.lines[axis], uint32(2)<<length-2
	l.axis, l.step = axis, steps[axis]
	for i := 1; i <= count; i++ {
		open := onBoard &^ lines[i]
		touching, crossed := (lines[i]<<1|lines[i]>>1)&open, (lines[i-1]|lines[i+1])&open
		if touching|crossed == 0 {
			continue
		}
		l.origin = square(i) * crossing(l.step)
		for rest := crossed; rest != 0; rest &= rest - 1 {
			run := f.crossRun(l.origin + square(bits.TrailingZeros32(rest))*l.step)
			fits := oneIf(run.length() < f.maxRun) & int(f.needs[run.sum()&maxRunSum].sizes>>1)
			open &^= rest & -rest & uint32(fits-1)
		}
		// One tile belongs to its rank if it has a neighbour there, and otherwise to its file.
		l.open, l.anchors, l.singles = open, (touching|crossed)&open, touching&^(crossed*uint32(axis))
		f.growFromAnchors()
	}
}

// growFromAnchors adds the line's slots. Each is found once, from its first
// anchor: as a stem that grows from there, behind some squares that touch nothing.
func (f *finder) growFromAnchors() {
	l, axis := &f.line, f.line.axis&1
	for anchors := l.anchors; anchors != 0; anchors &= anchors - 1 {
		var (
			at     = uint(bits.TrailingZeros32(anchors))
			sq     = l.origin + square(at)*l.step
			run    = f.around[sq&squareMask].before[axis]
			lead   = int(at) - bits.Len32(^(l.open&^l.anchors)&(1<<(at&31)-1)|1)
			wanted = uint8(0xfc | l.singles>>(at&31)<<1) // the sizes, without 1 if it belongs elsewhere
			stem   slot
		)
		for open := l.open >> (at & 31); open&1 != 0; {
			ahead := f.around[sq&squareMask].after[axis]
			if run += oneTile + ahead; run.length() > f.maxRun {
				break
			}
			if cross := f.crossRun(sq); cross != 0 {
				stem.crosses |= uint64(1+f.needs[cross.sum()&maxRunSum].residue) << (8 * stem.size & 63)
				stem.points += uint16(cross.sum())
			}
			stem.squares |= uint64(sq) << (squareBits * stem.size & 63)
			stem.size++

			need := f.needs[run.sum()&maxRunSum]
			if leads := uint(need.sizes&wanted) >> (stem.size & 7) & (2<<(min(lead, f.maxRun-run.length())&7) - 1); leads != 0 {
				f.addSlots(slot{stem.squares, stem.crosses, stem.points + uint16(run.sum()), demand{stem.size, need.residue}}, leads)
			}
			skip := 1 + ahead.length()
			open, sq = open>>(skip&31), sq+l.step*square(skip)
		}
	}
}

// In a Move's squares, these put 1, 1, 1... and 0, 1, 2...
const (
	eachSquare = 0o001_001_001_001_001_001_001
	rising     = 0o006_005_004_003_002_001_000
)

// addSlots takes a bit for each number of squares to put before a stem.
func (f *finder) addSlots(stem slot, leads uint) {
	f.found |= leads << (stem.size & 7)
	for step := uint64(f.line.step); leads != 0; leads &= leads - 1 {
		lead := uint64(bits.TrailingZeros(leads))
		shift, first := squareBits*lead&63, stem.squares&squareMask-lead*step
		f.slots = append(f.slots, slot{
			squares: stem.squares<<shift | (first*eachSquare+step*rising)&(1<<shift-1),
			crosses: stem.crosses << (8 * lead & 63),
			points:  stem.points,
			demand:  demand{stem.size + uint8(lead), stem.residue},
		})
	}
}
