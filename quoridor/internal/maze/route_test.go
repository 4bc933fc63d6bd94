package maze_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
)

type walker struct {
	maze.Maze
	pawn maze.Cell
	goal maze.Goal
}

// drawWalker draws a pawn that has a way to its goal. The other pawns of a game
// would rule out many of these mazes.
func drawWalker(t *rapid.T) walker {
	width, height := 9-rapid.IntRange(0, 7).Draw(t, "narrower"), 9-rapid.IntRange(0, 6).Draw(t, "lower")
	rng := gametest.Rand(rapid.Uint64().Draw(t, "seed"))
	w := walker{
		maze.Maze{Size: maze.Size{Width: uint8(width), Height: uint8(height)}},
		maze.CellAt(rng.IntN(width), rng.IntN(height)), maze.Goal(rng.IntN(4)),
	}
	for range rng.IntN(width * height) {
		wall := maze.WallAt(rng.IntN(width-1), rng.IntN(height-1), rng.IntN(2) == 0)
		if _, free := w.With(wall).Distance(w.pawn, w.goal); free && w.Fitting().Has(wall) {
			w.Maze = w.With(wall)
		}
	}
	return w
}

func TestSealingEqualsAFloodForEachWall(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		w := drawWalker(t)
		var loops maze.Loops
		loops.Find(w.Maze, w.Fitting())
		for pawn := range maze.Cell(maze.Cells) {
			if _, free := w.Distance(pawn, w.goal); !free || !w.Holds(pawn) {
				continue
			}
			var want maze.Walls
			for wall := range w.Fitting().All {
				if _, free := w.With(wall).Distance(pawn, w.goal); !free {
					want = want.Or(wall.Set())
				}
			}
			gametest.Equal(t, "the walls that seal in "+pawn.Square().String(), loops.Sealing(pawn, w.goal), want)
		}
	})
}

func TestRouteEqualsItsDefinition(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		w := drawWalker(t)
		passages := w.Passages()
		steps, _ := w.Distance(w.pawn, w.goal)
		want, rings := maze.Route{Steps: steps}, make([]maze.Region, steps+1)
		for c := range maze.Cell(maze.Cells) {
			there, reached := passages.Distance(w.pawn, c.Region())
			if rest, _ := w.Distance(c, w.goal); reached && there+rest == steps {
				rings[there] = rings[there].Or(c.Region())
			}
		}
		for _, ring := range rings {
			if want.Cells = want.Cells.Or(ring); len(slices.Collect(ring.All)) == 1 {
				want.Narrow = want.Narrow.Or(ring)
			}
		}
		var got maze.Route
		gametest.Equal(t, "whether there is a route", got.Find(&passages, w.pawn, w.Side(w.goal), new(maze.Layers)), true)
		gametest.Equal(t, "the route", got, want)

		along := passages.Inside(got.Cells)
		for wall := range w.Inside().All {
			gametest.Equal(t, "whether a wall cuts it", along.Cutting().Has(wall), along.Without(wall.Set()) != along)
			if after, free := w.With(wall).Distance(w.pawn, w.goal); !along.Cutting().Has(wall) && (!free || after != steps) {
				t.Fatalf("the wall %d misses the route, yet lengthens it", wall)
			}
		}
	})
}
