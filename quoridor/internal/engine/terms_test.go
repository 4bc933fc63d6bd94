package engine

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
)

func TestTheWeightsAreWithinTheirBounds(t *testing.T) {
	least, most := TermBounds()
	for i, weight := range termWeights {
		if weight < least[i] || weight > most[i] {
			t.Errorf("weight %d is %d, outside %d to %d", i, weight, least[i], most[i])
		}
	}
}

func TestAStepNearerTheGoalAlwaysGains(t *testing.T) {
	const leastGain = 48
	s := new(Searcher)
	gametest.Check(t, func(t *rapid.T) {
		width, height := rapid.IntRange(2, 9).Draw(t, "width"), rapid.IntRange(3, 9).Draw(t, "height")
		hand := rapid.Uint8Range(0, 64)
		var n, next node
		s.start(&n, Position{
			Maze:  maze.Maze{Size: maze.Size{Width: uint8(width), Height: uint8(height)}},
			Pawns: [2]maze.Cell{maze.CellAt(width/2, 0), maze.CellAt(width/2, height-1)},
			Left:  [2]uint8{hand.Draw(t, "left"), hand.Draw(t, "rival's left")},
		})
		rng := gametest.Rand(rapid.Uint64().Draw(t, "seed"))
		for ply := 0; ply < 60 && !n.Lost(); ply++ {
			moves := n.AppendSteps(nil)
			for _, m := range moves {
				s.play(&next, &n, m)
				if purposeOf(&n, &next) != advances {
					continue
				}
				next.Turn = n.Turn // so that only the pawn's cell differs
				before, after := n.evaluateTerms(), next.evaluateTerms()
				if before > -maxEstimate && after < clampEstimate(before+leastGain) {
					t.Fatalf("in %+v a step to %v turns %d into %d", n.Position, m.To(), before, after)
				}
			}
			if n.Left[n.Turn] > 0 && rng.IntN(2) == 0 {
				for w := range n.Maze.Fitting().All {
					moves = append(moves, Place(w))
				}
			}
			if s.play(&next, &n, moves[rng.IntN(len(moves))]) {
				n = next
			}
		}
	})
}
