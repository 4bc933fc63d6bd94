package search_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search"
)

type sixRequest = search.Request[six, sixMove]

func best[S board.State[S, M], M comparable](t gametest.T, p search.Player[S, M], r search.Request[S, M]) search.Analysis[M] {
	t.Helper()
	if r.Rand == nil {
		r.Rand = gametest.Rand(1)
	}
	a, err := search.Best(context.Background(), p, r)
	gametest.NoError(t, err)
	return a
}

// checkLines checks that the lines differ, are in order, and can be played.
func checkLines[S board.State[S, M], M comparable](t gametest.T, s S, a search.Analysis[M], count int) {
	t.Helper()
	gametest.Equal(t, "the count of different lines", len(valuesOf(a)), count)
	for i, line := range a.Lines {
		if i > 0 && line.Value > a.Lines[i-1].Value {
			t.Fatalf("line %d is better than the one above: %+v", i, a)
		}
		replay(t, s, line)
	}
}

// withCores lets Threads take effect on any machine.
func withCores(t *testing.T, cores int) {
	before := runtime.GOMAXPROCS(cores)
	t.Cleanup(func() { runtime.GOMAXPROCS(before) })
}

func TestTheBestLinesAreTheTopOfAFullAnalysis(t *testing.T) {
	withCores(t, 3)
	gametest.Check(t, func(t *rapid.T) {
		s := richMaze{drawMaze(t, true, true)}
		l := search.Limits{Depth: rapid.IntRange(1, 5).Draw(t, "depth")}
		r := search.Request[richMaze, int]{
			State:   s,
			Limits:  l,
			Lines:   rapid.IntRange(1, 5).Draw(t, "lines"),
			Threads: rapid.IntRange(1, 3).Draw(t, "threads"),
		}
		if rapid.Bool().Draw(t, "only") {
			r.Only = rapid.SliceOfN(rapid.SampledFrom(s.AppendMoves(nil)), 1, 4).Draw(t, "moves")
		}
		for _, name := range []string{"Minimax", "Expectimax"} {
			all := analyze(searchers[richMaze](l)[name], s, 1)
			want := slices.DeleteFunc(slices.Clone(all.Lines), func(line search.Line[int]) bool {
				return r.Only != nil && !slices.Contains(r.Only, line.Move)
			})
			got := best(t, searchers[richMaze](search.Limits{Nodes: 1})[name], r)
			checkLines(t, s, got, min(r.Lines, len(want)))
			for i, line := range got.Lines {
				gametest.Equal(t, name+"'s values", []float64{line.Value, line.Value}, []float64{want[i].Value, valuesOf(all)[line.Move]})
			}
		}
	})
}

func TestACacheChangesNoValue(t *testing.T) {
	withCores(t, 2)
	gametest.Check(t, func(t *rapid.T) {
		game := gametest.Game(t, richMaze{drawMaze(t, true, true)}, 8)
		cache, engines := search.NewCache(1<<20), searchers[richMaze](search.Limits{Depth: 4})
		for s := range game.All() {
			if s.Turn() == board.Chance {
				continue
			}
			// Seats and engines share the cache, and searches are cut short in it.
			e := engines[rapid.SampledFrom([]string{"Minimax", "Expectimax"}).Draw(t, "engine")]
			r := search.Request[richMaze, int]{State: s, Lines: 9, Cache: cache, Threads: rapid.IntRange(1, 2).Draw(t, "threads")}
			cut := r
			cut.Limits.Nodes = rapid.IntRange(1, 60).Draw(t, "nodes")
			best(t, e, cut)
			gametest.Equal(t, "the values", valuesOf(best(t, e, r)), valuesOf(analyze(e, s, 1)))
		}
	})
}

func TestACacheSavesWork(t *testing.T) {
	e, r := search.NewMinimax[six](search.Limits{Depth: 4}), sixRequest{State: endless, Cache: search.NewCache(8 << 20)}
	if cold, warm := best(t, e, r).Nodes, best(t, e, r).Nodes; warm*3 > cold {
		t.Errorf("%d nodes cold, and %d warm", cold, warm)
	}
}

