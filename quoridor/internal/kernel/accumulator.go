package kernel

import (
	"math/bits"
	"slices"
)

// The sizes of the first layer.
const (
	Units      = 512
	BlockUnits = 64
)

// RowStep is the finest difference between two weights of the first layer, each of which is a byte.
const RowStep = 12

// block is BlockUnits lanes of 16 bits.
type block [2]chunk

// Accumulator is the first layer: the sum of a row for each feature that is on.
// Its zero value is the sum of none.
type Accumulator [Units / BlockUnits]block

// Rows is the weights of the first layer, in blocks of BlockUnits.
type Rows struct {
	wide []block // for the plain path
	// AVX2 adds faster than the cache can feed it, so it keeps two weights to a lane:
	// one of the first 16 in a vector's 32, plus 256 times one of the last 16.
	narrow []int16
}

// PackRows returns rows of whole blocks. The weights are counted in RowSteps, and none is -128.
func (p Path) PackRows(weights []int8) (r Rows) {
	if p == AVX2 {
		r.narrow = make([]int16, 0, len(weights)/2)
		for vector := range slices.Chunk(weights, 32) {
			for lane := range 16 {
				r.narrow = append(r.narrow, int16(vector[lane])+256*int16(vector[16+lane]))
			}
		}
		return r
	}
	r.wide = make([]block, len(weights)/BlockUnits)
	for b := range r.wide {
		var values [BlockUnits]int16
		for i := range values {
			values[i] = RowStep * int16(weights[b*BlockUnits+i])
		}
		pack(p, r.wide[b][:], values[:], 16)
	}
	return r
}

// Blocks numbers the blocks that make up a feature's row. They come in pairs: an even one, and then the next.
type Blocks [Units / BlockUnits]uint16

// MaxWords is the longest set of features.
const MaxWords = 72

// Update sets to the accumulator of the features now, given from, which is that
// of the features before. Both are sets of bits, in a multiple of four words.
// rows has an entry for each bit, whose blocks must be among the weights.
func (p Path) Update(to, from *Accumulator, weights *Rows, rows []Blocks, now, before []uint64) {
	if p == AVX2 {
		updateAVX2(to, from, &weights.narrow[0], &rows[0], &now[0], &before[0], len(now), &bitPlaces)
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
			addRows(to, from, weights.wide, on[:ons], off[:offs])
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
	addRows(to, from, weights.wide, on[:ons], off[:offs])
}

func addRows(to, from *Accumulator, weights []block, on, off []Blocks) {
	for i := range uint(2 * len(to)) {
		b, half := i/2, i%2
		c := &from[b][half]
		a0, a1, a2, a3, a4, a5, a6, a7 := c[0], c[1], c[2], c[3], c[4], c[5], c[6], c[7]
		for j := range on {
			r := &weights[on[j][b]][half]
			a0, a1, a2, a3, a4, a5, a6, a7 = a0+r[0], a1+r[1], a2+r[2], a3+r[3], a4+r[4], a5+r[5], a6+r[6], a7+r[7]
		}
		for j := range off {
			r := &weights[off[j][b]][half]
			a0, a1, a2, a3, a4, a5, a6, a7 = a0-r[0], a1-r[1], a2-r[2], a3-r[3], a4-r[4], a5-r[5], a6-r[6], a7-r[7]
		}
		c = &to[b][half]
		c[0], c[1], c[2], c[3], c[4], c[5], c[6], c[7] = a0, a1, a2, a3, a4, a5, a6, a7
	}
}

// Active lists the positive units of an accumulator, which are a minority.
type Active struct {
	count  int
	first  uint16            // the unit that the next layers take as their input 0
	units  [Units + 8]uint16 // AVX2 writes eight at a time
	values [Units]uint16     // on the plain path
}

// input returns which input of the next layers the ith positive unit is.
func (a *Active) input(i int) uint16 { return (a.units[i] - a.first) % Units }

// bitPlaces holds, for each byte, the places of its set bits, one to a byte.
var bitPlaces [256]uint64

func init() {
	for set := 1; set < len(bitPlaces); set++ {
		bitPlaces[set] = bitPlaces[set&(set-1)]<<8 | uint64(bits.TrailingZeros(uint(set)))
	}
}

// Activate lists the positive units. The next layers take the unit first as
// their input 0, and go round from there.
func (p Path) Activate(a *Active, sums *Accumulator, first uint16) {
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
			a.units[count%Units] = uint16(uint(b)*BlockUnits + 4*word + lane)
			a.values[count%Units] = uint16(words[word]>>(16*lane)) &^ 0x8000
			count++
		}
	}
	a.count = count
}
