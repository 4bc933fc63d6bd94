package linksix_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/board/boardtest"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/linksix"
)

func TestLaws(t *testing.T) {
	gametest.NoError(t, boardtest.TestState(linksix.Start(), boardtest.Options{Perft: []uint64{36, 1260, 42840}}))
	gametest.Check(t, func(t *rapid.T) {
		o := boardtest.Options{Games: 1, Seed: rapid.Uint64().Draw(t, "games")}
		gametest.NoError(t, boardtest.TestState(drawState(t), o))
	})
}

func TestScoresAgreeWithOracle(t *testing.T) {
	type row struct {
		Moves  string
		Scores [2]int
	}
	for _, r := range slices.Concat(gametest.Rows[row](t, "scores.jsonl"), gametest.Rows[row](t, "original_bug.jsonl")) {
		gametest.Equal(t, r.Moves, scores(after(r.Moves)), r.Scores)
	}
}

func TestScores(t *testing.T) {
	const large = "linksix/1 size=8x8 points=1,3,10,20 marks="
	for _, c := range []struct {
		name, record string
		want         [2]int
	}{
		// The first three are faults that other programs shipped.
		{"a falling diagonal to the last file", "c4 a1 d3 a3 e2 a5 f1", [2]int{3, 0}},
		{"a three and a two, apart", "a1 a6 b1 c6 c1 e6 e1 b4 f1 d4", [2]int{1, 0}},
		{"a three and a two, joined", "a1 a6 b1 c6 c1 e6 e1 b4 f1 d4 d1", [2]int{20, 0}},
		{"two runs on a line", large + "a1,b1,c1,e1,f1,g1,h1/a3,c3,e3,g3,a8,c8", [2]int{4, 0}},
		{"a run longer than the table", large + "a1,b1,c1,d1,e1,f1,g1,h1/a3,c3,e3,g3,a8,c8,e8", [2]int{20, 0}},
		{"no run round the edge", large + "g1,h1,a2/g3,h4,a6", [2]int{0, 0}},
	} {
		gametest.Equal(t, c.name, scores(after(c.record)), c.want)
	}
}

func agreesWithSlow(t gametest.T, s linksix.State) {
	slow := slowOf(s)
	var cells []board.Cell
	for _, m := range s.Moves() {
		cells = append(cells, m.Cell())
	}
	gametest.Equal(t, "the moves", cells, slow.emptyCells())
	gametest.Equal(t, "the scores", scores(s), [2]int{slow.score(0), slow.score(1)})
	for seat := range board.Seat(2) {
		gametest.Equal(t, "the runs", fmt.Sprint(s.Runs(seat)), fmt.Sprint(slow.runs(seat)))
	}
	turn, result := slow.mover(), board.Result{}
	if len(cells) == 0 {
		turn, result = board.Nobody, board.Draw()
		for seat := range board.Seat(2) {
			if slow.score(seat) > slow.score(1-seat) {
				result = board.Win(seat)
			}
		}
	}
	gametest.Equal(t, "the turn", s.Turn(), turn)
	gametest.Equal(t, "the result", s.Result(), result)
	gametest.Equal(t, "Over", s.Over(), result.Over())
}

func TestFastEqualsSlow(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		s := drawState(t)
		agreesWithSlow(t, s)
		for _, m := range s.Moves() {
			if owner, _ := s.Next(m).At(m.Cell()); owner != s.Turn() || len(s.Next(m).Moves()) != len(s.Moves())-1 {
				t.Fatalf("%v does not mark just its cell for the mover", m)
			}
		}
		agreesWithSlow(t, fill(s, 0, gametest.Rand(1)))
	})
}

func TestCheckAcceptsExactlyTheListedMoves(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		s := drawState(t)
		legal := s.Moves()
		for i := range 100 {
			m := linksix.Mark(board.Cell{Col: i%10 - 1, Row: i/10 - 1})
			next, err := s.Play(m)
			if listed := slices.Contains(legal, m); listed != (err == nil) || listed == (next == s) {
				t.Fatalf("Play(%v) gives %v and %v", m, next, err)
			}
		}
	})
}

func TestRefusals(t *testing.T) {
	full := fill(linksix.Start(), 0, gametest.Rand(1))
	for _, c := range []struct {
		s     linksix.State
		m     linksix.Move
		want  error
		cells []board.Cell
	}{
		{linksix.Start(), linksix.Move{}, linksix.ErrEmpty, nil},
		{linksix.Start(), move("g1"), linksix.ErrOffBoard, nil},
		{linksix.Start(), move("a7"), linksix.ErrOffBoard, nil},
		{after("c4"), move("c4"), linksix.ErrOccupied, []board.Cell{{Col: 2, Row: 3}}},
		{full, move("c4"), board.ErrOver, nil},
	} {
		err := c.s.Check(c.m)
		gametest.ErrorIs(t, err, c.want, c.m.String())
		refusal, _ := errors.AsType[*board.MoveError](err)
		gametest.Equal(t, "the cells", refusal.Cells, c.cells)
		gametest.Equal(t, "the effect", c.s.Explain(c.m), linksix.Effect{})
		gametest.Equal(t, "the priority", c.s.Priority(c.m), 0)
	}
}

func TestExplain(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		s := drawEndgame(t, 12)
		m, before := rapid.SampledFrom(s.Moves()).Draw(t, "move"), slowOf(s)
		seat := before.mover()
		next := before.with(m.Cell(), seat)
		want := linksix.Effect{Seat: seat, Move: m, Cell: m.Cell(), Points: next.score(seat) - before.score(seat)}
		for _, run := range next.runs(seat) {
			if !slices.ContainsFunc(before.runs(seat), func(old linksix.Run) bool { return slices.Equal(old.Cells, run.Cells) }) {
				want.Runs = append(want.Runs, run)
			}
		}
		gametest.Equal(t, "the effect", s.Explain(m), want, cmpopts.EquateEmpty())
	})
}

