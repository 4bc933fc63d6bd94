package engine

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/internal/gametest"
)

// Each key has a slot of its own, so the table must hold just what a map does.
func TestTheTableAgreesWithAMap(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		packed, plain := table{shared: rapid.Bool().Draw(t, "shared")}, map[uint64]entry{}
		packed.begin(0, false)
		for range rapid.IntRange(1, 40).Draw(t, "steps") {
			key, ply := rapid.Uint64Range(0, 7).Draw(t, "key")*(1<<60+1), rapid.IntRange(0, maxPly).Draw(t, "ply")
			var got entry
			want, stored := plain[key]
			want.key = key
			gametest.Equal(t, "found", packed.probe(&got, key, 0), stored)
			if diff := cmp.Diff(want, got, cmp.AllowUnexported(entry{})); diff != "" {
				t.Fatal(diff)
			}

			e := entry{
				key:    key,
				static: rapid.Int16().Draw(t, "static"),
				score:  rapid.Int16Range(-wonScore, wonScore).Draw(t, "score"),
				depth:  rapid.Uint8().Draw(t, "depth"),
				move:   Move(rapid.Uint8().Draw(t, "move")),
				bound:  bound(rapid.Uint8Range(0, 3).Draw(t, "bound")),
			}
			packed.store(&e, ply)
			e.score = int16(mateDistance(int(e.score), -ply))
			plain[key] = e

			keep := rapid.IntRange(0, 5).Draw(t, "forget") > 0
			packed.begin(0, keep)
			if !keep {
				clear(plain)
			}
		}
	})
}
