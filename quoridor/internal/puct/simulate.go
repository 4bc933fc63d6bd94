package puct

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-parlor/parlor/quoridor/internal/nnue"
)

// Products are converted before they are added, so that no processor fuses the
// two, and a seeded search is the same everywhere.

// rule is the PUCT rule at one node, which scores its moves.
type rule struct {
	untried float32 // the utility given to a move without visits: its parent's
	bonus   float32 // for a move with the whole prior, and no visits
}

// ruleAt scales the bonus by how much the mover's chance can be expected to vary.
func (t *Tree) ruleAt(n *node, mover uint8, weight float32) rule {
	chance := float32(n.sums[mover]) / float32(n.visits)
	deviation := sqrt(max(chance*(1-chance), 0)) + 0.05
	return rule{
		untried: t.utility(n, mover),
		bonus:   weight * deviation * sqrt(float32(n.visits)),
	}
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

func (t *Tree) score(r rule, child *node, share float32, mover uint8) float32 {
	bonus := float32(r.bonus * share)
	if child.visits == 0 {
		return r.untried + bonus
	}
	return t.utility(child, mover) + bonus/float32(child.visits+1)
}

// Search simulates until the allowed branches, of which there must be one, have
// so many visits, at least fresh of them new; or until spend refuses. It returns
// the most visited.
func (t *Tree) Search(visits, fresh int, allowed func(*Branch) bool, spend func() bool) *Branch {
	branches := gather(t.branches, allowed)
	likeliest := slices.MinFunc(branches, func(a, b Branch) int { return cmp.Compare(a.Behind, b.Behind) }).Behind
	total := float32(0)
	for i := range branches {
		branches[i].share = softOdds(branches[i].Behind - likeliest)
		total += branches[i].share
	}
	// Picking among the many moves that will not be tried would take half of the time.
	leastShare, wanted := min(0.3/float32(visits), 1/total/2), visits
	branches = gather(branches, func(b *Branch) bool {
		b.share /= total
		wanted -= t.Visits(b)
		return b.share > leastShare || b.child != 0
	})
	for i := 0; i < max(wanted, fresh) && spend(); i++ {
		t.Simulate(t.pick(branches))
	}
	best := &branches[0]
	for i := range branches {
		if b := &branches[i]; cmp.Or(t.Visits(b)-t.Visits(best), cmp.Compare(t.worth(b), t.worth(best))) > 0 {
			best = b
		}
	}
	return best
}

// gather brings to the front the branches that are wanted, and returns them.
func gather(branches []Branch, wanted func(*Branch) bool) []Branch {
	count := 0
	for i := range branches {
		if wanted(&branches[i]) {
			branches[i], branches[count] = branches[count], branches[i]
			count++
		}
	}
	return branches[:count]
}

func (t *Tree) worth(b *Branch) float32 {
	return t.Chances(b)[t.root.Turn] + float32(t.MarginWeights[t.root.Turn]*t.Margin(b)) - b.Cost
}

// pick returns the branch that most deserves the next simulation.
func (t *Tree) pick(branches []Branch) *Branch {
	mover := t.root.Seat(0)
	root := node{visits: 1, margins: t.margins}
	root.sums[mover] = float64(t.chances[mover])
	for i := range branches {
		child := &t.nodes[branches[i].child]
		root.sums[mover] += child.sums[mover]
		root.margins[mover] += child.margins[mover]
		root.visits += child.visits
	}
	r := t.ruleAt(&root, mover, rootExploration)
	best, highest := 0, float32(math.Inf(-1))
	for i := range branches {
		b := &branches[i]
		if score := t.score(r, &t.nodes[b.child], b.share, mover) - b.Cost; score > highest {
			best, highest = i, score
		}
	}
	return &branches[best]
}

func (t *Tree) pickEdge(at int32, mover uint8) *edge {
	n, edges := &t.nodes[at], t.edgesOf(at)
	r := t.ruleAt(n, mover, exploration)
	r.bonus /= fullShare
	best, highest := 0, float32(math.Inf(-1))
	for i := range edges {
		e := &edges[i]
		if i == int(n.sorted) {
			bringLikeliest(edges[i:])
			n.sorted++
		}
		if score := t.score(r, &t.nodes[e.child], float32(e.share), mover); score > highest {
			best, highest = i, score
		}
		if e.child == 0 {
			break // the rest are untried too, and less likely
		}
	}
	return &edges[best]
}

func bringLikeliest(edges []edge) {
	most := 0
	for i, e := range edges {
		most = max(most, int(e.share)<<8|i)
	}
	i := uint8(most)
	edges[0], edges[i] = edges[i], edges[0]
}

// Simulate follows a branch to a new leaf, and adds the leaf's chances to every node on the way.
func (t *Tree) Simulate(b *Branch) {
	t.leaf.Position, t.path = t.root.Position, t.path[:0]
	t.leaf.Play(b.Move)
	link := &b.child
	for *link != 0 && t.nodes[*link].edges != 0 {
		t.path = append(t.path, *link)
		e := t.pickEdge(*link, t.leaf.Seat(0))
		t.leaf.Play(e.move)
		link = &e.child
	}
	var chances Chances
	switch {
	case *link != 0:
		chances = t.nodes[*link].mean()
		t.evaluator.Refresh(&t.leaf)
		t.path = append(t.path, *link)
	case nodeBytes*len(t.nodes)+edgeBytes*len(t.edges) >= t.bytes && len(t.path) > 0:
		chances, _ = t.judgeLeaf()
	default:
		*link = int32(len(t.nodes))
		t.path = append(t.path, *link)
		chances = t.expand()
	}
	margins := marginsOf(&t.leaf)
	for _, at := range t.path {
		n := &t.nodes[at]
		n.visits++
		for seat, chance := range chances {
			n.sums[seat] += float64(chance)
			n.margins[seat] += margins[seat]
		}
	}
}

// expand adds the leaf to the tree, and returns its chances.
func (t *Tree) expand() Chances {
	chances, decided := t.judgeLeaf()
	n := node{firstEdge: int32(len(t.edges))}
	if !decided {
		filter := nnue.Filter{Spread: spread, Walls: maxWalls}
		moves := t.evaluator.AppendCandidates(t.candidates[:0], &t.evaluation, &t.leaf, &t.noBonus, filter)
		scale := (fullShare - 1) / totalOdds(moves)
		for _, c := range moves {
			t.edges = append(t.edges, edge{move: c.Move, share: uint16(scale * softOdds(c.Behind))})
		}
		n.edges = uint8(len(moves))
	}
	t.nodes = append(t.nodes, n)
	return chances
}

// judgeLeaf evaluates the leaf, unless its winner is known.
func (t *Tree) judgeLeaf() (chances Chances, decided bool) {
	leaf := &t.leaf
	t.evaluator.Refresh(leaf)
	if winner, ok := leaf.Winner(); ok {
		chances[winner] = 1
		return chances, true
	}
	t.evaluator.Evaluate(&t.evaluation, &t.evaluation, leaf)
	return t.evaluator.Chances(&t.evaluation, leaf), false
}
