package search_test

import (
	"context"
	"errors"
	"runtime"
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quinto"
	"github.com/go-parlor/parlor/quoridor"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/turtle"
)

// solveCheck checks the Result, and that Best is legal and keeps it.
func solveCheck[S board.State[S, M], M comparable](t gametest.T, s S, got search.Solution[M], values map[S]solveValue) {
	t.Helper()
	next, err := board.Play(s, got.Best)
	gametest.NoError(t, err)
	if want := values[s].result; got.Result != want || values[next].result != want {
		t.Fatalf("at %v got %v, whose Best leads to %v; want %v", s, got, values[next].result, want)
	}
}

func solveError[S board.State[S, M], M comparable](s S) error {
	_, err := search.Solve(context.Background(), s)
	return err
}

func TestSolveAgreesWithRetrogradeAnalysis(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		rng := gametest.Rand(rapid.Uint64().Draw(t, "seed"))
		for range 10 { // few graphs have a cycle that would mislead
			s := solveRandomGraph(rng)
			solveEverywhere(t, s)
			solveEverywhere(t, solveMisleading{s})
		}
	})
}

func solveEverywhere[S board.State[S, int]](t *rapid.T, start S) {
	values := solveSlowly(start)
	for s, value := range values {
		if s.Result().Over() {
			continue
		}
		got, err := search.Solve(context.Background(), s)
		gametest.NoError(t, err)
		solveCheck(t, s, got, values)

		got, repeated, err := search.SolveDeepFirst(s)
		gametest.NoError(t, err)
		solveCheck(t, s, got, values)
		if repeated && got.Result.Won(s.Turn()) {
			gametest.Equal(t, "the plies left after Best", values[s.Next(got.Best)].plies, value.plies-1)
		}
	}
}

func TestSolveIsRightOrAtItsLimit(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		s := solveRandomGraph(gametest.Rand(rapid.Uint64().Draw(t, "seed")))
		values := solveSlowly(s)
		for bound := 1; bound < 2000; bound += 1 + bound/2 {
			for _, solver := range []search.Solver[solveGraph, int]{{Nodes: bound}, {Memory: 20 * bound}} {
				got, err := solver.Solve(context.Background(), s)
				if !errors.Is(err, search.ErrLimit) {
					gametest.NoError(t, err)
					solveCheck(t, s, got, values)
				}
			}
		}
	})
}

// Node 2 fails while node 1 is on the path, but is won since node 1 is.
func TestSolveKeepsNoFailureThatDependsOnThePath(t *testing.T) {
	s := solveGraphOf(
		solveNode{turn: 1, next: []int{1, 2}},
		solveNode{turn: 0, next: []int{2, 3}},
		solveNode{turn: 1, next: []int{1}},
		solveNode{turn: 1, next: []int{4}},
		solveEnd(board.Win(0)),
	)
	got, _, err := search.SolveDeepFirst(s)
	gametest.NoError(t, err)
	gametest.Equal(t, "the result", got.Result, board.Win(0))
}

func TestSolveAgreesWithQuoridorsSolver(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		start := gametest.Must(quoridor.New(quoridor.Config{
			Width:  rapid.IntRange(2, 3).Draw(t, "width"),
			Height: rapid.IntRange(3, 5).Draw(t, "height"),
			Walls:  new(rapid.IntRange(0, 2).Draw(t, "walls")),
		}))
		if s := gametest.Game(t, start, 4).State(); !s.Over() {
			solveAsQuoridorDoes(t, s)
		}
	})
}

func TestSolveProvesADrawByEndlessPlay(t *testing.T) {
	const drawn = "quoridor/1 size=4x7 players=2 walls=5 pawns=d2/c3 left=1/1 placed=c1h,b2h,c5h,a6h,b1v,a3v,b3v,c3v turn=0"
	s := gametest.Must(quoridor.Parse(drawn))
	gametest.Equal(t, "the result", solveAsQuoridorDoes(t, s), board.Draw())
}

