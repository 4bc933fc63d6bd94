package search

import (
	"math"

	"github.com/go-parlor/parlor/board"
)

// prove records the payoffs as certain, so many moves from the end.
func (t *tree[S, M]) prove(length float64) (proof int32) {
	proof = int32(len(t.proofs))
	t.proofs = append(append(t.proofs, t.payoffs...), length)
	return proof
}

func (t *tree[S, M]) length(proof int32) float64 { return t.proofs[int(proof)+len(t.payoffs)] }

// score ranks a proof for the seat whose move leads to it.
func (t *tree[S, M]) score(proof int32, seat board.Seat) float64 {
	return provedScore(t.proofs[int(proof)+int(seat)], 1+t.length(proof))
}

// update credits an edge with the payoffs, and with their proof if they have
// one. It leaves the payoffs of the node in their place, and returns its proof.
func (t *tree[S, M]) update(n *node, at, proof int32) int32 {
	e := &t.edges[at]
	n.visits++
	e.visits++
	if n.open && proof != none {
		e.proof = proof
		n.unproved--
	}
	if n.turn == board.Chance {
		t.blend(n, e)
	} else {
		t.prefer(n, at)
	}
	return n.proof
}

// prefer accounts for the proved moves, which simulations pass over: if the
// best of them beats the move just tried, the mover would play that instead.
func (t *tree[S, M]) prefer(n *node, at int32) {
	e := &t.edges[at]
	e.mean += (t.payoffs[n.turn] - e.mean) / float64(e.visits)
	e.invRoot = float32(1 / math.Sqrt(float64(e.visits)))
	if e.proof != none && (n.best == none || t.score(e.proof, n.turn) > t.score(t.edges[n.best].proof, n.turn)) {
		n.best = at
	}
	if n.best == none {
		return
	}
	best := t.edges[n.best].proof
	score := t.score(best, n.turn)
	solved := score > 1 || n.unproved == 0
	if solved || e.proof == none && score >= e.mean || e.proof != none && score >= -1 {
		copy(t.payoffs, t.proofs[best:])
	}
	if solved && (n.proof == none || n.best == at) {
		n.proof = t.prove(1 + t.length(best))
	}
}

// blend accounts for the proved chance moves, which simulations pass over: the
// move just tried stands for all the unproved ones, and each proved one for itself.
func (t *tree[S, M]) blend(n *node, tried *edge[M]) {
	if n.unproved == n.count {
		return
	}
	var total, unproved, length float64
	edges := t.edgesOf(n)
	for i := range edges {
		if e := &edges[i]; e.proof == none || e == tried {
			unproved += e.weight()
		}
		total += edges[i].weight()
	}
	for seat := range t.payoffs {
		sum := unproved * t.payoffs[seat]
		for i := range edges {
			if e := &edges[i]; e.proof != none && e != tried {
				sum += e.weight() * t.proofs[int(e.proof)+seat]
			}
		}
		t.payoffs[seat] = sum / total
	}
	if n.unproved == 0 {
		for i := range edges {
			length += edges[i].weight() * t.length(edges[i].proof)
		}
		n.proof = t.prove(1 + length/total)
	}
}
