package search_test

import (
	"maps"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search"
)

func TestSetAgreesWithAMap(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		var s search.Set
		want := map[int]bool{}
		for _, node := range rapid.SliceOf(rapid.OneOf(rapid.IntRange(0, 127), rapid.IntRange(62, 65))).Draw(t, "toggles") {
			gametest.Equal(t, "Has", s.Has(node), want[node])
			if want[node] {
				s = s.Without(node)
				delete(want, node)
			} else {
				s, want[node] = s.With(node), true
			}
		}
		nodes := slices.Sorted(maps.Keys(want))
		gametest.Equal(t, "All", slices.Collect(s.All()), nodes)
		gametest.Equal(t, "Len", s.Len(), len(nodes))
		gametest.Equal(t, "SetOf", search.SetOf(nodes...), s)
	})
}

// drawGraph makes either a lattice, whose edges all span one of a few gaps, or
// a graph of arbitrary edges. Some edges are removed again.
func drawGraph(t *rapid.T) (g search.Graph, edges map[[2]int]bool) {
	rng := gametest.Rand(rapid.Uint64().Draw(t, "seed"))
	gap := rapid.OneOf(rapid.IntRange(-127, 127), rapid.SampledFrom([]int{-65, -64, -63, -1, 0, 1, 63, 64, 65}))
	gaps, symmetric := rapid.SliceOfN(gap, 0, 5).Draw(t, "gaps"), rapid.Bool().Draw(t, "symmetric")
	if rapid.Bool().Draw(t, "grid") {
		gaps = []int{1, gap.Draw(t, "width")}
	}
	edges = map[[2]int]bool{}
	for range rng.IntN(1000) {
		u, v := rng.IntN(128), rng.IntN(128)
		if len(gaps) > 0 {
			v = u + gaps[rng.IntN(len(gaps))]
		}
		if v < 0 || v > 127 {
			continue
		}
		if symmetric && rng.IntN(2) == 0 {
			u, v = v, u
		}
		if rng.IntN(8) == 0 {
			g.RemoveEdge(u, v)
			delete(edges, [2]int{u, v})
		} else {
			g.AddEdge(u, v)
			edges[[2]int{u, v}] = true
		}
	}
	return g, edges
}

func TestShortestPathsEqualBruteForce(t *testing.T) {
	unit := func(int, int) int { return 1 }
	gametest.Check(t, func(t *rapid.T) {
		g, edges := drawGraph(t)
		for range 3 {
			from, goals := rapid.IntRange(0, 127).Draw(t, "from"), rapid.SliceOfN(rapid.IntRange(0, 127), 0, 6).Draw(t, "goals")
			spread := rapid.SampledFrom([]int{1, 2, 9, 63, 64, 65, 1000, math.MaxInt >> 8}).Draw(t, "spread")
			toll := func(u, v int) int { return int(uint(u*131+v) * 2654435761 % uint(spread+1)) }

			steps, ok := g.Distance(from, search.SetOf(goals...))
			wantSteps, reachable := slowCheapest(edges, from, goals, unit)
			gametest.Equal(t, "Distance", []any{steps, ok}, []any{wantSteps, reachable})

			for _, cost := range []func(u, v int) int{nil, toll} {
				path, total, ok := g.Dijkstra([]int{-1}, from, search.SetOf(goals...), cost)
				if cost == nil {
					cost = unit
				}
				want, _ := slowCheapest(edges, from, goals, cost)
				gametest.Equal(t, "Dijkstra", []any{path[0], len(path) > 1, total, ok}, []any{-1, reachable, want, reachable})
				if path = path[1:]; ok && (path[0] != from || !slices.Contains(goals, path[len(path)-1])) {
					t.Fatalf("the path %v has the wrong ends", path)
				}
				for i := 1; i < len(path); i++ {
					gametest.Equal(t, "whether the path's edge exists", edges[[2]int{path[i-1], path[i]}], true)
					total -= cost(path[i-1], path[i])
				}
				gametest.Equal(t, "the total less the path's costs", total, 0)
			}
		}
	})
}

func TestGraphsWithTheSameEdgesAreEqual(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		g, edges := drawGraph(t)
		var direct search.Graph
		for edge := range edges {
			direct.AddEdge(edge[0], edge[1])
		}
		count := 0
		for u := range 128 {
			for v := range g.Neighbors(u).All() {
				gametest.Equal(t, "whether a neighbor has an edge", edges[[2]int{u, v}], true)
				count++
			}
		}
		gametest.Equal(t, "the number of edges", count, len(edges))
		gametest.Equal(t, "whether the graphs are equal", g == direct, true)
	})
}

func chain() *search.Graph {
	var g search.Graph
	for u := range 127 {
		g.AddEdge(u, u+1)
	}
	return &g
}

func TestTheLongestPath(t *testing.T) {
	g, last, buffer := chain(), search.SetOf(127), make([]int, 0, 128)
	for want, cost := range map[int]func(u, v int) int{
		127:         nil,
		0:           func(int, int) int { return 0 },
		127 * 63:    func(int, int) int { return 63 },
		math.MaxInt: func(int, int) int { return math.MaxInt / 2 },
	} {
		path, total, ok := g.Dijkstra(buffer, 0, last, cost)
		gametest.Equal(t, "the path", []any{len(path), total, ok}, []any{128, want, true})
		gametest.NoAllocs(t, "Dijkstra", func() { g.Dijkstra(buffer, 0, last, cost) })
	}
	gametest.NoAllocs(t, "Distance", func() { g.Distance(0, last) })
}

func TestAProgrammersErrorsPanic(t *testing.T) {
	g := chain()
	for _, node := range []int{-1, 128} {
		gametest.Panics(t, "SetOf", func() { search.SetOf(node) })
		gametest.Panics(t, "AddEdge from", func() { g.AddEdge(node, 0) })
		gametest.Panics(t, "AddEdge to", func() { g.AddEdge(0, node) })
		gametest.Panics(t, "RemoveEdge", func() { g.RemoveEdge(0, node) })
		gametest.Panics(t, "Distance", func() { g.Distance(node, search.Set{}) })
		gametest.Panics(t, "Dijkstra", func() { g.Dijkstra(nil, node, search.Set{}, nil) })
	}
	gametest.Panics(t, "a negative cost", func() { g.Dijkstra(nil, 0, search.SetOf(5), func(int, int) int { return -1 }) })
	gametest.Equal(t, "whether the graph is unchanged", *g == *chain(), true)
}
