// Package twister is MT19937, the Mersenne Twister of Matsumoto and Nishimura,
// seeded and read as Python does. PySol's numbered deals depend on it.
package twister

const (
	size   = 624
	offset = 397
)

// Generator is a stream of random numbers.
type Generator struct {
	state [size]uint32
	next  int
}

// New returns the generator of a key of 1 to 624 words.
func New(key []uint32) *Generator {
	g := new(Generator)
	s := &g.state
	s[0] = 19650218
	for i := 1; i < size; i++ {
		s[i] = spread(s[i-1])*1812433253 + uint32(i)
	}
	i := 1
	advance := func() {
		if i++; i == size {
			s[0], i = s[size-1], 1
		}
	}
	for step := range size {
		j := step % len(key)
		s[i] = (s[i] ^ spread(s[i-1])*1664525) + key[j] + uint32(j)
		advance()
	}
	for range size - 1 {
		s[i] = (s[i] ^ spread(s[i-1])*1566083941) - uint32(i)
		advance()
	}
	s[0] = 1 << 31
	return g
}

func spread(word uint32) uint32 { return word ^ word>>30 }

// word renews one word of the state and tempers it. That gives the same stream
// as renewing all 624 at once, and a deal needs only 104.
func (g *Generator) word() uint32 {
	s, i := &g.state, g.next
	g.next = (i + 1) % size
	joined := s[i]&(1<<31) | s[g.next]&(1<<31-1)
	s[i] = s[(i+offset)%size] ^ joined>>1 ^ joined&1*0x9908b0df

	y := s[i]
	y ^= y >> 11
	y ^= y << 7 & 0x9d2c5680
	y ^= y << 15 & 0xefc60000
	return y ^ y>>18
}

// Float64 returns a number in [0, 1) with 53 random bits.
func (g *Generator) Float64() float64 {
	high, low := uint64(g.word()>>5), uint64(g.word()>>6)
	return float64(high<<26|low) / (1 << 53)
}
