package search

import (
	"math/rand/v2"
	"sync"
)

// Threads grow trees of their own and pool what they find at the root (root
// parallelism), so a simulation takes no lock.

// plantHelpers returns a tree for each thread but the first.
func (t *tree[S, M]) plantHelpers() []*tree[S, M] {
	var helpers []*tree[S, M]
	for range t.plan.Threads - 1 {
		helper := new(tree[S, M])
		helper.join(&t.game)
		helper.Rand = rand.New(rand.NewPCG(t.Rand.Uint64(), t.Rand.Uint64()))
		helper.plant()
		helpers = append(helpers, helper)
	}
	return helpers
}

// growAll gives every tree a round of simulations, and reports whether to go on.
func (t *tree[S, M]) growAll(simulations int) bool {
	if len(t.helpers) == 0 {
		return t.grow(simulations)
	}
	var running sync.WaitGroup
	for _, helper := range t.helpers {
		running.Go(func() { helper.grow(simulations) })
	}
	more := t.grow(simulations)
	running.Wait()
	return more
}

// poolHelpers adds the helpers' findings to the candidates: any proof, and
// otherwise the mean of all simulations.
func (t *tree[S, M]) poolHelpers() {
	if len(t.helpers) == 0 {
		return
	}
	places := make(map[M]int, len(t.candidates))
	for i, c := range t.candidates {
		places[c.Move] = i
	}
	for _, helper := range t.helpers {
		for _, e := range helper.edgesOf(helper.node(0)) {
			if e.visits == 0 {
				continue
			}
			found := helper.candidate(e)
			at, listed := places[e.move]
			if !listed {
				places[e.move], t.candidates = len(t.candidates), append(t.candidates, found)
				continue
			}
			pooled := &t.candidates[at]
			pooled.Nodes += found.Nodes
			switch {
			case pooled.Doubt == 0:
			case found.Doubt == 0:
				pooled.Score, pooled.Doubt = found.Score, 0
			default:
				pooled.Score += (found.Score - pooled.Score) * float64(found.Nodes) / float64(pooled.Nodes)
			}
		}
	}
}

func (t *tree[S, M]) simulations() int {
	total := t.budget.Nodes()
	for _, helper := range t.helpers {
		total += helper.budget.Nodes()
	}
	return total
}

func (t *tree[S, M]) end() {
	t.helpers = nil
	t.game.end()
}
