package arena

import (
	"math/bits"
	"math/rand/v2"

	"github.com/go-parlor/parlor/internal/hashing"
)

// generator is a source of random numbers that restarts without allocating.
type generator struct {
	source rand.PCG
	*rand.Rand
}

// The streams of a game's generators.
const (
	diceStream = iota
	openingStream
	firstSeatStream
)

func (g *generator) restart(seed uint64, stream, index int) {
	if g.Rand == nil {
		g.Rand = rand.New(&g.source)
	}
	high := hashing.Add(hashing.Add(hashing.Add(0, seed), uint64(stream)), uint64(index))
	g.source.Seed(high, hashing.Add(high, seed))
}

// below is IntN without its call through an interface, and without its second
// try, which corrects a bias of at most n in 2^64.
func (g *generator) below(n int) int {
	high, _ := bits.Mul64(g.source.Uint64(), uint64(n))
	return int(high)
}
