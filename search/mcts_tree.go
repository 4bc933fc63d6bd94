package search

import (
	"math"
	"reflect"
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/clock"
	"github.com/go-parlor/parlor/internal/deepen"
)

const (
	none = -1 // no edge, or no proof

	maxEdges   = 1 << 21 // a full tree stops growing, and its estimates go on improving
	maxPlayout = 1000    // moves of random play, after which a game counts as drawn
)

// tree is the scratch of one Monte Carlo search.
//
// A node is found by its ply and by what its mover sees. So transpositions
// share their statistics, no cycle can form, and a seat cannot choose
// differently in two worlds that look the same to it.
type tree[S board.State[S, M], M comparable] struct {
	game[S, M]
	nodes     table[S, node] // the root is first
	edges     []edge[M]
	proofs    []float64 // each is a payoff for every seat, then the moves to the end
	deepest   int
	room      int    // for edges
	repeating []bool // by the root's edges; empty without a History
	helpers   []*tree[S, M]

	// The payoffs at the leaves, for the root's mover. Their spread sets how much
	// to explore, which suits evaluators of any scale.
	sum, sumOfSquares float64

	path       []step    // of the simulation under way
	payoffs    []float64 // its outcome, by seat
	candidates []deepen.Candidate[M]
	sampler    board.Sampler[S, M]
}

type node struct {
	turn         board.Seat
	first, count int32 // its edges; none until its second visit
	visits       int32
	unproved     int32 // edges
	best         int32 // the proved edge that is best for the mover
	proof        int32
	open         bool // the mover sees the whole state, so its edges can be proved
}

type edge[M any] struct {
	mean    float64 // of the mover's payoffs; see weight
	visits  int32
	invRoot float32 // 1/√visits, which would cost pick most of its time
	proof   int32
	move    M
}

// weight is that of a chance move. Edges are most of a tree's memory, so it is
// kept in the mean, which chance has no use for.
func (e *edge[M]) weight() float64 { return e.mean }

type step struct{ node, edge int32 }

func (t *tree[S, M]) node(i int) *node { return &t.nodes.entries[i].value }

func (t *tree[S, M]) edgesOf(n *node) []edge[M] { return t.edges[n.first : n.first+n.count] }

// viewFor returns what the one to move sees, which for chance is everything.
func (t *tree[S, M]) viewFor(s S, turn board.Seat) S {
	if turn == board.Chance {
		return s
	}
	return t.viewOf(s, turn)
}

func edgeBytes[M any]() int { return int(reflect.TypeFor[edge[M]]().Size()) }

func (*tree[S, M]) needs(p deepen.Plan) int {
	const usualMoves = 32 // for each simulation; few games are wider
	if endless(p) {
		p.Nodes = deepen.DefaultNodes
	}
	return bytesOfTable[S, node](p.Nodes) + clock.Sooner(p.Nodes, maxEdges/usualMoves)*usualMoves*edgeBytes[M]()
}

// plant starts a tree of the root alone, in this thread's share of the memory.
func (t *tree[S, M]) plant() {
	nodes := capacityOf[S, node](t.memory / 4)
	if t.plan.Nodes != 0 && t.plan.Nodes < nodes {
		nodes = t.plan.Nodes + t.plan.Threads // a root, and one for each simulation
	}
	t.nodes.reset(max(nodes/t.plan.Threads, 1))
	t.room = maxEdges / t.plan.Threads
	if t.memory != 0 {
		// A quarter is for the nodes, and a quarter for proofs and for growing.
		t.room = min(t.memory/2/edgeBytes[M](), math.MaxInt32/2) / t.plan.Threads
	}
	t.edges, t.proofs = t.edges[:0], t.proofs[:0]
	t.deepest, t.sum, t.sumOfSquares = 0, 0, 0
	seats := t.root.Players()
	t.payoffs = slices.Grow(t.payoffs[:0], seats)[:seats]
	t.nodes.add(t.State, keyOf(t.hash(t.State), 0), node{turn: t.me, best: none, proof: none, open: !t.guessed})
	t.expand(t.node(0), t.root, t.moves)

	t.repeating = t.repeating[:0]
	if seen := t.seen(); seen != nil {
		for _, e := range t.edges {
			t.repeating = append(t.repeating, t.repeats(seen, e.move))
		}
	}
}

// expand gives a node its edges: by priority, and otherwise in random order.
func (t *tree[S, M]) expand(n *node, s S, moves []M) {
	n.first, n.count, n.unproved = int32(len(t.edges)), int32(len(moves)), int32(len(moves))
	t.edges = reserve(t.edges, len(moves), t.room+t.room/64) // the last node may overfill it
	if n.turn == board.Chance {
		for _, m := range moves {
			t.edges = append(t.edges, edge[M]{move: m, proof: none, mean: t.weight(s, m)})
		}
		return
	}
	t.Rand.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	for _, o := range t.byPriority(s, moves) {
		t.edges = append(t.edges, edge[M]{move: moves[o.index], proof: none})
	}
}

