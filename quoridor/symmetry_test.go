package quoridor_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quoridor"
)

func image[T any](values []T, order []int) []T {
	turned := slices.Clone(values)
	for i, from := range order {
		turned[i] = values[from]
	}
	return turned
}

// checkImage compares a position's image with the position that it should be.
func checkImage(t gametest.T, s quoridor.State, symmetry board.Symmetry, want quoridor.State) {
	t.Helper()
	mask := func(s quoridor.State) []bool {
		legal := make([]bool, s.Actions())
		for _, m := range s.Moves() {
			legal[s.Action(m)] = true
		}
		return legal
	}
	if !slices.Equal(image(mask(s), symmetry.Actions), mask(want)) ||
		!slices.Equal(image(s.AppendObservation(nil, s.Turn()), symmetry.Observation), want.AppendObservation(nil, want.Turn())) {
		t.Fatalf("the image of\n%v\nis not\n%v", s.Diagram(), want.Diagram())
	}
}

// moved builds the position with every piece moved, and the seats renumbered from first.
func moved(s quoridor.State, first board.Seat, swaps bool, to func(c board.Cell, width, height int) board.Cell) quoridor.State {
	c := s.Config()
	g := newSlowGame(c)
	for _, wall := range s.Walls() {
		at, _ := wall.Cell()
		o, _ := wall.Orientation()
		if swaps {
			o = 1 - o
		}
		g.walls = append(g.walls, slowWallOf(quoridor.Wall(to(at, c.Width-1, c.Height-1), o)))
	}
	for i := range c.Players {
		seat := (first + board.Seat(i)) % board.Seat(c.Players)
		g.pawns[i], g.left[i] = to(s.Pawn(seat), c.Width, c.Height), s.WallsLeft(seat)
	}
	g.turn = (int(s.Turn()-first) + c.Players) % c.Players
	return gametest.Must(quoridor.Parse(g.position(*c.Walls)))
}

func TestSymmetriesAndFacingMoveThePieces(t *testing.T) {
	var (
		mirror = func(c board.Cell, width, _ int) board.Cell { return board.Cell{Col: width - 1 - c.Col, Row: c.Row} }
		half   = func(c board.Cell, width, height int) board.Cell {
			return board.Cell{Col: width - 1 - c.Col, Row: height - 1 - c.Row}
		}
		quarter = func(c board.Cell, side, _ int) board.Cell { return board.Cell{Col: side - 1 - c.Row, Row: c.Col} }
	)
	gametest.Check(t, func(t *rapid.T) {
		s := drawState(t)
		if s.Over() {
			return
		}
		c, want := s.Config(), s
		gametest.Equal(t, "whether it has a mirror", len(s.Symmetries()) == 1, c.Players == 2)
		switch {
		case c.Players == 2:
			checkImage(t, s, s.Symmetries()[0], moved(s, 0, false, mirror))
			fallthrough
		case c.Width != c.Height:
			if first := board.Seat(c.Players / 2); s.Turn() >= first {
				want = moved(s, first, false, half)
			}
		default:
			for want.Turn() != 0 {
				want = moved(want, 1, true, quarter)
			}
		}
		checkImage(t, s, s.Facing(s.Turn()), want)
	})
}

func TestTheGoalPlaneMarksTheGoal(t *testing.T) {
	s := gametest.Must(quoridor.New(quoridor.Config{Players: 4, Width: 4, Height: 3}))
	for seat, want := range [][]float32{
		{0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1},
		{0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1},
		{1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0},
		{1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0},
	} {
		gametest.Equal(t, "the plane", s.AppendObservation(nil, board.Seat(seat))[24:36], want)
	}
}
