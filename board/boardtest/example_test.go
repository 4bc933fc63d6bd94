package boardtest_test

import (
	"fmt"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/board/boardtest"
	"github.com/go-parlor/parlor/linksix"
)

func ExampleTestState() {
	// In a test, pass the error to t.Fatal.
	err := boardtest.TestState(linksix.Start(), boardtest.Options{Games: 5, Perft: []uint64{36, 1260}})
	fmt.Println(err)
	// Output: <nil>
}

// countdown forgets to end the game when it runs out of moves.
type countdown int

func (countdown) Players() int         { return 1 }
func (countdown) Turn() board.Seat     { return 0 }
func (countdown) Result() board.Result { return board.Result{} }

func (c countdown) Next(step int) countdown { return c - countdown(step) }

func (c countdown) AppendMoves(dst []int) []int {
	if c > 0 {
		dst = append(dst, 1)
	}
	return dst
}

func ExampleTestState_fault() {
	fmt.Println(boardtest.TestState(countdown(3), boardtest.Options{Seed: 7}))
	// Output:
	// boardtest: Turn() is seat 0, but AppendMoves lists 0 moves
	// seed 7, game 1, moves: 1 1 1
}
