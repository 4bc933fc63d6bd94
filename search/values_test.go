package search_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search"
)

// toTheEnd is deeper than any maze without loops.
const toTheEnd = 30

// onMazes runs a property on mazes with and without the capabilities.
func onMazes(t *testing.T, chance, loops bool, bare func(*rapid.T, maze), rich func(*rapid.T, richMaze)) {
	gametest.Check(t, func(t *rapid.T) {
		s := drawMaze(t, chance, loops)
		for range 4 {
			bare(t, s)
			rich(t, richMaze{s})
			s.Seed++
		}
	})
}

func TestMinimaxEqualsPlainMinimax(t *testing.T) {
	onMazes(t, true, true, minimaxEqualsPlain[maze], minimaxEqualsPlain[richMaze])
}

func minimaxEqualsPlain[S board.State[S, int]](t *rapid.T, s S) {
	depth, me := 7-rapid.IntRange(0, 6).Draw(t, "less depth"), s.Turn()
	e := search.NewMinimax[S](search.Limits{Depth: depth})
	a := analyze(e, s, 1)
	checkAnalysis(t, s, a)
	previous := math.Inf(1)
	for _, line := range a.Lines {
		want := slowMinimax(s.Next(line.Move), me, 1, depth)
		gametest.Equal(t, "the value", line.Value, max(-1, min(want, 1)))
		if want > previous {
			t.Fatalf("a score of %v is ranked below one of %v", want, previous)
		}
		previous = want
		// The line is whole: it ends at the very leaf that gave the value.
		end, length := replay(t, s, line), 1+len(line.Then)
		if end.Turn() >= 0 {
			gametest.Equal(t, "the length of the line", length, depth)
		}
		gametest.Equal(t, "the score where the line ends", slowMinimax(end, me, length, length), want)
		if math.Abs(want) > 1 && !line.Exact {
			t.Fatalf("a forced end is not exact: %+v", line)
		}
	}
	gametest.Equal(t, "the choice", choose(e, s, 1), a.Lines[0].Move)
}

func TestMinimaxIsExactOnlyWhenProved(t *testing.T) {
	onMazes(t, true, false, minimaxProves[maze], minimaxProves[richMaze])
}

func minimaxProves[S board.State[S, int]](t *rapid.T, s S) {
	e := search.NewMinimax[S](search.Limits{Nodes: rapid.IntRange(1, 400).Draw(t, "nodes")})
	for _, line := range analyze(e, s, 1).Lines {
		// A proof stands whatever the estimates are.
		for _, estimate := range []float64{-0.5, 0.5} {
			plain := search.NewMinimax[S](search.Limits{Depth: toTheEnd})
			plain.Evaluate = func(S, board.Seat) float64 { return estimate }
			for _, full := range analyze(plain, s, 1).Lines {
				if line.Exact && full.Move == line.Move {
					gametest.Equal(t, "a proved value", line.Value, full.Value)
				}
			}
		}
	}
}

func TestMinimaxSolvesGamesWithoutChance(t *testing.T) {
	onMazes(t, false, false, minimaxSolves[maze], minimaxSolves[richMaze])
}

func minimaxSolves[S board.State[S, int]](t *rapid.T, s S) {
	for _, line := range analyze(search.NewMinimax[S](search.Limits{}), s, 1).Lines {
		gametest.Equal(t, "whether it is exact", line.Exact, true)
		gametest.Equal(t, "the value", line.Value, max(-1, min(slowMinimax(s.Next(line.Move), s.Turn(), 1, toTheEnd), 1)))
	}
}

func TestExpectimaxEqualsPlainExpectimax(t *testing.T) {
	onMazes(t, true, true, expectimaxEqualsPlain[maze], expectimaxEqualsPlain[richMaze])
}

func expectimaxEqualsPlain[S board.State[S, int]](t *rapid.T, s S) {
	depth := 5 - rapid.IntRange(0, 4).Draw(t, "less depth")
	e := search.NewExpectimax[S](search.Limits{Depth: depth})
	a := analyze(e, s, 1)
	checkAnalysis(t, s, a)
	for _, line := range a.Lines {
		if want := slowExpectimax(s.Next(line.Move), depth-1)[s.Turn()]; !want.holds(line.Value) {
			t.Fatalf("got %+v, want a value in %v", line, want)
		}
		if replay(t, s, line).Turn() != board.Nobody && !line.Exact {
			gametest.Equal(t, "the length of the line", 1+len(line.Then), depth)
		}
	}
	if m := choose(e, s, 1); m != a.Lines[0].Move && a.Lines[0].Value != 1 {
		t.Fatalf("chose %v, but the analysis is %+v", m, a)
	}
}

