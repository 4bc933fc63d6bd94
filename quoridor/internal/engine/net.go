package engine

import "math/bits"

// The net has three layers. The first is the sum of a row for each feature
// that is on, once as each seat sees the board; a move changes few features, so
// it is updated rather than summed again. Its positive units, the mover's first,
// feed both the policy and a small second layer, which gives the score.
const (
	// Wide is the number of first-layer units for each seat.
	Wide = 64
	// Deep is the number of second-layer units.
	Deep = 16
)

// Go has no vector types, so numbers share a word: four 16-bit lanes or two
// 32-bit ones. A word is the sum of lane×2^position, so adding words and
// multiplying one by a number act on every lane, negative ones too. Adding half
// a lane's range to each lane undoes the borrows, and then they can be read.
const (
	halves16 = 0x8000_8000_8000_8000
	halves32 = 0x8000_0000_8000_0000

	chunkWords = 8 // as many as stay in registers
	sumChunks  = 2 * Wide / 4 / chunkWords
)

type chunk [chunkWords]uint64

// sums is the first layer, with halves16 added: seat 0's view and then seat 1's.
type sums [sumChunks]chunk

// Net is [Weights] packed for play. It is read-only.
type Net struct {
	rows   [Features]sums
	bias   sums
	deep   [2 * Wide]chunk
	policy [2 * Wide][Outputs / 4 / chunkWords]chunk

	policyBias [Outputs / 4 / chunkWords]chunk
	deepBias   [Situations]chunk
	out        [Deep]int32
	base       [Situations][Leads]int16
}

// update sets to = from + the rows of on - the rows of off.
func (net *Net) update(to, from *sums, on, off []Feature) {
	for i := range to {
		c := &from[i]
		a0, a1, a2, a3, a4, a5, a6, a7 := c[0], c[1], c[2], c[3], c[4], c[5], c[6], c[7]
		for _, f := range on {
			r := &net.rows[f][i]
			a0, a1, a2, a3, a4, a5, a6, a7 = a0+r[0], a1+r[1], a2+r[2], a3+r[3], a4+r[4], a5+r[5], a6+r[6], a7+r[7]
		}
		for _, f := range off {
			r := &net.rows[f][i]
			a0, a1, a2, a3, a4, a5, a6, a7 = a0-r[0], a1-r[1], a2-r[2], a3-r[3], a4-r[4], a5-r[5], a6-r[6], a7-r[7]
		}
		c = &to[i]
		c[0], c[1], c[2], c[3], c[4], c[5], c[6], c[7] = a0, a1, a2, a3, a4, a5, a6, a7
	}
}

// activity lists the positive units of the first layer, which are a minority.
type activity struct {
	units [2 * Wide]unit
	count int
}

type unit struct {
	index uint8 // the mover's come first
	value uint16
}

func (a *activity) read(s *sums, turn uint8) {
	const wordsEachSeat = Wide / 4
	count := 0
	for seat := range 2 {
		// A lane's top bit is set unless it is negative. Gather those of 16 words in one.
		first, signs := seat*wordsEachSeat, uint64(0)
		for i := range wordsEachSeat {
			signs |= s[(first+i)/chunkWords][i%chunkWords] & halves16 >> (15 - i)
		}
		for offset := uint8(seat^int(turn&1)) * Wide; signs != 0; signs &= signs - 1 {
			bit := uint(bits.TrailingZeros64(signs))
			word, lane := uint(first)+bit%16, bit/16%4
			value := uint16(s[word/chunkWords%sumChunks][word%chunkWords]>>(16*lane)) &^ 0x8000
			a.units[count%len(a.units)] = unit{offset + uint8(4*(bit%16)+lane), value}
			count++
		}
	}
	a.count = count
}

// evaluate returns the mover's score.
func (net *Net) evaluate(a *activity, situation, lead int) int {
	c := &net.deepBias[situation]
	a0, a1, a2, a3, a4, a5, a6, a7 := c[0], c[1], c[2], c[3], c[4], c[5], c[6], c[7]
	for _, u := range a.units[:a.count] {
		r, x := &net.deep[u.index%(2*Wide)], uint64(u.value)
		a0, a1, a2, a3, a4, a5, a6, a7 = a0+x*r[0], a1+x*r[1], a2+x*r[2], a3+x*r[3], a4+x*r[4], a5+x*r[5], a6+x*r[6], a7+x*r[7]
	}
	total := int64(0)
	for i, word := range (chunk{a0, a1, a2, a3, a4, a5, a6, a7}) {
		word ^= halves32
		total += int64(max(int32(word), 0))*int64(net.out[2*i]) + int64(max(int32(word>>32), 0))*int64(net.out[2*i+1])
	}
	return clampEstimate(int(total/(weightScale*weightScale*weightScale/Unit)) + int(net.base[situation][lead])*Unit/weightScale)
}

// The policy's lanes are narrow, so its inputs and weights are coarse.
const (
	policyInputScale  = 16
	policyWeightScale = 64
)

// advise fills in the policy. A mover with no walls needs only the last chunk.
func (net *Net) advise(p *policy, a *activity, withWalls bool) {
	first := 0
	if !withWalls {
		first = stepOutputs / 4 / chunkWords
	}
	for i := first; i < len(net.policyBias); i++ {
		c := &net.policyBias[i]
		a0, a1, a2, a3, a4, a5, a6, a7 := c[0], c[1], c[2], c[3], c[4], c[5], c[6], c[7]
		for _, u := range a.units[:a.count] {
			const step = weightScale / policyInputScale
			r, x := &net.policy[u.index%(2*Wide)][i], uint64(u.value+step/2)/step
			a0, a1, a2, a3, a4, a5, a6, a7 = a0+x*r[0], a1+x*r[1], a2+x*r[2], a3+x*r[3], a4+x*r[4], a5+x*r[5], a6+x*r[6], a7+x*r[7]
		}
		for j, word := range (chunk{a0, a1, a2, a3, a4, a5, a6, a7}) {
			const toUnits = 2 // log2 of policyInputScale × policyWeightScale / Unit
			word ^= halves16
			out := (*[4]int16)(p[4*(i*chunkWords+j):])
			out[0], out[1], out[2], out[3] = int16(word)>>toUnits, int16(word>>16)>>toUnits, int16(word>>32)>>toUnits, int16(word>>48)>>toUnits
		}
	}
}
