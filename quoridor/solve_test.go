package quoridor_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quoridor"
	"github.com/go-parlor/parlor/search"
)

func ExampleSolve() {
	s, _ := quoridor.New(quoridor.Config{Width: 4, Height: 3, Walls: new(3)})
	solution, err := quoridor.Solve(context.Background(), s)
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(solution.Result, "in", solution.Plies, "moves")
	// Output: win=0 in 13 moves
}

func ExampleSolver() {
	_, err := quoridor.Solver{Nodes: 1000}.Solve(context.Background(), quoridor.Start())
	fmt.Println(errors.Is(err, search.ErrLimit))
	// Output: true
}

func opening(width, height, walls int) quoridor.State {
	return gametest.Must(quoridor.New(quoridor.Config{Width: width, Height: height, Walls: &walls}))
}

type solutionWithLine struct {
	quoridor.Solution
	Line []quoridor.Move
}

func solved(t gametest.T, solver quoridor.Solver, s quoridor.State) solutionWithLine {
	t.Helper()
	answer, line, err := solver.SolveLine(context.Background(), s)
	solution := solutionWithLine{answer, line}
	gametest.NoError(t, err)
	if solution.Result == board.Draw() {
		gametest.NoError(t, s.Check(solution.Best))
		return solution
	}
	for _, m := range solution.Line {
		s, err = s.Play(m)
		gametest.NoError(t, err)
	}
	if s.Result() != solution.Result || len(solution.Line) != solution.Plies || solution.Line[0] != solution.Best {
		t.Fatalf("the line of %+v ends in %v", solution, s)
	}
	return solution
}

type solvedRow struct {
	Width, Height, Walls int
	Winner               string
}

func (r solvedRow) String() string { return fmt.Sprintf("%dx%dw%d", r.Width, r.Height, r.Walls) }

func (r solvedRow) check(t testing.TB, solver quoridor.Solver) solutionWithLine {
	solution := solved(t, solver, opening(r.Width, r.Height, r.Walls))
	results := map[string]board.Result{"first": board.Win(0), "second": board.Win(1), "draw": board.Draw()}
	gametest.Equal(t, r.String(), solution.Result, results[r.Winner])
	return solution
}

// quick picks the rows by their count of inner points, where walls can go.
func (r solvedRow) quick() bool {
	points := (r.Width - 1) * (r.Height - 1)
	if gametest.Race {
		return points <= 8 || r.Walls <= 1
	}
	return points <= 9 || r.Walls <= 1 || points <= 12 && r.Walls == 2 || r.Winner == "draw"
}

func TestSolvePublishedResults(t *testing.T) {
	for _, row := range gametest.Rows[solvedRow](t, "solved.jsonl") {
		if row.quick() {
			row.check(t, quoridor.Solver{})
		}
	}
}

// BenchmarkSolveRow checks every row. The largest are out of reach, so name the
// ones to run: -bench 'SolveRow/^5x5w5$'.
func BenchmarkSolveRow(b *testing.B) {
	for _, row := range gametest.Rows[solvedRow](b, "solved.jsonl") {
		b.Run(row.String(), func(b *testing.B) {
			var solution quoridor.Solution
			for b.Loop() {
				solution = row.check(b, quoridor.Solver{Nodes: min(4e9, math.MaxInt), Memory: min(6<<30, math.MaxInt)}).Solution
			}
			b.ReportMetric(float64(solution.Plies), "plies")
			b.ReportMetric(float64(solution.Nodes), "nodes")
		})
	}
}

// withHand plays random walls, and some steps, until so many are left in all.
func withHand(s quoridor.State, left int, rng *rand.Rand) quoridor.State {
	for range 200 {
		if s.WallsLeft(0)+s.WallsLeft(1) <= left {
			break
		}
		if next := s.Next(board.Sample(s, rng)); !next.Over() {
			s = next
		}
	}
	return s
}

