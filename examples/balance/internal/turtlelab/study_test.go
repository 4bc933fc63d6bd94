package turtlelab

import (
	"fmt"
	"io"
	"math"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/go-parlor/parlor/examples/balance/internal/report"
	"github.com/go-parlor/parlor/examples/balance/internal/stats"
	"github.com/go-parlor/parlor/internal/files"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search/arena"
	"github.com/go-parlor/parlor/turtle"
)

func boardOf(name string) *turtle.Board {
	return gametest.Must(turtle.ParseBoard(string(gametest.Must(os.ReadFile("../../testdata/" + name)))))
}

func planFor(b *turtle.Board, players int, policy string, games int) *Plan {
	return gametest.Must(New(Options{
		Board: b, Players: players, Policy: policy, Games: games, Turns: 20, Workers: 2, Seed: 1, Exact: true,
	}))
}

func labFor(b *turtle.Board, players int, policy string) *lab {
	return newLab(planFor(b, players, policy, 500).Options, io.Discard)
}

// covers allows half as much again as the interval, and a published figure's rounding.
func covers(t *testing.T, label string, got arena.Estimate, want, rounding float64) {
	t.Helper()
	if !(math.Abs(got.Value-want) <= 0.75*(got.High-got.Low)+rounding) {
		t.Errorf("%s is %+v, want %v", label, got, want)
	}
}

// The figures are those of the inventor's own program.
func TestTheModelsFigures(t *testing.T) {
	games := 20_000
	if gametest.Race {
		games = 2000
	}
	l := labFor(turtle.StandardBoard(), 4, "model")
	l.Board.TokensToWin = 13
	s := &study{Plan: Plan{Options: l.Options}, main: trial{sample: l.observe(l.Board, games)}}
	gametest.NoError(t, l.run(t.Context(), ""))
	gametest.Equal(t, "the games", s.main.finished(), games)
	covers(t, "the turns", s.main.turns.Mean(), 103.86, 0.005)
	for lost, want := range []float64{.33, .26, .21, .19} {
		covers(t, fmt.Sprint("the win share after ", lost, " lost turns"), s.lostTurns().Table.Rows[lost].Figures[1],
			want, 0.005)
	}
}

func TestExactFiguresAgreeWithBestPlay(t *testing.T) {
	l := labFor(boardOf("tiny.txt"), 2, "expert")
	got := l.try(l.Board, 10_000)
	gametest.NoError(t, l.run(t.Context(), ""))
	covers(t, "seat 0's share", got.winners.Share(0), got.exact.chances[0].Value, 0)
	covers(t, "the turns", got.turns.Mean(), got.exact.turns.Value, 0)
	covers(t, "the shortcuts", got.shortcuts.Mean(), got.exact.shortcuts.Value, 0)
}

func TestASampleCountsOneGame(t *testing.T) {
	start := gametest.Must(turtle.New(turtle.Config{Players: 2, Board: boardOf("tiny.txt")}))
	var s sample
	s.add(gametest.Must(turtle.ParseRecord(start.String() + `
		roll=1         roll=2      # +2; the fork
		roll=1         roll=1      # the fork; jail
		shortcut roll=3            # a lap, and seat 1 loses its turn
		roll=1         roll=1      # +2; -1
		roll=3         roll=2      # stopped at the fork
		long roll=2    roll=2      # -1; a lap, and +2
		roll=1 roll=2  roll=1      # steals 2
		roll=2                     # wins with 4`)))
	gametest.Equal(t, "the winner", s.winners, stats.Histogram{1})
	gametest.Equal(t, "the turns, laps, shortcuts, and the winner's lost turns",
		[]int{s.turns.Quantile(1), s.laps.Quantile(1), s.shortcuts.Quantile(1), s.lostByWin.Quantile(1)},
		[]int{15, 2, 1, 0})
	gametest.Equal(t, "the seats by lost turns", s.lostByAll, stats.Histogram{1, 1})
}

