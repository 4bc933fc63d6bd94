package search

import (
	"math"
	"reflect"
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/encode"
)

// puctTree is the scratch of one PUCT search. It stops whenever it needs the
// model, so that one call can serve many leaves, or many trees.
//
// As in a [tree], a node is found by its ply and by what its mover sees. Chance
// has no nodes: each simulation draws its own outcomes.
type puctTree[S board.State[S, M], M comparable] struct {
	game[S, M]
	options PUCTOptions
	encoder encode.Encoder[S, M]
	sampler board.Sampler[S, M]
	seats   int

	nodes  table[S, puctNode]
	edges  []puctEdge[M]
	values []float32 // the model's, for each node and then each seat
	room   int       // for edges
	origin origin[S, M]

	top, topPly int // the root
	candidates  []candidate
	halving     halving

	started, completed, deepest int // simulations, and their longest path

	leaves  []leaf // those up to waiting need the model, and the rest are spare
	waiting int
	queries []Query
	path    []step
	payoffs []float32 // by seat
	policy  []float32
}

type puctNode struct {
	turn         board.Seat
	first, count int32 // its edges
	ready        bool  // the model has answered
}

type puctEdge[M any] struct {
	sum      float64 // of the mover's values
	visits   int32
	inFlight int32 // simulations that wait for the model, and count as losses until then
	prior    float32
	move     M
}

func (e *puctEdge[M]) mean() float64 { return e.sum / float64(e.visits) }

// leaf is a simulation that waits for the model.
type leaf struct {
	node  int // none if the tree had no room for it
	turn  board.Seat
	path  []step
	query Query
}

const (
	// minPrior keeps the logarithm of a prior finite.
	minPrior = 1e-30
	// maxChance is how many chance moves in a row count as a draw.
	maxChance = 1000
)

func (t *puctTree[S, M]) node(i int) *puctNode { return &t.nodes.entries[i].value }

func (t *puctTree[S, M]) edgesOf(i int) []puctEdge[M] {
	n := t.node(i)
	return t.edges[n.first : n.first+n.count]
}

func (t *puctTree[S, M]) valuesOf(i int) []float32 { return t.values[i*t.seats:][:t.seats] }

// plant readies a search that has begun, on what is kept of the last if it may reuse that.
func (t *puctTree[S, M]) plant(e *PUCT[S, M], reuse bool) error {
	if err := t.encoder.Bind(t.root, e.options.Turned); err != nil {
		return err
	}
	if endless(t.plan) {
		t.plan.Nodes = defaultSimulations
	}
	reuse = reuse && t.mayReuse(e) && t.keepWhatIsAhead()
	t.options, t.seats = e.options, t.root.Players()
	guessed := t.guessed || reuse && t.origin.guessed
	t.origin = origin[S, M]{engine: e, me: t.me, guessed: guessed, partial: t.Only != nil}
	t.started, t.completed, t.deepest, t.waiting = 0, 0, 0, 0
	t.path, t.payoffs = t.path[:0], zeros(t.payoffs, t.seats)
	if !reuse {
		t.nodes.reset(capacityOf[S, puctNode](t.memory / 4))
		t.edges, t.values, t.top, t.topPly, t.room = t.edges[:0], t.values[:0], 0, 0, maxEdges
		if t.memory != 0 {
			t.room = min(t.memory/2/int(reflect.TypeFor[puctEdge[M]]().Size()), math.MaxInt32/2)
		}
		t.enqueue(t.State, keyOf(t.hash(t.State), 0), t.moves)
	}
	t.listCandidates()
	return nil
}

func (t *puctTree[S, M]) finished() bool {
	const mostSimulations = 1 << 30 // visits must fit an int32, with those that are reused
	return t.waiting == 0 && (t.started == t.plan.Nodes && t.started > 0 || t.started >= mostSimulations)
}

// gather starts simulations until so many leaves wait, or none can start. It
// also returns after a while if they all end without the model.
func (t *puctTree[S, M]) gather(leaves int) {
	const patience = 256
	for range leaves + patience {
		if t.waiting >= leaves || !t.node(t.top).ready || t.started == t.plan.Nodes && t.started > 0 {
			return
		}
		next := t.nextCandidate()
		if next == none || !t.simulate(t.node(t.top).first+int32(next)) {
			return
		}
		t.candidates[next].started++
		t.started++
	}
}

// simulate walks down from an edge of the root. It reports false, having changed
// nothing, if it meets a node that already waits for the model.
func (t *puctTree[S, M]) simulate(edge int32) bool {
	s := t.root
	if t.guessed {
		s = t.redeal()
	}
	t.path = t.path[:0]
	for at, moves := t.top, 0; ; edge = t.pick(at) {
		t.path = append(t.path, step{node: int32(at), edge: edge})
		s = s.Next(t.edges[edge].move)
		moves++
		for limit := moves + maxChance; s.Turn() == board.Chance && moves < limit; moves++ {
			s = s.Next(t.sampler.Sample(s, t.Rand))
		}
		t.deepest = max(t.deepest, moves)
		if s.Turn() < 0 {
			for seat := range t.payoffs {
				t.payoffs[seat] = float32(s.Result().Payoff(board.Seat(seat)))
			}
			t.backUp(t.path, t.payoffs)
			return true
		}
		view := t.viewOf(s, s.Turn())
		k := keyOf(t.hash(view), t.topPly+len(t.path))
		switch at = t.nodes.find(view, k); {
		case at < 0:
			legal := t.push(s)
			t.enqueue(view, k, legal)
			t.pop(legal)
			return true
		case !t.node(at).ready:
			return false
		case moves >= t.plan.Depth:
			t.backUp(t.path, t.valuesOf(at))
			return true
		}
	}
}

