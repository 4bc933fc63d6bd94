package puct

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quoridor/internal/nnue"
	"github.com/go-parlor/parlor/quoridor/internal/positiontest"
)

func search(t *Tree, visits int) *Branch {
	return t.Search(visits, 0, func(*Branch) bool { return true }, func() bool { return true })
}

func rootVisits(t *Tree) (visits int) {
	for i := range t.branches {
		visits += t.Visits(&t.branches[i])
	}
	return visits
}

func TestAdvancingKeepsWhatIsBelowTheMove(t *testing.T) {
	tree := new(Tree)
	gametest.Check(t, func(t *rapid.T) {
		p := positiontest.Last(t, positiontest.Players(t))
		tree.Begin(nnue.Trained(p.Players), p, math.MaxInt)
		best := *search(tree, 60)
		gametest.Equal(t, "the visits", rootVisits(tree), 60)
		chances := tree.Chances(&best)
		if total := chances[0] + chances[1] + chances[2] + chances[3]; math.Abs(float64(total)-1) > 1e-5 {
			t.Fatalf("the chances are %v", chances)
		}
		if tree.nodes[best.child].edges != 0 {
			tree.Advance(best.Move)
			gametest.Equal(t, "the visits that are kept", rootVisits(tree), tree.Visits(&best)-1)
		}
	})
}

func TestAFullTreeStopsGrowing(t *testing.T) {
	const bytes = 4000
	tree := new(Tree)
	gametest.Check(t, func(t *rapid.T) {
		p := positiontest.Last(t, 4)
		tree.Begin(nnue.Trained(4), p, bytes)
		search(tree, 200)
		gametest.Equal(t, "the visits", rootVisits(tree), 200)
		// Only the moves at the root may still get a node.
		late := 0
		for _, b := range tree.branches {
			if b.child != 0 {
				late += nodeBytes + edgeBytes*len(tree.edgesOf(b.child))
			}
		}
		if used := nodeBytes*len(tree.nodes) + edgeBytes*len(tree.edges); used > bytes+late+BytesFor(2) {
			t.Fatalf("the tree has %d bytes", used)
		}
	})
}
