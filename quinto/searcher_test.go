package quinto

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search"
)

type request = search.Request[State, Move]

// analysis searches with the seed that choice uses.
func analysis(ctx context.Context, p search.Player[State, Move], r request) search.Analysis[Move] {
	r.Rand = gametest.Rand(1)
	return gametest.Must(search.Best(ctx, p, r))
}

func rankedMoves(a search.Analysis[Move]) (moves []Move) {
	for _, line := range a.Lines {
		moves = append(moves, line.Move)
	}
	return moves
}

// botGame has one player take every seat.
func botGame(c Config, seed uint64, p search.Player[State, Move]) *Record {
	record, rng := board.NewRecord(gametest.Must(New(c))), gametest.Rand(seed)
	for !record.State().Over() {
		var m Move
		if s := record.State(); s.Turn() == board.Chance {
			m = board.Sample(s, rng)
		} else {
			m = gametest.Must(p.Choose(context.Background(), s, rng))
		}
		if err := record.Play(m); err != nil {
			panic(err)
		}
	}
	return record
}

// anyBot draws a hasty bot. It knows the Config already, with every leave worth
// its sum, since an estimate for each variant would take most of a test's time.
func anyBot(t *rapid.T, s State) *bot {
	b, v := hastyBot(rapid.SampledFrom(levels).Draw(t, "level")), newHandValues(s.settings())
	for n, h := range v.index.hands {
		v.drawing[n], v.ending[n] = float32(h.sum()), float32(h.sum())
	}
	b.values.keep(v)
	return b
}

func anyRequest(t *rapid.T) request {
	r := request{State: anyDecision(t, 4), Lines: rapid.SampledFrom([]int{0, 2, 3, 40, math.MaxInt}).Draw(t, "lines")}
	if rapid.Bool().Draw(t, "only") {
		r.Only = rapid.SliceOfN(rapid.SampledFrom(r.State.Moves()), 1, 4).Draw(t, "moves")
		if rapid.Bool().Draw(t, "pass") {
			r.Only = append(r.Only, Pass())
		}
	}
	if rapid.Bool().Draw(t, "limited") {
		r.Limits = search.Limits{Depth: rapid.IntRange(0, 4).Draw(t, "depth"), Nodes: rapid.IntRange(0, 50).Draw(t, "nodes")}
	}
	return r
}

func TestSearchStartsWithTheChoice(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		s := anyDecision(t, 4)
		b := anyBot(t, s)
		gametest.Equal(t, "the moves", rankedMoves(analysis(t.Context(), b, request{State: s})), []Move{choice(b, s)})
	})
}

func TestSearchHonoursAnyRequest(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		r := anyRequest(t)
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		if rapid.IntRange(0, 3).Draw(t, "cancel") == 0 {
			cancel()
		}
		a := analysis(ctx, anyBot(t, r.State), r)

		allowed := slices.DeleteFunc(r.State.Moves(), func(m Move) bool { return r.Only != nil && !slices.Contains(r.Only, m) })
		gametest.Equal(t, "the number of lines", len(a.Lines), min(cmp.Or(r.Lines, 1), len(allowed)))
		if a.Nodes > cmp.Or(r.Limits.Nodes, math.MaxInt) || a.Depth > cmp.Or(r.Limits.Depth, math.MaxInt) {
			t.Fatalf("%d nodes at depth %d overstep %+v", a.Nodes, a.Depth, r.Limits)
		}
		ceiling := 1.0
		for rank, line := range a.Lines {
			i := slices.Index(allowed, line.Move)
			switch {
			case i < 0:
				t.Fatalf("%v is ruled out, or listed twice", line.Move)
			case !(line.Value >= -1 && line.Value <= ceiling):
				t.Fatalf("line %d is out of order: %+v", rank, a.Lines)
			case line.Visits == 0 && (rank == 0 || line.Value != -1):
				t.Fatalf("line %d has a value but no visits: %+v", rank, line)
			case line.Exact && (r.State.Bag() > 0 || r.State.Players() > 2):
				t.Fatalf("%+v is exact with tiles hidden", line)
			}
			allowed, ceiling = slices.Delete(allowed, i, i+1), line.Value
		}
	})
}

func TestSearchDependsOnTheViewAlone(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		r := anyRequest(t)
		b, view := anyBot(t, r.State), r.State.View(r.State.Turn())
		want := analysis(t.Context(), b, r)
		for _, r.State = range []State{view, view.Redeal(gametest.Rand(2))} {
			gametest.Equal(t, "the analysis", analysis(t.Context(), b, r), want)
		}
	})
}

