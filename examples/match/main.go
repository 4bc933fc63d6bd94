// Match plays bots and engines against each other. It is the
// command "parlor match" as a program of its own.
//
//	go run ./examples/match linksix hard medium -opening 4
package main

import (
	"context"
	"os"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/cmd"
)

func main() {
	args := append([]string{"match"}, os.Args[1:]...)
	os.Exit(cmd.Run(context.Background(), args, os.Stdin, os.Stdout, os.Stderr, parlor.Games()...))
}
