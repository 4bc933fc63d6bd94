package linksix_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/linksix"
)

func TestEvaluateIsTheCoinTossMargin(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		s := drawEndgame(t, 5)
		slow, m := slowOf(s), rapid.SampledFrom(s.Moves()).Draw(t, "move")
		margin := slow.expectedMargin()
		want := margin / (math.Abs(margin) + slow.halfway())
		gametest.Equal(t, "the values", [2]float64{s.Evaluate(0), s.Evaluate(1)}, [2]float64{want, -want})
		gametest.Equal(t, "the priority", float64(s.Priority(m))/256, slow.with(m.Cell(), 0).expectedMargin()-margin)
	})
}

func TestEvaluateIsSureOnlyAtTheEnd(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		s := drawEndgame(t, 1)
		if value := s.Evaluate(0); math.Abs(value) >= 1 {
			t.Fatalf("an unfinished game is worth %v", value)
		}
		end := s.Next(s.Moves()[0])
		gametest.Equal(t, "the final value", end.Evaluate(1), end.Result().Payoff(1))
	})
}

// There are more variants here than are kept, so the goroutines evict each other's.
func TestEvaluateInParallel(t *testing.T) {
	gametest.SameInParallel(t, func() (values []float64) {
		for points := range 80 {
			values = append(values, emptyBoard(4, 4, 5, points).Next(move("b2")).Evaluate(0))
		}
		return values
	})
}

func TestEncoderLayout(t *testing.T) {
	s := after("linksix/1 size=4x3 points=1 marks=a1,d2/b3")
	var out strings.Builder
	fmt.Fprintf(&out, "%v\nactions %d, shape %v\n", s, s.Actions(), s.Shape())
	for _, m := range emptyBoard(4, 3).Moves() {
		fmt.Fprintln(&out, m, s.Action(m))
	}
	for seat := range board.Seat(2) {
		for plane := range 4 {
			fmt.Fprintf(&out, "seat %d, plane %d: %v\n", seat, plane, s.AppendObservation(nil, seat)[12*plane:][:12])
		}
	}
	gametest.Golden(t, "encoder.golden", out.String())
	gametest.Equal(t, "the action of a cell off the board", s.Action(move("e1")), -1)
	for i, m := range linksix.Start().Moves() {
		gametest.Equal(t, "the action of "+m.String(), linksix.Start().Action(m), i)
	}
}
