package quoridor_test

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/board/boardtest"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quoridor"
)

var (
	two  = quoridor.Config{}
	four = quoridor.Config{Players: 4}
)

func TestLaws(t *testing.T) {
	gametest.NoError(t, boardtest.TestState(quoridor.Start(), boardtest.Options{Games: 2, MaxMoves: 60, Perft: []uint64{131, 16677, 2062264}}))
	gametest.NoError(t, boardtest.TestState(after(four, boxedIn), boardtest.Options{Games: 3, MaxMoves: 40, Perft: []uint64{1}}))
	gametest.Check(t, func(t *rapid.T) {
		options := boardtest.Options{Games: 1, MaxMoves: 4, Seed: rapid.Uint64().Draw(t, "kit seed")}
		gametest.NoError(t, boardtest.TestState(drawState(t), options))
	})
}

func TestRefusals(t *testing.T) {
	for _, test := range []struct {
		config      quoridor.Config
		moves, move string
		want        error
		cells       string
	}{
		{quoridor.Config{Width: 5}, "", "f1", quoridor.ErrOffBoard, "[]"},
		{quoridor.Config{Width: 5}, "", "e1h", quoridor.ErrOffBoard, "[]"},
		{two, "", "e1", quoridor.ErrOccupied, "[e1]"},
		{two, "e2 e8 e3 e7 e4 e6 e5", "e5", quoridor.ErrOccupied, "[e5]"},
		{two, "", "e3", quoridor.ErrUnreachable, "[e3]"},
		{two, "e1h e8", "e2", quoridor.ErrUnreachable, "[e2]"},
		{quoridor.Config{Walls: new(0)}, "", "e3h", quoridor.ErrNoWalls, "[]"},
		{two, "e3h", "d3h", quoridor.ErrOverlap, "[e3 f3 e4 f4]"},
		{two, "e3h", "e3v", quoridor.ErrCross, "[e3 f3 e4 f4]"},
		{two, "f1 e8 g1 e7 h1 g1v", "h2h", quoridor.ErrBlocks, "[h1]"},
		{two, "", "pass", quoridor.ErrMustMove, "[]"},
		{quoridor.Config{Height: 3}, "e2 e1", "e3", board.ErrOver, "[]"},
	} {
		err := after(test.config, test.moves).Check(move(test.move))
		refusal, ok := errors.AsType[*board.MoveError](err)
		if !ok {
			t.Fatalf("%s after %q: got %v", test.move, test.moves, err)
		}
		gametest.ErrorIs(t, refusal.Err, test.want)
		gametest.Equal(t, "the cells of "+test.move, fmt.Sprint(refusal.Cells), test.cells)
	}
	gametest.ErrorIs(t, quoridor.Start().Check(quoridor.Move{}), quoridor.ErrEmpty)
}

func TestExplain(t *testing.T) {
	const crowd = "quoridor/1 size=9x9 players=4 walls=1 pawns=e5/e6/f5/i9 left=1/1/1/0 placed=f5v turn=0"
	for _, test := range []struct {
		s    quoridor.State
		move string
		want quoridor.Effect
	}{
		{quoridor.Start(), "e2", quoridor.Effect{From: cell("e1"), To: cell("e2"), Jumped: board.Nobody, Detours: []int{-1, 0}}},
		{after(two, "d1"), "e8h", quoridor.Effect{Seat: 1, From: cell("e9"), To: cell("e9"), Jumped: board.Nobody, Detours: []int{0, 1}}},
		{after(two, "e2 e8 e3 e7 e4 e6 e5"), "e4", quoridor.Effect{Seat: 1, From: cell("e6"), To: cell("e4"), Jumped: 0, Detours: []int{0, -2}}},
		// f6 is next to two pawns, and only the one with a wall behind it allows the sidestep.
		{gametest.Must(quoridor.Parse(crowd)), "f6", quoridor.Effect{From: cell("e5"), To: cell("f6"), Jumped: 2, Detours: []int{-1, 0, 0, 0}}},
	} {
		test.want.Move = move(test.move)
		gametest.Equal(t, "the effect of "+test.move, test.s.Explain(move(test.move)), test.want)
	}
}

