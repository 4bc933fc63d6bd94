package benchmarks

import (
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/path"
	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/traverse"

	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search"
)

// The job is to get from the middle of the bottom row of a grid to its top row.
const (
	side   = 9
	start  = side / 2
	topRow = side * (side - 1)
	walls  = 12 // each cuts two edges, as in Quoridor

	// sink follows every goal in gonum's weighted graphs, so that its Dijkstra
	// too may stop at the nearest one.
	sink = side * side
)

var goals = search.SetOf(topRow, topRow+1, topRow+2, topRow+3, topRow+4, topRow+5, topRow+6, topRow+7, topRow+8)

// grid is one walled grid in each library's form.
type grid struct {
	ours           search.Graph
	plain          *simple.DirectedGraph
	unit, weighted *simple.WeightedDirectedGraph
}

func toll(u, v int) int { return 1 + (u*5+v*3)&7 }

// walledGrids returns many grids, so that a processor cannot learn one by heart.
func walledGrids() []*grid {
	rng := gametest.Rand(1)
	var grids []*grid
	for len(grids) < 64 {
		g := &grid{ours: walledGrid(rng)}
		if _, open := g.ours.Distance(start, goals); open {
			g.plain, g.unit, g.weighted = simple.NewDirectedGraph(), weigh(&g.ours, func(int, int) int { return 1 }), weigh(&g.ours, toll)
			for u := range sink {
				for v := range g.ours.Neighbors(u).All() {
					g.plain.SetEdge(simple.Edge{F: simple.Node(u), T: simple.Node(v)})
				}
			}
			grids = append(grids, g)
		}
	}
	return grids
}

func walledGrid(rng *rand.Rand) (g search.Graph) {
	both := func(change func(u, v int), u, v int) { change(u, v); change(v, u) }
	for u := range side * side {
		if u%side < side-1 {
			both(g.AddEdge, u, u+1)
		}
		if u < topRow {
			both(g.AddEdge, u, u+side)
		}
	}
	for placed := 0; placed < walls; {
		u, across, along := rng.IntN(side-1)*side+rng.IntN(side-1), side, 1
		if rng.IntN(2) == 0 {
			across, along = along, across
		}
		if g.Neighbors(u).Has(u+across) && g.Neighbors(u+along).Has(u+along+across) {
			both(g.RemoveEdge, u, u+across)
			both(g.RemoveEdge, u+along, u+along+across)
			placed++
		}
	}
	return g
}

func weigh(ours *search.Graph, cost func(u, v int) int) *simple.WeightedDirectedGraph {
	g := simple.NewWeightedDirectedGraph(0, 0)
	for u := range sink {
		for v := range ours.Neighbors(u).All() {
			g.SetWeightedEdge(simple.WeightedEdge{F: simple.Node(u), T: simple.Node(v), W: float64(cost(u, v))})
		}
	}
	for goal := range goals.All() {
		g.SetWeightedEdge(simple.WeightedEdge{F: simple.Node(goal), T: simple.Node(sink)})
	}
	return g
}

func gonumDistance(g *simple.DirectedGraph) (steps int) {
	var walker traverse.BreadthFirst
	walker.Walk(g, simple.Node(start), func(n graph.Node, depth int) bool {
		steps = depth
		return n.ID() >= topRow
	})
	return steps
}

func gonumDijkstra(g *simple.WeightedDirectedGraph) int {
	_, total := path.DijkstraFromTo(simple.Node(start), simple.Node(sink), g)
	return int(total)
}

func TestGraphAgreesWithGonum(t *testing.T) {
	for _, g := range walledGrids() {
		steps, _ := g.ours.Distance(start, goals)
		gametest.Equal(t, "the distance", steps, gonumDistance(g.plain))
		_, total, _ := g.ours.Dijkstra(nil, start, goals, nil)
		gametest.Equal(t, "the total at unit cost", total, gonumDijkstra(g.unit))
		_, total, _ = g.ours.Dijkstra(nil, start, goals, toll)
		gametest.Equal(t, "the total of the tolls", total, gonumDijkstra(g.weighted))
	}
}

func BenchmarkGraph(b *testing.B) {
	grids, buffer := walledGrids(), make([]int, 0, side*side)
	for _, job := range []struct {
		name string
		do   func(*grid)
	}{
		{"Distance/parlor", func(g *grid) { g.ours.Distance(start, goals) }},
		{"Distance/gonum", func(g *grid) { gonumDistance(g.plain) }},
		{"Dijkstra/parlor", func(g *grid) { g.ours.Dijkstra(buffer, start, goals, nil) }},
		{"Dijkstra/gonum", func(g *grid) { gonumDijkstra(g.unit) }},
		{"WeightedDijkstra/parlor", func(g *grid) { g.ours.Dijkstra(buffer, start, goals, toll) }},
		{"WeightedDijkstra/gonum", func(g *grid) { gonumDijkstra(g.weighted) }},
	} {
		b.Run(job.name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				job.do(grids[i&63])
			}
		})
	}
}
