package search_test

import (
	"context"
	"fmt"
	"testing"

	"github.com/go-parlor/parlor/accordion"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/linksix"
	"github.com/go-parlor/parlor/quinto"
	"github.com/go-parlor/parlor/quoridor"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/turtle"
)

func TestEveryEnginePlaysEveryGame(t *testing.T) {
	grid := accordion.Gridthuselah()
	grid.Deck = gametest.Must(accordion.NumberedDeck("1"))
	playsWell(t, "Quoridor", quoridor.Start(), false)
	playsWell(t, "Quoridor for four", gametest.Must(quoridor.New(quoridor.Config{Players: 4})), false)
	playsWell(t, "Link ThreeSix", linksix.Start(), false)
	playsWell(t, "Quinto", quinto.Start(), true)
	playsWell(t, "Quinto for three", gametest.Must(quinto.New(quinto.Config{Players: 3})), true)
	playsWell(t, "Accordion", accordion.Start(), false)
	playsWell(t, "Gridthuselah with a deck", gametest.Must(accordion.New(grid)), true)
	playsWell(t, "Turtle Burglars", turtle.Start(), false)
}

// decisions returns about a dozen positions of a random game in which a seat
// is to move, the last among them.
func decisions[S board.State[S, M], M comparable](s S) (some []S) {
	var all []S
	for rng := gametest.Rand(1); s.Turn() != board.Nobody && len(all) < 200; s = s.Next(board.Sample(s, rng)) {
		if s.Turn() != board.Chance {
			all = append(all, s)
		}
	}
	step := 1 + len(all)/12
	if gametest.Race {
		step *= 3
	}
	for i := len(all) - 1; i >= 0; i -= step {
		some = append(some, all[i])
	}
	return some
}

// playsWell checks that each engine moves legally, without peeking and without allocating.
func playsWell[S board.State[S, M], M comparable](t *testing.T, game string, start S, hides bool) {
	positions := decisions(start)
	for name, p := range players[S](search.Limits{Nodes: 400}) {
		t.Run(game+"/"+name, func(t *testing.T) {
			hidden := false
			for _, s := range positions {
				m := choose(p, s, 1)
				gametest.Must(board.Play(s, m))
				e, analyzes := p.(engine[S, M])
				if analyzes {
					checkAnalysis(t, s, analyze(e, s, 1))
				}
				view := board.View(s, s.Turn())
				if view == s {
					continue
				}
				hidden = true
				for _, alike := range []S{view, any(view).(board.Hider[S]).Redeal(gametest.Rand(2))} {
					gametest.Equal(t, "the move in a world that looks the same", choose(p, alike, 1), m)
					if analyzes {
						gametest.Equal(t, "the analysis there", analyze(e, alike, 1), analyze(e, s, 1))
					}
				}
			}
			gametest.Equal(t, "whether anything was hidden", hidden, hides)
			middle := positions[len(positions)/2]
			gametest.NoAllocs(t, "Choose", func() { gametest.Must(p.Choose(t.Context(), middle, nil)) })
		})
	}
}

func TestAnotherSeatsViewIsRefused(t *testing.T) {
	s := decisions(quinto.Start())[2]
	for _, p := range players[quinto.State](search.Limits{}) {
		_, err := p.Choose(t.Context(), s.View(1-s.Turn()), nil)
		gametest.ErrorIs(t, err, board.ErrHidden)
	}
}

// A pawn can walk to and fro for ever, so an engine that is content with any
// winning move may never arrive.
func TestAWonGameIsFinished(t *testing.T) {
	start := gametest.Must(quoridor.New(quoridor.Config{Width: 3, Height: 4, Walls: new(1)}))
	flat := func(quoridor.State, board.Seat) float64 { return 0 }
	solver := withEvaluate(search.NewMinimax[quoridor.State](search.Limits{Depth: 25}), flat)
	best := analyze(solver, start, 1).Lines[0]
	winner, won := replay(t, start, best).Result().Winner()
	gametest.Equal(t, "whether the game is solved", best.Exact && won, true)

	for name, e := range map[string]engine[quoridor.State, quoridor.Move]{
		"Minimax":    solver,
		"Expectimax": withEvaluate(search.NewExpectimax[quoridor.State](search.Limits{Depth: 25}), flat),
	} {
		s := start
		for range 1 + len(best.Then) {
			gametest.Equal(t, name+": whether the game is over early", s.Over(), false)
			s = s.Next(choose(e, s, 1))
		}
		gametest.Equal(t, name+"'s result", s.Result(), board.Win(winner))
	}
}

func TestEveryEngineWinsARace(t *testing.T) {
	start := gametest.Must(quoridor.New(quoridor.Config{Walls: new(0)}))
	for name, e := range engines[quoridor.State](search.Limits{Nodes: 1000}) {
		s, rng := start, gametest.Rand(1)
		for moves := 0; !s.Over() && moves < 30; moves++ {
			if s.Turn() == 0 {
				s = s.Next(choose(e, s, 1))
			} else {
				s = s.Next(board.Sample(s, rng))
			}
		}
		gametest.Equal(t, name+"'s result", s.Result(), board.Win(0))
	}
}

func BenchmarkEngines(b *testing.B) {
	const nodes = 20_000
	l := search.Limits{Nodes: nodes}
	benchmark(b, "Minimax/quoridor", search.NewMinimax[quoridor.State](l), quoridor.Start(), nodes)
	benchmark(b, "Minimax/linksix", search.NewMinimax[six](l), endless, nodes)
	benchmark(b, "Expectimax/turtle", search.NewExpectimax[turtle.State](l), decisions(turtle.Start())[1], nodes)
	benchmark(b, "MCTS/quoridor", search.NewMCTS[quoridor.State](l), quoridor.Start(), nodes)
	benchmark(b, "MCTS/linksix", search.NewMCTS[six](l), endless, nodes)
	benchmark(b, "Greedy/linksix", search.NewGreedy[six](), endless, len(endless.Moves()))
}

func benchmark[S, M any](b *testing.B, name string, e engine[S, M], s S, nodes int) {
	b.Run(name, func(b *testing.B) {
		gametest.Equal(b, fmt.Sprint("the nodes from ", s), analyze(e, s, 1).Nodes, nodes)
		choose(e, s, 1)
		rng := gametest.Rand(1)
		b.ReportAllocs()
		for b.Loop() {
			gametest.Must(e.Choose(context.Background(), s, rng))
		}
		b.ReportMetric(float64(b.N)*float64(nodes)/b.Elapsed().Seconds(), "nodes/s")
	})
}
