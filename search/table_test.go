package search_test

import (
	"math"
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/internal/scratch"
	"github.com/go-parlor/parlor/search"
	"pgregory.net/rapid"
)

func valuesOf[M comparable](a search.Analysis[M]) map[M]float64 {
	values := map[M]float64{}
	for _, line := range a.Lines {
		values[line.Move] = line.Value
	}
	return values
}

// tinyCache is so small that a test fills it.
func tinyCache(bytes int) *search.Cache { return (*search.Cache)(scratch.NewCache(bytes)) }

func TestAFullTableChangesNoValue(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		s, bytes := richMaze{drawMaze(t, true, true)}, rapid.IntRange(1, 3000).Draw(t, "bytes")
		l := search.Limits{Depth: 5}
		for _, name := range []string{"Minimax", "Expectimax"} {
			e := searchers[richMaze](l)[name]
			a := best(t, e, search.Request[richMaze, int]{State: s, Lines: math.MaxInt, Cache: tinyCache(bytes)})
			checkAnalysis(t, s, a)
			gametest.Equal(t, name+"'s values", valuesOf(a), valuesOf(analyze(e, s, 1)))
		}
	})
}

func TestAFullTreeGoesOnSimulating(t *testing.T) {
	e := search.NewMCTS[nim](search.Limits{Nodes: 500})
	a := best(t, e, search.Request[nim, int]{State: nim{pile: 30}, Lines: math.MaxInt, Cache: tinyCache(1200)})
	checkAnalysis(t, nim{pile: 30}, a)
	gametest.Equal(t, "the depth and the nodes", []int{a.Depth, a.Nodes}, []int{2, 500})
}

// oneHash is a game whose states all collide.
type oneHash struct{ six }

func (s oneHash) Next(m sixMove) oneHash { return oneHash{s.six.Next(m)} }
func (s oneHash) Hash() uint64           { return 7 }

func TestAUselessHashChangesNoValue(t *testing.T) {
	l := search.Limits{Depth: 3}
	got := analyze(search.NewMinimax[oneHash](l), oneHash{endless}, 1)
	gametest.Equal(t, "the values", valuesOf(got), valuesOf(analyze(search.NewMinimax[six](l), endless, 1)))
}

// Nim has few states but many ways to reach them, so only a table can solve it.
func TestTranspositionsAreSearchedOnce(t *testing.T) {
	for _, e := range []engine[nim, int]{search.NewMinimax[nim](search.Limits{}), search.NewExpectimax[nim](search.Limits{})} {
		best := analyze(e, nim{pile: 102}, 1).Lines[0]
		gametest.Equal(t, "the best line", []any{best.Move, best.Value, best.Exact, len(best.Then)}, []any{2, 1.0, true, 50})
	}
}

func TestPrioritiesSaveNodes(t *testing.T) {
	l := search.Limits{Depth: 4}
	plain := withEvaluate(search.NewMinimax[plainSix](l), func(p plainSix, seat board.Seat) float64 { return p.s.Evaluate(seat) })
	without, with := analyze(plain, plainSix{endless}, 1), analyze(search.NewMinimax[six](l), endless, 1)
	gametest.Equal(t, "the values", valuesOf(with), valuesOf(without))
	if with.Nodes >= without.Nodes {
		t.Errorf("%d nodes with priorities, and %d without", with.Nodes, without.Nodes)
	}
}
