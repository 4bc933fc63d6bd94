// Package puct is Monte Carlo tree search guided by a net, in which each seat
// plays for itself. It is the engine for four players, and
// plays the games that both nets learn from.
package puct

import (
	"math"

	"github.com/go-parlor/parlor/quoridor/internal/kernel"
	"github.com/go-parlor/parlor/quoridor/internal/nnue"
	"github.com/go-parlor/parlor/quoridor/internal/position"
)

// The settings of the search.
const (
	// These weigh a move's prior against its results. A trial at the root spoils no parent's mean, so it can be bolder.
	exploration, rootExploration = 1.2, 2.4
	// temperature flattens the priors, in hundredths. With the policy's own, good moves go untried.
	temperature = 175
)

// Below the root, a node has only its likeliest moves.
const (
	maxWalls = 20
	spread   = 9 * nnue.Unit / 2
)

const nodeBytes, edgeBytes = 64, 8

// Chances holds each seat's chance of winning.
type Chances = [position.MaxPlayers]float32

// Tree is the memory of a search. Its zero value is ready.
type Tree struct {
	// MarginWeights is the chance that each seat would give for a step of margin.
	MarginWeights [position.MaxPlayers]float32

	evaluator  nnue.Evaluator
	evaluation nnue.Evaluation
	leaf       position.Node
	candidates [position.MaxMoves]nnue.Candidate
	noBonus    kernel.WallPriors

	root     position.Node
	chances  Chances // the net's, at the root
	margins  margins // at the root
	branches []Branch

	nodes []node // 0 is none
	edges []edge
	bytes int
	path  []int32
}

type node struct {
	sums      [position.MaxPlayers]float64 // of the chances found below
	margins   margins                      // likewise
	visits    int32
	firstEdge int32
	edges     uint8 // 0 if the game is as good as over
	sorted    uint8 // so many edges are in order, which is worked out only as far as needed
}

type edge struct {
	child int32
	share uint16 // the move's prior, out of fullShare
	move  position.Move
}

const fullShare = math.MaxUint16

// Branch is a move at the root.
type Branch struct {
	nnue.Candidate
	Cost  float32 // taken off its chance when choosing what to search
	share float32 // its prior, among the moves being searched
	child int32
}

// Begin starts a tree for a game that is not over. Once it fills so many bytes,
// it stops growing, and simulations only weigh what it holds.
func (t *Tree) Begin(net *nnue.Net, p position.Position, bytes int) {
	t.nodes, t.edges, t.bytes = append(t.nodes[:0], node{}), t.edges[:0], bytes
	t.evaluator.Start(net, &t.evaluation, &t.root, p)
	t.listBranches()
}

// Advance plays a move that does not end the game, and keeps what is known below it.
func (t *Tree) Advance(m position.Move) {
	kept := t.edgesOf(t.Branch(m).child)
	t.root.Play(m)
	t.evaluator.Refresh(&t.root)
	t.evaluator.Evaluate(&t.evaluation, &t.evaluation, &t.root)
	t.listBranches()
	for _, e := range kept {
		t.Branch(e.move).child = e.child
	}
}

func (t *Tree) listBranches() {
	t.chances, t.margins = t.evaluator.Chances(&t.evaluation, &t.root), marginsOf(&t.root)
	moves := t.evaluator.AppendCandidates(t.candidates[:0], &t.evaluation, &t.root, &t.noBonus, nnue.AllMoves)
	t.branches = t.branches[:0]
	for _, c := range moves {
		t.branches = append(t.branches, Branch{Candidate: c})
	}
}

// softOdds returns the odds, at the search's temperature, of a move whose prior is so far behind the highest.
func softOdds(behind int16) float32 { return nnue.Odds(int(behind) * 100 / temperature) }

func totalOdds(moves []nnue.Candidate) (total float32) {
	for _, c := range moves {
		total += softOdds(c.Behind)
	}
	return total
}

func (t *Tree) edgesOf(n int32) []edge { return t.edges[t.nodes[n].firstEdge:][:t.nodes[n].edges] }

// Root returns the position being searched.
func (t *Tree) Root() *position.Node { return &t.root }

// Branches returns every legal move. The caller may reorder them, and set their Costs.
func (t *Tree) Branches() []Branch { return t.branches }

// Branch returns the branch of a legal move.
func (t *Tree) Branch(m position.Move) *Branch {
	i := 0
	for t.branches[i].Move != m {
		i++
	}
	return &t.branches[i]
}

// Visits returns how many simulations have gone through a branch.
func (t *Tree) Visits(b *Branch) int { return int(t.nodes[b.child].visits) }

// Chances returns the mean result of a branch, or the net's guess at the root if it has none.
func (t *Tree) Chances(b *Branch) Chances {
	if b.child == 0 {
		return t.chances
	}
	return t.nodes[b.child].mean()
}

func (n *node) mean() (chances Chances) {
	for seat, sum := range n.sums {
		chances[seat] = float32(sum / float64(n.visits))
	}
	return chances
}

// AppendLine appends the most visited moves after a branch.
func (t *Tree) AppendLine(dst []position.Move, b *Branch) []position.Move {
	for at := b.child; ; {
		var best edge
		for _, e := range t.edgesOf(at) {
			if t.nodes[e.child].visits > t.nodes[best.child].visits {
				best = e
			}
		}
		if best.child == 0 {
			return dst
		}
		dst, at = append(dst, best.move), best.child
	}
}
