package puct

import (
	"math"
	"testing"

	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
	"github.com/go-parlor/parlor/quoridor/internal/nnue"
	"github.com/go-parlor/parlor/quoridor/internal/position"
)

func TestAMarginIsTheLeadOverTheClosestRival(t *testing.T) {
	p := position.Start(4, maze.Size{Width: 9, Height: 9}, 0)
	p.Pawns[2] = maze.CellAt(4, 1) // a step from home, and half a round from moving
	tree := new(Tree)
	tree.Begin(nnue.Trained(4), p, math.MaxInt)
	for seat, lead := range []float64{-6.5, -6.75, 6.5, -7.25} {
		if got, want := float64(tree.margins[seat]), 6*lead/(math.Abs(lead)+6); math.Abs(got-want) > 1e-5 {
			t.Errorf("seat %d has the margin %v, want %v", seat, got, want)
		}
	}
}

func TestASeatThatWeighsOnlyItsMarginHindersTheLeader(t *testing.T) {
	p := position.Start(4, maze.Size{Width: 9, Height: 9}, 1)
	p.Pawns[1] = maze.CellAt(7, 7) // wins on its next move
	tree := &Tree{MarginWeights: margins{1, 1, 1, 1}}
	tree.Begin(nnue.Trained(4), p, math.MaxInt)
	var after position.Node
	tree.evaluator.Play(&after, &tree.root, search(tree, 300).Move)
	gametest.Equal(t, "whether the leader is delayed", after.Racers[1].Steps > 1, true)
}
