package quoridor_test

import (
	"math"
	"sync"
	"testing"
	"time"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quoridor"
	"github.com/go-parlor/parlor/search"
)

// BenchmarkLines reports the nodes of three lines over those of one, at depth 10.
func BenchmarkLines(b *testing.B) {
	for b.Loop() {
		b.ReportMetric(float64(linesCost(midgames(b), 3, 10))/float64(linesCost(midgames(b), 1, 10)), "ratio")
	}
}

// BenchmarkThreadSpeed reports the nodes of two threads over those of one, in 100 ms.
func BenchmarkThreadSpeed(b *testing.B) {
	engine, states := quoridor.NewEngine(search.Limits{Time: 100 * time.Millisecond}), midgames(b)
	var one, two int
	for i := 0; b.Loop(); i++ {
		one += think(engine, request{State: states[i%len(states)]}).Nodes
		two += think(engine, request{State: states[i%len(states)], Threads: 2}).Nodes
	}
	b.ReportMetric(float64(two)/float64(one), "ratio")
}

// BenchmarkThreadDepth reports how many times sooner two threads reach depth 10
// than one: the geometric mean over the mid-game positions.
func BenchmarkThreadDepth(b *testing.B) {
	engine, states, sum := quoridor.NewEngine(search.Limits{Depth: 10}), midgames(b), 0.0
	for i := 0; b.Loop(); i++ {
		start := time.Now()
		think(engine, request{State: states[i%len(states)]})
		middle := time.Now()
		think(engine, request{State: states[i%len(states)], Threads: 2})
		sum += math.Log(float64(middle.Sub(start)) / float64(time.Since(middle)))
	}
	b.ReportMetric(math.Exp(sum/float64(b.N)), "ratio")
}

// BenchmarkThreadStrength reports the score of two threads against one, at an
// equal time for each move. Each iteration is a game.
func BenchmarkThreadStrength(b *testing.B) {
	for _, move := range []time.Duration{10 * time.Millisecond, 25 * time.Millisecond} {
		b.Run(move.String(), func(b *testing.B) {
			threads := func(n int) func(*request) {
				return func(r *request) { r.Threads, r.Limits.Time = n, move }
			}
			points := 0.0
			for game := 0; b.Loop(); game++ {
				scored, _ := timedGame(game, search.Clock{}, threads(2), threads(1))
				points += scored
			}
			b.ReportMetric(100*points/float64(b.N), "%score")
		})
	}
}

// BenchmarkDoubledNodes reports the score of twice the nodes on one thread, which
// is the most that two threads could gain. Each iteration is a game.
func BenchmarkDoubledNodes(b *testing.B) {
	nodes := func(n int) func(*request) { return func(r *request) { r.Limits.Nodes = n } }
	points := 0.0
	for game := 0; b.Loop(); game++ {
		scored, _ := timedGame(game, search.Clock{}, nodes(16_000), nodes(8000))
		points += scored
	}
	b.ReportMetric(100*points/float64(b.N), "%score")
}

// BenchmarkClock reports the time manager's score against a fixed twentieth of
// the time left, at 2 s + 20 ms, and its losses on time. Each iteration is a
// pair of games, played at once.
func BenchmarkClock(b *testing.B) {
	managed := func(*request) {}
	twentieth := func(r *request) { r.Limits.Time, r.Clock = r.Clock.Left/20, search.Clock{} }
	var points, flags [2]float64
	for pair := 0; b.Loop(); pair++ {
		var games sync.WaitGroup
		for seat := range 2 {
			games.Go(func() {
				scored, flagged := timedGame(2*pair+seat, search.Clock{Left: 2 * time.Second, Increment: 20 * time.Millisecond}, managed, twentieth)
				if points[seat] += scored; flagged {
					flags[seat]++
				}
			})
		}
		games.Wait()
	}
	b.ReportMetric(100*(points[0]+points[1])/float64(2*b.N), "%score")
	b.ReportMetric(flags[0]+flags[1], "time-losses")
}

// timedGame plays the engine against itself, each side adjusting its requests.
// Games 2n and 2n+1 share an opening and swap seats. It returns the first side's
// points, and whether it lost on time.
func timedGame(number int, clock search.Clock, first, second func(*request)) (points float64, flagged bool) {
	const maxMoves = 200 // and then it is a draw
	game, rng := evenOpening(number/2), gametest.Rand(uint64(number))
	engine, clocks := quoridor.NewEngine(search.Limits{}), [2]search.Clock{clock, clock}
	sides, hopeless := [2]func(*request){first, second}, [2]bool{}
	for !game.State().Over() && game.Len() < maxMoves {
		side := (int(game.State().Turn()) + number) % 2
		r := request{State: game.State(), History: game, Clock: clocks[side], Rand: rng}
		sides[side](&r)
		start := time.Now()
		line := think(engine, r).Lines[0]
		if clock.Left != 0 {
			if clocks[side].Left -= time.Since(start); clocks[side].Left <= 0 {
				return float64(side), side == 0
			}
			clocks[side].Left += clock.Increment
		}
		// Without a clock to run out, a game ends once both sides see the same forced end.
		hopeless[side] = line.Value < -0.9999
		if clock.Left == 0 && line.Value > 0.9999 && hopeless[1-side] {
			return float64(1 - side), false
		}
		if err := game.Play(line.Move); err != nil {
			panic(err)
		}
	}
	return (1 + game.State().Result().Payoff(board.Seat(number%2))) / 2, false
}

// evenOpening returns eight moves, each drawn from a short search's best three.
func evenOpening(seed int) *quoridor.Record {
	game, rng := board.NewRecord(quoridor.Start()), gametest.Rand(uint64(seed))
	engine := quoridor.NewEngine(search.Limits{Nodes: 1000})
	for range 8 {
		lines := think(engine, request{State: game.State(), Lines: 3}).Lines
		if err := game.Play(lines[rng.IntN(3)].Move); err != nil {
			panic(err)
		}
	}
	return game
}
