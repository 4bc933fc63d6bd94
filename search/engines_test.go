package search_test

import (
	"context"
	"errors"
	"math"
	"testing"
	"time"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/linksix"
	"github.com/go-parlor/parlor/search"
)

// endless is a position that no search gets to the bottom of.
var endless = linksix.Start()

type (
	six     = linksix.State
	sixMove = linksix.Move
)

func withEvaluate[S board.State[S, M], M comparable](e engine[S, M], evaluate func(S, board.Seat) float64) engine[S, M] {
	switch e := e.(type) {
	case *search.Greedy[S, M]:
		e.Evaluate = evaluate
	case *search.Minimax[S, M]:
		e.Evaluate = evaluate
	case *search.Expectimax[S, M]:
		e.Evaluate = evaluate
	case *search.MCTS[S, M]:
		e.Evaluate = evaluate
	}
	return e
}

func TestNoChoice(t *testing.T) {
	dice := maze{Seats: 2, Rooms: 100, Chance: true}
	for dice.Turn() != board.Chance {
		dice.Room++
	}
	for name, p := range players[maze](search.Limits{}) {
		for _, s := range []maze{dice, {Seats: 2}} {
			if _, err := p.Choose(t.Context(), s, nil); !errors.Is(err, search.ErrNoChoice) {
				t.Errorf("%s when the turn is %d: %v", name, s.Turn(), err)
			}
		}
	}
	for _, p := range players[six](search.Limits{}) {
		_, err := p.Choose(t.Context(), six{}, nil)
		gametest.ErrorIs(t, err, search.ErrNoChoice)
		gametest.ErrorIs(t, err, board.ErrInvalid)
	}
}

func TestNegativeLimits(t *testing.T) {
	for field, l := range map[string]search.Limits{"Depth": {Depth: -1}, "Nodes": {Nodes: -1}, "Time": {Time: -1}} {
		for _, e := range searchers[nim](l) {
			_, err := e.Choose(t.Context(), nim{pile: 5}, nil)
			gametest.ErrorIs(t, err, board.ErrInvalid, field)
		}
	}
}

func TestManySeats(t *testing.T) {
	s := maze{Seed: 1, Seats: 7, Rooms: 12}
	for name, e := range engines[maze](search.Limits{}) {
		a, err := e.Analyze(t.Context(), s, nil)
		if name == "Expectimax" {
			gametest.ErrorIs(t, err, errors.ErrUnsupported, "7")
			continue
		}
		gametest.NoError(t, err)
		checkAnalysis(t, s, a)
	}
}

func TestTheLeastLimitsYieldALegalMove(t *testing.T) {
	for _, l := range []search.Limits{{Nodes: 1}, {Nodes: 37}, {Depth: 1, Nodes: 100}, {Time: 1}, {Depth: math.MaxInt, Nodes: 2}} {
		for name, e := range searchers[six](l) {
			gametest.NoError(t, endless.Check(choose(e, endless, 1)))
			a := analyze(e, endless, 1)
			checkAnalysis(t, endless, a)
			if l.Time == 0 && a.Nodes > l.Nodes {
				t.Errorf("%s visits %d nodes under %+v", name, a.Nodes, l)
			}
		}
	}
}

func TestEveryLimitMatters(t *testing.T) {
	for name := range searchers[six](search.Limits{}) {
		t.Run(name, func(t *testing.T) {
			gametest.EveryFieldMatters(t, search.Limits{Nodes: 2000}, func(l search.Limits) [2]int {
				a := analyze(searchers[six](l)[name], endless, 1)
				return [2]int{a.Depth, a.Nodes}
			}, map[string]func(*search.Limits){
				"Depth": func(l *search.Limits) { l.Depth = 1 },
				"Nodes": func(l *search.Limits) { l.Nodes = 100 },
				"Time":  func(l *search.Limits) { l.Time = 1 },
			})
		})
	}
}

func TestZeroLimitsAreFinite(t *testing.T) {
	flat := func(six, board.Seat) float64 { return 0 }
	for _, e := range []engine[six, sixMove]{new(search.Minimax[six, sixMove]), new(search.Expectimax[six, sixMove]), new(search.MCTS[six, sixMove])} {
		gametest.Equal(t, "the nodes", analyze(withEvaluate(e, flat), endless, 1).Nodes, 100_000)
	}
}