func TestTheSearchFindsTheFairestStart(t *testing.T) {
	uneven := gametest.Must(turtle.ParseBoard("tokens-to-win 9\nstart-tokens 6 0\ndie 3\ntiles 5\n2 +1\n4 +2"))
	l := labFor(uneven, 2, "medium")
	main := l.try(l.Board, 5000)
	gametest.NoError(t, l.run(t.Context(), ""))
	found := fairest(gametest.Must(l.findFairStart(t.Context(), main)))
	// Every start near the answer, solved, is no fairer by much.
	for first := range 5 {
		for second := range 5 {
			rival := handicap{exact: new(gametest.Must(solve(t.Context(), l.withStart([]int{first, second}))))}
			if rival.gap() < found.gap()-0.04 {
				t.Errorf("%d, %d has a gap of %.3f, and %v has %.3f", first, second, rival.gap(), found.tokens,
					found.gap())
			}
		}
	}
}

func TestEveryKnobTurns(t *testing.T) {
	for _, b := range []*turtle.Board{turtle.StandardBoard(), boardOf("creek.txt")} {
		for _, k := range knobs(b, 4) {
			want := k.get(b) + 1
			switch k.name {
			case "die":
				want = 8
			case "shortcut-to":
				if len(b.Layout().Branch) > 0 {
					continue // which would leave the branch's first tile dangling
				}
			}
			before := b.String()
			turned, err := k.turned(b, want)
			gametest.NoError(t, err)
			gametest.Equal(t, k.name, k.get(turned), want)
			gametest.Equal(t, "the board that was copied", b.String(), before)
			if family := strings.TrimRight(k.name, "0123456789"); !strings.Contains(KnobHelp, family) {
				t.Errorf("the help leaves out %s", k.name)
			}
		}
	}
}

func TestBypassAndLength(t *testing.T) {
	standard, creek := turtle.StandardBoard(), boardOf("creek.txt")
	gametest.Equal(t, "the tiles bypassed", []int{bypassed(standard), bypassed(creek)}, []int{5, 7})
	gametest.Equal(t, "the longest shortcut's end", gametest.Must(bypassKnob.turned(standard, 10)).ShortcutTo, 1)
	gametest.NoError(t, setLength(creek, 25))
	layout := creek.Layout()
	gametest.Equal(t, "the end of the ring, and the branch", slices.Concat(layout.Ring[19:], layout.Branch),
		[]int{20, 24, 25, 21, 22, 23})
}

func TestOddBoards(t *testing.T) {
	// Going round a backward shortcut can earn any number of tokens.
	defer func(usual turtle.Solver) { solver = usual }(solver)
	solver.Memory = 1 << 20
	for name, file := range map[string]string{
		"a plain race": "tokens-to-win 0\nstart-tokens 0 0\ndie 1 1\ntiles 2",
		"a backward shortcut": "tokens-to-win 2\nstart-tokens 0 0\n" +
			"die 2\ntiles 5\n2 +1\nshortcut 4 to 2\nshortcut-cost 0",
		"a fork on the finish": "tokens-to-win 1\nstart-tokens 0 0 0\n" +
			"die 2\ntiles 4\n2 +1 jail\nshortcut 1 to 4\nshortcut-cost 9999",
		"tokens that can be lost": "tokens-to-win 3\nstart-tokens 2 2\ndie 2\ntiles 5\n2 steal\n4 -1",
		"a ring of one tile": "tokens-to-win 1\nstart-tokens 0 0\n" +
			"die 2\ntiles 2\n1 next 1\n2 +1\nshortcut 1 to 2\nshortcut-cost 0",
		"a branch": boardOf("creek.txt").String(),
	} {
		t.Run(name, func(t *testing.T) {
			b := gametest.Must(turtle.ParseBoard(file))
			plan := planFor(b, len(b.StartTokens), "medium", 1)
			plan.MaxMoves = 500
			r := gametest.Must(plan.Run(t.Context(), io.Discard))
			gametest.NoError(t, r.Save(new(files.Saver), t.TempDir()))
			var out strings.Builder
			r.Summarize(&out)
			summary := report.Sentences(out.String())
			gametest.Equal(t, "what is no figure", regexp.MustCompile(`NaN|Inf\b|%!`).FindString(summary), "")
			gametest.Equal(t, "whether it advises", strings.Contains(summary, "How many tokens should win?"), true)
			gametest.Equal(t, "whether it is too large", strings.Contains(summary, "too large"),
				name == "a backward shortcut")
		})
	}
}
