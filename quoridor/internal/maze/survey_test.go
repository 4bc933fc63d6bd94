package maze_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
)

func TestSurveyBetweenAndMirror(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		rng := gametest.Rand(rapid.Uint64().Draw(t, "seed"))
		width, height := 2+rng.IntN(8), 3+rng.IntN(7)
		open := maze.Maze{Size: maze.Size{Width: uint8(width), Height: uint8(height)}}
		m, image := open, open
		for range rng.IntN(width * height) {
			if w := maze.WallAt(rng.IntN(width-1), rng.IntN(height-1), rng.IntN(2) == 0); m.Fitting().Has(w) {
				m, image = m.With(w), image.With(m.MirrorWall(w))
			}
		}
		gametest.Equal(t, "the mirror image", m.MirrorWalls(m.Walls), image.Walls)

		var survey maze.Survey
		passages := m.Passages()
		survey.Fill(&passages, m.Side(maze.North))
		for i := range width * height {
			c := maze.CellAt(i%width, i/width)
			steps, ok := image.Distance(m.MirrorCell(c), maze.North)
			if !ok {
				steps = maze.Unreachable
			}
			if int(survey[c]) != steps {
				t.Fatalf("%v is %d steps from the goal, and its image %d", c.Square(), survey[c], steps)
			}
			for exits := open.Exits(c); exits != 0; exits &= exits - 1 {
				to := exits.First(c)
				if maze.Between(c, to).And(m.Walls).Empty() != (m.Exits(c)&maze.Near(c, to) != 0) {
					t.Fatalf("Between and Exits differ from %v to %v", c.Square(), to.Square())
				}
			}
		}
	})
}
