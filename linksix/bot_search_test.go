package linksix_test

import (
	"cmp"
	"context"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/bottest"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/linksix"
	"github.com/go-parlor/parlor/search"
)

type request = search.Request[linksix.State, linksix.Move]

func ranked(t gametest.T, level search.Level, r request) search.Analysis[linksix.Move] {
	t.Helper()
	r.Rand = gametest.Rand(1)
	return bottest.Ranked(context.Background(), t, linksix.NewBot(level), r)
}

func TestBotsAreSearchers(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		early, late, seed := drawState(t), drawEndgame(t, 11), rapid.Uint64().Draw(t, "bot's seed")
		for _, level := range levels {
			bottest.Searches(t, linksix.NewBot(level), late, seed)
			if level != search.Expert && !early.Over() && !gametest.Race {
				bottest.Searches(t, linksix.NewBot(level), early, seed)
			}
		}
	})
	if gametest.Race {
		return // deep searches on one goroutine are slow, and have nothing to show
	}
	for _, moves := range []string{"", "c3", "a1 c3 b5 d4"} {
		bottest.Searches(t, linksix.NewBot(search.Expert), after(moves), 1)
	}
}

func TestSolvedLinesEqualTheSlowSolver(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		s, slow := drawEndgame(t, 8), slowMargins{}
		only := rapid.SliceOfN(rapid.SampledFrom(s.Moves()), 1, 8).Draw(t, "only")
		var margins []int
		for _, line := range ranked(t, search.Expert, request{State: s, Lines: 8, Only: only}).Lines {
			margin, end := slow.after(s, line.Move), bottest.LineEnd(t, s, line)
			gametest.Equal(t, "the Value", line.Value, float64(cmp.Compare(margin, 0)))
			gametest.Equal(t, "whether it is Exact and ends the game", line.Exact && end.Over(), true)
			gametest.Equal(t, "the margin after Then", end.Score(s.Turn())-end.Score(1-s.Turn()), margin)
			margins = append(margins, -margin)
		}
		gametest.Equal(t, "whether the greater margin comes first", slices.IsSorted(margins), true)
	})
}

func TestReviewMarksEveryThrownWinAndNoBestMove(t *testing.T) {
	expert, rng := linksix.NewBot(search.Expert), gametest.Rand(1)
	thrown := 0
	for positions := 0; positions < 200; {
		s := fill(linksix.Start(), 5+rng.IntN(5), rng)
		if lead := s.Score(0) - s.Score(1); max(lead, -lead) > 3 {
			continue // few moves matter there
		}
		positions++
		slow := slowMargins{}
		for _, m := range s.Moves() {
			game := board.NewRecord(s)
			gametest.NoError(t, game.Play(m))
			best, played := cmp.Compare(slow.of(s), 0), cmp.Compare(slow.after(s, m), 0)
			want := search.Unmarked
			if played < best {
				want = search.Blunder
			}
			for verdict, err := range search.Review(t.Context(), expert, game, search.Limits{}) {
				gametest.NoError(t, err)
				gametest.Equal(t, "the mark of "+m.String()+" in "+s.String(), verdict.Mark, want)
				if best == 1 && played < 1 {
					thrown++
				}
			}
		}
	}
	if thrown < 200 {
		t.Errorf("only %d of the moves throw away a win", thrown)
	}
}

// Each move's estimate is what it gets alone, even the mirror's and its rival's.
func TestOnlyComparesEstimates(t *testing.T) {
	s := after("a1 f6 c3")
	only := []linksix.Move{move("d4"), move("b2"), move("f1")}
	for _, level := range levels[search.Hard:] {
		for _, line := range ranked(t, level, request{State: s, Lines: 3, Only: only}).Lines {
			alone := ranked(t, level, request{State: s, Only: []linksix.Move{line.Move}})
			gametest.Equal(t, "the Value of "+line.Move.String(), line.Value, alone.Lines[0].Value)
		}
	}
}

func TestEveryLevelValuesASix(t *testing.T) {
	r := request{State: after("a1 a6 b1 c6 c1 e6 e1 a4 f1 f4"), Lines: 2, Only: []linksix.Move{move("a3"), move("d1")}}
	for _, level := range levels {
		lines := ranked(t, level, r).Lines
		if lines[0].Move != move("d1") || lines[0].Value < 0.6 || lines[1].Value >= lines[0].Value {
			t.Errorf("%v gives %v", level, lines)
		}
	}
}

func TestMirroringProvesADraw(t *testing.T) {
	lines := ranked(t, search.Expert, request{State: after("b3"), Lines: 35, Limits: search.Limits{Depth: 2}}).Lines
	var drawn []string
	for _, line := range lines {
		if line.Exact && line.Value == 0 {
			drawn = append(drawn, line.Move.String())
		}
	}
	gametest.Equal(t, "the proved draws", slices.Sorted(slices.Values(drawn)), []string{"b4", "e3", "e4"})
}

func TestLimitsOnlyCutWorkShort(t *testing.T) {
	early, late := after("a1 c3 b5 d4"), fill(linksix.Start(), 10, gametest.Rand(1))
	depth := func(level search.Level, s linksix.State, l search.Limits) int {
		return ranked(t, level, request{State: s, Limits: l}).Depth
	}
	gametest.Equal(t, "Hard's depth", depth(search.Hard, early, search.Limits{Depth: 9}), 2)
	gametest.Equal(t, "Expert's depth", depth(search.Expert, early, search.Limits{Depth: 3}), 3)
	gametest.Equal(t, "the depth of one node", depth(search.Expert, early, search.Limits{Nodes: 1}), 1)
	gametest.Equal(t, "the depth of a solution", depth(search.Hard, late, search.Limits{Depth: 10}), 10)
	gametest.Equal(t, "the depth short of one", depth(search.Hard, late, search.Limits{Depth: 9}), 2)
}

func TestNoLimitMakesAProofWrong(t *testing.T) {
	s, slow := fill(linksix.Start(), 9, gametest.Rand(3)), slowMargins{}
	r := request{State: s, Lines: 9}
	for r.Limits.Nodes = ranked(t, search.Hard, r).Nodes; r.Limits.Nodes > 0; r.Limits.Nodes-- {
		for _, line := range ranked(t, search.Hard, r).Lines {
			if line.Exact {
				gametest.Equal(t, "the Value", line.Value, float64(cmp.Compare(slow.after(s, line.Move), 0)))
				if end := bottest.LineEnd(t, s, line); !end.Over() && end.Turn() == s.Turn() {
					gametest.Equal(t, "the margin after Then", slow.of(end), slow.after(s, line.Move))
				}
			}
		}
	}
}
