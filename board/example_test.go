package board_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"math/rand/v2"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/linksix"
)

// Any game can be played out through the contract alone.
func Example() {
	record, rng := board.NewRecord(linksix.Start()), rand.New(rand.NewPCG(1, 2))
	for record.State().Turn() != board.Nobody {
		if err := record.Play(board.Sample(record.State(), rng)); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(record.Len(), "moves; over:", record.State().Result().Over())
	// Output: 36 moves; over: true
}

func ExamplePlay() {
	c3 := linksix.Mark(board.Cell{Col: 2, Row: 2})
	s, err := board.Play(linksix.Start(), c3)
	fmt.Println(s.Turn(), err)

	_, err = board.Play(s, c3)
	if refusal, ok := errors.AsType[*board.MoveError](err); ok {
		fmt.Println(refusal.Err, refusal.Cells)
	}
	// Output:
	// 1 <nil>
	// occupied [c3]
}

func ExamplePerft() {
	fmt.Println(board.Perft(linksix.Start(), 3))
	// Output: 42840
}

func ExampleParseCell() {
	c, err := board.ParseCell("E3")
	fmt.Println(c, c.Col, c.Row, err)
	// Output: e3 4 2 <nil>
}

func ExampleResult() {
	result := board.Draw(0, 2)
	fmt.Println(result, result.Payoff(0), result.Payoff(1))
	fmt.Println(board.Win(1).Winner())
	// Output:
	// draw=0,2 0 -1
	// 1 true
}

func ExampleRecord_Truncate() {
	record, err := linksix.ParseRecord("c3 d4 c4")
	if err != nil {
		log.Fatal(err)
	}
	record.Truncate(record.Len() - 1) // undo
	for s, m := range record.All() {
		fmt.Println("seat", s.Turn(), "played", m)
	}
	// Output:
	// seat 0 played c3
	// seat 1 played d4
}

func ExampleRecord_UnmarshalJSON() {
	saved := `{"start": "linksix/1 size=4x4 points=1,3 marks=-/-", "moves": ["b2", "c3"]}`
	var record linksix.Record
	if err := json.Unmarshal([]byte(saved), &record); err != nil {
		log.Fatal(err)
	}
	fmt.Println(record.State())
	// Output: linksix/1 size=4x4 points=1,3 marks=b2/c3
}

// A learner's loop: observe, pick among the legal actions, step. It allocates
// nothing once its two buffers have grown.
func ExampleEncoder() {
	var (
		observation []float32
		moves       []linksix.Move
	)
	s, rng := linksix.Start(), rand.New(rand.NewPCG(1, 2))
	for !s.Over() {
		observation = s.AppendObservation(observation[:0], s.Turn())
		moves = s.AppendMoves(moves[:0])
		// A policy would score each legal move by its output at s.Action(move).
		s = s.Next(moves[rng.IntN(len(moves))])
	}
	fmt.Println(s.Actions(), s.Shape(), len(observation))
	// Output: 36 [4 6 6] 144
}
