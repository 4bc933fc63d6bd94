package parlor_test

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/quinto"
	"github.com/go-parlor/parlor/search"
)

// The same loop plays any of the games: let chance move, then ask the seat.
func Example() {
	rng := rand.New(rand.NewPCG(1, 2))
	bot := quinto.NewBot(search.Easy)
	game := board.NewRecord(quinto.Start())
	for {
		if err := game.Settle(rng); err != nil {
			log.Fatal(err)
		}
		if game.State().Over() {
			break
		}
		move, err := bot.Choose(context.Background(), game.State(), rng)
		if err != nil {
			log.Fatal(err)
		}
		if err := game.Play(move); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(game.State().Bag(), "tiles are left to draw")
	// Output: 0 tiles are left to draw
}

// A game chosen by name: a person's move, a refusal, and a bot's reply.
func ExampleStart() {
	s, err := parlor.Start("quoridor:small walls=2")
	if err != nil {
		log.Fatal(err)
	}
	for _, typed := range []string{"c3", "C2"} {
		m, err := s.ParseMove(typed)
		if err == nil {
			s, err = s.Play(m)
		}
		fmt.Println(typed, "is legal:", err == nil)
	}

	bot, err := s.Game().Player("hard")
	if err != nil {
		log.Fatal(err)
	}
	reply, err := bot.Choose(context.Background(), s, rand.New(rand.NewPCG(1, 2)))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("the reply is legal:", s.Check(reply) == nil)
	// Output:
	// c3 is legal: false
	// C2 is legal: true
	// the reply is legal: true
}
