package quinto

import (
	"math/bits"
	"slices"
	"sync"
)

// rack holds the arrangements of a hand: every sequence of some of its tiles.
type rack struct {
	layout *layout
	blocks []block
	values []uint64 // of each arrangement, as in a Move: 64 to a block
}

// block indexes up to 64 arrangements of one length. Its sets have a bit for each.
type block struct {
	bySum  [16]uint64          // by the residue of their sum; no two have the same values
	byTile [maxHand][16]uint64 // by position, then by a slot's byte of crosses
}

// fill is the moves that one block gives in one slot.
type fill struct {
	slot  *slot
	block int
	fits  uint64 // a bit for each arrangement
}

// appendFills appends every way to fill the slots.
func (k *rack) appendFills(dst []fill, slots []slot) []fill {
	for i := range slots {
		sl := &slots[i]
		for j, end := k.layout.first[sl.size&7], k.layout.first[sl.size&7+1]; j < end; j++ {
			b, c := &k.blocks[j], sl.crosses
			fits := b.bySum[sl.residue&15] & b.byTile[0][c&15] & b.byTile[1][c>>8&15] & b.byTile[2][c>>16&15] & b.byTile[3][c>>24&15]
			if c>>32 != 0 {
				fits &= b.byTile[4][c>>32&15] & b.byTile[5][c>>40&15] & b.byTile[6][c>>48&15]
			}
			// Appending and then trimming spares a branch that cannot be predicted.
			dst = append(dst, fill{sl, j, fits})[:len(dst)+oneIf(fits != 0)]
		}
	}
	return dst
}

func (k *rack) valuesOf(block int) *[64]uint64 { return (*[64]uint64)(k.values[64*block:]) }

// arrange fills the rack with the arrangements of up to longest tiles.
func (k *rack) arrange(r settings, h hand, longest int) {
	var (
		buffer  [maxHand]int
		values  [8]uint64
		crosses [8]uint8            // the byte of a slot that each tile satisfies
		sums    [1 << maxHand]uint8 // of each subset
		twins   uint                // a bit for each tile that equals the next
	)
	tiles := h.appendValues(buffer[:0])
	for i, value := range tiles {
		values[i], crosses[i] = uint64(value), uint8(1+r.residue(value))
		twins |= uint(oneIf(i > 0 && value == tiles[i-1])) << i >> 1
		for subset := range 1 << i {
			sums[1<<i|subset] = sums[subset] + uint8(value)
		}
	}
	k.layout = layouts[len(tiles)]()
	patterns := k.layout.patterns[:k.layout.first[longest+1]]
	k.blocks = slices.Grow(k.blocks[:0], len(patterns))[:len(patterns)]
	k.values = slices.Grow(k.values[:0], 64*len(patterns))[:64*len(patterns)]
	for i := range patterns {
		p, b := &patterns[i], &k.blocks[i]
		b.indexSums(r, p, &sums, twins)
		b.indexTiles(p, crosses[:len(tiles)])
		p.fillValues(k.valuesOf(i), k.values, &values)
	}
}

func (b *block) indexSums(r settings, p *pattern, sums *[1 << maxHand]uint8, twins uint) {
	// Equal tiles are told apart by always laying the earlier one first.
	distinct := ^uint64(0)
	for ; twins != 0; twins &= twins - 1 {
		distinct &= p.inOrder[bits.TrailingZeros(twins)]
	}
	*(*[maxBase]uint64)(b.bySum[:]) = [maxBase]uint64{}
	for _, group := range p.bySubset {
		b.bySum[r.residue(int(sums[group.subset%(1<<maxHand)]))&15] |= group.members & distinct
	}
}

func (b *block) indexTiles(p *pattern, crosses []uint8) {
	for position := range p.length {
		sets, byTile := &b.byTile[position], p.byTile[position][:len(crosses)]
		*(*[maxBase]uint64)(sets[1:]) = [maxBase]uint64{}
		for tile, cross := range crosses {
			sets[cross&15] |= byTile[tile]
		}
	}
	for position := range b.byTile {
		b.byTile[position][0] = ^uint64(0)
	}
}

// fillValues extends the values of shorter arrangements by one tile each.
func (p *pattern) fillValues(dst *[64]uint64, shorter []uint64, tiles *[8]uint64) {
	if p.length == 1 {
		copy(dst[:], tiles[:])
		return
	}
	place := uint64(1) << (8 * (p.length - 1) & 63)
	for i, a := range p.arrangements {
		dst[i&63] = shorter[a.prefix] | tiles[a.last&7]*place
	}
}

// layout is what the racks of all hands of one size share. It numbers a hand's
// tiles in rising order, and lists their arrangements by length and then as a
// dictionary would.
type layout struct {
	patterns []pattern
	first    [maxHand + 2]int // the first pattern of each length
}

// pattern is what a block is made from.
type pattern struct {
	length       int
	arrangements []arrangement
	byTile       [maxHand][maxHand]uint64 // by position, then by the tile there
	inOrder      [maxHand]uint64          // those that lay the next tile only after this one
	bySubset     []subsetGroup
}

type arrangement struct {
	prefix uint16 // the arrangement without its last tile: 64 × its block + its bit
	last   uint8
	subset uint8 // a bit for each tile
}

type subsetGroup struct {
	subset  uint8
	members uint64
}

// layouts are built on first use: seven tiles have 13,699 arrangements.
var layouts = func() (bySize [maxHand + 1]func() *layout) {
	for size := range bySize {
		bySize[size] = sync.OnceValue(func() *layout { return newLayout(size) })
	}
	return bySize
}()

func newLayout(size int) *layout {
	l := new(layout)
	for length, shorter := 1, [][]int{nil}; length <= maxHand; length++ {
		var sequences [][]int
		for i, prefix := range shorter {
			for tile := range size {
				if slices.Contains(prefix, tile) {
					continue
				}
				if len(sequences)%64 == 0 {
					l.patterns = append(l.patterns, pattern{length: length})
				}
				sequence := append(slices.Clip(prefix), tile)
				sequences = append(sequences, sequence)
				l.patterns[len(l.patterns)-1].add(sequence, 64*l.first[length-1]+i)
			}
		}
		l.first[length+1], shorter = len(l.patterns), sequences
	}
	return l
}

func (p *pattern) add(sequence []int, prefix int) {
	bit, subset := uint64(1)<<len(p.arrangements), uint8(0)
	for position, tile := range sequence {
		p.byTile[position][tile] |= bit
		subset |= 1 << tile
	}
	for tile := range p.inOrder {
		if next := slices.Index(sequence, tile+1); next < 0 || slices.Contains(sequence[:next], tile) {
			p.inOrder[tile] |= bit
		}
	}
	i := slices.IndexFunc(p.bySubset, func(group subsetGroup) bool { return group.subset == subset })
	if i < 0 {
		i, p.bySubset = len(p.bySubset), append(p.bySubset, subsetGroup{subset: subset})
	}
	p.bySubset[i].members |= bit
	p.arrangements = append(p.arrangements, arrangement{uint16(prefix), uint8(sequence[len(sequence)-1]), subset})
}
