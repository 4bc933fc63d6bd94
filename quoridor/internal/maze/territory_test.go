package maze_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
)

// walk returns the steps to each cell that can be reached from another, going no further from a cell of the goal.
func (w walker) walk(from maze.Cell) map[maze.Cell]int {
	steps := map[maze.Cell]int{from: 0}
	for queue := []maze.Cell{from}; len(queue) > 0; queue = queue[1:] {
		c := queue[0]
		for exits := w.Exits(c); exits != 0 && w.Gap(c, w.goal) > 0; exits &= exits - 1 {
			next := exits.First(c)
			if _, seen := steps[next]; !seen {
				steps[next], queue = steps[c]+1, append(queue, next)
			}
		}
	}
	return steps
}

func TestTerritoryEqualsItsDefinition(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		w := drawWalker(t)
		if w.Gap(w.pawn, w.goal) == 0 {
			t.Skip("the pawn has arrived")
		}
		reached := w.walk(w.pawn)
		want := maze.Territory{Cells: uint8(len(reached))}
		for c, steps := range reached {
			if w.Gap(c, w.goal) == 0 {
				want.GoalCells++
				want.Furthest = max(want.Furthest, uint8(steps))
			}
		}
		for c, steps := range reached {
			for end, rest := range w.walk(c) {
				if w.Gap(end, w.goal) == 0 && reached[end] == int(want.Furthest) && steps+rest == reached[end] {
					want.LongWay = want.LongWay.Or(c.Region())
				}
			}
		}
		var got maze.Territory
		passages := w.Passages()
		got.Find(&passages, w.pawn, w.Side(w.goal), new(maze.Layers))
		gametest.Equal(t, "the territory", got, want)
	})
}
