package accordion

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/search/arena"
)

func fullGrid() State {
	return opening(Config{Deck: gametest.Must(NumberedDeck("1"))[:25], Open: true, Columns: 5, Rows: 5, Combos: true})
}

func BenchmarkAppendMoves(b *testing.B) {
	s := fullGrid()
	moves := s.Moves()
	b.ReportAllocs()
	for b.Loop() {
		moves = s.AppendMoves(moves[:0])
	}
}

func BenchmarkNext(b *testing.B) {
	s := fullGrid()
	m := s.Moves()[0]
	b.ReportAllocs()
	for b.Loop() {
		s.Next(m)
	}
}

func BenchmarkRandomGame(b *testing.B) {
	start, rng := opening(Gridthuselah()), gametest.Rand(1)
	var sampler board.Sampler[State, Move]
	b.ReportAllocs()
	for b.Loop() {
		for s := start; !s.Over(); {
			s = s.Next(sampler.Sample(s, rng))
		}
	}
}

// survey solves b.N open lines, and reports how they came out and how long they took.
func survey(b *testing.B, line func(i int) []Card) {
	var (
		times []float64
		tally arena.Tally
	)
	for i := range b.N {
		s, started := opening(Config{Deck: line(i), Open: true}), time.Now()
		solution, err := Solve(b.Context(), s)
		times = append(times, time.Since(started).Seconds()*1000)
		switch {
		case errors.Is(err, search.ErrLimit):
			tally.Unfinished++
		case err != nil && !errors.Is(err, board.ErrOver):
			b.Fatal(err)
		case solution.Piles == 1:
			tally.Wins++
		default:
			tally.Losses++
		}
		for _, m := range solution.Moves {
			s = gametest.Must(s.Play(m))
		}
		if s.Piles() != solution.Piles {
			b.Fatalf("the solution of line %d leaves %d piles, not %d", i, s.Piles(), solution.Piles)
		}
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2], "median-ms")
	b.ReportMetric(times[len(times)*99/100], "p99-ms")
	b.ReportMetric(times[len(times)-1], "max-ms")
	b.ReportMetric(float64(tally.Losses), "lost")
	b.ReportMetric(float64(tally.Unfinished), "unknown")
	reportEstimate(b, tally.WinRate(), 100, "won-%")
}

func reportEstimate(b *testing.B, e arena.Estimate, scale float64, unit string) {
	b.ReportMetric(scale*e.Value, unit)
	b.ReportMetric(scale*e.Low, unit+"-low")
	b.ReportMetric(scale*e.High, unit+"-high")
}

// numbered returns the ith of the numbered deals that the Mersenne Twister shuffles.
func numbered(i int) []Card { return gametest.Must(NumberedDeck(strconv.Itoa(firstTwisterDeal + i))) }

// BenchmarkSolve solves one line an iteration, so -benchtime 1000000x surveys a million.
func BenchmarkSolve(b *testing.B) {
	rows := gametest.Rows[row](b, "deals.jsonl")
	b.Run("testdata", func(b *testing.B) { survey(b, func(i int) []Card { return cards(rows[i%len(rows)].Cards) }) })
	b.Run("52", func(b *testing.B) { survey(b, numbered) })
	b.Run("18", func(b *testing.B) { survey(b, func(i int) []Card { return numbered(i)[:18] }) })
	b.Run("22to36", func(b *testing.B) { survey(b, func(i int) []Card { return numbered(i)[:22+i%15] }) })
}

// BenchmarkBot plays one game an iteration.
func BenchmarkBot(b *testing.B) {
	for _, variant := range []struct {
		name   string
		config Config
	}{{"gridthuselah", Gridthuselah()}, {"classic", Config{}}} {
		for _, level := range levels {
			b.Run(variant.name+"/"+level.String(), func(b *testing.B) {
				scores, tally := playGames(b, opening(variant.config), NewBot(level), b.N)
				reportEstimate(b, mean(scores), 1, "score")
				reportEstimate(b, tally.WinRate(), 100, "won-%")
			})
		}
	}
}

// mean returns the mean of a sample, with its 95% interval.
func mean(values []float64) arena.Estimate {
	var sum, squares float64
	for _, v := range values {
		sum, squares = sum+v, squares+v*v
	}
	n := float64(len(values))
	margin := 1.96 * math.Sqrt(max(squares-sum*sum/n, 0)/max(n-1, 1)/n)
	return arena.Estimate{Value: sum / n, Low: sum/n - margin, High: sum/n + margin}
}
