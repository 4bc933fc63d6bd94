package position_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
	"github.com/go-parlor/parlor/quoridor/internal/position"
	"github.com/go-parlor/parlor/quoridor/internal/positiontest"
)

func nodeOf(p position.Position) (n position.Node) {
	new(position.Router).Start(&n, p)
	return n
}

func TestFollowingEqualsStartingAfresh(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		game, moves := positiontest.Game(t, positiontest.Players(t))
		var router position.Router
		var n position.Node
		router.Start(&n, game[0])
		for i, m := range moves {
			parent := n
			router.Play(&n, &parent, m)
			gametest.Equal(t, "whether the nodes are the same", n == nodeOf(game[i+1]), true)
		}
	})
}

func TestAWinAtOnceIsThere(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		game, _ := positiontest.Game(t, positiontest.Players(t))
		for _, p := range game {
			wins := false
			for _, m := range p.AppendSteps(nil) {
				next := p
				next.Play(m)
				wins = wins || next.Over()
			}
			if n := nodeOf(p); n.WinsAtOnce() && !wins {
				t.Fatalf("no step wins in %+v", p)
			}
		}
	})
}

func TestWinner(t *testing.T) {
	const none = 9
	for name, c := range map[string]struct {
		south, north maze.Cell
		left         [4]uint8
		want         uint8
	}{
		"the mover is level, and cannot be walled": {maze.CellAt(0, 4), maze.CellAt(8, 4), [4]uint8{3, 0}, 0},
		"the mover is level, and can be walled":    {maze.CellAt(0, 4), maze.CellAt(8, 4), [4]uint8{0, 1}, none},
		"the mover is a step behind":               {maze.CellAt(0, 3), maze.CellAt(8, 4), [4]uint8{0, 1}, 1},
		"the pawns will meet":                      {maze.CellAt(4, 2), maze.CellAt(4, 6), [4]uint8{}, none},
		"the mover has one step to go":             {maze.CellAt(0, 7), maze.CellAt(8, 1), [4]uint8{5, 5}, 0},
		"the rival has arrived":                    {maze.CellAt(0, 7), maze.CellAt(8, 0), [4]uint8{5, 5}, 1},
	} {
		p := position.Start(2, maze.Size{Width: 9, Height: 9}, 0)
		p.Pawns, p.Left = [4]maze.Cell{c.south, c.north}, c.left
		winner, ok := new(nodeOf(p)).Winner()
		if !ok {
			winner = none
		}
		gametest.Equal(t, "the winner if "+name, winner, c.want)
	}
}

func TestPurposes(t *testing.T) {
	start := position.Start(4, maze.Size{Width: 9, Height: 9}, 5)
	for m, want := range map[position.Move]position.Purpose{
		position.Step(maze.CellAt(4, 1)):         position.Advances,
		position.Step(maze.CellAt(3, 0)):         position.IdleStep,
		position.Place(maze.WallAt(0, 4, true)):  position.Delays,
		position.Place(maze.WallAt(0, 0, false)): position.QuietWall,
	} {
		next := start
		next.Play(m)
		gametest.Equal(t, "the purpose", position.PurposeOf(new(nodeOf(start)), new(nodeOf(next))), want)
	}
}
