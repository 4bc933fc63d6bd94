package quinto

import (
	"context"
	"testing"
	"time"

	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search"
)

// countdown is a context that is cancelled after so many looks at it.
type countdown struct {
	context.Context
	polls int
}

func (c *countdown) Err() error {
	c.polls--
	if c.polls < 0 {
		return context.Canceled
	}
	return nil
}

// Between two polls a bot visits one position at most.
func TestABotPollsAtEveryPosition(t *testing.T) {
	const polls = 20
	b := NewBot(search.Expert)
	for s := range greedyGame(Config{}, 1).All() {
		if s.Turn() >= 0 {
			a := analysis(&countdown{Context: t.Context(), polls: polls}, b, request{State: s})
			gametest.NoError(t, s.Check(a.Lines[0].Move))
			if a.Nodes > polls {
				t.Errorf("with %d in the bag it visited %d positions in %d polls", s.Bag(), a.Nodes, polls)
			}
		}
	}
}

// BenchmarkCancel reports how late Expert returns, at worst, in positions with
// over 275,000 moves. It cancels a new bot and one that has its table, at times
// from the first millisecond to the 1,024th.
func BenchmarkCancel(b *testing.B) {
	const tiles = "f8=2,g8=2,h8=2,i8=2,j8=2"
	c := Config{Width: 15, Height: 15, Base: 2, MaxRun: 7, HandSize: 7, Tiles: plenty().Tiles}
	hands := [][]int{{0, 1, 2, 3, 4, 6, 8}, {0, 2, 4, 5, 6, 7, 8}}
	calls := map[string]func(context.Context, search.Player[State, Move], State){
		"Choose": func(ctx context.Context, p search.Player[State, Move], s State) { _, _ = p.Choose(ctx, s, nil) },
		"Search": func(ctx context.Context, p search.Player[State, Move], s State) {
			analysis(ctx, p, request{State: s, Lines: 3})
		},
	}
	for phase, s := range map[string]State{"middle": table(c, tiles, hands...), "end": endgame(c, tiles, hands...)} {
		for name, call := range calls {
			b.Run(phase+"/"+name, func(b *testing.B) {
				var latest time.Duration
				warm := NewBot(search.Expert)
				analysis(b.Context(), warm, request{State: s, Limits: search.Limits{Nodes: 1}})
				for b.Loop() {
					for after := time.Millisecond; after <= 1024*time.Millisecond; after *= 4 {
						for _, p := range []search.Player[State, Move]{NewBot(search.Expert), warm} {
							end := time.Now().Add(after)
							ctx, cancel := context.WithDeadline(b.Context(), end)
							call(ctx, p, s)
							latest = max(latest, time.Since(end))
							cancel()
						}
					}
				}
				b.ReportMetric(1000*latest.Seconds(), "ms/latest")
				b.ReportMetric(float64(len(s.Moves())), "moves")
			})
		}
	}
}
