// Quickstart loads a Quoridor opening, and lets minimax play it to the end.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/go-parlor/parlor/quoridor"
	"github.com/go-parlor/parlor/search"
)

func main() {
	game, err := quoridor.ParseRecord("1. e2 e8 2. e3 e7 3. e4 e6 4. d3h c6h")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(game.State().Moves()), "legal moves")

	minimax := search.NewMinimax[quoridor.State, quoridor.Move](search.Limits{Depth: 3})
	for !game.State().Over() {
		move, err := minimax.Choose(context.Background(), game.State(), nil)
		if err != nil {
			log.Fatal(err)
		}
		if err := game.Play(move); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(game)
	fmt.Print(game.State().Diagram())
}
