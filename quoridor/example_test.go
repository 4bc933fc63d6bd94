package quoridor_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"github.com/go-parlor/parlor/quoridor"
	"github.com/go-parlor/parlor/search"
)

func Example() {
	game, err := quoridor.ParseRecord("1. e2 e8 2. e3 e7 3. e6h d3v")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(game.State().Moves()), "legal moves")
	fmt.Print(game.State().Diagram())
	// Output:
	// 123 legal moves
	// 9  .   .   .   .   .   .   .   .   .
	//
	// 8  .   .   .   .   .   .   .   .   .
	//
	// 7  .   .   .   .   1   .   .   .   .
	//                   =======
	// 6  .   .   .   .   .   .   .   .   .
	//
	// 5  .   .   .   .   .   .   .   .   .
	//
	// 4  .   .   .   . | .   .   .   .   .
	//                  |
	// 3  .   .   .   . | 0   .   .   .   .
	//
	// 2  .   .   .   .   .   .   .   .   .
	//
	// 1  .   .   .   .   .   .   .   .   .
	//    a   b   c   d   e   f   g   h   i
	// seat 0: 7 steps from rank 9, 9 walls left
	// seat 1: 7 steps from rank 1, 9 walls left
	// seat 0 to move
}

func ExampleNew() {
	s, err := quoridor.New(quoridor.Config{Width: 3, Height: 3, Walls: new(1)})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(s)
	fmt.Println(s.Moves())
	// Output:
	// quoridor/1 size=3x3 players=2 walls=1 pawns=b1/b3 left=1/1 placed=- turn=0
	// [a1 c1 b2 a1h b1h a2h b2h a1v b1v a2v b2v]
}

func ExampleState_Play() {
	wall, err := quoridor.ParseMove("e3h")
	if err != nil {
		log.Fatal(err)
	}
	s, err := quoridor.Start().Play(wall)
	fmt.Println(s.Walls(), err)

	_, err = s.Play(wall)
	fmt.Println(errors.Is(err, quoridor.ErrOverlap), err)
	// Output:
	// [e3h] <nil>
	// true illegal move e3h: it overlaps the wall e3h (wall-overlap)
}

func ExampleState_Path() {
	game, err := quoridor.ParseRecord("e2 e2h")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.State().Distance(0), game.State().Path(0))
	// Output: 8 [e2 d2 d3 d4 d5 d6 d7 d8 d9]
}

func ExampleDialect() {
	game, err := quoridor.Zoridor.ParseRecord("jcNJujqxKRY2sA==")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(quoridor.Standard.Format(game))
	fmt.Println(quoridor.Barricade.Format(game))
	// Output:
	// e2 e8 e5h e7 f4v e6 e3h d2v d4v d6 <nil>
	// e2,e8,he5,e7,vf4,e6,he3,vd2,vd4,d6 <nil>
}

func ExampleNewEngine() {
	// Seat 1 is one step from rank 1, so seat 0 must stop it.
	s, err := quoridor.Parse("quoridor/1 size=9x9 players=2 walls=1 pawns=e7/a2 left=1/1 placed=- turn=0")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(quoridor.NewEngine(search.Limits{Nodes: 10_000}).Choose(context.Background(), s, nil))
	// Output: a1h <nil>
}
