package linksix_test

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/linksix"
	"github.com/go-parlor/parlor/search"
)

func solve(s linksix.State) linksix.Solution {
	return gametest.Must(linksix.Solve(context.Background(), s))
}

func TestSolveAgreesWithOracle(t *testing.T) {
	for _, row := range gametest.Rows[struct {
		Moves, Best string
		Value       int
	}](t, "endgames.jsonl") {
		s, best := after(row.Moves), strings.Fields(row.Best)
		if gametest.Race && len(s.Moves()) > 12 {
			continue
		}
		solution := solve(s)
		if solution.Margin != row.Value || !slices.Contains(best, solution.Best.String()) {
			t.Errorf("%s: got %v, want %d by one of %v", row.Moves, solution, row.Value, best)
		}
		if len(s.Moves()) <= 14 {
			keep := slices.DeleteFunc(s.Moves(), func(m linksix.Move) bool { return -solve(s.Next(m)).Margin != row.Value })
			gametest.Equal(t, "the best moves after "+row.Moves, gametest.Texts(keep), gametest.Texts(best))
		}
	}
}

func solvesAsBruteForce(t gametest.T, s linksix.State) {
	solution, slow := solve(s), slowMargins{}
	gametest.Equal(t, "the margin of "+s.String(), solution.Margin, slow.of(s))
	gametest.NoError(t, s.Check(solution.Best))
	gametest.Equal(t, "the margin after the best move", slow.after(s, solution.Best), solution.Margin)
}

func TestSolveEqualsBruteForce(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) { solvesAsBruteForce(t, drawEndgame(t, 9)) })
}

// Near the start the solver merges symmetric positions, and knows that mirroring draws.
func TestSolveOpeningsOfSmallBoards(t *testing.T) {
	starts := []linksix.State{emptyBoard(3, 3), emptyBoard(4, 3), emptyBoard(3, 4, 5, 0)}
	if gametest.Race {
		starts = starts[:1]
	}
	for _, start := range starts {
		slow := slowMargins{}
		for _, first := range start.Moves()[:6] {
			s := start.Next(first)
			for _, second := range s.Moves() {
				for _, s := range []linksix.State{start, s, s.Next(second)} {
					if solution := solve(s); solution.Margin != slow.of(s) || slow.after(s, solution.Best) != slow.of(s) {
						t.Fatalf("%v: got %v, want a margin of %d", s, solution, slow.of(s))
					}
				}
			}
		}
	}
}

func TestEvenBoardsAreDraws(t *testing.T) {
	for _, s := range []linksix.State{emptyBoard(4, 4), linksix.Start(), emptyBoard(8, 5, 7, 0, 2), after("c3"), after("c3 d4")} {
		gametest.Equal(t, "the margin of "+s.String(), solve(s).Margin, 0)
	}
}

func TestSolveErrors(t *testing.T) {
	hard := after("a1 c3 a2")
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	brief, cancel := context.WithTimeout(t.Context(), 5*time.Millisecond)
	defer cancel()
	for _, c := range []struct {
		ctx    context.Context
		solver linksix.Solver
		s      linksix.State
		want   error
	}{
		{brief, linksix.Solver{}, hard, context.DeadlineExceeded},
		{cancelled, linksix.Solver{}, linksix.Start(), context.Canceled},
		{t.Context(), linksix.Solver{}, linksix.State{}, board.ErrInvalid},
		{t.Context(), linksix.Solver{}, fill(hard, 0, gametest.Rand(1)), board.ErrOver},
		{t.Context(), linksix.Solver{Nodes: -1}, hard, board.ErrInvalid},
		{t.Context(), linksix.Solver{Memory: -1}, hard, board.ErrInvalid},
		{t.Context(), linksix.Solver{Nodes: 1000}, hard, search.ErrLimit},
		{t.Context(), linksix.Solver{Memory: 1}, hard, search.ErrLimit},
		{t.Context(), linksix.Solver{Memory: 10_000}, hard, search.ErrLimit},
	} {
		solution, err := c.solver.Solve(c.ctx, c.s)
		gametest.ErrorIs(t, err, c.want)
		gametest.Equal(t, "the solution beside an error", solution, linksix.Solution{})
	}
}

func TestSolveStaysWithinMemory(t *testing.T) {
	const memory, stack = 100_000, 32 << 10
	s := fill(linksix.Start(), 18, gametest.Rand(2))
	want := solve(s)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	got, err := linksix.Solver{Memory: memory}.Solve(t.Context(), s)
	runtime.ReadMemStats(&after)
	gametest.NoError(t, err)
	gametest.Equal(t, "the margin in a small table", got.Margin, want.Margin)
	if used := after.TotalAlloc - before.TotalAlloc; used < memory/2 || used > memory+stack {
		t.Errorf("solving allocated %d bytes, want about %d", used, memory)
	}
}

func TestSolveInParallel(t *testing.T) {
	s := fill(emptyBoard(7, 5, 2, 3, 4), 12, gametest.Rand(1))
	gametest.SameInParallel(t, func() linksix.Solution { return solve(s) })
}

// BenchmarkSolve solves 31 random positions for each number of empty cells.
func BenchmarkSolve(b *testing.B) {
	for _, empty := range []int{12, 14, 16, 18, 20, 22} {
		b.Run(fmt.Sprint("empty=", empty), func(b *testing.B) {
			var times []time.Duration
			for b.Loop() {
				for seed := range uint64(31) {
					s, began := fill(linksix.Start(), empty, gametest.Rand(seed)), time.Now()
					solve(s)
					times = append(times, time.Since(began))
				}
			}
			slices.Sort(times)
			b.ReportMetric(1000*times[len(times)/2].Seconds(), "median-ms")
			b.ReportMetric(1000*times[len(times)-1].Seconds(), "worst-ms")
		})
	}
}

func BenchmarkFiveByFive(b *testing.B) {
	for b.Loop() {
		gametest.Equal(b, "the solution", solve(emptyBoard(5, 5)), linksix.Solution{Margin: 2, Best: move("c3")})
	}
}
