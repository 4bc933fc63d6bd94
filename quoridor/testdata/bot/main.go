// Command bot uses the engine, so it carries the net.
package main

import (
	"context"
	"fmt"

	"github.com/go-parlor/parlor/quoridor"
	"github.com/go-parlor/parlor/search"
)

func main() {
	fmt.Println(quoridor.NewBot(search.Hard).Choose(context.Background(), quoridor.Start(), nil))
}
