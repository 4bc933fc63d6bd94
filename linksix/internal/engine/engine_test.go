package engine

import (
	"context"
	"math/bits"
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/internal/gametest"
)

func pointsOf(table ...int) func(int) int {
	return func(length int) int {
		if length < minRun {
			return 0
		}
		return table[min(length-minRun, len(table)-1)]
	}
}

// drawNode returns a position of any variant with at most 7 empty cells.
func drawNode(t *rapid.T) (*Tables, *node) {
	points := rapid.SliceOfN(rapid.SampledFrom([]int{0, 1, 3, 10, 20, 9999}), 1, 6).Draw(t, "points")
	tables := New(rapid.IntRange(3, 8).Draw(t, "width"), rapid.IntRange(3, 8).Draw(t, "height"), pointsOf(points...))
	rng, empty := gametest.Rand(rapid.Uint64().Draw(t, "seed")), 7-rapid.IntRange(0, 6).Draw(t, "further moves")
	n := new(node)
	for tables.root(n, [2]uint64{}); len(n.options) > empty; {
		child := new(node)
		tables.descend(child, n, n.options[rng.IntN(len(n.options))].cell)
		n = child
	}
	return tables, n
}

// slowValue tries every move, to the given depth, and then takes the estimate.
// It also returns the best cells.
func slowValue(t *Tables, marks [2]uint64, depth int) (value int32, best uint64) {
	n := new(node)
	t.root(n, marks)
	if depth == 0 || len(n.options) == 0 {
		return n.estimate(), 0
	}
	value = -infinity
	for _, o := range n.options {
		next := marks
		next[mover(marks)] |= 1 << o.cell
		reply, _ := slowValue(t, next, depth-1)
		if -reply > value {
			value, best = -reply, 0
		}
		if -reply == value {
			best |= 1 << o.cell
		}
	}
	return value, best
}

// exactValues returns the mover's margin in points, remembering those it finds.
type exactValues map[[2]uint64]int32

func (known exactValues) of(t *Tables, marks [2]uint64) int32 {
	value, ok := known[marks]
	empty := t.cells &^ (marks[0] | marks[1])
	if empty == 0 {
		return int32(t.Expected(marks) / Unit * (1 - 2*mover(marks)))
	}
	if !ok {
		for value = -infinity; empty != 0; empty &= empty - 1 {
			value = max(value, known.after(t, marks, first(empty)))
		}
		known[marks] = value
	}
	return value
}

func (known exactValues) after(t *Tables, marks [2]uint64, cell int) int32 {
	marks[mover(marks)] |= 1 << cell
	return -known.of(t, marks)
}

func TestShortcutsAreSound(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		tables, n := drawNode(t)
		if n.position != tables.positionOf(n.marks) {
			t.Fatal("playing the moves and reading the board give different lines")
		}
		exact := exactValues{}
		if value, bounds := exact.of(tables, n.marks), n.bounds(); value < bounds.low || value > bounds.high {
			t.Fatalf("the margin %d is outside its bounds %v", value, bounds)
		}
		for _, o := range n.options {
			gametest.Equal(t, "the gain", int(o.gain), tables.Gain(n.marks, int(o.cell)))
			if n.dominated(o) && exact.after(tables, n.marks, int(o.cell)) > exact.after(tables, n.marks, int(n.surest)) {
				t.Fatalf("cell %d is left out, but is better than %d", o.cell, n.surest)
			}
		}
	})
}

func TestWideLookAheadIsMinimax(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		tables, n := drawNode(t)
		depth, work := rapid.IntRange(1, 3).Draw(t, "depth"), budget.New(context.Background(), 0, 0)
		value, want := slowValue(tables, n.marks, depth)
		cells, margin := tables.LookAhead(n.marks, tables.cells, depth, maxCells, &work)
		gametest.Equal(t, "the best cells", cells, want)
		gametest.Equal(t, "their estimate", margin, int(value))
	})
}

func TestSearchFindsTheDrawOnFourByFour(t *testing.T) {
	work := budget.New(t.Context(), 0, 0)
	margin, _ := New(4, 4, pointsOf(1, 3)).Search([2]uint64{}, 0, &work, 1<<24)
	gametest.NoError(t, work.Err())
	gametest.Equal(t, "the margin", margin, 0)
}

func TestMirroringAlwaysEndsLevel(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		width, height := rapid.IntRange(3, 8).Draw(t, "width"), rapid.IntRange(3, 8).Draw(t, "height")
		tables, seat := New(width, height, pointsOf(5, 2, 30)), rapid.IntRange(0, 1).Draw(t, "seat")
		var marks [2]uint64
		if width*height%2 == 1 {
			gametest.Equal(t, "the mirroring moves on an odd board", tables.Mirroring(marks), 0)
			return
		}
		for range width * height {
			moves := tables.cells &^ (marks[0] | marks[1])
			if mover(marks) == seat {
				moves &= tables.Mirroring(marks)
			}
			for range rapid.IntRange(0, bits.OnesCount64(moves)-1).Draw(t, "move") {
				moves &= moves - 1
			}
			marks[mover(marks)] |= moves & -moves
		}
		gametest.Equal(t, "the margin", tables.Expected(marks), 0)
	})
}

func TestMemoryComparesWholePositions(t *testing.T) {
	m, _ := newMemory(2 * bucketBytes) // one bucket, so everything collides
	work := budget.New(t.Context(), 0, 0)
	for i := range uint64(100) {
		stored := entry{[2]uint64{1, i}, span{int32(i), 100}}
		if m.find(stored.marks) != nil {
			t.Fatalf("found %v before it was stored", stored.marks)
		}
		m.store(stored, &work)
		if *m.find(stored.marks) != stored {
			t.Fatalf("lost %v", stored)
		}
	}
}
