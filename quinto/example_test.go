package quinto_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"math/rand/v2"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/quinto"
	"github.com/go-parlor/parlor/search"
)

func cell(name string) board.Cell {
	c, err := board.ParseCell(name)
	if err != nil {
		log.Fatal(err)
	}
	return c
}

// table has 5 3 2 from g7 to i7 and 5 3 2 from i5 to i7. Seat 0 is to move.
func table() quinto.State {
	s, err := quinto.FromSetup(quinto.Config{}, quinto.Setup{
		Board: map[board.Cell]int{cell("g7"): 5, cell("h7"): 3, cell("i7"): 2, cell("i6"): 3, cell("i5"): 5},
		Hands: [][]int{{1, 5, 7, 8, 9}},
	})
	if err != nil {
		log.Fatal(err)
	}
	return s
}

// A whole game, in which both seats play the highest-scoring move.
func Example() {
	rng := rand.New(rand.NewPCG(1, 2))
	game := board.NewRecord(quinto.Start())
	for {
		if err := game.Settle(rng); err != nil { // deal, or refill a hand
			log.Fatal(err)
		}
		if game.State().Over() {
			break
		}
		m, _ := game.State().Best()
		if err := game.Play(m); err != nil {
			log.Fatal(err)
		}
	}
	end := game.State()
	fmt.Println(end.Score(0), end.Score(1), end.Result())
	// Output: 625 555 win=0
}

// What is my best move at this table? The other hand is not given, so it is hidden.
func ExampleFromSetup() {
	s, err := quinto.FromSetup(quinto.Config{}, quinto.Setup{
		Board:  map[board.Cell]int{cell("g7"): 7, cell("h7"): 8, cell("i7"): 5},
		Hands:  [][]int{nil, {0, 2, 3, 7, 9}},
		Scores: []int{20, 0},
		Turn:   1,
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(s.Best())
	// Output: g6=3,h6=7,i6=0 40
}

func ExampleState_Play() {
	m, err := quinto.ParseMove("g8=7")
	if err != nil {
		log.Fatal(err)
	}
	_, err = table().Play(m)
	fmt.Println(errors.Is(err, quinto.ErrSum))
	fmt.Println(err)
	// Output:
	// true
	// illegal move g8=7: the run g7-g8 sums to 12, which is not a multiple of 5 (sum)
}

func ExampleState_Explain() {
	effect := table().Explain(quinto.Place(quinto.Tile{Cell: cell("g6"), Value: 5}, quinto.Tile{Cell: cell("h6"), Value: 7}))
	for _, run := range effect.Runs {
		fmt.Println(run.Cells, run.Points)
	}
	fmt.Println(effect.Points, "points, then draw", effect.Draws)
	// Output:
	// [g6 h6 i6] 15
	// [g6 g7] 10
	// [h6 h7] 10
	// 35 points, then draw 2
}

// A UI keeps the tiles laid so far, and asks what to offer next.
func ExampleState_NextCells() {
	s := table()
	var laid []quinto.Tile
	for _, tile := range []quinto.Tile{{Cell: cell("g8"), Value: 1}, {Cell: cell("g9"), Value: 9}} {
		laid = append(laid, tile)
		m := quinto.Place(laid...)
		fmt.Println(m, "next:", s.NextCells(m), "can confirm:", s.Check(m) == nil)
	}
	// Output:
	// g8=1 next: [g6 f8 h8 g9] can confirm: false
	// g8=1,g9=9 next: [g6 g10] can confirm: true
}

func ExampleState_View() {
	game, err := quinto.ParseRecord(`
		draw=5 draw=5 draw=0 draw=1 draw=8   # seat 0's hand
		draw=2 draw=3 draw=7 draw=7 draw=9   # seat 1's
		g7=5, h7=5 draw=4 draw=6`)
	if err != nil {
		log.Fatal(err)
	}
	view := game.State().View(1)
	fmt.Println(view.Hand(0))
	fmt.Println(view.Hand(1))
	// Output:
	// [] false
	// [2 3 7 7 9] true
}

func ExampleReview() {
	game, err := quinto.ParseRecord("draw=5 draw=5 draw=0 draw=1 draw=9 draw=2 draw=3 draw=7 draw=7 draw=9 g7=5,h7=5")
	if err != nil {
		log.Fatal(err)
	}
	for _, d := range quinto.Review(game) {
		fmt.Printf("seat %d made %d; %v makes %d\n", d.Seat, d.Points, d.Best, d.BestPoints)
	}
	// Output: seat 0 made 10; d7=1,e7=5,f7=5,g7=9 makes 20
}

func ExampleNewBot() {
	s := table()
	m, err := quinto.NewBot(search.Hard).Choose(context.Background(), s, rand.New(rand.NewPCG(1, 2)))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(m.Kind(), s.Check(m))
	// Output: place <nil>
}

// With two players and an empty bag, the values are proved.
func ExampleNewBot_lines() {
	s, err := quinto.FromSetup(quinto.Config{HandSize: 2, Tiles: []int{1, 0, 1, 1, 0, 2, 0, 0, 0, 0}}, quinto.Setup{
		Board: map[board.Cell]int{cell("g7"): 5},
		Hands: [][]int{{0, 5}, {2, 3}},
	})
	if err != nil {
		log.Fatal(err)
	}
	r := search.Request[quinto.State, quinto.Move]{State: s, Lines: 2}
	analysis, err := search.Best(context.Background(), quinto.NewBot(search.Expert), r)
	if err != nil {
		log.Fatal(err)
	}
	for _, line := range analysis.Lines {
		fmt.Println(line.Move, line.Value, line.Exact)
	}
	// Output:
	// g6=5 1 true
	// f7=5 1 true
}
