package session_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game/session"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search"
)

// sixtyMoves returns a random game of Quoridor between named players.
func sixtyMoves(t testing.TB, seed uint64, clock search.Clock) *session.Session {
	s := begin(t, "quoridor", session.Options{Seats: []session.Seat{{Name: "Ann"}, {Name: "Gold", Player: "hard"}}, Clock: clock})
	rng := gametest.Rand(seed)
	for s.Record().Len() < 60 {
		if s.Result().Over() {
			s.Undo()
		}
		play(t, s, board.Sample(s.State(), rng).String())
	}
	return s
}

func liveBytes() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

// bytesEach returns the memory that each of many timed sessions holds, with the history for a bot.
func bytesEach(t testing.TB, count int) float64 {
	moves := movesOf(sixtyMoves(t, 1, search.Clock{}))
	sessions, before := make([]*session.Session, count), liveBytes()
	for i := range sessions {
		sessions[i] = begin(t, "quoridor", session.Options{Clock: search.Clock{Left: time.Hour}})
		sessions[i].Request()
		play(t, sessions[i], moves)
	}
	defer runtime.KeepAlive(sessions)
	return float64(liveBytes()-before) / float64(count)
}

func TestAHundredThousandSessionsFitInAGigabyte(t *testing.T) {
	if each := bytesEach(t, 200); each > 1e9/100_000 {
		t.Errorf("a session of 60 moves holds %.0f bytes", each)
	}
}

func BenchmarkMemory(b *testing.B) {
	for b.Loop() {
		b.ReportMetric(bytesEach(b, 100_000), "bytes/session")
	}
}

func BenchmarkLoad(b *testing.B) {
	for name, clock := range map[string]search.Clock{"untimed": {}, "timed": {Left: time.Hour, Increment: 1234 * time.Millisecond}} {
		var saves []string
		for seed := range uint64(50) {
			saves = append(saves, sixtyMoves(b, seed, clock).String())
		}
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				gametest.Must(parlor.Load(saves[i%len(saves)]))
			}
		})
	}
}

// shapes make saves that grow in each way that a save can.
var shapes = map[string]func(n int) string{
	"moves":      func(n int) string { return strings.Repeat("e2 e8 e1 e9\n", n/4) },
	"commas":     func(n int) string { return strings.Repeat("e2,e8,e1,e9,", n/4) },
	"variations": func(n int) string { return "e2 " + strings.Repeat("(d1) ", n) },
	"comments":   func(n int) string { return "e2 " + strings.Repeat("{so} $1 ", n) },
	"tags": func(n int) string {
		var tags strings.Builder
		for i := range n {
			fmt.Fprintf(&tags, "[Key%d \"so\"]\n", i)
		}
		return tags.String()
	},
}

func BenchmarkLoadAndSaveLong(b *testing.B) {
	for name, shape := range shapes {
		for _, n := range []int{5000, 50_000} {
			text := "[Parlor \"1\"]\n" + quoridorStart + shape(n)
			b.Run(fmt.Sprint(name, "/", n), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					_ = gametest.Must(parlor.Load(text)).String()
				}
			})
		}
	}
}

func BenchmarkRefuseDeep(b *testing.B) {
	text := quoridorStart + "e2\n" + strings.Repeat("(d1\n", 1_000_000)
	for b.Loop() {
		_, err := parlor.Load(text)
		gametest.ErrorIs(b, err, board.ErrSyntax, "256 deep")
	}
}

func TestMemoryIsLinear(t *testing.T) {
	for name, shape := range shapes {
		allocated := func(n int) uint64 {
			text := "[Parlor \"1\"]\n" + quoridorStart + shape(n)
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			_ = load(t, text).String()
			runtime.ReadMemStats(&after)
			return after.TotalAlloc - before.TotalAlloc
		}
		// Slices and maps grow in steps, so there is slack. Quadratic growth would be 100.
		if short, long := allocated(400), allocated(4000); long > 40*short {
			t.Errorf("%s: ten times the text takes %d bytes, up from %d", name, long, short)
		}
	}
}
