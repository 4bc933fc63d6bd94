// Play is any of Parlor's games at a prompt. It is the
// command "parlor play" as a program of its own.
//
//	go run ./examples/play quoridor
package main

import (
	"context"
	"os"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/cmd"
)

func main() {
	args := append([]string{"play"}, os.Args[1:]...)
	os.Exit(cmd.Run(context.Background(), args, os.Stdin, os.Stdout, os.Stderr, parlor.Games()...))
}
