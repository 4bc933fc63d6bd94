package main

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search/arena"
	"github.com/go-parlor/parlor/turtle"
)

func labFor(args ...string) *lab {
	return newLab(gametest.Must(parseOptions(args, io.Discard)), io.Discard)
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
	l := labFor("-policy", "model")
	l.board.TokensToWin = 13
	s := &study{options: l.options, main: trial{sample: l.observe(l.board, games)}}
	gametest.NoError(t, l.run(t.Context(), ""))
	gametest.Equal(t, "the games", s.main.finished(), games)
	covers(t, "the turns", s.main.turns.Mean(), 103.86, 0.005)
	for lost, want := range []float64{.33, .26, .21, .19} {
		covers(t, fmt.Sprint("the win share after ", lost, " lost turns"), s.lostTurns().Table.Rows[lost].Figures[1], want, 0.005)
	}
}

func TestExactFiguresAgreeWithBestPlay(t *testing.T) {
	l := labFor(tiny, "-players", "2", "-policy", "expert")
	got := l.try(l.board, 10_000)
	gametest.NoError(t, l.run(t.Context(), ""))
	covers(t, "seat 0's share", got.winners.Share(0), got.exact.chances[0].Value, 0)
	covers(t, "the turns", got.turns.Mean(), got.exact.turns.Value, 0)
	covers(t, "the shortcuts", got.shortcuts.Mean(), got.exact.shortcuts.Value, 0)
}

func TestASampleCountsOneGame(t *testing.T) {
	start := gametest.Must(labFor(tiny, "-players", "2").start(gametest.Must(readBoard(tiny))))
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
	gametest.Equal(t, "the winner", s.winners, Histogram{1})
	gametest.Equal(t, "the turns, laps, shortcuts, and the winner's lost turns",
		[]int{s.turns.Quantile(1), s.laps.Quantile(1), s.shortcuts.Quantile(1), s.lostByWin.Quantile(1)}, []int{15, 2, 1, 0})
	gametest.Equal(t, "the seats by lost turns", s.lostByAll, Histogram{1, 1})
}

func TestTheSearchFindsTheFairestStart(t *testing.T) {
	l := labFor(boardFile(t, "uneven.txt", "tokens-to-win 9\nstart-tokens 6 0\ndie 3\ntiles 5\n2 +1\n4 +2"), "-games", "500")
	main := l.try(l.board, 5000)
	gametest.NoError(t, l.run(t.Context(), ""))
	found := fairest(gametest.Must(l.findFairStart(t.Context(), main)))
	// Every start near the answer, solved, is no fairer by much.
	for first := range 5 {
		for second := range 5 {
			rival := handicap{exact: new(gametest.Must(solve(t.Context(), l.withStart([]int{first, second}))))}
			if rival.gap() < found.gap()-0.04 {
				t.Errorf("%d, %d has a gap of %.3f, and %v has %.3f", first, second, rival.gap(), found.tokens, found.gap())
			}
		}
	}
}

func TestEveryKnobTurns(t *testing.T) {
	for _, b := range []*turtle.Board{turtle.StandardBoard(), gametest.Must(readBoard("testdata/creek.txt"))} {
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
			if family := strings.TrimRight(k.name, "0123456789"); !strings.Contains(knobHelp, family) {
				t.Errorf("the help leaves out %s", k.name)
			}
		}
	}
}

func TestBypassAndLength(t *testing.T) {
	standard, creek := turtle.StandardBoard(), gametest.Must(readBoard("testdata/creek.txt"))
	gametest.Equal(t, "the tiles bypassed", []int{bypassed(standard), bypassed(creek)}, []int{5, 7})
	gametest.Equal(t, "the longest shortcut's end", gametest.Must(bypassKnob.turned(standard, 10)).ShortcutTo, 1)
	gametest.NoError(t, setLength(creek, 25))
	layout := creek.Layout()
	gametest.Equal(t, "the end of the ring, and the branch", slices.Concat(layout.Ring[19:], layout.Branch), []int{20, 24, 25, 21, 22, 23})
}

func TestHistogram(t *testing.T) {
	h := Histogram{0, 1, 2, 1}
	gametest.Equal(t, "the quantiles", []int{h.Quantile(0.25), h.Quantile(0.5), h.Quantile(0.76)}, []int{1, 2, 3})
	gametest.Equal(t, "the mean", fmt.Sprintf("%.3f", h.Mean()), "{2.000 1.200 2.800}")
	gametest.Equal(t, "whether no games have a mean", Known(Histogram{}.Mean()), false)
}
