package turtle_test

import (
	"encoding/json"
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/turtle"
)

func TestWhatWouldNotReadBackIsNotWritten(t *testing.T) {
	for _, tile := range []turtle.Tile{{Kind: 9}, {Next: -1}, {Tokens: 1_000_000_000}} {
		_, err := tile.MarshalText()
		gametest.ErrorIs(t, err, board.ErrInvalid, "out of range")
	}
	b := turtle.StandardBoard()
	b.Die = nil
	_, err := json.Marshal(b)
	gametest.ErrorIs(t, err, board.ErrInvalid, "Die")
}