// Only weighs its moves one by one, and so is the slow twin of the list of all.
func TestNamingEveryPlacementChangesNothing(t *testing.T) {
	b := hastyBot(search.Expert)
	for s := range greedyGame(Config{}, 1).All() {
		if s.Turn() == board.Chance || s.Bag() == 0 {
			continue
		}
		placements := slices.DeleteFunc(s.Moves(), func(m Move) bool { return m == Pass() })
		lines := min(3, len(placements))
		got := analysis(t.Context(), b, request{State: s, Lines: lines, Only: placements})
		gametest.Equal(t, "the analysis", got, analysis(t.Context(), b, request{State: s, Lines: lines}))
	}
}

// Mirror images differ only by luck, which the same worlds cancel.
func TestComparedMovesMeetTheSameWorlds(t *testing.T) {
	s := table(Config{HandSize: 1}, "g7=5", []int{5}, []int{1})
	lines := analysis(t.Context(), NewBot(search.Hard), request{State: s, Lines: 2, Only: []Move{move("f7=5"), move("h7=5")}}).Lines
	gametest.Equal(t, "the second line", lines[1], lines[0], cmpopts.IgnoreTypes(Move{}))
	if lines[0].Visits < 100 {
		t.Errorf("the moves met only %d worlds", lines[0].Visits)
	}
}

func TestLimitsOnlyCutWorkShort(t *testing.T) {
	s, expert := dealt(Config{}, 1).State(), hastyBot(search.Expert)
	under := func(p search.Player[State, Move], l search.Limits) search.Analysis[Move] {
		return analysis(t.Context(), p, request{State: s, Limits: l})
	}
	gametest.Equal(t, "generous limits", under(expert, search.Limits{Depth: 99, Nodes: 1e9}), under(expert, search.Limits{}))
	gametest.Equal(t, "depth 2", under(expert, search.Limits{Depth: 2}), under(NewBot(search.Hard), search.Limits{}))
	gametest.Equal(t, "depth 1", under(expert, search.Limits{Depth: 1}), under(NewBot(search.Medium), search.Limits{}))
	gametest.Equal(t, "the nodes", under(expert, search.Limits{Nodes: 30}).Nodes, 30)
}

func TestSearchRefuses(t *testing.T) {
	s, b := dealt(Config{}, 1).State(), NewBot(search.Hard)
	_, err := search.Best(t.Context(), b, request{State: s.View(1)})
	gametest.ErrorIs(t, err, board.ErrHidden)
	_, err = search.Best(t.Context(), b, request{State: s, Only: []Move{move("a1=5")}})
	gametest.ErrorIs(t, err, board.ErrInvalid, "Only")
	_, err = search.Best(t.Context(), b, request{})
	gametest.ErrorIs(t, err, board.ErrInvalid)
	_, err = search.Best(t.Context(), b, request{State: Start()})
	gametest.ErrorIs(t, err, search.ErrNoChoice)
	_, err = search.Best(t.Context(), NewBot(99), request{State: s})
	gametest.ErrorIs(t, err, board.ErrInvalid)
}

func TestThePassThatSettlesAGame(t *testing.T) {
	for _, test := range []struct {
		name   string
		deduct bool
		lead   int
		before string
		want   float64
	}{
		{name: "ends it ahead", lead: 20, before: "pass", want: 1},
		{name: "ends it level", before: "pass", want: 0},
		{name: "ends it behind", lead: -20, before: "pass", want: -1},
		{name: "lets the leader end it", lead: -20, want: -1},
		{name: "ends it before a likely deduction", deduct: true, lead: 10, before: "pass", want: 1},
		{name: "ends it beyond any deduction", deduct: true, lead: -60, before: "pass", want: -1},
	} {
		setup := Setup{Board: boardOf("g7=5"), Hands: [][]int{{5, 7, 8}, {1, 2, 3, 4, 6}}, Scores: []int{60 + test.lead, 60}}
		setup.Turn = board.Seat(oneIf(test.before != ""))
		view := after(gametest.Must(FromSetup(Config{Deduct: test.deduct}, setup)), test.before).View(0)
		for _, level := range levels[1:] {
			a := analysis(t.Context(), hastyBot(level), request{State: view, Lines: 2, Only: []Move{move("h7=5"), Pass()}})
			pass := a.Lines[slices.Index(rankedMoves(a), Pass())]
			gametest.Equal(t, fmt.Sprint(level, ": a pass that ", test.name), pass.Value, test.want, cmpopts.EquateApprox(0, 0.05))
		}
	}
}

// smallEndgames returns turns with an empty bag that plain minimax can solve,
// each in a record of one random move.
func smallEndgames() (records []*Record) {
	rng := gametest.Rand(1)
	for seed := range uint64(12) {
		c := Config{Width: 4, Height: 4, Base: 2 + rng.IntN(4), HandSize: 2, Deduct: seed%2 == 0, Tiles: slices.Repeat([]int{1}, tileValues)}
		for s := range greedyGame(c, seed).All() {
			if s.Bag() == 0 {
				record := board.NewRecord(s)
				if err := record.Play(board.Sample(s, rng)); err != nil {
					panic(err)
				}
				records = append(records, record)
			}
		}
	}
	return records
}

