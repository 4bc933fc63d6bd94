package remote_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"strings"
	"time"

	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/game/remote"
	"github.com/go-parlor/parlor/linksix"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/search/arena"
)

func ExampleServer_Speak() {
	start, _ := linksix.Game().Start("size=3x3")
	player, _ := linksix.Game().Player("minimax")
	server := remote.Server{Start: start, Player: player, Quiet: true}

	commands := strings.NewReader("position startpos moves a1 b2 a2 c3\nquery p1turn\ngo depth 6\n")
	if err := server.Speak(context.Background(), remote.UGI, commands, os.Stdout); err != nil {
		log.Fatal(err)
	}
	// Output:
	// response true
	// bestmove a3
}

func ExampleProgram() {
	start, _ := linksix.Game().Start()
	hard, _ := linksix.Game().Player("hard")
	rival := remote.Program{Command: []string{"./rival", "--ugi"}}

	options := arena.Options{Games: 100, Opening: 2, Forfeit: true, Clock: search.Clock{Left: 10 * time.Second}}
	report, err := arena.Run[game.State, game.Move](context.Background(), start, options, hard, rival)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report)
}