func TestEvaluateIsUsedAndTamed(t *testing.T) {
	corner := board.Cell{Col: 5, Row: 5}
	for name, e := range engines[six](search.Limits{Depth: 1, Nodes: 500}) {
		withEvaluate(e, func(s six, seat board.Seat) float64 {
			if owner, _ := s.At(corner); owner == seat {
				return 1e9
			}
			return math.NaN()
		})
		a := analyze(e, endless, 1)
		checkAnalysis(t, endless, a)
		if best := a.Lines[0]; best.Move != linksix.Mark(corner) || best.Value != 1 || best.Exact || a.Lines[1].Value != 0 {
			t.Errorf("%s: %+v", name, a.Lines[:2])
		}
	}
}

func TestAWinBeatsAnyEstimate(t *testing.T) {
	for name, e := range engines[nim](search.Limits{Depth: 1, Nodes: 50}) {
		withEvaluate(e, func(nim, board.Seat) float64 { return 1 })
		for seed := range uint64(5) {
			gametest.Equal(t, name+"'s move", choose(e, nim{pile: 3}, seed), 3)
		}
	}
}

func TestRandomAndGreedySpreadTheirTies(t *testing.T) {
	for _, p := range []search.Player[nim, int]{search.NewRandom[nim](), search.NewGreedy[nim]()} {
		var counts [4]int
		for seed := range uint64(900) {
			counts[choose(p, nim{pile: 9}, seed)]++
		}
		if min(counts[1], counts[2], counts[3]) < 250 {
			t.Errorf("%T takes 1, 2 and 3 this often: %v", p, counts[1:])
		}
	}
}

// lateContext has a deadline that has passed, but no timer has said so: as in
// WebAssembly while Go code is busy.
type lateContext struct{ context.Context }

func (lateContext) Deadline() (time.Time, bool) { return time.Unix(0, 0), true }

func TestADoneContext(t *testing.T) {
	canceled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, p := range players[nim](search.Limits{}) {
		_, err := p.Choose(canceled, nim{pile: 1}, nil)
		gametest.ErrorIs(t, err, context.Canceled)
		_, err = p.Choose(lateContext{t.Context()}, nim{pile: 1}, nil)
		gametest.ErrorIs(t, err, context.DeadlineExceeded)
	}
}

func TestCancellingKeepsTheLinesSoFar(t *testing.T) {
	for name, e := range searchers[six](search.Limits{Time: time.Hour}) {
		ctx, cancel := context.WithCancel(t.Context())
		calls := 0
		withEvaluate(e, func(six, board.Seat) float64 {
			if calls++; calls == 3000 {
				cancel()
			}
			return 0
		})
		a, err := e.Analyze(ctx, endless, nil)
		cancel()
		gametest.ErrorIs(t, err, context.Canceled)
		checkAnalysis(t, endless, a)
		if a.Depth == 0 || calls > 3600 {
			t.Errorf("%s stopped at depth %d, after %d evaluations", name, a.Depth, calls)
		}
	}
}

func TestEarlierCallsLeaveNoTrace(t *testing.T) {
	l := search.Limits{Nodes: 3000}
	other := gametest.Must(linksix.New(linksix.Config{Width: 4, Height: 4}))
	for name, used := range engines[six](l) {
		want := analyze(engines[six](l)[name], endless, 1)
		for _, s := range []six{other, endless.Next(want.Lines[0].Move), endless} {
			choose(used, s, 2)
			gametest.Equal(t, name+"'s analysis", analyze(used, endless, 1), want)
		}
	}
}

func TestOneEngineServesManyGoroutines(t *testing.T) {
	for _, e := range engines[six](search.Limits{Nodes: 1000}) {
		gametest.SameInParallel(t, func() search.Analysis[sixMove] { return analyze(e, endless, 1) })
	}
}

// plainSix has the five required methods alone, so it is hashed with a seed
// that differs from one engine to the next.
type plainSix struct{ s six }

func (p plainSix) Players() int                        { return 2 }
func (p plainSix) Turn() board.Seat                    { return p.s.Turn() }
func (p plainSix) AppendMoves(dst []sixMove) []sixMove { return p.s.AppendMoves(dst) }
func (p plainSix) Next(m sixMove) plainSix             { return plainSix{p.s.Next(m)} }
func (p plainSix) Result() board.Result                { return p.s.Result() }

func TestFiveMethodsAreEnough(t *testing.T) {
	s, l := plainSix{endless}, search.Limits{Nodes: 2000}
	for name, e := range engines[plainSix](l) {
		gametest.Equal(t, name+"'s analysis", analyze(e, s, 1), analyze(engines[plainSix](l)[name], s, 1))
	}
	for name, p := range players[plainSix](search.Limits{Nodes: 200}) {
		gametest.NoAllocs(t, name, func() { gametest.Must(p.Choose(t.Context(), s, nil)) })
	}
}
