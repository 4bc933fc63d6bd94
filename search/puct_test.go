package search_test

import (
	"context"
	"errors"
	"math"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/linksix"
	"github.com/go-parlor/parlor/quoridor"
	"github.com/go-parlor/parlor/search"
)

type nimRequest = search.Request[seenNim, int]

func nimPUCT(model search.Model, nodes int, o search.PUCTOptions) *search.PUCT[seenNim, int] {
	return search.NewPUCT[seenNim, int](model, search.Limits{Nodes: nodes}, o)
}

func sixPUCT(model search.Model, nodes int, o search.PUCTOptions) *search.PUCT[six, sixMove] {
	return search.NewPUCT[six, sixMove](model, search.Limits{Nodes: nodes}, o)
}

func TestPUCTFindsTheBestMoveOfAnyMaze(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		s := seenMaze{richMaze: richMaze{drawMaze(t, true, false)}}
		s.Rooms = min(s.Rooms, 10)
		o := search.PUCTOptions{Batch: rapid.IntRange(1, 8).Draw(t, "batch"), Gumbel: rapid.SampledFrom([]int{0, 4}).Draw(t, "gumbel")}
		a := best(t, search.NewPUCT[seenMaze, int](opinionated, search.Limits{Nodes: 2000}, o), search.Request[seenMaze, int]{State: s, Lines: 4})
		checkAnalysis(t, s, a)
		gametest.Equal(t, "the simulations", a.Nodes, 2000)

		const slack = 0.15
		me := s.Turn()
		want, got := slowExpectimax(s, 99)[me], slowExpectimax(s.Next(a.Lines[0].Move), 99)[me]
		if value := a.Lines[0].Value; got.high < want.low-slack || value < got.low-slack || value > got.high+slack {
			t.Fatalf("it values its move at %v, which is worth %v, where the best is worth %v", value, got, want)
		}
	})
}

func TestPUCTFollowsItsModel(t *testing.T) {
	// The end is far beyond the search, so only the model can know to leave a multiple of four.
	values := each(func(q search.Query) { q.SetValue(float32(min(int(q.Observation[0])%4, 1))*2 - 1) })
	policy := each(func(q search.Query) { q.Logits[max(int(q.Observation[0])%4, 1)-1] = 5 })
	for pile := 101; pile <= 103; pile++ {
		for _, o := range []search.PUCTOptions{{Batch: 1}, {Gumbel: 3}} {
			gametest.Equal(t, "the move by values", choose(search.NewPUCT[seenNim, int](values, search.Limits{Depth: 1}, o), pileOf(pile), 1), pile%4)
			gametest.Equal(t, "the move by policy", choose(nimPUCT(policy, 12, o), pileOf(pile), 1), pile%4)
		}
	}
}

func TestGumbelOverrulesABadPolicyInAFewSimulations(t *testing.T) {
	misleading := each(func(q search.Query) { q.Logits[0] = 4 })
	gametest.Equal(t, "the move by visits", choose(nimPUCT(misleading, 3, search.PUCTOptions{Batch: 1}), pileOf(3), 1), 1)
	gametest.Equal(t, "the move by Gumbel", choose(nimPUCT(misleading, 3, search.PUCTOptions{Gumbel: 3}), pileOf(3), 1), 3)
}

func TestGumbelHalvesItsMoves(t *testing.T) {
	var visits []int
	for _, line := range best(t, sixPUCT(opinionated, 96, search.PUCTOptions{Gumbel: 8}), sixRequest{State: linksix.Start(), Lines: 9}).Lines {
		visits = append(visits, line.Visits)
	}
	gametest.Equal(t, "the visits", visits, []int{28, 28, 12, 12, 4, 4, 4, 4, 0})
}

func TestTemperatureDrawsInProportionToVisits(t *testing.T) {
	const draws = 2000
	model := each(func(q search.Query) { q.Logits[0] = 1 })
	lines := best(t, nimPUCT(model, 20, search.PUCTOptions{}), nimRequest{State: pileOf(99), Lines: 3}).Lines
	for _, temperature := range []float64{1, 0.5} {
		e, rng := nimPUCT(model, 20, search.PUCTOptions{Temperature: temperature}), gametest.Rand(1)
		got, want, total := make([]float64, 4), make([]float64, 4), 0.0
		for range draws {
			got[gametest.Must(e.Choose(t.Context(), pileOf(99), rng))] += 1.0 / draws
		}
		for _, line := range lines {
			total += math.Pow(float64(line.Visits), 1/temperature)
		}
		for _, line := range lines {
			want[line.Move] = math.Pow(float64(line.Visits), 1/temperature) / total
		}
		gametest.Equal(t, "the shares", got, want, cmpopts.EquateApprox(0, 0.03))
	}
}

