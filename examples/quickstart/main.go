// Quickstart makes a move in Quoridor, lets a bot answer, has a move refused,
// and draws the board.
package main

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/game/session"
)

func main() {
	start, err := parlor.Start("quoridor") // or "quinto:four", "linksix size=5x5", ...
	check(err)
	game, err := session.New(start, session.Options{Seats: []session.Seat{{Name: "Ada"}, {Player: "hard"}}})
	check(err)

	check(game.Play(0, "e2"))
	check(game.PlayBots(context.Background(), nil))
	fmt.Println(game.Play(0, "e5")) // illegal move e5: no step or jump leads there from e2 (unreachable)

	fmt.Print(game.State().Diagram())
	picture := game.State().SVG(game.Current().Move())
	check(os.WriteFile("board.svg", []byte(picture), 0o644))
	fmt.Println("The picture is in board.svg.")
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
