// Command rules uses the rules alone, so it must not carry the engine's net.
package main

import (
	"fmt"

	"github.com/go-parlor/parlor/quoridor"
)

func main() {
	fmt.Println(quoridor.ParseRecord(quoridor.Start().Moves()[0].String()))
}