func TestACacheServesOneSearchAtATime(t *testing.T) {
	e, r := search.NewMinimax[six](search.Limits{Depth: 3}), sixRequest{State: endless, Cache: search.NewCache(0)}
	for _, err := range e.Search(t.Context(), r) {
		gametest.NoError(t, err)
		_, err = search.Best(t.Context(), e, r)
		gametest.ErrorIs(t, err, board.ErrInvalid, "Cache")
		break
	}
	best(t, e, r)
}

func TestMCTSKeepsWithinItsMemory(t *testing.T) {
	allocated := func(r sixRequest) int {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		best(t, search.NewMCTS[six](search.Limits{Nodes: 20_000}), r)
		runtime.ReadMemStats(&after)
		return int(after.TotalAlloc - before.TotalAlloc)
	}
	const size = 1 << 20 // the count also holds what growing throws away
	if free, bound := allocated(sixRequest{State: endless}), allocated(sixRequest{State: endless, Cache: search.NewCache(size)}); bound > size+size/4 || free < 2*size {
		t.Errorf("%d bytes in a cache of %d, and %d without", bound, size, free)
	}
}

func TestEveryUpdateIsPlayableAndTheCallersToKeep(t *testing.T) {
	withCores(t, 2)
	for name, e := range searchers[six](search.Limits{Nodes: 5000}) {
		for threads := range 3 {
			var updates []search.Analysis[sixMove]
			for a, err := range e.(search.Searcher[six, sixMove]).Search(t.Context(), sixRequest{State: endless, Lines: 3, Threads: threads}) {
				gametest.NoError(t, err)
				checkLines(t, endless, a, 3)
				clear(a.Lines[0].Then) // which no later update may show
				updates = append(updates, a)
			}
			deepens := slices.IsSortedFunc(updates, func(a, b search.Analysis[sixMove]) int { return a.Nodes - b.Nodes })
			if last := updates[len(updates)-1]; len(updates) < 2 || !deepens || last.Nodes > 5000 || last.Nodes < 2500 {
				t.Errorf("%s with %d threads: %+v", name, threads, updates)
			}
		}
	}
}

func TestThreadsOfMCTSPoolTheirSimulations(t *testing.T) {
	withCores(t, 3)
	a := best(t, search.NewMCTS[six](search.Limits{Nodes: 900}), sixRequest{State: endless, Lines: 99, Threads: 3})
	visits := 0
	for _, line := range a.Lines {
		visits += line.Visits
	}
	gametest.Equal(t, "the nodes and the visits", []int{a.Nodes, visits}, []int{900, 900})

	won := best(t, search.NewMCTS[nim](search.Limits{}), search.Request[nim, int]{State: nim{pile: 10}, Threads: 3}).Lines[0]
	gametest.Equal(t, "the line", won, search.Line[int]{Move: 2, Value: 1, Exact: true}, cmpopts.IgnoreFields(won, "Visits", "Then"))
}

func TestSearchAgreesWithChoose(t *testing.T) {
	for name, p := range players[six](search.Limits{Depth: 2, Nodes: 3000}) {
		want := gametest.Must(p.Choose(t.Context(), endless, gametest.Rand(1)))
		gametest.Equal(t, name+"'s move", best(t, p, sixRequest{State: endless}).Lines[0].Move.String(), want.String())
	}
}

func TestBreakingOutStopsTheWork(t *testing.T) {
	withCores(t, 2)
	for name, e := range searchers[six](search.Limits{Time: time.Hour}) {
		before := runtime.NumGoroutine()
		for _, err := range e.(search.Searcher[six, sixMove]).Search(t.Context(), sixRequest{State: endless, Threads: 2}) {
			gametest.NoError(t, err)
			break
		}
		for tries := 0; runtime.NumGoroutine() > before; tries++ {
			time.Sleep(time.Millisecond)
			if tries == 10_000 {
				t.Fatalf("%s leaves a thread running", name)
			}
		}
	}
}

func TestADoneContextStillGetsAMove(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, p := range players[six](search.Limits{Time: time.Hour}) {
		a, err := search.Best(ctx, p, sixRequest{State: endless, Lines: 2, Threads: 2})
		gametest.NoError(t, err)
		checkLines(t, endless, a, 2)
	}
}

