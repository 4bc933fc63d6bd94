package quoridor_test

import (
	"bytes"
	"cmp"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quoridor"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/search/arena"
)

type player = search.Player[quoridor.State, quoridor.Move]

func drawUnfinished(t *rapid.T) quoridor.State {
	c := quoridor.Config{}
	if rapid.Bool().Draw(t, "variant") {
		c = drawConfig(t)
	}
	game := gametest.Game(t, after(c, ""), 40)
	if game.State().Over() {
		game.Truncate(game.Len() - 1)
	}
	return game.State()
}

func TestEngineChoosesLegallyAndRepeats(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		s, e := drawUnfinished(t), quoridor.NewEngine(search.Limits{Nodes: rapid.IntRange(1, 2000).Draw(t, "nodes")})
		m, err := e.Choose(t.Context(), s, gametest.Rand(1))
		gametest.NoError(t, cmp.Or(err, s.Check(m)))
		gametest.Must(e.Choose(t.Context(), drawUnfinished(t), nil)) // leaves its traces in the pool
		gametest.Equal(t, "the move, asked again", gametest.Must(e.Choose(t.Context(), s, gametest.Rand(1))), m)
	})
}

func TestEngineLinesReplay(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		s, nodes := drawUnfinished(t), rapid.IntRange(1, 4000).Draw(t, "nodes")
		analysis, err := quoridor.NewEngine(search.Limits{Nodes: nodes}).Analyze(t.Context(), s, nil)
		gametest.NoError(t, err)
		var moves []quoridor.Move
		for i, line := range analysis.Lines {
			moves = append(moves, line.Move)
			end := gametest.Must(s.Play(line.Move))
			for _, m := range line.Then {
				end = gametest.Must(end.Play(m))
			}
			if line.Exact {
				gametest.Equal(t, "the value of an exact line", line.Value, end.Result().Payoff(s.Turn()))
			}
			if line.Value < -1 || line.Value > 1 || i > 0 && line.Value > analysis.Lines[i-1].Value {
				t.Fatalf("line %d has the value %v", i, line.Value)
			}
		}
		gametest.Equal(t, "the moves", gametest.Texts(moves), gametest.Texts(s.Moves()))
	})
}

func TestEngineWinsAtOnceWhenItCan(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		s := drawPosition(t)
		if slices.ContainsFunc(s.Moves(), func(m quoridor.Move) bool { return s.Next(m).Over() }) {
			m := gametest.Must(quoridor.NewEngine(search.Limits{Depth: 2}).Choose(t.Context(), s, gametest.Rand(1)))
			gametest.Equal(t, "the result of "+m.String(), s.Next(m).Result(), board.Win(s.Turn()))
		}
	})
}

func TestEngineRacesExactly(t *testing.T) {
	// With no walls the second player wins, by jumping where the pawns meet.
	s := after(quoridor.Config{Walls: new(0)}, "e2")
	best := gametest.Must(quoridor.NewEngine(search.Limits{Nodes: 1}).Analyze(t.Context(), s, nil)).Lines[0]
	gametest.Equal(t, "the move", best.Move, move("e8"))
	gametest.Equal(t, "whether it is a proved win", best.Exact && best.Value == 1, true)
}

func TestEngineLimitsMatter(t *testing.T) {
	for _, s := range []quoridor.State{quoridor.Start(), after(four, "")} {
		gametest.EveryFieldMatters(t, search.Limits{Nodes: 5000}, func(l search.Limits) int {
			return gametest.Must(quoridor.NewEngine(l).Analyze(t.Context(), s, nil)).Nodes
		}, map[string]func(*search.Limits){
			"Depth": func(l *search.Limits) { l.Depth = 1 },
			"Nodes": func(l *search.Limits) { l.Nodes = 500 },
			"Time":  func(l *search.Limits) { l.Time = time.Nanosecond },
		})
	}
}

