package search_test

import (
	"context"
	"runtime"
	"sync"
	"testing"
	"time"

	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quinto"
	"github.com/go-parlor/parlor/quoridor"
	"github.com/go-parlor/parlor/search"
)

const widestQuinto = "quinto/1 players=2 size=15x15 base=2 maxrun=7 handsize=7 tiles=20,20,20,20,20,20,20,20,20,20 deduct=false board=f8=2,g8=2,h8=2,i8=2,j8=2 hands=0,1,2,3,4,6,8/0,2,4,5,6,7,8 scores=0/0 phase=place turn=0 passes=0"

// BenchmarkCancel reports how late each engine returns, at worst, from a
// position with over 275,000 moves.
func BenchmarkCancel(b *testing.B) {
	s := gametest.Must(quinto.Parse(widestQuinto))
	for name, e := range engines[quinto.State](search.Limits{Time: time.Hour}) {
		b.Run(name, func(b *testing.B) {
			var latest time.Duration
			for b.Loop() {
				for after := time.Millisecond; after < time.Second; after *= 2 {
					end := time.Now().Add(after)
					ctx, cancel := context.WithDeadline(b.Context(), end)
					gametest.Must(search.Best(ctx, e, search.Request[quinto.State, quinto.Move]{State: s, Lines: 3}))
					latest = max(latest, time.Since(end))
					cancel()
				}
			}
			b.ReportMetric(1000*latest.Seconds(), "ms-late")
		})
	}
}

// BenchmarkThreads reports the nodes of two threads over those of one, in 200 ms.
func BenchmarkThreads(b *testing.B) {
	for name, e := range searchers[quoridor.State](search.Limits{Time: 200 * time.Millisecond}) {
		b.Run(name, func(b *testing.B) {
			var nodes [3]int
			for b.Loop() {
				for threads := 1; threads <= 2; threads++ {
					nodes[threads] += best(b, e, search.Request[quoridor.State, quoridor.Move]{State: quoridor.Start(), Threads: threads}).Nodes
				}
			}
			b.ReportMetric(float64(nodes[2])/float64(nodes[1]), "ratio")
		})
	}
}

// BenchmarkMemory reports the heap that the process has taken. Run each case alone.
func BenchmarkMemory(b *testing.B) {
	run := func(name string, p search.Player[quoridor.State, quoridor.Move], callers int, patience time.Duration) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				ctx, cancel := context.WithTimeout(b.Context(), patience)
				var calls sync.WaitGroup
				for range callers {
					calls.Go(func() { _, _ = p.Choose(ctx, quoridor.Start(), nil) })
				}
				calls.Wait()
				cancel()
			}
			var stats runtime.MemStats
			runtime.ReadMemStats(&stats)
			b.ReportMetric(float64(stats.HeapSys)/(1<<20), "MiB")
		})
	}
	run("MCTS", search.NewMCTS[quoridor.State](search.Limits{}), 1, time.Hour)
	run("Experts", quoridor.NewBot(search.Expert), 1000, 5*time.Second)
}