func solveAsQuoridorDoes(t gametest.T, s quoridor.State) board.Result {
	exact := func(s quoridor.State) board.Result {
		if s.Over() {
			return s.Result()
		}
		return gametest.Must(quoridor.Solve(context.Background(), s)).Result
	}
	got, err := search.Solve(context.Background(), s)
	gametest.NoError(t, err)
	gametest.Equal(t, "the result of "+s.String(), got.Result, exact(s))
	gametest.Equal(t, "the result after Best", exact(gametest.Must(s.Play(got.Best))), got.Result)
	return got.Result
}

func TestSolveAgreesOnConnect4Endings(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		rng := gametest.Rand(rapid.Uint64().Draw(t, "seed"))
		var s connect4
		for stones := 0; stones < 32; {
			moves := s.AppendMoves(nil)
			switch next := s.Next(moves[rng.IntN(len(moves))]); {
			case !next.Result().Over():
				s, stones = next, stones+1
			case rng.IntN(10) == 0: // every move may end the game
				s, stones = connect4{}, 0
			}
		}
		got, err := search.Solve(context.Background(), s)
		gametest.NoError(t, err)
		solveCheck(t, s, got, solveSlowly(s))
	})
}

// Seat 0 makes three in the bottom row with both ends open. A search with no
// limit on depth would be lost in the first column.
func TestSolveFindsAShortWinEarlyInTheGame(t *testing.T) {
	s := gametest.Must(connect4After("2233"))
	got, err := search.Solver[solveBlind, int]{Nodes: 10_000}.Solve(t.Context(), solveBlind{s})
	gametest.NoError(t, err)
	gametest.Equal(t, "the solution", got, search.Solution[int]{Result: board.Win(0), Best: 4})
}

// solveBlind is Connect Four with a Priority that knows nothing.
type solveBlind struct{ connect4 }

func (s solveBlind) Priority(int) int           { return 0 }
func (s solveBlind) Next(column int) solveBlind { return solveBlind{s.connect4.Next(column)} }

func TestSolveFollowsBestToTheEndAmongCycles(t *testing.T) {
	const length = 100
	s := solveCorridor{length: length}
	for range length {
		s = s.Next(gametest.Must(search.Solve(t.Context(), s)).Best)
	}
	gametest.Equal(t, "the result", s.Result(), board.Win(0))
}

func TestSolveGoesAsDeepAsMemoryAllows(t *testing.T) {
	nodes := make([]solveNode, 200_000)
	for i := range nodes {
		nodes[i] = solveNode{turn: board.Seat(i % 2), next: []int{i + 1}}
	}
	s := solveGraphOf(append(nodes, solveEnd(board.Win(0)))...)
	got, err := search.Solve(t.Context(), s)
	gametest.NoError(t, err)
	gametest.Equal(t, "the result", got.Result, board.Win(0))
}

func TestSolveStopsAtNodes(t *testing.T) {
	_, err := search.Solver[connect4, int]{Nodes: 1000}.Solve(t.Context(), connect4{})
	gametest.ErrorIs(t, err, search.ErrLimit)

	short := solveCorridor{length: 30}
	_, nodes, err := search.SolveCounting(short)
	gametest.NoError(t, err)
	_, err = search.Solver[solveCorridor, int]{Nodes: nodes}.Solve(t.Context(), short)
	gametest.NoError(t, err)
	_, err = search.Solver[solveCorridor, int]{Nodes: nodes - 1}.Solve(t.Context(), short)
	gametest.ErrorIs(t, err, search.ErrLimit)
}

func TestSolveStopsAtMemory(t *testing.T) {
	const memory = 1 << 20
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := search.Solver[connect4, int]{Memory: memory}.Solve(t.Context(), connect4{})
	runtime.ReadMemStats(&after)
	gametest.ErrorIs(t, err, search.ErrLimit)
	// What is outgrown is garbage, but counts as allocated.
	if taken := after.TotalAlloc - before.TotalAlloc; taken < memory/2 || taken > memory*5/4 {
		t.Errorf("it allocated %d bytes, want about %d", taken, memory)
	}
}

