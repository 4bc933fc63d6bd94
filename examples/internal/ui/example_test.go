package ui_test

import (
	"context"
	"fmt"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/examples/internal/ui"
)

func ExampleLocal() {
	host, _ := ui.NewHost(parlor.Games(), ui.Setup{Variant: "linksix"}, nil)
	game := ui.NewLocal(host)

	game.Click("cell:c3")
	fmt.Println(game.Scene().Status)
	if job, ok := game.Job(); ok {
		game.Finish(job.Run(context.Background(), parlor.Games()))
	}
	fmt.Println(game.Scene().Status)
	// Output:
	// Gold is playing…
	// Your turn: mark a cell.
}

// In an online room, the Snapshot and the Request cross the network.
func ExampleScreen() {
	seats := []ui.Player{{Name: "Blue"}, {Name: "Gold"}}
	server, _ := ui.NewHost(parlor.Games(), ui.Setup{Variant: "quoridor", Seats: seats}, nil)
	client := ui.NewScreen(server.State().Game(), server.Snapshot(0))

	client.Key("up")
	request := client.Key("enter")
	fmt.Println(request.Move, server.PlayAt(request.Version, 0, request.Move))
	fmt.Println(request.Move, server.PlayAt(request.Version, 0, request.Move))

	client.Show(server.Snapshot(0))
	fmt.Println(client.Scene().Status)
	// Output:
	// e2 <nil>
	// e2 the game has moved on
	// Waiting for Gold.
}
