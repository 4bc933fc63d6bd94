// Package gametest holds what the tests of Parlor's own packages share. The
// laws that any game obeys are in board/boardtest.
package gametest

import (
	"flag"
	"math/rand/v2"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/board"
)

var seedOnce sync.Once

// Check runs a property from a fixed seed, so that a run repeats. The flags
// -rapid.seed and -rapid.checks explore further.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	seedOnce.Do(func() {
		if seed := flag.Lookup("rapid.seed"); seed.Value.String() == "0" {
			if err := seed.Value.Set("1"); err != nil {
				t.Fatal(err)
			}
		}
	})
	rapid.Check(t, property)
}

// Rand returns a seeded generator.
func Rand(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// Game draws a random game of at most maxMoves from start.
func Game[S board.State[S, M], M comparable](t *rapid.T, start S, maxMoves int) *board.Record[S, M] {
	t.Helper()
	rng := Rand(rapid.Uint64().Draw(t, "seed"))
	// Shrinking favours short games; the generator, left alone, would too.
	length := min(rapid.IntRange(0, maxMoves).Draw(t, "moves")+rng.IntN(maxMoves+1), maxMoves)
	record := board.NewRecord(start)
	var sampler board.Sampler[S, M]
	for record.Len() < length && record.State().Turn() != board.Nobody {
		NoError(t, record.Play(sampler.Sample(record.State(), rng)))
	}
	return record
}

// T is a *testing.T, a *testing.B or a *rapid.T.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Equal ends the test unless got equals want. The label says what they are.
func Equal[V any](t T, label string, got, want V, options ...cmp.Option) {
	t.Helper()
	if options = append(options, opaqueValues); !cmp.Equal(want, got, options...) {
		t.Fatalf("%s (-want +got):\n%s", label, cmp.Diff(want, got, options...))
	}
}
