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
}

// block is up to 64 arrangements of one length. Its sets have a bit for each.
type block struct {
	bySum  [maxBase]uint64              // by the residue of their sum; no two have the same values
	byTile [maxHand][maxBase + 1]uint64 // by position, then by a slot's byte of crosses
	values [64]uint64                   // as in a Move
}

// fitting returns the arrangements that make a legal move in a slot of their length.
func (b *block) fitting(sl *slot) uint64 {
	c := sl.crosses
	fits := b.bySum[sl.need] & b.byTile[0][byte(c)] & b.byTile[1][byte(c>>8)] & b.byTile[2][byte(c>>16)] &
		b.byTile[3][byte(c>>24)] & b.byTile[4][byte(c>>32)]
	if c>>40 != 0 {
		fits &= b.byTile[5][byte(c>>40)] & b.byTile[6][byte(c>>48)]
	}
	return fits
}

func (k *rack) blocksOf(length uint8) []block {
	return k.blocks[k.layout.first[length]:k.layout.first[length+1]]
}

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
	for i := range patterns {
		p, b := &patterns[i], &k.blocks[i]
		b.indexSums(r, p, &sums, twins)
		b.indexTiles(p, crosses[:len(tiles)])
		k.fillValues(b, p, &values)
	}
}

func (b *block) indexSums(r settings, p *pattern, sums *[1 << maxHand]uint8, twins uint) {
	// Equal tiles are told apart by always laying the earlier one first.
	distinct := ^uint64(0)
	for ; twins != 0; twins &= twins - 1 {
		distinct &= p.inOrder[bits.TrailingZeros(twins)]
	}
	b.bySum = [maxBase]uint64{}
	for _, group := range p.bySubset {
		b.bySum[r.residue(int(sums[group.subset]))] |= group.members & distinct
	}
}

func (b *block) indexTiles(p *pattern, crosses []uint8) {
	for position := range p.length {
		sets := &b.byTile[position]
		*sets = [maxBase + 1]uint64{}
		for tile, cross := range crosses {
			sets[cross] |= p.byTile[position][tile]
		}
	}
	for position := range b.byTile {
		b.byTile[position][0] = ^uint64(0)
	}
}

func (k *rack) fillValues(b *block, p *pattern, values *[8]uint64) {
	if p.length == 1 {
		copy(b.values[:], values[:])
		return
	}
	var shifted [8]uint64
	for tile, value := range values {
		shifted[tile] = value << (8 * (p.length - 1) & 63)
	}
	for i, a := range p.arrangements {
		b.values[i&63] = k.blocks[a.prefix/64].values[a.prefix%64] | shifted[a.last&7]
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
