package quinto

import (
	"math/bits"
	"math/rand/v2"

	"github.com/go-parlor/parlor/internal/random"
)

// hand is up to seven tiles, in no order: three bits count each value.
type hand uint32

func oneOf(value int) hand { return 1 << (3 * value & 31) }

func (h hand) count(value int) int { return int(h >> (3 * value & 31) & 7) }

// lowest returns the least value in a hand that is not empty.
func (h hand) lowest() int { return bits.TrailingZeros32(uint32(h)) / 3 }

func (h hand) size() int {
	const ones = 0o1111111111
	return bits.OnesCount32(uint32(h&ones)) + 2*bits.OnesCount32(uint32(h>>1&ones)) + 4*bits.OnesCount32(uint32(h>>2&ones))
}

// appendValues appends the tiles in rising order.
func (h hand) appendValues(dst []int) []int {
	for ; h != 0; h -= oneOf(h.lowest()) {
		dst = append(dst, h.lowest())
	}
	return dst
}

func (h hand) sum() (total int) {
	for ; h != 0; h -= oneOf(h.lowest()) {
		total += h.lowest()
	}
	return total
}

// pool is any number of tiles: a count for each value.
type pool [tileValues]uint8

func (p *pool) size() (total int) {
	for _, count := range p {
		total += int(count)
	}
	return total
}

func (p *pool) add(h hand) {
	for value := range p {
		p[value] += uint8(h.count(value))
	}
}

// take removes tiles at random.
func (p *pool) take(tiles int, rng *rand.Rand) (taken hand) {
	for left := p.size(); tiles > 0; tiles, left = tiles-1, left-1 {
		value := 0
		for ticket := random.IntN(rng, left); ticket >= int(p[value]); value++ {
			ticket -= int(p[value])
		}
		p[value]--
		taken += oneOf(value)
	}
	return taken
}

// mean returns the mean value of the tiles, or 0 if there are none.
func (p *pool) mean() float64 {
	sum := 0
	for value, count := range p {
		sum += value * int(count)
	}
	return float64(sum) / float64(max(p.size(), 1))
}