func TestAClockEndsTheSearch(t *testing.T) {
	for _, p := range players[six](search.Limits{Time: time.Hour}) {
		for _, r := range []sixRequest{
			{Clock: search.Clock{Left: 50 * time.Millisecond}},
			{Clock: search.Clock{Increment: time.Hour}},
			{Clock: search.Clock{Left: 1}, Limits: search.Limits{Nodes: math.MaxInt}},
		} {
			r.State = endless
			checkLines(t, endless, best(t, p, r), 1)
		}
	}
}

func TestAForcedMoveTakesNoTime(t *testing.T) {
	for name, e := range searchers[six](search.Limits{}) {
		r := sixRequest{State: endless, Only: endless.Moves()[:1], Clock: search.Clock{Left: time.Hour}}
		if a := best(t, e, r); a.Nodes > 200 {
			t.Errorf("%s spends %d nodes", name, a.Nodes)
		}
	}
}

func TestBadRequestsNameTheField(t *testing.T) {
	taken := endless.Moves()[0]
	s := endless.Next(taken)
	for field, r := range map[string]sixRequest{
		"Limits":          {Limits: search.Limits{Nodes: -1}},
		"Lines":           {Lines: -1},
		"Threads":         {Threads: -1},
		"Clock.Left":      {Clock: search.Clock{Left: -1}},
		"Clock.Increment": {Clock: search.Clock{Increment: -1}},
		"Cache":           {Cache: search.NewCache(-1)},
		"NewCache":        {Cache: new(search.Cache)},
		"History":         {History: board.NewRecord(endless)},
		"Only is empty":   {Only: []sixMove{}},
		"Only[1]":         {Only: []sixMove{s.Moves()[0], taken}},
	} {
		r.State = s
		for _, p := range players[six](search.Limits{}) {
			_, err := search.Best(t.Context(), p, r)
			gametest.ErrorIs(t, err, board.ErrInvalid, field)
		}
	}
	_, err := search.Best(t.Context(), search.NewMCTS[nim](search.Limits{}), search.Request[nim, int]{})
	gametest.ErrorIs(t, err, search.ErrNoChoice)
}

func TestBestAsksAPlainPlayerToChoose(t *testing.T) {
	takeTwo := search.PlayerFunc[nim, int](func(context.Context, nim, *rand.Rand) (int, error) { return 2, nil })
	r := search.Request[nim, int]{State: nim{pile: 9}, Lines: 3}
	gametest.Equal(t, "the lines", best(t, takeTwo, r).Lines, []search.Line[int]{{Move: 2}})

	r.Only = []int{1, 3}
	_, err := search.Best(t.Context(), takeTwo, r)
	gametest.ErrorIs(t, err, errors.ErrUnsupported, "Only")
}

// corridor is solitaire with no end: a step left or right. The middle is best.
type corridor struct{ at int }

func (s corridor) Players() int                { return 1 }
func (s corridor) Turn() board.Seat            { return 0 }
func (s corridor) AppendMoves(dst []int) []int { return append(dst, -1, 1) }
func (s corridor) Next(step int) corridor      { return corridor{s.at + step} }
func (s corridor) Result() board.Result        { return board.Result{} }

func TestOnlyAnEngineThatIsAheadAvoidsRepeating(t *testing.T) {
	history := board.NewRecord(corridor{})
	gametest.NoError(t, history.Play(1))
	for middle, want := range map[float64]int{0.5: 1, -0.5: -1} {
		for name, e := range engines[corridor](search.Limits{Depth: 1, Nodes: 100}) {
			withEvaluate(e, func(s corridor, _ board.Seat) float64 { return middle - 0.1*math.Abs(float64(s.at)) })
			r := search.Request[corridor, int]{State: history.State()}
			gametest.Equal(t, name+"'s move with no history", best(t, e, r).Lines[0].Move, -1)
			r.History = history
			gametest.Equal(t, name+"'s move", best(t, e, r).Lines[0].Move, want)
		}
	}
}

func TestNoUpdateDependsOnASecret(t *testing.T) {
	for name, e := range engines[shells](search.Limits{Nodes: 300}) {
		var answers []search.Analysis[int]
		for pea := 1; pea <= 3; pea++ {
			history := board.NewRecord(shells{})
			gametest.NoError(t, history.Play(pea))
			answers = append(answers, best(t, e, search.Request[shells, int]{State: history.State(), History: history, Lines: 2}))
		}
		gametest.Equal(t, name+"'s answers", answers[1:], answers[:2])
	}
}
