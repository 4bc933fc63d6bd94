package linksix_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"math/rand/v2"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/linksix"
	"github.com/go-parlor/parlor/search"
)

func Example() {
	s := linksix.Start()
	for _, text := range []string{"c3", "d4", "d3", "c4", "e3"} {
		m, err := linksix.ParseMove(text)
		if err != nil {
			log.Fatal(err)
		}
		if s, err = s.Play(m); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Print(s.Diagram())
	// Output:
	// 6 . . . . . .
	// 5 . . . . . .
	// 4 . . O O . .
	// 3 . . X X X .
	// 2 . . . . . .
	// 1 . . . . . .
	//   a b c d e f
	// seat 0 (X): 1   seat 1 (O): 0
	// seat 1 to move
}

func ExampleNew() {
	s, err := linksix.New(linksix.Config{Width: 8, Height: 5, Points: []int{1, 2, 4}})
	fmt.Println(s, err)
	_, err = linksix.New(linksix.Config{Width: 9})
	fmt.Println(err)
	// Output:
	// linksix/1 size=8x5 points=1,2,4 marks=-/- <nil>
	// invalid config: Width is 9, and must be 3..8
}

func ExampleState_Play() {
	c3 := linksix.Mark(board.Cell{Col: 2, Row: 2})
	s, _ := linksix.Start().Play(c3)
	_, err := s.Play(c3)
	fmt.Println(err)
	fmt.Println(errors.Is(err, linksix.ErrOccupied))
	// Output:
	// illegal move c3: that cell is marked already (occupied)
	// true
}

func ExampleState_Explain() {
	record, err := linksix.ParseRecord("1. a1 a6  2. b1 c6  3. c1 e6")
	if err != nil {
		log.Fatal(err)
	}
	s := record.State()
	fmt.Println("so far:", s.Runs(0))
	effect := s.Explain(linksix.Mark(board.Cell{Col: 3, Row: 0}))
	fmt.Println(effect.Cell, "adds", effect.Points, "by making", effect.Runs)
	// Output:
	// so far: [{[a1 b1 c1] 1}]
	// d1 adds 2 by making [{[a1 b1 c1 d1] 3}]
}

func ExampleSolve() {
	s, err := linksix.Parse("linksix/1 size=4x4 points=1,3 marks=b2,c2/a1,d4")
	if err != nil {
		log.Fatal(err)
	}
	solution, err := linksix.Solve(context.Background(), s)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("seat %d ends at %+d\n", s.Turn(), solution.Margin)
	// Output: seat 0 ends at +3
}

func ExampleMatch() {
	match, err := linksix.NewMatch(linksix.MatchConfig{Alternate: true})
	bots := []search.Player[linksix.State, linksix.Move]{linksix.NewBot(search.Easy), linksix.NewBot(search.Hard)}
	rng := rand.New(rand.NewPCG(1, 2))
	for err == nil && !match.Over() {
		s := match.State()
		if s.Over() {
			match, err = match.NextGame()
			continue
		}
		var m linksix.Move
		if m, err = bots[match.Player(s.Turn())].Choose(context.Background(), s, rng); err == nil {
			match, err = match.Play(m)
		}
	}
	if err != nil {
		log.Fatal(err)
	}
	winner, _ := match.Winner()
	fmt.Println("player", winner, "has", match.Wins(winner), "wins")
	// Output: player 1 has 3 wins
}

func ExampleNewBot() {
	s, err := linksix.Parse("linksix/1 size=6x6 points=1,3,10,20 marks=a1,b1,c1,e1,f1/a6,c6,e6,b4")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(linksix.NewBot(search.Hard).Choose(context.Background(), s, nil))
	// Output: d1 <nil>
}
