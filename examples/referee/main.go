// Referee offers Parlor's rules to programs in any language. It is the
// command "parlor referee" as a program of its own.
//
//	go run ./examples/referee vectors linksix
package main

import (
	"context"
	"os"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/cmd"
)

func main() {
	args := append([]string{"referee"}, os.Args[1:]...)
	os.Exit(cmd.Run(context.Background(), args, os.Stdin, os.Stdout, os.Stderr, parlor.Games()...))
}
