package turtle_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"math/rand/v2"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/turtle"
)

func Example() {
	s := turtle.Start()
	fmt.Println(s.Moves())

	s, err := s.Play(turtle.Roll(5))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(s.Tile(0), s.Tokens(0), s.Active(), s.Over())

	_, err = s.Play(turtle.Shortcut())
	fmt.Println(errors.Is(err, turtle.ErrWrongPhase), err)
	// Output:
	// [roll=1 roll=2 roll=3 roll=4 roll=5 roll=6]
	// 6 2 1 false
	// true illegal move shortcut: seat 1 rolls to move (wrong-phase)
}

func ExampleNewBot() {
	bot, rng := turtle.NewBot(search.Medium), rand.New(rand.NewPCG(1, 2))
	game := board.NewRecord(turtle.Start())
	for {
		// Settle rolls the die until a seat has a decision.
		if err := game.Settle(rng); err != nil {
			log.Fatal(err)
		}
		if game.State().Over() {
			break
		}
		m, err := bot.Choose(context.Background(), game.State(), rng)
		if err == nil {
			err = game.Play(m)
		}
		if err != nil {
			log.Fatal(err)
		}
	}
	end := game.State()
	winner, _ := end.Result().Winner()
	fmt.Println(end.Tile(winner), end.Tokens(winner) >= 12)
	// Output: 1 true
}

func ExampleStandardBoard() {
	b := turtle.StandardBoard()
	b.ShortcutCost = 0
	b.Tiles[2] = turtle.Tile{Kind: turtle.TileJail} // tile 3
	s, err := turtle.New(turtle.Config{Players: 3, Board: b})
	fmt.Println(s.Explain(turtle.Roll(2)), err)

	b.Tiles[8].Next = 4
	fmt.Println(b.Validate())
	// Output:
	// seat 0 rolls 2, moves to tile 3 and is jailed <nil>
	// invalid config: tile 9 leads back to tile 4, a loop that misses the finish
}

func ExampleParseBoard() {
	b, err := turtle.ParseBoard(`
		tokens-to-win: 5
		start-tokens: 0 1
		die: 3
		shortcut: 3 to 6
		shortcut-cost: 2
		tiles: 6
		tile 2: +2
		tile 4: jail
		tile 5: -1
		tile 6: steal`)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(turtle.New(turtle.Config{Players: 2, Board: b}))

	_, err = turtle.ParseBoard("tiles: 6\ntile 4: jial")
	fmt.Println(err)
	// Output:
	// turtle/1 players=2 win=5 start=0/1 die=1,2,3 shortcut=3,6 cost=2 track=0,+2,0,jail,-1,steal tiles=1/1 tokens=0/1 jailed=- turn=0 phase=roll <nil>
	// line 2: tile 4: syntax error: "jial" is not an effect such as +2, -1, jail, steal, stop or next 5
}

func ExampleState_Diagram() {
	s, err := turtle.Parse(`turtle/1 players=2 win=5 start=0/1 die=1,2,3 shortcut=3,6 cost=2 track=0,+2,0,jail,-1,steal
		tiles=3/4 tokens=2/1 jailed=1 turn=0 phase=choose`)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(s.Diagram())
	// Output:
	// 1       2       3       4       5       6
	// finish  +2      fork    jail    -1      steal
	//                 [0]     [1]
	// reach tile 1 with 5 tokens to win; the shortcut from 3 to 6 costs 2
	// seat 0: tile 3, 2 tokens
	// seat 1: tile 4, 1 token, jailed
	// seat 0 chooses the shortcut, for 2 tokens, or the long way
	// seat 0 to move
}

func ExampleState_Explain() {
	game, err := turtle.ParseRecord("roll=6 roll=1 roll=2 roll=3  roll=6 roll=4 rob=1")
	if err != nil {
		log.Fatal(err)
	}
	for s, m := range game.All() {
		effect := s.Explain(m)
		fmt.Println(effect.Path, effect)
	}
	// Output:
	// [2 3 4 5 6 7] seat 0 rolls 6 and moves to tile 7
	// [2] seat 1 rolls 1, moves to tile 2 and gains 1 token
	// [2 3] seat 2 rolls 2 and moves to tile 3
	// [2 3 4] seat 3 rolls 3, moves to tile 4 and loses 1 token
	// [8 9 10 11 12 13] seat 0 rolls 6, moves to tile 13 and gets to steal
	// [] seat 0 rolls 4
	// [] seat 0 robs seat 1 of 2 tokens
}

func ExampleSolve() {
	b := turtle.StandardBoard()
	b.TokensToWin = 0 // a plain race
	solution, err := turtle.Solve(context.Background(), turtle.Config{Players: 2, Board: b})
	if err != nil {
		log.Fatal(err)
	}
	chance, err := solution.WinChance(solution.Start(), 0)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("going first wins %.1f%%\n", 100*chance)
	// Output: going first wins 56.8%
}
