package search

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
)

// candidate is what one search adds to an edge of the root.
type candidate struct {
	prior   float64 // with any Dirichlet noise
	luck    float64 // Gumbel noise, times the temperature
	started int     // simulations
	repeats bool    // it leads back to a position of the History

	value, score float64 // see appraise
}

// listCandidates draws the root's noise. It is done again once the model has given the priors.
func (t *puctTree[S, M]) listCandidates() {
	edges, seen := t.edgesOf(t.top), t.seen()
	t.candidates = zeros(t.candidates, len(edges))
	const concentration = 10
	noise, total := t.options.Noise, math.SmallestNonzeroFloat64
	if noise > 0 {
		for i := range edges {
			t.candidates[i].prior = gamma(t.Rand, concentration/float64(len(edges)))
			total += t.candidates[i].prior
		}
	}
	for i := range edges {
		c := &t.candidates[i]
		c.prior = max((1-noise)*float64(edges[i].prior)+noise*(c.prior/total), minPrior)
		if t.options.Temperature > 0 {
			c.luck = -t.options.Temperature * math.Log(t.Rand.ExpFloat64())
		}
		c.repeats = t.repeats(seen, edges[i].move)
		if c.repeats {
			edges[i].sum = min(edges[i].sum, 0)
		}
	}
	if t.options.Gumbel > 0 {
		t.startHalving()
	}
}

// gamma draws from a gamma distribution, by Marsaglia and Tsang's method.
func gamma(rng *rand.Rand, shape float64) float64 {
	if shape < 1 {
		return gamma(rng, shape+1) * math.Pow(rng.Float64(), 1/shape)
	}
	d := shape - 1.0/3
	for {
		x := rng.NormFloat64()
		v := math.Pow(1+x/math.Sqrt(9*d), 3)
		if v > 0 && math.Log(rng.Float64()) < x*x/2+d-d*v+d*math.Log(v) {
			return d * v
		}
	}
}

// nextCandidate returns the root's move to simulate, or none if the model must answer first.
func (t *puctTree[S, M]) nextCandidate() (best int) {
	if t.options.Gumbel > 0 {
		return t.nextSurvivor()
	}
	edges, highest := t.edgesOf(t.top), math.Inf(-1)
	untried, reach := t.outlook(t.top)
	for i := range edges {
		if bound := upperBound(&edges[i], t.candidates[i].prior, untried, reach); bound > highest {
			best, highest = i, bound
		}
	}
	return best
}

// appraise sets each candidate's value and its score, of which the highest is
// played. It also sets the policy that the search has arrived at.
func (t *puctTree[S, M]) appraise() {
	edges, visits := t.edgesOf(t.top), t.visitsOf(t.top)
	t.completeValues(visits)
	t.policy = zeros(t.policy, len(edges))
	if t.options.Gumbel > 0 {
		t.appraiseByGumbel()
		return
	}
	for i, e := range edges {
		t.policy[i] = e.prior
		if visits > 0 {
			t.policy[i] = float32(e.visits) / float32(visits)
		}
		// Adding Gumbel noise to logarithms and taking the highest is drawing in proportion.
		t.candidates[i].score = math.Log(float64(t.policy[i])) + t.candidates[i].luck
	}
}

// completeValues gives an untried move a mix of the model's value and those of the tried ones.
func (t *puctTree[S, M]) completeValues(visits int) {
	edges, sum, priors := t.edgesOf(t.top), 0.0, 0.0
	for _, e := range edges {
		if e.visits > 0 {
			sum, priors = sum+float64(e.prior)*e.mean(), priors+float64(e.prior)
		}
	}
	mixed := float64(t.valuesOf(t.top)[t.me])
	if visits > 0 {
		mixed = (mixed + float64(visits)*sum/priors) / float64(1+visits)
	}
	for i, e := range edges {
		t.candidates[i].value = mixed
		if e.visits > 0 {
			t.candidates[i].value = e.mean()
		}
	}
}

// better orders the indices of appraised candidates, best first.
func (t *puctTree[S, M]) better(a, b int) int {
	x, y := &t.candidates[a], &t.candidates[b]
	return cmp.Or(cmp.Compare(y.score, x.score), cmp.Compare(y.value, x.value), cmp.Compare(y.prior, x.prior))
}

// choice returns the index of the move to play.
func (t *puctTree[S, M]) choice() (best int) {
	t.appraise()
	if t.options.Gumbel > 0 {
		return slices.MinFunc(t.halving.survivors, t.better)
	}
	for i := range t.candidates {
		if t.better(i, best) < 0 {
			best = i
		}
	}
	return best
}

func (t *puctTree[S, M]) best() M { return t.edgesOf(t.top)[t.choice()].move }

func (t *puctTree[S, M]) analysis() Analysis[M] {
	edges, ranked := t.edgesOf(t.top), []int{t.choice()}
	for i := range edges {
		if i != ranked[0] {
			ranked = append(ranked, i)
		}
	}
	slices.SortStableFunc(ranked[1:], func(a, b int) int {
		return cmp.Or(cmp.Compare(edges[b].visits, edges[a].visits), t.better(a, b))
	})
	a, ceiling := Analysis[M]{Depth: t.deepest, Nodes: t.completed}, 1.0
	for rank, i := range ranked[:min(t.plan.Lines, len(ranked))] {
		e := &edges[i]
		ceiling = min(ceiling, clamp(t.candidates[i].value))
		if e.visits == 0 && rank > 0 {
			ceiling = -1
		}
		a.Lines = append(a.Lines, Line[M]{Move: e.move, Value: ceiling, Visits: int(e.visits), Then: t.line(e.move)})
	}
	return a
}

// line follows the busiest edges after a move of the root, up to any chance.
func (t *puctTree[S, M]) line(first M) (line []M) {
	if t.guessed {
		return nil
	}
	for s := t.root.Next(first); s.Turn() >= 0; s = s.Next(line[len(line)-1]) {
		view := t.viewOf(s, s.Turn())
		at := t.nodes.find(view, keyOf(t.hash(view), t.topPly+1+len(line)))
		if at < 0 || t.visitsOf(at) == 0 {
			break
		}
		busiest := slices.MaxFunc(t.edgesOf(at), func(a, b puctEdge[M]) int { return cmp.Compare(a.visits, b.visits) })
		line = append(line, busiest.move)
	}
	return line
}
