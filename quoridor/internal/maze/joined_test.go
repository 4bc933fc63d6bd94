package maze_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
)

// pointsOf returns a wall's ends and middle. Those on the board's edge are outside the grid of inner points.
func pointsOf(w maze.Wall) []board.Cell {
	first, middle, last := w.Square(), w.Square(), w.Square()
	if w.Vertical() {
		first.Row, last.Row = middle.Row-1, middle.Row+1
	} else {
		first.Col, last.Col = middle.Col-1, middle.Col+1
	}
	return []board.Cell{first, middle, last}
}

func TestJoinedEqualsFollowingTheWalls(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		m := drawWalker(t).Maze
		cols, rows := int(m.Width)-1, int(m.Height)-1
		var want [4]uint64
		for side := range want {
			joined := func(p board.Cell) bool {
				if p.In(cols, rows) {
					return want[side]>>(8*p.Row+p.Col)&1 != 0
				}
				return [...]bool{maze.North: p.Row == rows, maze.East: p.Col == cols, maze.South: p.Row < 0, maze.West: p.Col < 0}[side]
			}
			for range m.Len() {
				for w := range m.All {
					for _, p := range pointsOf(w) {
						if p.In(cols, rows) && slices.ContainsFunc(pointsOf(w), joined) {
							want[side] |= 1 << (8*p.Row + p.Col)
						}
					}
				}
			}
		}
		gametest.Equal(t, "the points", m.Joined(), want)
	})
}
