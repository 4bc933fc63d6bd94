package arena_test

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search/arena"
)

var effort = flag.Int("effort", 1, "run the simulations so many times longer")

func TestPublishedFastchessTables(t *testing.T) {
	type table struct {
		Source           string
		Pairs            arena.Pentanomial
		Elo, Margin, LLR float64
		SPRT             arena.SPRT
		Bounds           [2]float64
		Decision         arena.Decision
	}
	for _, want := range gametest.Rows[table](t, "fastchess.jsonl") {
		got := table{Source: want.Source, Pairs: want.Pairs, SPRT: want.SPRT}
		if want.Margin != 0 {
			elo := want.Pairs.Elo()
			got.Elo, got.Margin = elo.Value, (elo.High-elo.Low)/2
		}
		if want.Decision != "" {
			got.LLR, got.Decision = want.SPRT.LLR(want.Pairs), want.SPRT.Decide(want.Pairs)
			got.Bounds[0], got.Bounds[1] = want.SPRT.Bounds()
		}
		gametest.Equal(t, want.Source, got, want, cmpopts.EquateApprox(0, 0.005)) // as far as they are printed
	}
}

// world is a way that pairs of games come out. An opening favours one seat by
// bias, in Elo, and so the first player in one game and the second in the other.
type world struct {
	lead, bias, draws float64
	alike             bool // the second game ends as the first did
}

// game returns the chances of a loss, a draw and a win.
func (w world) game(favour float64) [3]float64 {
	rate := 1 / (1 + math.Pow(10, -(w.lead+favour)/400))
	draw := w.draws * 2 * min(rate, 1-rate)
	return [3]float64{1 - rate - draw/2, draw, rate - draw/2}
}

// truth returns the first player's win rate, and its normalized Elo.
func (w world) truth() (rate, normalized float64) {
	squares := 0.0
	for a, p := range w.game(w.bias) {
		for b, q := range w.game(-w.bias) {
			if w.alike {
				b = a
			}
			x := float64(a+b) / 4
			rate, squares = rate+p*q*x, squares+p*q*x*x
		}
	}
	return rate, (rate - 0.5) / math.Sqrt(2*(squares-rate*rate)) * 800 / math.Ln10
}

// pair returns the half points of two games.
func (w world) pair(rng *rand.Rand, first, second [3]float64) (a, b int) {
	pick := func(p [3]float64) int {
		switch x := rng.Float64(); {
		case x < p[0]:
			return 0
		case x < p[0]+p[1]:
			return 1
		}
		return 2
	}
	a = pick(first)
	if w.alike {
		return a, a
	}
	return a, pick(second)
}

// report returns that of so many pairs, for both players.
func (w world) report(rng *rand.Rand, pairs int) arena.Report {
	r := arena.Report{ByPlayer: make([]arena.Tally, 2), Players: make([]arena.Details, 2)}
	first, second := w.game(w.bias), w.game(-w.bias)
	for range pairs {
		a, b := w.pair(rng, first, second)
		countPair(&r.ByPlayer[0], &r.Players[0].Pairs, a, b)
		countPair(&r.ByPlayer[1], &r.Players[1].Pairs, 2-a, 2-b)
	}
	return r
}

func countPair(t *arena.Tally, p *arena.Pairs, a, b int) {
	games := [3]*int{&t.Losses, &t.Draws, &t.Wins}
	*games[a]++
	*games[b]++
	*[3][3]*int{{&p.LL, &p.LD, &p.LW}, {&p.LD, &p.DD, &p.DW}, {&p.LW, &p.DW, &p.WW}}[a][b]++
}

func wantCoverage(t *testing.T, label string, covered, trials int) {
	t.Helper()
	share := 100 * float64(covered) / float64(trials)
	t.Logf("%s: %.1f%%", label, share)
	if share < 93 || share > 97 {
		t.Errorf("%s: %.1f%% of the intervals hold the truth, want 93 to 97%%", label, share)
	}
}

func holds(e arena.Estimate, truth float64) int {
	if e.Low <= truth && truth <= e.High {
		return 1
	}
	return 0
}

func TestPairedIntervalsCoverTheTruth(t *testing.T) {
	rng, trials := gametest.Rand(1), 3000**effort
	for _, w := range []world{
		{}, {lead: 30, draws: 0.5}, {lead: 20, bias: 250, draws: 0.4}, {lead: -60, bias: 300}, {lead: 50, alike: true}, {lead: 300},
	} {
		rate, _ := w.truth()
		for _, pairs := range []int{50, 250} {
			covered := 0
			for range trials {
				covered += holds(w.report(rng, pairs).Player(0).WinRate(), rate)
			}
			wantCoverage(t, fmt.Sprintf("%+v in %d pairs", w, pairs), covered, trials)
		}
	}
}

func TestAThinSampleIsNeverCertain(t *testing.T) {
	for pairs, want := range map[arena.Pentanomial]arena.Estimate{
		{}:      {Value: 0, Low: -4000, High: 4000},
		{2: 50}: {Value: 0, Low: -10, High: 10},
		{4: 50}: {Value: 921, Low: 446, High: 4000},
	} {
		gametest.Equal(t, fmt.Sprint(pairs), pairs.Elo(), want, cmpopts.EquateApprox(0, 1))
	}
}

