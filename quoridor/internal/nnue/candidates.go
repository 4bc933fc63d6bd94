package nnue

import (
	"math"

	"github.com/go-parlor/parlor/quoridor/internal/kernel"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
	"github.com/go-parlor/parlor/quoridor/internal/position"
)

// Candidate is a legal move, and by how many Units its prior is behind the highest.
type Candidate struct {
	Move   position.Move
	Behind int16
}

// Filter says which moves are candidates.
type Filter struct {
	Spread int // the most that a move may be behind
	Walls  int // the most walls; the least likely are dropped
}

// AllMoves keeps every move.
var AllMoves = Filter{Spread: math.MaxUint16, Walls: maze.Places}

// AppendCandidates appends the moves of an evaluated node that pass a filter,
// which are at least one. The bonus is added to the walls' priors.
func (e *Evaluator) AppendCandidates(
	dst []Candidate, v *Evaluation, n *position.Node, bonus *kernel.WallPriors, f Filter,
) []Candidate {
	path, head := e.net.path, &e.net.policies[n.Seat(0)]
	hasWalls := n.Left[n.Seat(0)] > 0 && !v.threats.legal.Empty()
	path.Policy(&e.policy, &head.bias[v.standing.Bucket], &head.rows, &v.sums, &v.active, !hasWalls)

	var moves [8]position.Move
	var priors [len(moves)]int16
	steps, best := n.AppendSteps(moves[:0]), int16(kernel.NoPrior)
	if len(steps) == 0 && !hasWalls {
		return append(dst, Candidate{Move: position.Pass})
	}
	for i, m := range steps {
		var outputs [4]uint8
		for _, output := range appendStepOutputs(outputs[:0], n, m.To()) {
			priors[i] += e.policy[output]
		}
		best = max(best, priors[i])
	}
	if hasWalls {
		base := (*kernel.WallPriors)(e.policy[e.view.wallShift[n.Seat(0)]:])
		weights := e.policy[TraitOutputs:][:e.traits.read(n, &v.threats)]
		best = max(best, path.Priors(&e.priors, base, bonus, e.traits[:], weights, &v.threats.legal))
	}

	floor := int16(max(int(best)-f.Spread-1, kernel.NoPrior))
	for i, m := range steps {
		if priors[i] > floor {
			dst = append(dst, Candidate{Move: m, Behind: behind(best, priors[i])})
		}
	}
	if !hasWalls {
		return dst
	}
	walls := path.Above(&e.priors, floor)
	for walls.Len() > f.Walls && floor < best-1 {
		floor += min(Unit/2, best-1-floor)
		walls = path.Above(&e.priors, floor)
	}
	for w := range walls.All {
		dst = append(dst, Candidate{Move: position.Place(w), Behind: behind(best, e.priors[w%maze.Places])})
	}
	return dst
}

func behind(best, prior int16) int16 { return int16(min(int(best)-int(prior), math.MaxInt16)) }

// BringBest swaps the likeliest candidate to the front. A search seldom needs
// more than a few, so this is cheaper than sorting them.
func BringBest(list []Candidate) {
	least := math.MaxInt
	for i, c := range list {
		least = min(least, int(c.Behind)<<8|i)
	}
	i := uint8(least)
	list[0], list[i] = list[i], list[0]
}

// Sort puts the likeliest candidates first.
func Sort(list []Candidate) {
	for i := range list {
		BringBest(list[i:])
	}
}