func TestEveryPUCTOptionMatters(t *testing.T) {
	s := quoridor.Start().Next(gametest.Must(quoridor.ParseMove("e2")))
	gametest.EveryFieldMatters(t, search.PUCTOptions{}, func(o search.PUCTOptions) search.Analysis[quoridor.Move] {
		e := search.NewPUCT[quoridor.State, quoridor.Move](opinionated, search.Limits{Nodes: 100}, o)
		return best(t, e, search.Request[quoridor.State, quoridor.Move]{State: s, Lines: 9})
	}, map[string]func(*search.PUCTOptions){
		"Batch":       func(o *search.PUCTOptions) { o.Batch = 1 },
		"Exploration": func(o *search.PUCTOptions) { o.Exploration = 20 },
		"Noise":       func(o *search.PUCTOptions) { o.Noise = 0.25 },
		"Temperature": func(o *search.PUCTOptions) { o.Temperature = 100 },
		"Gumbel":      func(o *search.PUCTOptions) { o.Gumbel = 4 },
		"Turned":      func(o *search.PUCTOptions) { o.Turned = true },
	})
}

func TestTheModelIsAskedInBatches(t *testing.T) {
	var sizes []int
	counting := func(_ context.Context, queries []search.Query) error {
		sizes = append(sizes, len(queries))
		return nil
	}
	choose(sixPUCT(counting, 20, search.PUCTOptions{Batch: 8}), linksix.Start(), 1)
	gametest.Equal(t, "the sizes", sizes, []int{1, 8, 8, 4})
}

func TestACacheKeepsWhatIsAheadOfTheTree(t *testing.T) {
	e, cache := nimPUCT(opinionated, 300, search.PUCTOptions{}), search.NewCache(1<<20)
	inherited := func(e search.Player[seenNim, int], r nimRequest) (visits int) {
		r.Lines, r.Cache = 3, cache
		a := best(t, e, r)
		for _, line := range a.Lines {
			replay(t, r.State, line)
			visits += line.Visits
		}
		return visits - a.Nodes
	}
	s := pileOf(40)
	gametest.Equal(t, "the visits inherited at first", inherited(e, nimRequest{State: s}), 0)
	gametest.Equal(t, "those of the same position", inherited(e, nimRequest{State: s}), 300)
	for ; s.pile > 12; s = s.Next(choose(e, s, 1)).Next(1) {
		if inherited(e, nimRequest{State: s}) == 0 {
			t.Fatalf("nothing is kept at a pile of %d", s.pile)
		}
	}
	gametest.Equal(t, "the move at the end", best(t, e, nimRequest{State: pileOf(6), Cache: cache}).Lines[0].Move, 2)
	gametest.Equal(t, "those with Only", inherited(e, nimRequest{State: s, Only: []int{1}}), 0)
	gametest.Equal(t, "those after Only", inherited(e, nimRequest{State: s}), 0)
	gametest.Equal(t, "those of another engine", inherited(nimPUCT(ignorant, 9, search.PUCTOptions{}), nimRequest{State: s}), 0)
}

func TestPUCTGoesOnInAFullTree(t *testing.T) {
	e, r := sixPUCT(opinionated, 3000, search.PUCTOptions{}), sixRequest{State: linksix.Start(), Lines: 36, Cache: search.NewCache(0)}
	for range 2 {
		checkAnalysis(t, r.State, best(t, e, r))
	}
}

func TestPUCTLetsNoSeatPeek(t *testing.T) {
	blind := each(func(q search.Query) {
		if pea := q.Observation[0]; pea > 0 {
			t.Fatalf("the model is shown the pea under shell %v", pea)
		}
	})
	e := search.NewPUCT[seenShells, int](blind, search.Limits{Nodes: 3000}, search.PUCTOptions{})
	if line := best(t, e, search.Request[seenShells, int]{}).Lines[0]; line.Move == settle || line.Value < 0.1 {
		t.Errorf("hiding the pea is worth 1/3, yet the best line is %+v", line)
	}
	var answers []search.Analysis[int]
	for pea := 1; pea <= 3; pea++ {
		answers = append(answers, best(t, e, search.Request[seenShells, int]{State: seenShells{}.Next(pea), Lines: 3}))
	}
	gametest.Equal(t, "the answers", answers[1:], answers[:2])
	gametest.Equal(t, "the shell that Redeal favours", answers[0].Lines[0].Move, 3)
}

func TestPUCTPlaysEveryGameByName(t *testing.T) {
	e := search.NewPUCT[game.State, game.Move](opinionated, search.Limits{Nodes: 8}, search.PUCTOptions{Turned: true})
	for _, g := range parlor.Games() {
		for _, s := range decisions(gametest.Must(g.Start()))[:2] {
			r := search.Request[game.State, game.Move]{State: s, Lines: 2}
			full := best(t, e, r)
			checkLines(t, s, full, min(2, len(s.Moves())))
			r.State = s.View(s.Turn())
			gametest.Equal(t, "the analysis of a view of "+g.Name(), best(t, e, r), full)
		}
	}
}

