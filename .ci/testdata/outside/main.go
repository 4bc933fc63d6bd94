// Command outside is a user's program: it imports all five games and plays each to its end.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/go-parlor/parlor/accordion"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/linksix"
	"github.com/go-parlor/parlor/quinto"
	"github.com/go-parlor/parlor/quoridor"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/search/arena"
	"github.com/go-parlor/parlor/turtle"
)

func main() {
	play("quoridor", quoridor.Start(), quoridor.NewBot(search.Hard), quoridor.NewBot(search.Easy))
	play("quinto", quinto.Start(), quinto.NewBot(search.Medium))
	play("accordion", accordion.Start(), accordion.NewBot(search.Easy))
	play("linksix", linksix.Start(), linksix.NewBot(search.Medium))
	play("turtle", turtle.Start(), turtle.NewBot(search.Medium))
}

func play[S board.State[S, M], M comparable](name string, start S, players ...search.Player[S, M]) {
	for game, err := range arena.Games(context.Background(), start, arena.Options{Games: 1}, players...) {
		if err != nil {
			log.Fatal(err)
		}
		result := game.Record.State().Result()
		if !result.Over() {
			log.Fatalf("%s did not end", name)
		}
		fmt.Println(name, result, "after", game.Record.Len(), "moves")
	}
}
