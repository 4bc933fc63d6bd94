package board_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quinto"
	"github.com/go-parlor/parlor/quoridor"
)

func ExampleDecode() {
	fmt.Println(board.Decode(quoridor.Start(), 13))
	fmt.Println(board.Decode(quoridor.Start(), 2))
	// Output:
	// a1h <nil>
	// none illegal move with the action 2: it is not one of the legal actions (unlisted)
}

func TestDecodeSaysWhyThereIsNoMove(t *testing.T) {
	_, err := board.Decode(quinto.Start().View(board.Nobody), 0)
	gametest.ErrorIs(t, err, board.ErrHidden)
	_, err = board.Decode(gametest.Must(parlor.Parse("linksix/1 size=3x3 points=1 marks=a1,b1,c1,a2,b2/c2,a3,b3,c3")), 0)
	gametest.ErrorIs(t, err, board.ErrOver)
	_, err = board.Decode(game.State{}, 0)
	gametest.ErrorIs(t, err, errors.ErrUnsupported)
}

// Package boardtest checks that they hold.
func TestWhichGamesHaveSymmetries(t *testing.T) {
	for words, want := range map[string]int{
		"linksix": 7, "linksix size=4x5": 3, "quoridor": 1, "quoridor:four": 0, "quinto": 1, "quinto size=17x13": 0, "turtle": 0,
	} {
		gametest.Equal(t, words, len(gametest.Must(parlor.Start(words)).Symmetries()), want)
	}
}
