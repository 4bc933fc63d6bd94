package kernel

import "math/bits"

// The sizes of the first layer.
const (
	Units      = 256
	BlockUnits = 64
)

// Block is a part of a feature's row of weights.
type Block [2]chunk

// PackBlock sets a block to BlockUnits weights.
func (p Path) PackBlock(b *Block, weights []int16) { pack(p, b[:], weights, 16) }

// Accumulator is the first layer: the sum of a row for each feature that is on.
// Its zero value is the sum of none.
type Accumulator [Units / BlockUnits]Block

// Blocks numbers the blocks that make up a feature's row.
type Blocks [Units / BlockUnits]uint16

// MaxWords is the longest set of features.
const MaxWords = 48

// Update sets to the accumulator of the features now, given from, which is that
// of the features before. Both are sets of bits, in a multiple of four words.
// rows has an entry for each bit, whose blocks must be among the weights.
func (p Path) Update(to, from *Accumulator, weights []Block, rows []Blocks, now, before []uint64) {
	if p == AVX2 {
		updateAVX2(to, from, &weights[0], &rows[0], &now[0], &before[0], len(now))
		return
	}
	var on, off [64]Blocks
	ons, offs := 0, 0
	for i, word := range now {
		changed := word ^ before[i]
		if changed == 0 {
			continue
		}
		if max(ons, offs)+bits.OnesCount64(changed) > len(on) {
			addRows(to, from, weights, on[:ons], off[:offs])
			from, ons, offs = to, 0, 0
		}
		for set := changed & word; set != 0; set &= set - 1 {
			on[ons] = rows[64*i+bits.TrailingZeros64(set)]
			ons++
		}
		for set := changed &^ word; set != 0; set &= set - 1 {
			off[offs] = rows[64*i+bits.TrailingZeros64(set)]
			offs++
		}
	}
	addRows(to, from, weights, on[:ons], off[:offs])
}

func addRows(to, from *Accumulator, weights []Block, on, off []Blocks) {
	for i := range uint(2 * len(to)) {
		block, half := i/2, i%2
		c := &from[block][half]
		a0, a1, a2, a3, a4, a5, a6, a7 := c[0], c[1], c[2], c[3], c[4], c[5], c[6], c[7]
		for j := range on {
			r := &weights[on[j][block]][half]
			a0, a1, a2, a3, a4, a5, a6, a7 = a0+r[0], a1+r[1], a2+r[2], a3+r[3], a4+r[4], a5+r[5], a6+r[6], a7+r[7]
		}
		for j := range off {
			r := &weights[off[j][block]][half]
			a0, a1, a2, a3, a4, a5, a6, a7 = a0-r[0], a1-r[1], a2-r[2], a3-r[3], a4-r[4], a5-r[5], a6-r[6], a7-r[7]
		}
		c = &to[block][half]
		c[0], c[1], c[2], c[3], c[4], c[5], c[6], c[7] = a0, a1, a2, a3, a4, a5, a6, a7
	}
}

// Active lists the positive units of an accumulator, which are a minority.
type Active struct {
	count  int
	first  uint8            // the unit that the next layers take as their input 0
	units  [Units + 8]uint8 // AVX2 writes eight at a time
	values [Units]uint16    // on the plain path
}

// bitPlaces holds, for each byte, the places of its set bits, one to a byte.
var bitPlaces [256]uint64

func init() {
	for set := 1; set < len(bitPlaces); set++ {
		bitPlaces[set] = bitPlaces[set&(set-1)]<<8 | uint64(bits.TrailingZeros(uint(set)))
	}
}

// Activate lists the positive units. The next layers take the unit first as
// their input 0, and go round from there.
func (p Path) Activate(a *Active, sums *Accumulator, first uint8) {
	a.first = first
	if p == AVX2 {
		a.count = activateAVX2(&a.units[0], sums, &bitPlaces)
		return
	}
	count := 0
	for b := range sums {
		// A lane's top bit is set unless it is negative. Gather those of 16 words in one.
		var words [16]uint64
		signs := uint64(0)
		for i := range words {
			words[i] = sums[b][i/8][i%8] + halves16
			signs = signs>>1 | words[i]&halves16
		}
		for ; signs != 0; signs &= signs - 1 {
			bit := uint(bits.TrailingZeros64(signs))
			word, lane := bit%16, bit/16%4
			a.units[count%Units] = uint8(uint(b)*BlockUnits + 4*word + lane)
			a.values[count%Units] = uint16(words[word]>>(16*lane)) &^ 0x8000
			count++
		}
	}
	a.count = count
}