func TestRatingsCoverTheTruth(t *testing.T) {
	rng, trials, truth := gametest.Rand(1), 1000**effort, []float64{150, 30, -60, -120}
	for name, tables := range map[string][][]int{
		"round robin": {{0, 1}, {0, 2}, {0, 3}, {1, 2}, {1, 3}, {2, 3}},
		"gauntlet":    {{0, 1}, {0, 2}, {0, 3}},
	} {
		for _, w := range []world{{draws: 0.5}, {alike: true}} {
			covered := 0
			for range trials {
				var s arena.Standings
				for _, players := range tables {
					w.lead = truth[players[0]] - truth[players[1]]
					s = append(s, arena.Table{Players: players, Report: w.report(rng, 50)})
				}
				for i, rating := range s.Ratings() {
					covered += holds(rating, truth[i])
				}
			}
			wantCoverage(t, fmt.Sprint(name, ", alike ", w.alike), covered, trials*len(truth))
		}
	}
}

func TestRatingsOfKnownTables(t *testing.T) {
	table := func(players []int, wins ...int) arena.Table {
		table := arena.Table{Players: players}
		for _, n := range wins {
			table.Report.ByPlayer = append(table.Report.ByPlayer, arena.Tally{Wins: n, Losses: 111 - n})
		}
		return table
	}
	sweep := arena.Tally{Wins: 111}.Elo().Value / 2
	for _, c := range []struct {
		standings arena.Standings
		want      []float64
	}{
		{arena.Standings{table([]int{0, 1, 2}, 100, 10, 1)}, []float64{400, 0, -400}},
		{arena.Standings{table([]int{0, 1}, 100, 10), table([]int{0, 2}, 100, 1)}, []float64{400, 0, -400}},
		{arena.Standings{table([]int{0, 1}, 111, 0)}, []float64{sweep, -sweep}},
	} {
		var got []float64
		for _, rating := range c.standings.Ratings() {
			got = append(got, rating.Value)
		}
		gametest.Equal(t, "the ratings", got, c.want, cmpopts.EquateApprox(0, 1e-3))
	}
}

func TestSPRTKeepsToItsErrorRates(t *testing.T) {
	rng, trials := gametest.Rand(1), 300**effort
	if gametest.Race {
		trials = 30
	}
	for _, logistic := range []bool{false, true} {
		worlds := map[arena.Decision]world{
			arena.AcceptH0: {bias: 150, draws: 0.3},
			arena.AcceptH1: {lead: 45, bias: 150, draws: 0.3},
		}
		rate, lead := worlds[arena.AcceptH1].truth()
		if logistic {
			lead = 400 * math.Log10(rate/(1-rate))
		}
		test := arena.SPRT{Elo1: lead, Alpha: 0.05, Beta: 0.1, Logistic: logistic}
		for i, right := range []arena.Decision{arena.AcceptH0, arena.AcceptH1} {
			w, allowed, wrong := worlds[right], []float64{test.Alpha, test.Beta}[i], 0
			first, second := w.game(w.bias), w.game(-w.bias)
			for range trials {
				var p arena.Pentanomial
				decision := arena.Undecided
				for decision == arena.Undecided {
					a, b := w.pair(rng, first, second)
					p[a+b]++
					decision = test.Decide(p)
				}
				if decision != right {
					wrong++
				}
			}
			share := float64(wrong) / float64(trials)
			t.Logf("%+v errs under %s in %.1f%% of %d tests", test, right, 100*share, trials)
			if noise := 3 * math.Sqrt(allowed*(1-allowed)/float64(trials)); share > allowed+noise || share < 0.8*allowed-noise {
				t.Errorf("%+v errs under %s in %.3f of its tests, want about %v", test, right, share, allowed)
			}
		}
	}
}

func TestTheLLRIsFiniteAndSymmetric(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		var p, mirrored arena.Pentanomial
		for i := range p {
			p[i] = rapid.OneOf(rapid.Just(0), rapid.IntRange(0, 3), rapid.IntRange(0, 1e6)).Draw(t, "pairs")
			mirrored[4-i] = p[i]
		}
		test := arena.SPRT{Logistic: rapid.Bool().Draw(t, "logistic")}
		most := map[bool]int{false: 200, true: 1000}[test.Logistic]
		low := rapid.IntRange(-most, most-1).Draw(t, "elo0")
		test.Elo0, test.Elo1 = float64(low), float64(rapid.IntRange(low+1, most).Draw(t, "elo1"))
		opponents := arena.SPRT{Elo0: -test.Elo1, Elo1: -test.Elo0, Logistic: test.Logistic}
		gametest.Equal(t, "the opponent's ratio", -opponents.LLR(mirrored), test.LLR(p), cmpopts.EquateApprox(1e-4, 1e-4))
	})
}

func TestBadSPRTs(t *testing.T) {
	for mention, test := range map[string]arena.SPRT{
		"below Elo1":   {Elo0: 5, Elo1: 5},
		"NaN, and":     {Elo0: math.NaN(), Elo1: 5},
		"within ±200":  {Elo1: 201},
		"within ±1000": {Elo0: math.Inf(-1), Logistic: true},
		"0.5 and 0":    {Elo1: 5, Alpha: 0.5},
		"0 and NaN":    {Elo1: 5, Beta: math.NaN()},
	} {
		gametest.ErrorIs(t, test.Validate(), board.ErrInvalid, mention)
		gametest.Equal(t, "its decision", test.Decide(arena.Pentanomial{4: 1000}), arena.Undecided)
	}
}