func TestConfig(t *testing.T) {
	gametest.Equal(t, "the default game", after(quoridor.Config{Players: 2, Width: 9, Height: 9, Walls: new(10)}, ""), quoridor.Start())
	gametest.Equal(t, "the four-player game", after(four, "").Config(), quoridor.Config{Players: 4, Width: 9, Height: 9, Walls: new(5)})
	gametest.EveryFieldMatters(t, two, func(c quoridor.Config) uint64 { return board.Perft(after(c, ""), 2) + uint64(after(c, "").Players()) },
		map[string]func(*quoridor.Config){
			"Players": func(c *quoridor.Config) { c.Players = 4 },
			"Width":   func(c *quoridor.Config) { c.Width = 8 },
			"Height":  func(c *quoridor.Config) { c.Height = 8 },
			"Walls":   func(c *quoridor.Config) { c.Walls = new(0) },
		})
	for mention, c := range map[string]quoridor.Config{
		"Players is 3, and must be 2 or 4": {Players: 3},
		"Width is 1, and must be 2..9":     {Width: 1},
		"Width is 2, and must be 3..9":     {Players: 4, Width: 2},
		"Width is 265":                     {Width: 265},
		"Height is 2, and must be 3..9":    {Height: 2},
		"Height is -9":                     {Height: -9},
		"Walls is -1, and must be 0..64":   {Walls: new(-1)},
		"Walls is 65":                      {Walls: new(65)},
	} {
		_, err := quoridor.New(c)
		gametest.ErrorIs(t, err, board.ErrInvalid, mention)
	}
}

func TestSizeAndAllocations(t *testing.T) {
	if size := reflect.TypeFor[quoridor.State]().Size(); size > 32 {
		t.Errorf("a State is %d bytes, too many for registers", size)
	}
	s := midgames(t)[1]
	moves, path, seen := s.Moves(), make([]int, 0, 81), s.AppendObservation(nil, 0)
	graph := s.Graph()
	gametest.NoAllocs(t, "the hot methods", func() {
		for _, m := range s.AppendMoves(moves[:0:len(moves)]) {
			next, _ := s.Play(m)
			next.Distance(1)
			next.Evaluate(0)
			s.Action(m)
		}
		s.AppendObservation(seen[:0], 1)
		graph.Dijkstra(path, 4, graph.Neighbors(80), nil)
	})
}

func TestSharingBetweenGoroutines(t *testing.T) {
	gametest.SameInParallel(t, func() string {
		s := gametest.Must(quoridor.ParseRecord("e2 e8 e3h d6v")).State()
		return fmt.Sprint(gametest.Must(quoridor.Parse(s.String())).Moves(), s.Diagram(), s.Path(0))
	})
}

func TestEncoderTables(t *testing.T) {
	var out strings.Builder
	for _, s := range []quoridor.State{
		after(quoridor.Config{Width: 3, Height: 4, Walls: new(2)}, "b2 b3 a3h b1v"),
		after(quoridor.Config{Players: 4, Width: 3, Height: 3, Walls: new(1)}, "b2"),
		after(four, boxedIn),
	} {
		fmt.Fprintf(&out, "%v\nactions %d:", s, s.Actions())
		for _, m := range s.Moves() {
			fmt.Fprintf(&out, " %v=%d", m, s.Action(m))
		}
		shape, seen := s.Shape(), s.AppendObservation(nil, 1)
		fmt.Fprintf(&out, "\nshape %v, seen by seat 1\n", shape)
		for area := shape[1] * shape[2]; len(seen) > 0; seen = seen[area:] {
			fmt.Fprintln(&out, seen[:area])
		}
	}
	gametest.Golden(t, "encoder.golden", out.String())
}

func TestNorthHasOneIndex(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		s := drawPosition(t)
		if north := quoridor.Step(plus(s.Pawn(s.Turn()), 0, 1)); s.Check(north) == nil {
			gametest.Equal(t, "the index of "+north.String(), s.Action(north), 0)
		}
	})
}