func TestMirrorsKeepScoresAndMoves(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		start := drawStart(t)
		record, c := gametest.Game(t, start, start.Actions()), start.Config()
		for _, mirror := range []struct {
			start linksix.State
			of    func(board.Cell) board.Cell
		}{
			{start, func(at board.Cell) board.Cell { return board.Cell{Col: c.Width - 1 - at.Col, Row: at.Row} }},
			{start, func(at board.Cell) board.Cell { return board.Cell{Col: at.Col, Row: c.Height - 1 - at.Row} }},
			{emptyBoard(c.Height, c.Width, c.Points...), func(at board.Cell) board.Cell { return board.Cell{Col: at.Row, Row: at.Col} }},
		} {
			s, image := record.State(), mirror.start
			for _, m := range record.All() {
				image = gametest.Must(image.Play(linksix.Mark(mirror.of(m.Cell()))))
			}
			gametest.Equal(t, "the scores", scores(image), scores(s))
			gametest.Equal(t, "the evaluation", image.Evaluate(0), s.Evaluate(0))
			for _, m := range s.Moves() {
				twin := linksix.Mark(mirror.of(m.Cell()))
				if image.Check(twin) != nil || image.Priority(twin) != s.Priority(m) {
					t.Fatalf("%v and its image %v differ", m, twin)
				}
			}
		}
	})
}

func TestTranspositionsAreEqual(t *testing.T) {
	texts, hashes := map[string]linksix.State{}, map[uint64]bool{}
	var walk func(s linksix.State, depth int)
	walk = func(s linksix.State, depth int) {
		if other, seen := texts[s.String()]; seen {
			gametest.Equal(t, "a state with the same text", s, other)
			return
		}
		texts[s.String()], hashes[s.Hash()] = s, true
		for _, m := range s.Moves() {
			if depth > 0 {
				walk(s.Next(m), depth-1)
			}
		}
	}
	walk(emptyBoard(3, 3), 4)
	walk(emptyBoard(3, 3, 2), 4)
	const positions = 2 * (1 + 9 + 72 + 252 + 756)
	gametest.Equal(t, "the texts and hashes", [2]int{len(texts), len(hashes)}, [2]int{positions, positions})
}

func TestConfig(t *testing.T) {
	standard := linksix.Config{Width: 6, Height: 6, Points: []int{1, 3, 10, 20}}
	s := gametest.Must(linksix.New(standard))
	gametest.Equal(t, "the defaults", linksix.Start().Config(), standard)
	standard.Points[0], s.Config().Points[1] = 9, 9
	gametest.Equal(t, "a state whose Config was changed later", s, linksix.Start())

	gametest.EveryFieldMatters(t, linksix.Config{}, func(c linksix.Config) [2]int {
		return scores(fill(gametest.Must(linksix.New(c)), 0, gametest.Rand(1)))
	}, map[string]func(*linksix.Config){
		"Width":  func(c *linksix.Config) { c.Width = 8 },
		"Height": func(c *linksix.Config) { c.Height = 8 },
		"Points": func(c *linksix.Config) { c.Points = []int{100} },
	})
	for mention, c := range map[string]linksix.Config{
		"Width is 2, and must be 3..8": {Width: 2},
		"Width is 9":                   {Width: 9},
		"Height is -1":                 {Height: -1},
		"Points[1] is -1":              {Points: []int{1, -1}},
		"Points[0] is 10000":           {Points: []int{10000}},
		"length of Points is 7":        {Points: make([]int, 7)},
	} {
		_, err := linksix.New(c)
		gametest.ErrorIs(t, err, board.ErrInvalid, mention)
	}
}

func TestNoAllocations(t *testing.T) {
	s, m := after("c3 d4 c4 d3 c5"), move("c2")
	moves, observation := make([]linksix.Move, 0, 36), make([]float32, 0, 4*36)
	gametest.NoAllocs(t, "a step", func() {
		next, _ := s.Play(s.AppendMoves(moves)[0])
		_, _, _, _ = next.Score(0), next.Result(), next.Hash(), next.Evaluate(0)
		_, _, _ = s.Priority(m), s.Action(m), s.AppendObservation(observation, 0)
	})
}

func BenchmarkState(b *testing.B) {
	s := fill(linksix.Start(), 18, gametest.Rand(1))
	moves, observation := s.Moves(), s.AppendObservation(nil, 0)
	for _, c := range []struct {
		name string
		run  func()
	}{
		{"AppendMoves", func() { moves = s.AppendMoves(moves[:0]) }},
		{"Next", func() { sink = s.Next(moves[0]) }},
		{"Score", func() { s.Score(0) }},
		{"Evaluate", func() { s.Evaluate(0) }},
		{"Priority", func() { s.Priority(moves[0]) }},
		{"AppendObservation", func() { observation = s.AppendObservation(observation[:0], 0) }},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				c.run()
			}
		})
	}
}

var sink linksix.State

func BenchmarkRandomGame(b *testing.B) {
	var sampler board.Sampler[linksix.State, linksix.Move]
	start, rng := linksix.Start(), gametest.Rand(1)
	b.ReportAllocs()
	for b.Loop() {
		s := start
		for !s.Over() {
			s = s.Next(sampler.Sample(s, rng))
		}
		s.Result()
	}
}