func TestPUCTValuesARepetitionAsADrawAtMost(t *testing.T) {
	history := board.NewRecord(quoridor.Start())
	for _, m := range []string{"e2", "e8", "e1", "e9"} {
		gametest.NoError(t, history.Play(gametest.Must(quoridor.ParseMove(m))))
	}
	losing := each(func(q search.Query) { q.SetValue(-0.5) })
	e := search.NewPUCT[quoridor.State, quoridor.Move](losing, search.Limits{Depth: 1, Nodes: 5}, search.PUCTOptions{})
	r := search.Request[quoridor.State, quoridor.Move]{State: history.State(), Only: []quoridor.Move{gametest.Must(quoridor.ParseMove("e2"))}}
	gametest.Equal(t, "the value with no history", best(t, e, r).Lines[0].Value, 0.5)
	r.History = history
	gametest.Equal(t, "the value", best(t, e, r).Lines[0].Value, 0)
}

func TestPUCTStopsWhenTold(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	calls := 0
	e := sixPUCT(func(ctx context.Context, _ []search.Query) error {
		calls++
		if calls == 3 {
			cancel()
		}
		return ctx.Err()
	}, math.MaxInt, search.PUCTOptions{})
	r := sixRequest{State: linksix.Start()}
	for _, want := range []int{16, 0} {
		a, err := search.Best(ctx, e, r)
		gametest.NoError(t, err)
		gametest.Equal(t, "the simulations", a.Nodes, want)
		checkLines(t, r.State, a, 1)
	}
	for a, err := range e.Search(t.Context(), r) {
		gametest.NoError(t, err)
		checkLines(t, r.State, a, 1)
		break
	}
	r.Clock.Left = 50 * time.Millisecond
	checkLines(t, r.State, best(t, e, r), 1)
	gametest.Equal(t, "the default simulations", best(t, sixPUCT(ignorant, 0, search.PUCTOptions{}), sixRequest{State: r.State}).Nodes, 800)
}

func TestPUCTNamesWhatIsWrong(t *testing.T) {
	refused := func(model search.Model, o search.PUCTOptions, target error, mention string) {
		t.Helper()
		e := nimPUCT(model, 9, o)
		_, err := e.Choose(t.Context(), pileOf(9), nil)
		gametest.ErrorIs(t, err, target, mention)
		_, err = collect(e.SelfPlay(t.Context(), pileOf(9), search.SelfPlayOptions{Games: 1}))
		gametest.ErrorIs(t, err, target, mention)
	}
	nan, errBroken := float32(math.NaN()), errors.New("broken")
	for mention, model := range map[string]search.Model{
		"it is nil":      nil,
		"actions is NaN": each(func(q search.Query) { q.Logits[1] = nan }),
		"is +Inf":        each(func(q search.Query) { q.Logits[1] = float32(math.Inf(1)) }),
		"value is NaN":   each(func(q search.Query) { q.SetValue(nan) }),
		"gave 0 logits": func(_ context.Context, queries []search.Query) error {
			queries[0].Logits = nil
			return nil
		},
	} {
		refused(model, search.PUCTOptions{}, board.ErrInvalid, mention)
	}
	refused(func(context.Context, []search.Query) error { return errBroken }, search.PUCTOptions{}, errBroken, "broken")
	for mention, o := range map[string]search.PUCTOptions{
		"Batch": {Batch: -1}, "Exploration": {Exploration: math.NaN()}, "Noise": {Noise: 2}, "Temperature": {Temperature: -1}, "Gumbel": {Gumbel: -1},
	} {
		refused(ignorant, o, board.ErrInvalid, mention)
	}
	_, err := search.NewPUCT[nim, int](ignorant, search.Limits{}, search.PUCTOptions{}).Choose(t.Context(), nim{pile: 5}, nil)
	gametest.ErrorIs(t, err, errors.ErrUnsupported, "Encoder")
}

func TestSetValueSharesOutTheRest(t *testing.T) {
	for _, want := range [][]float32{{0.5}, {0.5, -0.5}, {1, -1, -1}, {-1, 0, 0}, {-0.5, -0.5, -0.5, -0.5}} {
		q := search.Query{Values: make([]float32, len(want))}
		q.SetValue(want[0])
		gametest.Equal(t, "the values", q.Values, want)
	}
}

func TestPUCTDoesNotAllocate(t *testing.T) {
	for _, o := range []search.PUCTOptions{{Noise: 0.25}, {Gumbel: 8}} {
		e, s, rng := sixPUCT(ignorant, 50, o), linksix.Start(), gametest.Rand(1)
		gametest.NoAllocs(t, "Choose", func() { gametest.Must(e.Choose(context.Background(), s, rng)) })
	}
}

func BenchmarkPUCT(b *testing.B) {
	e, s := sixPUCT(ignorant, 800, search.PUCTOptions{}), linksix.Start()
	for b.Loop() {
		choose(e, s, 1)
	}
	b.ReportMetric(float64(800*b.N)/b.Elapsed().Seconds(), "simulations/s")
}