func BenchmarkSolveEndgame(b *testing.B) {
	for left := range 3 {
		b.Run(fmt.Sprintf("walls=%d", left), func(b *testing.B) {
			var states []quoridor.State
			for seed := range uint64(20) {
				states = append(states, withHand(quoridor.Start(), left, gametest.Rand(seed)))
			}
			for i := 0; b.Loop(); i++ {
				solved(b, quoridor.Solver{}, states[i%len(states)])
			}
		})
	}
}

// checkAgainst compares the solver with the slow tree on the value of s, and
// of each position on its line.
func checkAgainst(t gametest.T, tree *slowTree, solver quoridor.Solver, s quoridor.State) {
	solution, want := solved(t, solver, s), tree.pliesOf(s)
	if solution.Result != tree.result(s) || solution.Plies != max(want, 0) {
		t.Fatalf("%v: got %+v, want %v in %d", s, solution, tree.result(s), want)
	}
	if want == endless && tree.pliesOf(s.Next(solution.Best)) != endless {
		t.Fatalf("%v: %v gives up the draw", s, solution.Best)
	}
	for _, m := range solution.Line {
		if s, want = s.Next(m), want-1; tree.pliesOf(s) != want {
			t.Fatalf("%v is not the best way to %v", m, s)
		}
	}
}

func TestSolveAgreesWithBruteForce(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		rng := gametest.Rand(rapid.Uint64().Draw(t, "seed"))
		width := 2 + rng.IntN(6)
		height := 3 + rng.IntN(min(7, 24/width-2))
		// The tree stays small if there is little room or little in hand.
		points, walls, left := (width-1)*(height-1), rng.IntN(5), 2
		switch {
		case points <= 4:
			walls, left = rng.IntN(65), 128
		case points <= 6:
			left = 4
		case points > 10:
			left = 1
		}
		if gametest.Race {
			left /= 2
		}
		tree := slowSolve(withHand(opening(width, height, walls), left, rng))
		solver := quoridor.Solver{Memory: rapid.SampledFrom([]int{0, 200 << 10}).Draw(t, "memory")}
		for i := range 20 {
			// Early positions have the most in hand.
			if s := tree.states[rng.IntN(1+len(tree.states)*i*i/400)]; !s.Over() {
				checkAgainst(t, tree, solver, s)
			}
		}
	})
}

const drawnWithWalls = "quoridor/1 size=4x7 players=2 walls=5 pawns=d2/c3 left=1/1 placed=c1h,b2h,c5h,a6h,b1v,a3v,b3v,c3v turn=0"

func TestSolveDraws(t *testing.T) {
	tree, draws := slowSolve(gametest.Must(quoridor.Parse(drawnWithWalls))), map[int]int{}
	for _, s := range tree.states {
		if left := s.WallsLeft(0) + s.WallsLeft(1); tree.pliesOf(s) == endless && draws[left] < 4 {
			draws[left]++
			checkAgainst(t, tree, quoridor.Solver{}, s)
			// Its neighbours are the wins that most look like draws.
			for _, m := range s.Moves() {
				checkAgainst(t, tree, quoridor.Solver{}, s.Next(m))
			}
		}
	}
	gametest.Equal(t, "the draws met, by walls in hand", draws, map[int]int{0: 4, 1: 4, 2: 4})
}

func TestBestWinsAgainstEveryDefence(t *testing.T) {
	starts := []quoridor.State{opening(3, 3, 2), opening(4, 3, 3), opening(3, 4, 2), opening(3, 5, 1), opening(9, 9, 0)}
	if gametest.Race {
		starts = starts[:2]
	}
	for _, start := range starts {
		first := solved(t, quoridor.Solver{}, start)
		winner, _ := first.Result.Winner()
		needs := map[quoridor.State]int{}
		// longest returns the length of the longest defence.
		var longest func(s quoridor.State, allowed int) int
		longest = func(s quoridor.State, allowed int) int {
			if plies, seen := needs[s]; seen || s.Result().Won(winner) {
				return plies
			}
			if s.Over() || allowed == 0 {
				t.Fatalf("from %v, the defence reaches %v", start, s)
			}
			moves, plies := s.Moves(), 0
			if s.Turn() == winner {
				moves = []quoridor.Move{solved(t, quoridor.Solver{}, s).Best}
			}
			for _, m := range moves {
				plies = max(plies, 1+longest(s.Next(m), allowed-1))
			}
			needs[s] = plies
			return plies
		}
		gametest.Equal(t, "the longest defence", longest(start, first.Plies), first.Plies)
	}
}

