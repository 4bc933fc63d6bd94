package search

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
)

// The method is that of Danihelka, Guez, Schrittwieser and Silver, "Policy
// improvement by planning with Gumbel", 2022, at the root only.

// halving shares the simulations equally between rounds, and drops the worse
// half of the moves after each.
type halving struct {
	survivors []int // indices of candidates, best first when the round began
	perRound  int   // simulations
	quota     int   // that each survivor will have had by the end of this round
}

func (h *halving) startRound() { h.quota += max(1, h.perRound/len(h.survivors)) }

func (t *puctTree[S, M]) startHalving() {
	h := &t.halving
	h.survivors = h.survivors[:0]
	for i := range t.candidates {
		c := &t.candidates[i]
		c.score = math.Log(c.prior) + c.luck
		h.survivors = append(h.survivors, i)
	}
	slices.SortStableFunc(h.survivors, t.better)
	planned := cmp.Or(t.plan.Nodes, defaultSimulations)
	h.survivors = h.survivors[:min(t.options.Gumbel, len(h.survivors), planned)]
	rounds := max(1, bits.Len(uint(len(h.survivors)-1)))
	h.perRound, h.quota = planned/rounds, 0
	h.startRound()
}

func (t *puctTree[S, M]) nextSurvivor() int {
	h := &t.halving
	next := slices.MinFunc(h.survivors, func(a, b int) int {
		return cmp.Compare(t.candidates[a].started, t.candidates[b].started)
	})
	switch {
	case t.candidates[next].started < h.quota:
		return next
	case t.waiting > 0:
		return none
	}
	t.appraise()
	slices.SortStableFunc(h.survivors, t.better)
	if len(h.survivors) > 2 {
		h.survivors = h.survivors[:(len(h.survivors)+1)/2]
	}
	h.startRound()
	return h.survivors[0]
}

// appraiseByGumbel adds the values to the logits, the more the deeper the search has gone.
func (t *puctTree[S, M]) appraiseByGumbel() {
	const baseVisits, scale, leastSpread = 50, 0.1, 0.01
	edges := t.edgesOf(t.top)
	lowest, highest, most := math.Inf(1), math.Inf(-1), int32(0)
	for i, c := range t.candidates {
		lowest, highest, most = min(lowest, c.value), max(highest, c.value), max(most, edges[i].visits)
	}
	weight := scale * (baseVisits + float64(most)) / max(highest-lowest, leastSpread)
	for i := range t.candidates {
		c := &t.candidates[i]
		gain := weight * (c.value - lowest)
		c.score = math.Log(c.prior) + c.luck + gain
		t.policy[i] = float32(math.Log(float64(edges[i].prior)) + gain)
	}
	softmax(t.policy)
}