func TestSolveNoticesACancel(t *testing.T) {
	const cancelAt = 5000
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	steps := 0
	onStep := func() {
		steps++
		if steps == cancelAt {
			cancel()
		}
	}
	endless := solveCorridor{length: -1, onStep: &onStep}
	for range 2 { // the second time, it is cancelled from the start
		_, err := search.Solve(ctx, endless)
		gametest.ErrorIs(t, err, context.Canceled)
		if late := steps - cancelAt; late > 1000 {
			t.Errorf("it made %d moves after the cancel", late)
		}
	}
}

func TestSolveRepeatsInParallel(t *testing.T) {
	s := gametest.Must(quoridor.New(quoridor.Config{Width: 3, Height: 4, Walls: new(1)}))
	gametest.SameInParallel(t, func() search.Solution[quoridor.Move] {
		return gametest.Must(search.Solve(t.Context(), s))
	})
}

func TestSolveRefuses(t *testing.T) {
	via := func(n solveNode) solveGraph {
		return solveGraphOf(solveNode{next: []int{1}}, n, solveEnd(board.Win(0)))
	}
	bounded := func(v search.Solver[connect4, int]) error {
		_, err := v.Solve(t.Context(), connect4{})
		return err
	}
	secret := solveSecretive{solveGraph: via(solveNode{turn: 1, next: []int{2}})}
	four := gametest.Must(quoridor.New(quoridor.Config{Players: 4}))
	dealt := quinto.Start()
	for dealt.Turn() == board.Chance {
		dealt = dealt.Next(dealt.AppendMoves(nil)[0])
	}
	for _, c := range []struct {
		name      string
		err, want error
		mention   string
	}{
		{"negative Nodes", bounded(search.Solver[connect4, int]{Nodes: -1}), board.ErrInvalid, "Nodes is -1"},
		{"negative Memory", bounded(search.Solver[connect4, int]{Memory: -2}), board.ErrInvalid, "Memory is -2"},
		{"a zero State", solveError(quoridor.State{}), board.ErrInvalid, "no result"},
		{"a finished game", solveError(solveCorridor{}), board.ErrOver, "over"},
		{"four seats", solveError(four), errors.ErrUnsupported, "for 4"},
		{"dice", solveError(gametest.Must(turtle.New(turtle.Config{Players: 2}))), errors.ErrUnsupported, "chance"},
		{"chance later", solveError(via(solveNode{turn: board.Chance, next: []int{2}})), errors.ErrUnsupported, "chance"},
		{"hands", solveError(dealt), errors.ErrUnsupported, "hidden"},
		{"a spectator's view", solveError(dealt.View(board.Nobody)), board.ErrHidden, "hidden"},
		{"a secret later", solveError(secret), board.ErrHidden, "hidden"},
		{"both lose", solveError(via(solveEnd(board.Loss()))), errors.ErrUnsupported, `"loss"`},
		{"both win", solveError(via(solveEnd(board.Win(0, 1)))), errors.ErrUnsupported, `"win=0,1"`},
		{"no moves", solveError(via(solveNode{turn: 1})), board.ErrInvalid, "no moves"},
		{"no result", solveError(via(solveEnd(board.Result{}))), board.ErrInvalid, "no result"},
		{"a third seat", solveError(via(solveNode{turn: 2, next: []int{2}})), board.ErrInvalid, "seat 2"},
	} {
		t.Run(c.name, func(t *testing.T) { gametest.ErrorIs(t, c.err, c.want, c.mention) })
	}
}

func TestSolveTakesAHiderThatHidesNothing(t *testing.T) {
	s := solveGraphOf(solveNode{next: []int{3}}, solveNode{}, solveNode{}, solveEnd(board.Win(1)))
	got, err := search.Solve(t.Context(), solveSecretive{solveGraph: s})
	gametest.NoError(t, err)
	gametest.Equal(t, "the result", got.Result, board.Win(1))
}
