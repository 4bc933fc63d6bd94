// Solve gives exact answers. It is the
// command "parlor solve" as a program of its own.
//
//	go run ./examples/solve accordion 617
package main

import (
	"context"
	"os"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/cmd"
)

func main() {
	args := append([]string{"solve"}, os.Args[1:]...)
	os.Exit(cmd.Run(context.Background(), args, os.Stdin, os.Stdout, os.Stderr, parlor.Games()...))
}