// slowValue is the result for the mover with best play after a move.
func slowValue(s State, m Move, known map[State]int) float64 {
	return float64(cmp.Compare(slowMargin(s.Next(m), known)*(1-2*int(s.Turn())), 0))
}

func TestEndgameLinesAgreeWithSlow(t *testing.T) {
	expert, known := NewBot(search.Expert), map[State]int{}
	for _, record := range smallEndgames() {
		s := record.At(0)
		var values []float64
		for _, m := range s.Moves() {
			values = append(values, slowValue(s, m, known))
		}
		slices.Sort(values)
		for rank, line := range analysis(t.Context(), expert, request{State: s, Lines: 4}).Lines {
			want := values[len(values)-1-rank]
			gametest.Equal(t, "the value, the true one and the proof", []any{line.Value, slowValue(s, line.Move, known), line.Exact}, []any{want, want, true})
		}
	}
}

func TestReviewMarksExactlyTheEndgamesThrownAway(t *testing.T) {
	expert, known, thrown := NewBot(search.Expert), map[State]int{}, 0
	for _, record := range smallEndgames() {
		for v, err := range search.Review(t.Context(), expert, record, search.Limits{}) {
			gametest.NoError(t, err)
			s, want := record.At(0), search.Unmarked
			if slices.ContainsFunc(s.Moves(), func(m Move) bool { return slowValue(s, m, known) > slowValue(s, v.Played.Move, known) }) {
				want = search.Blunder
				thrown++
			}
			gametest.Equal(t, "the mark in "+s.String(), v.Mark, want)
		}
	}
	if thrown == 0 {
		t.Error("no game was thrown away")
	}
}

func TestReviewJudgesEveryTurnOfAnyGame(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		game, verdicts := anyGame(t, 3), 0
		for _, err := range search.Review(t.Context(), anyBot(t, game.State()), game, search.Limits{Nodes: 20}) {
			gametest.NoError(t, err)
			verdicts++
		}
		gametest.Equal(t, "the number of verdicts", verdicts, len(Review(game)))
	})
}

func TestAnUnfinishedProofJudgesOneMove(t *testing.T) {
	for s := range greedyGame(Config{}, 1).All() {
		if s.Bag() == 0 {
			lines := analysis(t.Context(), NewBot(search.Expert), request{State: s, Lines: 2, Limits: search.Limits{Nodes: 10}}).Lines
			want := []search.Line[Move]{{Visits: 1}, {}}
			gametest.Equal(t, "the lines", lines, want, cmpopts.IgnoreFields(search.Line[Move]{}, "Move", "Value"))
			return
		}
	}
	t.Error("the game has no endgame")
}

func TestReviewMarksPointsThrownAwayButNotNoise(t *testing.T) {
	if gametest.Race {
		t.Skip("too many simulations")
	}
	reviewer := NewBot(search.Expert).(*bot)
	reviewer.effort.work /= 8
	reviewer.effort.endgameNodes /= 8
	for v, err := range search.Review(t.Context(), reviewer, botGame(Config{}, 1, reviewer), search.Limits{}) {
		gametest.NoError(t, err)
		gametest.Equal(t, fmt.Sprint("the mark of the reviewer's own move ", v.Index), v.Mark, search.Unmarked)
	}

	game, missed := botGame(Config{}, 0, NewBot(search.Easy)), 0
	for v, err := range search.Review(t.Context(), NewBot(search.Hard), game, search.Limits{}) {
		gametest.NoError(t, err)
		s := game.At(v.Index)
		if _, most := s.Best(); most-s.Points(v.Played.Move) >= 20 && math.Abs(v.Best.Value) < 0.7 {
			missed++
			if v.Mark == search.Unmarked {
				t.Errorf("%v is unmarked in a close game, where %d points could be had", v.Played.Move, most)
			}
		}
	}
	if missed == 0 {
		t.Error("Easy missed nothing")
	}
}

func TestValuesForetellResults(t *testing.T) {
	if gametest.Race {
		t.Skip("too many games")
	}
	var (
		medium          = NewBot(search.Medium)
		surprise, turns [4]float64 // by quarter of the range of values
	)
	for seed := range uint64(300) {
		game := botGame(Config{}, seed, medium)
		for s := range game.All() {
			if s.Turn() == board.Chance {
				continue
			}
			value := analysis(t.Context(), medium, request{State: s}).Lines[0].Value
			quarter := min(int(2*(value+1)), 3)
			surprise[quarter] += float64(cmp.Compare(game.State().Score(s.Turn()), game.State().Score(1-s.Turn()))) - value
			turns[quarter]++
		}
	}
	for quarter := range turns {
		if mean := surprise[quarter] / turns[quarter]; !(math.Abs(mean) < 0.1) {
			t.Errorf("in quarter %d the results differ from the values by %.2f", quarter, mean)
		}
	}
}