func TestSolveSeesAShortWinWithFullHands(t *testing.T) {
	s := after(quoridor.Config{}, "e2 d9 e3 c9 e4 b9 e5 a9 e6 a8 e7 a9 e8 a8")
	gametest.Equal(t, "the line", words(solved(t, quoridor.Solver{Nodes: 100}, s).Line), []string{"e9"})
}

func TestSolveRefuses(t *testing.T) {
	for _, c := range []struct {
		solver quoridor.Solver
		s      quoridor.State
		want   error
	}{
		{quoridor.Solver{}, quoridor.State{}, board.ErrInvalid},
		{quoridor.Solver{Nodes: -1}, opening(3, 3, 1), board.ErrInvalid},
		{quoridor.Solver{Memory: -1}, opening(3, 3, 1), board.ErrInvalid},
		{quoridor.Solver{}, after(quoridor.Config{Players: 4}, ""), errors.ErrUnsupported},
		{quoridor.Solver{}, after(quoridor.Config{Width: 3, Height: 3}, "b2 b1"), board.ErrOver},
		{quoridor.Solver{Memory: 1}, opening(3, 3, 0), search.ErrLimit},
		{quoridor.Solver{Memory: 128 << 10}, opening(5, 5, 5), search.ErrLimit},
	} {
		solution, err := c.solver.Solve(t.Context(), c.s)
		gametest.ErrorIs(t, err, c.want)
		gametest.Equal(t, "the solution", solution, quoridor.Solution{})
	}
}

// Wherever the nodes run out, in a proof, a line or a fort, there is no answer.
func TestSolveKeepsToNodes(t *testing.T) {
	for _, s := range []quoridor.State{opening(4, 3, 2), gametest.Must(quoridor.Parse(drawnWithWalls))} {
		want := solved(t, quoridor.Solver{}, s)
		gametest.Equal(t, "with just enough", solved(t, quoridor.Solver{Nodes: want.Nodes}, s), want)
		for short := 1; short < want.Nodes; short += 1 + short/4 {
			_, err := quoridor.Solver{Nodes: want.Nodes - short}.Solve(t.Context(), s)
			gametest.ErrorIs(t, err, search.ErrLimit)
		}
	}
}

func TestSolveKeepsToMemory(t *testing.T) {
	for _, memory := range []int{128 << 10, 500 << 10} {
		var before, now runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := quoridor.Solver{Nodes: 200_000, Memory: memory}.Solve(t.Context(), opening(5, 5, 5))
		runtime.ReadMemStats(&now)
		gametest.ErrorIs(t, err, search.ErrLimit)
		if used := int(now.TotalAlloc - before.TotalAlloc); used > memory || used < memory/2 {
			t.Errorf("allocated %d bytes of %d", used, memory)
		}
	}
}

func TestSolveStopsWithItsContext(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for walls := range 2 {
		_, err := quoridor.Solve(cancelled, opening(3, 3, walls))
		gametest.ErrorIs(t, err, context.Canceled)
	}
	brief, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	_, err := quoridor.Solve(brief, quoridor.Start())
	gametest.ErrorIs(t, err, context.DeadlineExceeded)
}

func TestSolveInParallel(t *testing.T) {
	for _, s := range []quoridor.State{opening(4, 3, 3), withHand(quoridor.Start(), 0, gametest.Rand(1))} {
		gametest.SameInParallel(t, func() quoridor.Solution { return gametest.Must(quoridor.Solve(t.Context(), s)) })
	}
}
