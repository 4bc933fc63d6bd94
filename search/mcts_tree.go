package search

import (
	"math"
	"slices"

	"github.com/go-parlor/parlor/board"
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
	nodes   table[S, node] // the root is first
	edges   []edge[M]
	proofs  []float64 // each is a payoff for every seat, then the moves to the end
	deepest int

	// The payoffs at the leaves, for the root's mover. Their spread sets how much
	// to explore, which suits evaluators of any scale.
	sum, sumOfSquares float64

	path       []step    // of the simulation under way
	payoffs    []float64 // its outcome, by seat
	order      []prioritized
	candidates []candidate[M]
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
	mean   float64 // of the mover's payoffs
	weight float64 // of a chance move
	visits int32
	blur   float32 // 1/√visits, which would cost pick most of its time
	proof  int32
	move   M
}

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

// plant starts a tree of the root alone.
func (t *tree[S, M]) plant() {
	t.nodes.reset()
	t.edges, t.proofs = t.edges[:0], t.proofs[:0]
	t.deepest, t.sum, t.sumOfSquares = 0, 0, 0
	seats := t.root.Players()
	t.payoffs = slices.Grow(t.payoffs[:0], seats)[:seats]
	t.nodes.add(t.state, keyOf(t.hash(t.state), 0), node{turn: t.me, best: none, proof: none, open: !t.guessed})
	t.expand(t.node(0), t.root)
}

// expand gives a node its edges: by priority, and otherwise in random order.
func (t *tree[S, M]) expand(n *node, s S) {
	moves := t.push(s)
	t.order = t.order[:0]
	for i := range moves {
		t.order = append(t.order, prioritized{index: i})
	}
	if n.turn != board.Chance {
		t.rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
		for i, m := range moves {
			t.order[i].priority = t.priority(s, m)
		}
		sortByPriority(t.order)
	}
	n.first, n.count, n.unproved = int32(len(t.edges)), int32(len(moves)), int32(len(moves))
	for _, o := range t.order {
		e := edge[M]{move: moves[o.index], proof: none}
		if n.turn == board.Chance {
			e.weight = t.weight(s, e.move)
		}
		t.edges = append(t.edges, e)
	}
	t.pop(moves)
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
		if at = t.enter(s, turn); at < 0 {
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
	if len(t.path) >= t.limits.Depth {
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
	if n.count == 0 && len(t.edges) < maxEdges {
		t.expand(n, s)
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
		if upper := e.mean + reach*float64(e.blur); upper > highest {
			best, highest = i, upper
		}
		width--
	}
	return best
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
			total += edges[i].weight
		}
	}
	ticket := total * t.rng.Float64()
	for i := 0; i < len(edges) && ticket >= 0; i++ {
		if edges[i].proof == none {
			index, ticket = int32(i), ticket-edges[i].weight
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
		if s = s.Next(t.sampler.Sample(s, t.rng)); played%64 == 0 && !t.budget.Poll() {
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
