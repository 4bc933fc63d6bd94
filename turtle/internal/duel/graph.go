// Package duel solves a two-player game of dice and two-way choices, given as
// a graph that may have cycles.
package duel

import "github.com/go-parlor/parlor/internal/budget"

// Edge leads to a node, and says whether the turn passes to the other player.
// Its value is also the index of the mover's entry in a table that has two for
// each node, and the other player's entry is at e^1.
type Edge uint32

// To returns the edge to a node.
func To(node int, passes bool) Edge {
	if passes {
		return Edge(2*node + 1)
	}
	return Edge(2 * node)
}

// Node returns where the edge leads.
func (e Edge) Node() int { return int(e >> 1) }

// Renumber returns the same edge to a node's new number.
func (e Edge) Renumber(node uint32) Edge { return Edge(2*node) | e&1 }

// Won is the node at which the mover has won. Its edges are unused.
const Won = 0

// Graph is a game whose nodes are positions as the mover sees them. It is
// solved soonest if most edges lead to a lower node.
type Graph struct {
	Weights []float64 // of the outcomes of any roll, in whole numbers
	Decides []bool    // by node: the mover picks one of two edges, rather than rolling
	Edges   []Edge    // Stride for each node
	Start   int       // seat 0 moves there
}

// Stride returns the room that each node has in Edges.
func (g *Graph) Stride() int { return max(2, len(g.Weights)) }

func (g *Graph) edges(node int) []Edge {
	if g.Decides[node] {
		return g.Edges[node*g.Stride():][:2]
	}
	return g.Edges[node*g.Stride():][:len(g.Weights)]
}

func (g *Graph) totalWeight() (total float64) {
	for _, weight := range g.Weights {
		total += weight
	}
	return total
}

// Reached reports, at 2×node+seat, whether play can arrive at the node with
// that seat to move.
func (g *Graph) Reached(b *budget.Budget) []bool {
	reached := make([]bool, 2*len(g.Decides))
	reached[2*g.Start] = true
	for stack := []Edge{To(g.Start, false)}; len(stack) > 0 && b.Spend(); {
		at := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for _, e := range g.edges(at.Node()) {
			if next := e ^ at&1; !reached[next] {
				if reached[next] = true; next.Node() != Won {
					stack = append(stack, next)
				}
			}
		}
	}
	return reached
}