// simulate walks from the root to a leaf, and carries its payoffs back up.
func (t *tree[S, M]) simulate() {
	s := t.root
	if t.guessed {
		s = t.redeal()
	}
	t.path = t.path[:0]
	proof := t.descend(s)
	t.deepest = max(t.deepest, len(t.path))
	t.sum += t.payoffs[t.me]
	t.sumOfSquares += t.payoffs[t.me] * t.payoffs[t.me]
	for _, at := range slices.Backward(t.path) {
		proof = t.update(t.node(int(at.node)), at.edge, proof)
	}
	if first := t.path[0].edge; len(t.repeating) > 0 && t.repeating[first] {
		t.edges[first].mean = min(t.edges[first].mean, 0)
	}
}

// descend fills in the path and the payoffs, and returns their proof if any.
// It never takes a proved edge, so that every simulation learns something.
func (t *tree[S, M]) descend(s S) (proof int32) {
	for at := 0; ; {
		e := t.pick(t.node(at), at == 0)
		t.path = append(t.path, step{int32(at), e})
		s = s.Next(t.edges[e].move)
		turn := s.Turn()
		if turn == board.Nobody {
			t.pay(s.Result())
			if !t.node(at).open {
				return none
			}
			return t.prove(0)
		}
		at = t.enter(s, turn)
		if at < 0 {
			t.appraise(s)
			return none
		}
		if proof := t.node(at).proof; proof != none {
			copy(t.payoffs, t.proofs[proof:])
			return proof
		}
	}
}

// enter returns the node of a state, or -1 if the state is a leaf: one that is
// new, or that the tree has no room to grow from.
func (t *tree[S, M]) enter(s S, turn board.Seat) int {
	if len(t.path) >= t.plan.Depth {
		return -1
	}
	view := t.viewFor(s, turn)
	k := keyOf(t.hash(view), len(t.path))
	at := t.nodes.find(view, k)
	if at < 0 {
		if !t.nodes.full() {
			t.nodes.add(view, k, node{turn: turn, best: none, proof: none, open: view == s})
		}
		return -1
	}
	n := t.node(at)
	if n.count == 0 && len(t.edges) < t.room {
		moves := t.push(s)
		t.expand(n, s, moves)
		t.pop(moves)
	}
	if n.count == 0 {
		return -1
	}
	return at
}

// pick returns an unproved edge: by its odds at chance, and otherwise by UCB1.
func (t *tree[S, M]) pick(n *node, root bool) int32 {
	if n.turn == board.Chance {
		return n.first + t.roll(t.edgesOf(n))
	}
	if root && t.Only != nil && int(n.count) <= t.plan.Lines {
		if i := t.starved(n); i != none {
			return i
		}
	}
	// With priorities to go by, a node takes up its moves gradually, so that the
	// tree of a wide game can still grow deep.
	width := n.count
	if t.orderer != nil && !root {
		width = 1 + int32(math.Sqrt(float64(n.visits)))
	}
	reach := t.spread() * math.Sqrt(math.Log(float64(n.visits)))
	best, highest := int32(none), math.Inf(-1)
	for i := n.first; i < n.first+n.count && width > 0; i++ {
		e := &t.edges[i]
		if e.proof != none {
			continue
		}
		if e.visits == 0 {
			return i
		}
		if upper := e.mean + reach*float64(e.invRoot); upper > highest {
			best, highest = i, upper
		}
		width--
	}
	return best
}

// starved returns an unproved edge with less than half of an even share of the
// visits, or none. UCB1 gives a move up after a few unlucky simulations, which is
// no value to report for one that the caller has asked about by name.
func (t *tree[S, M]) starved(n *node) int32 {
	for i := n.first; i < n.first+n.count; i++ {
		if e := &t.edges[i]; e.proof == none && e.visits < n.visits/(2*n.count) {
			return i
		}
	}
	return none
}

// spread is the standard deviation of the leaves' payoffs. One imagined leaf
// keeps it from 0 while they are all alike.
func (t *tree[S, M]) spread() float64 {
	n := float64(t.budget.Nodes())
	return math.Sqrt(max(1+t.sumOfSquares-t.sum*t.sum/n, 1) / n)
}

// roll returns the index of an unproved edge, drawn by weight.
func (t *tree[S, M]) roll(edges []edge[M]) (index int32) {
	total := 0.0
	for i := range edges {
		if edges[i].proof == none {
			total += edges[i].weight()
		}
	}
	ticket := total * t.Rand.Float64()
	for i := 0; i < len(edges) && ticket >= 0; i++ {
		if edges[i].proof == none {
			index, ticket = int32(i), ticket-edges[i].weight()
		}
	}
	return index
}

// appraise sets the payoffs of a leaf.
func (t *tree[S, M]) appraise(s S) {
	if t.evaluate != nil || t.evaluator != nil {
		for seat := range t.payoffs {
			t.payoffs[seat] = t.estimate(s, board.Seat(seat))
		}
		return
	}
	for played := 1; played <= maxPlayout && s.Turn() != board.Nobody; played++ {
		s = s.Next(t.sampler.Sample(s, t.Rand))
		if played%64 == 0 && !t.budget.Poll() {
			break
		}
	}
	t.pay(s.Result())
}

func (t *tree[S, M]) pay(r board.Result) {
	for seat := range t.payoffs {
		t.payoffs[seat] = r.Payoff(board.Seat(seat))
	}
}
