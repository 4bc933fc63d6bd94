package search_test

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/linksix"
	"github.com/go-parlor/parlor/quoridor"
	"github.com/go-parlor/parlor/search"
)

// Minimax plays a game of Quoridor against random moves.
func Example() {
	players := []search.Player[quoridor.State, quoridor.Move]{
		search.NewMinimax[quoridor.State](search.Limits{Depth: 2}),
		search.NewRandom[quoridor.State](),
	}
	s, rng := quoridor.Start(), rand.New(rand.NewPCG(1, 2))
	for !s.Over() {
		m, err := players[s.Turn()].Choose(context.Background(), s, rng)
		if err != nil {
			log.Fatal(err)
		}
		if s, err = s.Play(m); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(s.Result())
	// Output: win=0
}

// On a 3×3 board, Link ThreeSix is a draw.
func ExampleMinimax_Analyze() {
	s, err := linksix.New(linksix.Config{Width: 3, Height: 3})
	if err != nil {
		log.Fatal(err)
	}
	analysis, err := search.NewMinimax[linksix.State](search.Limits{}).Analyze(context.Background(), s, nil)
	if err != nil {
		log.Fatal(err)
	}
	best := analysis.Lines[0]
	fmt.Println(best.Move, best.Value, best.Exact, len(best.Then))
	// Output: b2 0 true 8
}

// An engine's Evaluate replaces the game's own. This one cares for nothing but
// lengthening the other pawn's path.
func ExampleGreedy() {
	spoiler := search.NewGreedy[quoridor.State]()
	spoiler.Evaluate = func(s quoridor.State, seat board.Seat) float64 {
		return float64(s.Distance(1-seat)) / 81
	}
	m, err := spoiler.Choose(context.Background(), quoridor.Start(), nil)
	if err != nil {
		log.Fatal(err)
	}
	s, err := quoridor.Start().Play(m)
	fmt.Println(s.Distance(1), err)
	// Output: 9 <nil>
}

func ExamplePlayerFunc() {
	first := search.PlayerFunc[linksix.State, linksix.Move](
		func(_ context.Context, s linksix.State, _ *rand.Rand) (linksix.Move, error) {
			return s.Moves()[0], nil
		})
	fmt.Println(first.Choose(context.Background(), linksix.Start(), nil))
	// Output: a1 <nil>
}

func ExampleParseLevel() {
	fmt.Println(search.ParseLevel("Hard"))
	// Output: hard <nil>
}

func ExampleGraph_Dijkstra() {
	var g search.Graph
	g.AddEdge(0, 1)
	g.AddEdge(1, 2)
	g.AddEdge(2, 3)
	g.AddEdge(0, 3)
	goals := search.SetOf(3)

	fmt.Println(g.Distance(0, goals))
	fmt.Println(g.Dijkstra(nil, 0, goals, func(u, v int) int { return (v - u) * (v - u) }))
	// Output:
	// 1 true
	// [0 1 2 3] 3 true
}

func ExampleSet() {
	s := search.SetOf(9, 1, 4).Without(4).With(100)
	fmt.Println(s, s.Len(), s.Has(4))
	// Output: [1 9 100] 3 false
}
