package hashing_test

import (
	"math/bits"
	"strings"
	"testing"

	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/internal/hashing"
)

func TestEveryBitStirsHalfTheHash(t *testing.T) {
	const samples = 1000
	for bit := range 64 {
		changed := 0
		for word := range uint64(samples) {
			changed += bits.OnesCount64(hashing.Add(0, word) ^ hashing.Add(0, word^1<<bit))
		}
		if changed < 31*samples || changed > 33*samples {
			t.Errorf("bit %d changes %.1f bits on average, want about 32", bit, float64(changed)/samples)
		}
	}
}

func TestOrderMatters(t *testing.T) {
	seen := map[uint64]bool{}
	for i := range uint64(100 * 100) {
		seen[hashing.Add(hashing.Add(0, i/100), i%100)] = true
	}
	gametest.Equal(t, "the distinct hashes of pairs", len(seen), 100*100)
}

func TestEveryByteAndTheLengthMatter(t *testing.T) {
	seen := map[uint64]string{}
	for length := range 26 {
		for place := range length + 1 {
			data := (strings.Repeat("\x00", place) + "\x80" + strings.Repeat("\x00", length))[:length]
			hash := hashing.AddBytes(7, data)
			if other, taken := seen[hash]; taken {
				t.Fatalf("%q and %q collide", data, other)
			}
			seen[hash] = data
			gametest.Equal(t, "the hash as bytes", hashing.AddBytes(7, []byte(data)), hash)
		}
	}
}
