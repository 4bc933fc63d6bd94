package turtle

import (
	"slices"

	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/turtle/internal/duel"
)

// key is a whole two-player position as the active seat sees it. The order of
// keys puts most positions after those that they lead to.
//
//	55..47            46..45  44..37  36..29      28            27..14  13..0
//	steps both have   stage   tile    other tile  other jailed  tokens  other tokens
//	left in this lap
type key uint64

// wonKey is every finished game. Any other position has steps left.
const wonKey key = 0

// groupShift leaves the steps and the stage.
const groupShift = 45

// stages are the phases of two players, ordered so that each leads to an
// earlier one unless a pawn moves.
var stages = [...]Phase{PhaseRoll, PhaseShortcut, PhaseChoose, PhaseSteal}

func (s State) key() key {
	if s.Over() {
		return wonKey
	}
	r, me := s.settings(), s.active()
	k := key(r.row(s.tileOf(0)).distance() + r.row(s.tileOf(1)).distance())
	k = k<<2 | key(slices.Index(stages[:], s.Phase()))
	k = (k<<8|key(s.tileOf(me)))<<8 | key(s.tileOf(1-me))
	if k <<= 1; s.inJail(1 - me) {
		k |= 1
	}
	return (k<<14|key(s.tokensOf(me)))<<14 | key(s.tokensOf(1-me))
}

// state returns the position in which that seat is active.
func (k key) state(start State, me uint) State {
	const tokens, tile = 1<<14 - 1, 1<<8 - 1
	s := start.withTurn(me, stages[k>>groupShift&3])
	s = s.withTile(me, int(k>>37&tile)).withTile(1-me, int(k>>29&tile))
	s = s.withTokens(me, int(k>>14&tokens)).withTokens(1-me, int(k&tokens))
	if k>>28&1 != 0 {
		s.status |= jailBit(1 - me)
	}
	return s
}

// choices are the edges of a decision. The first stands unless the second is better.
var choices = [...]Move{Long(), Shortcut()}

// explorer finds every position that two players can reach.
type explorer struct {
	start State
	keys  []key // by node
	nodes map[key]uint32
	graph duel.Graph
}

// bytesPerPosition bounds what solving holds at once for each position: the map,
// at its emptiest; the keys and the edges, in two orders and with room to grow;
// and the answers.
func bytesPerPosition(stride int) int { return 40 + 20 + 10*stride + 24 }

// explore returns the keys in order, and the graph whose nodes they are. If the
// budget ends or there are too many positions, it stops the budget.
func explore(start State, memory int, b *budget.Budget) ([]key, *duel.Graph) {
	x := explorer{start: start, keys: []key{wonKey, start.key()}, nodes: map[key]uint32{wonKey: duel.Won, start.key(): 1}}
	var rolls []Move
	for _, roll := range []byte(start.settings().rolls()) {
		rolls = append(rolls, Roll(int(roll)))
		x.graph.Weights = append(x.graph.Weights, float64(start.Weight(Roll(int(roll)))))
	}
	most := min(memory/bytesPerPosition(x.graph.Stride()), 1<<30)
	x.addNode(State{}, nil)
	for node := 1; node < len(x.keys) && b.Spend(); node++ {
		if s := x.keys[node].state(start, 0); s.Phase() == PhaseChoose {
			x.addNode(s, choices[:])
		} else {
			x.addNode(s, rolls)
		}
		if len(x.keys) > most {
			b.Stop()
		}
	}
	if b.Stopped() {
		return nil, nil
	}
	keys := sortKeys(x.keys, b)
	return keys, x.renumber(keys, b)
}

func (x *explorer) addNode(s State, moves []Move) {
	x.graph.Decides = append(x.graph.Decides, s.Phase() == PhaseChoose)
	for _, m := range moves {
		next := s.Next(m)
		k := next.key()
		node, known := x.nodes[k]
		if !known {
			node = uint32(len(x.keys))
			x.nodes[k], x.keys = node, append(x.keys, k)
		}
		x.graph.Edges = append(x.graph.Edges, duel.To(int(node), next.active() != s.active()))
	}
	for range x.graph.Stride() - len(moves) {
		x.graph.Edges = append(x.graph.Edges, 0)
	}
}

// sortKeys sorts group by group, so that it can be interrupted.
func sortKeys(keys []key, b *budget.Budget) []key {
	next := make([]int, slices.Max(keys)>>groupShift+2) // where each group's next key goes
	for _, k := range keys {
		next[k>>groupShift+1]++
	}
	for group := 1; group < len(next); group++ {
		next[group] += next[group-1]
	}
	sorted := make([]key, len(keys))
	for _, k := range keys {
		sorted[next[k>>groupShift]] = k
		next[k>>groupShift]++
	}
	for group, first := 0, 0; group < len(next) && b.Poll(); group, first = group+1, next[group] {
		slices.Sort(sorted[first:next[group]])
	}
	return sorted
}

func (x *explorer) renumber(sorted []key, b *budget.Budget) *duel.Graph {
	renumbered := make([]uint32, len(sorted))
	for node := 0; node < len(sorted) && b.Spend(); node++ {
		renumbered[x.nodes[sorted[node]]] = uint32(node)
	}
	old, stride := &x.graph, x.graph.Stride()
	g := &duel.Graph{Weights: old.Weights, Start: int(renumbered[1]), Decides: make([]bool, len(sorted)), Edges: make([]duel.Edge, len(old.Edges))}
	for was := 0; was < len(sorted) && b.Spend(); was++ {
		node := int(renumbered[was])
		g.Decides[node] = old.Decides[was]
		for i, e := range old.Edges[was*stride:][:stride] {
			g.Edges[node*stride+i] = e.Renumber(renumbered[e.Node()])
		}
	}
	return g
}
