// Parlor plays, analyses, solves and draws the library's games.
//
//	parlor play quoridor
//
// The manual is docs/programs.md.
package main

import (
	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/cmd"
)

func main() { cmd.Main(parlor.Games()...) }
