package parlor_test

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"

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