func TestPlayersRefuse(t *testing.T) {
	done, cancel := context.WithCancel(t.Context())
	cancel()
	engine := quoridor.NewEngine(search.Limits{})
	for _, p := range []player{engine, quoridor.NewBot(search.Easy), quoridor.NewBot(search.Expert)} {
		_, err := p.Choose(done, quoridor.Start(), nil)
		gametest.ErrorIs(t, err, context.Canceled)
		_, err = p.Choose(t.Context(), quoridor.State{}, nil)
		gametest.ErrorIs(t, err, board.ErrInvalid)
		_, err = p.Choose(t.Context(), after(quoridor.Config{Height: 3}, "e2 e1"), nil)
		gametest.ErrorIs(t, err, search.ErrNoChoice)
	}
	_, err := quoridor.NewEngine(search.Limits{Depth: -1}).Choose(t.Context(), quoridor.Start(), nil)
	gametest.ErrorIs(t, err, board.ErrInvalid, "Depth")
	_, err = quoridor.NewBot(search.Expert+1).Choose(t.Context(), quoridor.Start(), nil)
	gametest.ErrorIs(t, err, board.ErrInvalid)
}

func TestEngineStopsAtItsDeadline(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	_, err := quoridor.NewEngine(search.Limits{Time: time.Hour}).Choose(ctx, quoridor.Start(), nil)
	gametest.ErrorIs(t, err, context.DeadlineExceeded)
}

func TestEngineIsSharedAndDoesNotAllocate(t *testing.T) {
	e, rng := quoridor.NewEngine(search.Limits{Nodes: 1000}), gametest.Rand(1)
	for _, s := range []quoridor.State{midgames(t)[0], after(four, "e2")} {
		gametest.SameInParallel(t, func() search.Analysis[quoridor.Move] { return gametest.Must(e.Analyze(t.Context(), s, nil)) })
		gametest.NoAllocs(t, "Choose", func() { gametest.Must(e.Choose(t.Context(), s, rng)) })
	}
}

func TestBotsPlayAnyPosition(t *testing.T) {
	for level := range search.Expert + 1 {
		m, err := quoridor.NewBot(level).Choose(t.Context(), after(four, boxedIn), nil)
		gametest.NoError(t, err)
		gametest.Equal(t, "the only move", m, quoridor.Pass())
	}
	gametest.Check(t, func(t *rapid.T) {
		s := drawState(t)
		for level := search.Easy; level <= search.Hard && !s.Over(); level++ {
			m, err := quoridor.NewBot(level).Choose(t.Context(), s, gametest.Rand(1))
			gametest.NoError(t, cmp.Or(err, s.Check(m)))
		}
	})
}

func TestTheEngineBeatsGreedyOnAnyBoard(t *testing.T) {
	for _, c := range []quoridor.Config{{}, {Width: 7, Height: 7, Walls: new(6)}, {Width: 5, Height: 8, Walls: new(20)}, four} {
		report, err := arena.Run(t.Context(), after(c, ""), arena.Options{Games: 16, Opening: 2, Seed: 1},
			quoridor.NewEngine(search.Limits{Nodes: 500}), search.NewGreedy[quoridor.State, quoridor.Move]())
		gametest.NoError(t, err)
		if rate := report.ByPlayer[0].WinRate(); rate.Low <= 0.5 {
			t.Errorf("on %+v the engine scores %+v", c, rate)
		}
	}
}

func TestOnlyProgramsThatPlayCarryTheNet(t *testing.T) {
	if _, err := exec.LookPath("go"); err != nil || testing.Short() || gametest.Race {
		t.Skip("this builds two programs")
	}
	for name, want := range map[string]bool{"rules": false, "bot": true} {
		program := filepath.Join(t.TempDir(), name)
		if out, err := exec.Command("go", "build", "-o", program, "./testdata/"+name).CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
		for _, file := range []string{"two.bin", "four.bin"} {
			net := gametest.Must(os.ReadFile(filepath.Join("internal", "nnue", file)))
			got := bytes.Contains(gametest.Must(os.ReadFile(program)), net)
			gametest.Equal(t, "whether "+name+" has "+file, got, want)
		}
	}
}

// BenchmarkEngine reports the search's speed, and how far the worst call ran over its time.
func BenchmarkEngine(b *testing.B) {
	const allowed = 100 * time.Millisecond
	e, states := quoridor.NewEngine(search.Limits{Time: allowed}), midgames(b)
	nodes, over := 0, time.Duration(0)
	for i := 0; b.Loop(); i++ {
		start := time.Now()
		nodes += gametest.Must(e.Analyze(b.Context(), states[i%len(states)], nil)).Nodes
		over = max(over, time.Since(start)-allowed)
	}
	b.ReportMetric(float64(nodes)/b.Elapsed().Seconds(), "nodes/s")
	b.ReportMetric(over.Seconds()*1000, "ms-over")
}
