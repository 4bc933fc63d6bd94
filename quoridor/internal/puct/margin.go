package puct

import (
	"math"

	"github.com/go-parlor/parlor/quoridor/internal/position"
)

// Among four, a seat that cannot win still decides who does. If it cared only for
// its chance it would let the leader walk home, which people do not. So a seat's
// utility is its chance plus some weight times its margin, as Go engines add the score.

// margins holds each seat's lead in steps over its closest rival, counting the walls in hand.
type margins = [position.MaxPlayers]float32

const (
	wallInSteps = 0.7
	maxMargin   = 6 // which a great lead approaches
)

// marginsOf returns 0s for two players, whose chances say it all.
func marginsOf(n *position.Node) (m margins) {
	if n.Players != position.MaxPlayers {
		return m
	}
	var toGo [position.MaxPlayers]float32
	for wait := range n.Players {
		seat := n.Seat(wait)
		toGo[seat] = float32(n.Racers[seat].Steps) + float32(float32(wait)/position.MaxPlayers)
		toGo[seat] -= float32(wallInSteps * float32(n.Left[seat]))
	}
	for seat := range m {
		lead := min(toGo[(seat+1)%len(m)], toGo[(seat+2)%len(m)], toGo[(seat+3)%len(m)]) - toGo[seat]
		m[seat] = maxMargin * lead / (float32(math.Abs(float64(lead))) + maxMargin)
	}
	return m
}

// utility returns the mean of a node that has visits, for a seat.
func (t *Tree) utility(n *node, seat uint8) float32 {
	seat %= position.MaxPlayers
	return (float32(n.sums[seat]) + float32(t.MarginWeights[seat]*n.margins[seat])) / float32(n.visits)
}

// Margin returns the mean margin of the seat that plays a branch.
func (t *Tree) Margin(b *Branch) float32 {
	if b.child == 0 {
		return t.margins[t.root.Turn]
	}
	n := &t.nodes[b.child]
	return n.margins[t.root.Turn] / float32(n.visits)
}