func TestExpectimaxAndMCTSSolveSmallGames(t *testing.T) {
	onMazes(t, true, false, bothSolve[maze], bothSolve[richMaze])
}

func bothSolve[S board.State[S, int]](t *rapid.T, s S) {
	truth := map[int]span{}
	for _, m := range s.AppendMoves(nil) {
		truth[m] = slowExpectimax(s.Next(m), toTheEnd)[s.Turn()]
	}
	for _, nodes := range []int{rapid.IntRange(1, 300).Draw(t, "nodes"), 0} {
		l := search.Limits{Nodes: nodes}
		for _, e := range []engine[S, int]{search.NewExpectimax[S](l), search.NewMCTS[S](l)} {
			a := analyze(e, s, 1)
			checkAnalysis(t, s, a)
			for _, line := range a.Lines {
				if line.Exact && !truth[line.Move].holds(line.Value) || !line.Exact && nodes == 0 {
					t.Fatalf("%T with %d nodes: got %+v, want exactly %v", e, nodes, line, truth[line.Move])
				}
			}
		}
	}
}

func TestEstimatesConvergeWhereNothingCanBeProved(t *testing.T) {
	// Each die wins twice or thrice as often as it loses, however often it is rerolled.
	l := search.Limits{Nodes: 1000}
	for _, e := range []engine[gamble, int]{search.NewExpectimax[gamble](l), search.NewMCTS[gamble](l)} {
		lines := analyze(e, gamble{}, 1).Lines
		if lines[0].Move != 3 || lines[0].Exact || math.Abs(lines[0].Value-0.5) > 0.02 || math.Abs(lines[1].Value-1.0/3) > 0.1 {
			t.Errorf("%T: %v is worth %v and %v is worth %v", e, lines[0].Move, lines[0].Value, lines[1].Move, lines[1].Value)
		}
	}
}

func TestNimIsWonByLeavingAMultipleOfFour(t *testing.T) {
	for name, e := range searchers[nim](search.Limits{}) {
		for pile := 1; pile <= 21; pile++ {
			best := analyze(e, nim{pile: pile}, 1).Lines[0]
			if won := pile%4 != 0; !best.Exact || (best.Value == 1) != won || won && choose(e, nim{pile: pile}, 1) != pile%4 {
				t.Errorf("%s with a pile of %d: %+v", name, pile, best)
			}
		}
	}
}

func TestHiddenInformation(t *testing.T) {
	t.Run("MCTS finds the odds", func(t *testing.T) {
		a := analyze(search.NewMCTS[shells](search.Limits{Nodes: 20_000}), shells{pea: 1}, 1)
		if best := a.Lines[0]; best.Move != 3 || math.Abs(best.Value) > 0.03 {
			t.Errorf("the best line is %+v, want 3 at about 0", best)
		}
	})
	t.Run("MCTS lets no other seat peek", func(t *testing.T) {
		best := analyze(search.NewMCTS[shells](search.Limits{Nodes: 20_000}), shells{}, 1).Lines[0]
		if best.Move == settle || best.Exact || best.Value < 0.1 {
			t.Errorf("the best line is %+v, want a shell that beats the draw", best)
		}
	})
	for name, e := range engines[shells](search.Limits{Nodes: 200}) {
		t.Run(name+" neither peeks nor proves by a guess", func(t *testing.T) {
			for seed := range uint64(10) {
				want := analyze(e, shells{pea: unseen}, seed)
				for pea := 1; pea <= 3; pea++ {
					gametest.Equal(t, "the analysis", analyze(e, shells{pea: pea}, seed), want)
				}
				for _, line := range append(want.Lines, analyze(e, shells{}, seed).Lines...) {
					if line.Exact && line.Move != settle {
						t.Fatalf("%+v is called exact", line)
					}
				}
			}
		})
	}
}