// pick returns the edge of a node with the highest upper bound.
func (t *puctTree[S, M]) pick(at int) (best int32) {
	edges, highest := t.edgesOf(at), math.Inf(-1)
	untried, reach := t.outlook(at)
	for i := range edges {
		if bound := upperBound(&edges[i], float64(edges[i].prior), untried, reach); bound > highest {
			best, highest = int32(i), bound
		}
	}
	return t.node(at).first + best
}

// outlook returns the value to assume for a node's untried moves, and the weight of its priors.
func (t *puctTree[S, M]) outlook(at int) (untried, reach float64) {
	// Untried moves count as worse than the mean, the more so the more of the policy is tried.
	const firstPlayReduction = 0.25
	sum, visits, inFlight, tried := float64(t.valuesOf(at)[t.node(at).turn]), 1, 0, 0.0
	for _, e := range t.edgesOf(at) {
		sum, visits, inFlight = sum+e.sum, visits+int(e.visits), inFlight+int(e.inFlight)
		if e.visits > 0 {
			tried += float64(e.prior)
		}
	}
	untried = sum/float64(visits) - firstPlayReduction*math.Sqrt(tried)
	return untried, t.options.Exploration * math.Sqrt(float64(visits+inFlight))
}

func upperBound[M any](e *puctEdge[M], prior, untried, reach float64) float64 {
	visits := float64(e.visits + e.inFlight)
	if visits == 0 {
		return untried + reach*prior
	}
	return (e.sum-float64(e.inFlight))/visits + reach*prior/(1+visits)
}

// enqueue makes the end of the path a leaf, and a node if there is room.
func (t *puctTree[S, M]) enqueue(view S, k key, moves []M) {
	if t.waiting == len(t.leaves) {
		t.leaves = append(t.leaves, leaf{})
	}
	l := &t.leaves[t.waiting]
	t.waiting++
	l.node, l.turn, l.path = none, view.Turn(), append(l.path[:0], t.path...)
	l.query = Query{
		Observation: t.encoder.AppendObservation(l.query.Observation[:0], view, l.turn),
		Legal:       t.encoder.AppendActions(l.query.Legal[:0], view, l.turn, moves),
		Logits:      zeros(l.query.Logits, len(moves)),
		Values:      zeros(l.query.Values, t.seats),
	}
	for _, at := range l.path {
		t.edges[at.edge].inFlight++
	}
	if len(l.path) > 0 && (t.nodes.full() || len(t.edges)+len(moves) > t.room) {
		return
	}
	l.node = len(t.nodes.entries)
	t.nodes.add(view, k, puctNode{turn: l.turn, first: int32(len(t.edges)), count: int32(len(moves))})
	t.values = append(t.values, l.query.Values...)
	t.edges = reserve(t.edges, len(moves), t.room)
	for _, m := range moves {
		t.edges = append(t.edges, puctEdge[M]{move: m, prior: 1 / float32(len(moves))})
	}
}

func (t *puctTree[S, M]) appendQueries(dst []Query) []Query {
	for i := range t.waiting {
		dst = append(dst, t.leaves[i].query)
	}
	return dst
}

// resolve ends the simulations that wait, given the model's answer to each.
func (t *puctTree[S, M]) resolve(answers []Query) error {
	for i, answer := range answers {
		l := &t.leaves[i]
		if err := answer.check(l.query); err != nil {
			return err
		}
		for turns, value := range answer.Values {
			t.payoffs[(int(l.turn)+turns)%t.seats] = max(-1, min(value, 1))
		}
		if l.node != none {
			t.expand(l.node, answer.Logits)
		}
		if len(l.path) == 0 {
			t.listCandidates()
			continue
		}
		for _, at := range l.path {
			t.edges[at.edge].inFlight--
		}
		t.backUp(l.path, t.payoffs)
	}
	t.waiting = 0
	return nil
}

func (t *puctTree[S, M]) expand(at int, logits []float32) {
	t.policy = append(t.policy[:0], logits...)
	softmax(t.policy)
	for i, prior := range t.policy {
		t.edgesOf(at)[i].prior = max(prior, minPrior)
	}
	copy(t.valuesOf(at), t.payoffs)
	t.node(at).ready = true
}

func (t *puctTree[S, M]) backUp(path []step, values []float32) {
	for _, at := range slices.Backward(path) {
		e := &t.edges[at.edge]
		e.visits++
		e.sum += float64(values[t.node(int(at.node)).turn])
	}
	if first := path[0].edge; t.candidates[first-t.node(t.top).first].repeats {
		t.edges[first].sum = min(t.edges[first].sum, 0)
	}
	t.completed++
}
