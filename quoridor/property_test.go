package quoridor_test

import (
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quoridor"
	"github.com/go-parlor/parlor/search"
)

func agreeWithSlow(t gametest.T, s quoridor.State, g *slowGame) {
	t.Helper()
	gametest.Equal(t, "the moves of "+s.String(), words(s.Moves()), g.moves())
	gametest.Equal(t, "the result", s.Result(), g.result())
	for seat := range s.Players() {
		gametest.Equal(t, "the distance", s.Distance(board.Seat(seat)), g.distance(seat))
	}
}

func TestPlayAgreesWithSlow(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		game := drawGame(t)
		c := game.State().Config()
		g := newSlowGame(c)
		for s, m := range game.All() {
			gametest.Equal(t, "the position", s, gametest.Must(quoridor.Parse(g.position(*c.Walls))))
			g.play(m)
		}
		agreeWithSlow(t, game.State(), g)
	})
}

func TestScatteredPositionsAgreeWithSlow(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		s := drawPosition(t)
		agreeWithSlow(t, s, slowGameOf(s))
	})
}

func TestCheckAcceptsExactlyTheListedMoves(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		s := drawState(t)
		listed, g := s.Moves(), slowGameOf(s)
		for _, m := range everyMove() {
			next, err := s.Play(m)
			gametest.Equal(t, "whether Play accepts "+m.String(), err == nil, slices.Contains(listed, m))
			if err == nil {
				gametest.NoError(t, next.Validate())
				continue
			}
			gametest.ErrorIs(t, err, board.ErrIllegal, m.String())
			gametest.Equal(t, "the state after a refusal", next, s)
			gametest.Equal(t, "the effect of a refused move", s.Explain(m), quoridor.Effect{})
			if m.Kind() == quoridor.KindWall && !s.Over() && !errors.Is(err, quoridor.ErrOffBoard) {
				gametest.ErrorIs(t, err, g.refusal(slowWallOf(m)))
			}
		}
	})
}

func TestTextRoundTrips(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		s := drawState(t)
		gametest.Equal(t, "the position, read back", gametest.Must(quoridor.Parse(s.String())), s)
	})
}

// mirror reflects a move left to right.
func mirror(m quoridor.Move, width int) quoridor.Move {
	c, ok := m.Cell()
	if o, isWall := m.Orientation(); isWall {
		return quoridor.Wall(board.Cell{Col: width - 2 - c.Col, Row: c.Row}, o)
	} else if ok {
		return quoridor.Step(board.Cell{Col: width - 1 - c.Col, Row: c.Row})
	}
	return m
}

func TestMirroringAPositionMirrorsItsMoves(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		s := drawPosition(t)
		c := s.Config()
		g := newSlowGame(c)
		for seat := range c.Players {
			twin := seat // of four, the seats that race east and west change places
			if c.Players == 4 {
				twin = []int{0, 3, 2, 1}[seat]
			}
			g.pawns[twin], _ = mirror(quoridor.Step(s.Pawn(board.Seat(seat))), c.Width).Cell()
			g.left[twin] = s.WallsLeft(board.Seat(seat))
			if board.Seat(seat) == s.Turn() {
				g.turn = twin
			}
		}
		for _, wall := range s.Walls() {
			g.place(mirror(wall, c.Width))
		}
		var want []quoridor.Move
		for _, m := range s.Moves() {
			want = append(want, mirror(m, c.Width))
		}
		mirrored := gametest.Must(quoridor.Parse(g.position(*c.Walls)))
		gametest.Equal(t, "the mirror's moves", gametest.Texts(mirrored.Moves()), gametest.Texts(want))
	})
}

func TestGraphAndPath(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		s := drawState(t)
		g, graph := slowGameOf(s), s.Graph()
		nodes := func(cells ...board.Cell) (set search.Set) {
			for _, c := range cells {
				set = set.With(c.Row*g.width + c.Col)
			}
			return set
		}
		for node, c := range cellsOf(g.width, g.height) {
			gametest.Equal(t, "the neighbours of "+c.String(), graph.Neighbors(node), nodes(g.neighbours(c)...))
		}
		for seat := range board.Seat(s.Players()) {
			pawn, path := s.Pawn(seat), s.Path(seat)
			_, total, _ := graph.Dijkstra(nil, pawn.Row*g.width+pawn.Col, nodes(s.Goal(seat)...), nil)
			gametest.Equal(t, "Dijkstra's total", total, s.Distance(seat))
			gametest.Equal(t, "the path's steps", len(path)-1, s.Distance(seat))
			gametest.Equal(t, "the path's start", path[0], pawn)
			gametest.Equal(t, "whether the path arrives", g.isGoal(int(seat), path[len(path)-1]), true)
			for i := 1; i < len(path); i++ {
				gametest.Equal(t, "whether the path may step to "+path[i].String(), slices.Contains(g.neighbours(path[i-1]), path[i]), true)
			}
		}
	})
}

func TestAppendMovesKeepsToItsPartOfDst(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		s := drawState(t)
		want := slices.Repeat([]quoridor.Move{quoridor.Pass()}, 200)
		got := slices.Clone(want)
		copy(want[3:], s.Moves())
		s.AppendMoves(got[:3])
		gametest.Equal(t, "the whole buffer", got, want)
	})
}

func TestTranspositionsAreEqual(t *testing.T) {
	start := after(quoridor.Config{Width: 3, Height: 4, Walls: new(2)}, "")
	byText, hashes := map[string]quoridor.State{}, map[uint64]bool{}
	var walk func(s quoridor.State, depth int)
	walk = func(s quoridor.State, depth int) {
		if earlier, seen := byText[s.String()]; seen && earlier != s {
			t.Fatalf("two states print as %v", s)
		}
		byText[s.String()], hashes[s.Hash()] = s, true
		for _, m := range s.Moves() {
			if depth > 0 {
				walk(s.Next(m), depth-1)
			}
		}
	}
	walk(start, 4)
	gametest.Equal(t, "the number of hashes", len(hashes), len(byText))
}
