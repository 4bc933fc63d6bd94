package turtle_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/turtle"
)

func near(t gametest.T, label string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Fatalf("%s is %.10f, want %.10f ± %g", label, got, want, within)
	}
}

func solve(b *turtle.Board) (*turtle.Solution, error) {
	return turtle.Solve(context.Background(), turtle.Config{Players: 2, Board: b})
}

// solvableModelBoard puts the shortcut, which the model never takes, out of reach.
func solvableModelBoard() *turtle.Board {
	b := modelBoard()
	b.ShortcutCost = 99
	return b
}

var standardSolution = sync.OnceValue(func() *turtle.Solution { return gametest.Must(solve(nil)) })

func skipIfRace(t *testing.T) {
	if gametest.Race {
		t.Skip("a full-size board is slow under the race detector")
	}
}

// averages returns the turns, skipped ones included, and the shortcuts in a game of best play.
func averages(solution *turtle.Solution) (turns, shortcuts float64) {
	for s, times := range gametest.Must(solution.Visits(context.Background())) {
		// Each turn is a roll to move or a spell in jail, and a spell that is
		// still to be served at the end is no turn.
		if s.Phase() == turtle.PhaseShortcut {
			shortcuts += times
		}
		if s.Phase() == turtle.PhaseRoll || s.Phase() == turtle.PhaseShortcut {
			turns += times
		}
		for _, m := range s.Moves() {
			turns += times * float64(s.Weight(m)*skips(s, m)) / 6
		}
	}
	return turns, shortcuts
}

// skips counts the turns lost by a move, faster than Explain.
func skips(s turtle.State, m turtle.Move) int {
	other, next := 1-s.Active(), s.Next(m)
	switch {
	case !s.Jailed(other) || next.Jailed(other):
		return 0
	case next.Active() == other:
		return 2
	}
	return 1
}

func TestTheStandardGame(t *testing.T) {
	skipIfRace(t)
	solution := standardSolution()
	near(t, "seat 0's chance", gametest.Must(solution.WinChance(solution.Start(), 0)), .495262, 5e-7)
	near(t, "seat 1's chance", gametest.Must(solution.WinChance(solution.Start(), 1)), .504738, 5e-7)
	turns, shortcuts := averages(solution)
	near(t, "the turns", turns, 60.703, 5e-4)
	near(t, "the shortcuts", shortcuts, 0.02, 5e-3)
}

func TestTheModelsGame(t *testing.T) {
	skipIfRace(t)
	solution := gametest.Must(solve(solvableModelBoard()))
	near(t, "seat 0's chance", gametest.Must(solution.WinChance(solution.Start(), 0)), .495683, 5e-7)
}

// playOut returns the end of one game.
func playOut(s turtle.State, rng *rand.Rand, decide func(turtle.State) turtle.Move) turtle.State {
	var sampler board.Sampler[turtle.State, turtle.Move]
	for !s.Over() {
		if s.Turn() == board.Chance {
			s = s.Next(sampler.Sample(s, rng))
		} else {
			s = s.Next(decide(s))
		}
	}
	return s
}

func TestSimulatingTheSolvedPolicyAgrees(t *testing.T) {
	skipIfRace(t)
	// Each seat has a real decision coming, and the chances are far from even.
	const games = 30_000
	solution, rng := standardSolution(), gametest.Rand(1)
	for _, s := range []turtle.State{solution.Start(), at("players=2 tiles=14/15 tokens=17/12")} {
		wins := 0.0
		for range games {
			if playOut(s, rng, func(s turtle.State) turtle.Move { return gametest.Must(solution.Best(s)) }).Active() == 0 {
				wins++
			}
		}
		near(t, "seat 0's share", wins/games, gametest.Must(solution.WinChance(s, 0)), 3*0.5/math.Sqrt(games))
	}
}

// slowTree is every position of a game, with the index of each successor: one
// for each face of the die, or each decision.
type slowTree struct {
	states []turtle.State
	after  [][]int
}

func growTree(start turtle.State, most int) (tree slowTree, ok bool) {
	tree.states = []turtle.State{start}
	index := map[turtle.State]int{start: 0}
	for i := 0; i < len(tree.states) && i < most; i++ {
		s := tree.states[i]
		tree.after = append(tree.after, nil)
		for _, m := range s.Moves() {
			next := s.Next(m)
			if _, known := index[next]; !known {
				index[next], tree.states = len(tree.states), append(tree.states, next)
			}
			for range s.Weight(m) {
				tree.after[i] = append(tree.after[i], index[next])
			}
		}
	}
	return tree, len(tree.after) == len(tree.states)
}

// chances returns the seat's chance of winning within 1, 2, 3... moves against
// an opponent that only wants to stop it, until more moves make no difference.
// The seat plays by the policy, or as well as it can if that is nil.
func (tree slowTree) chances(seat board.Seat, policy *turtle.Solution) (chances []float64, settled bool) {
	chances = make([]float64, len(tree.states))
	for range 3000 {
		longer, gain := make([]float64, len(chances)), 0.0
		for i, s := range tree.states {
			switch after := tree.after[i]; {
			case s.Over():
				longer[i] = (s.Result().Payoff(seat) + 1) / 2
			case s.Turn() == board.Chance:
				for _, next := range after {
					longer[i] += chances[next] / float64(len(after))
				}
			case s.Turn() != seat:
				longer[i] = min(chances[after[0]], chances[after[1]])
			case policy == nil:
				longer[i] = max(chances[after[0]], chances[after[1]])
			default:
				longer[i] = chances[after[s.Action(gametest.Must(policy.Best(s)))]]
			}
			gain = max(gain, longer[i]-chances[i])
		}
		if chances = longer; gain < 1e-13 {
			return chances, true
		}
	}
	return nil, false
}

// agreesWithBruteForce returns what kind of board it was.
func agreesWithBruteForce(t gametest.T, b *turtle.Board) string {
	tree, small := growTree(start(2, b), 1500)
	if !small {
		return "large"
	}
	solution, err := turtle.Solver{Nodes: 5_000_000}.Solve(context.Background(), turtle.Config{Players: 2, Board: b})
	winnable := false
	for _, s := range tree.states {
		winnable = winnable || s.Over()
	}
	if !winnable {
		gametest.ErrorIs(t, err, turtle.ErrUnwinnable)
		return "unwinnable"
	}
	total := 0.0
	for seat := range board.Seat(2) {
		best, settled := tree.chances(seat, nil)
		if !settled {
			return "slow"
		}
		gametest.NoError(t, err)
		secured, _ := tree.chances(seat, solution)
		for i, s := range tree.states {
			near(t, "WinChance", gametest.Must(solution.WinChance(s, seat)), best[i], 2e-9)
			near(t, "the chance that Best secures", secured[i], best[i], 2e-9)
		}
		total += best[0]
	}
	if total < 0.999 {
		_, err := solution.Visits(context.Background())
		gametest.ErrorIs(t, err, errors.ErrUnsupported, "never end")
		return "endless"
	}
	return "decisive"
}

func TestSolveAgreesWithBruteForce(t *testing.T) {
	kinds := map[string]int{}
	gametest.Check(t, func(t *rapid.T) { kinds[agreesWithBruteForce(t, drawBoard(t, boardLimits{6, 3, 3}))]++ })
	if kinds["decisive"] < 30 || kinds["unwinnable"] == 0 {
		t.Errorf("the boards were too alike: %v", kinds)
	}
}

func TestBoardsThatMayNeverEnd(t *testing.T) {
	const rest = "tokens-to-win 3\nstart-tokens 2 2\ndie 2\ntiles 5\n"
	// Tokens can be lost for good.
	gametest.Equal(t, "a leaking board", agreesWithBruteForce(t, gametest.Must(turtle.ParseBoard(rest+"2 steal\n4 -1"))), "endless")
	// The shortcut leads back, so a seat can stay clear of the finish and the
	// loss before it. That is as good as going on, but never wins.
	gametest.Equal(t, "a board with a free loop",
		agreesWithBruteForce(t, gametest.Must(turtle.ParseBoard(rest+"2 steal\n5 -1\nshortcut 4 to 2\nshortcut-cost 0"))), "endless")
}

func TestBestDoesNotWaitForEver(t *testing.T) {
	// Seat 1 can never win, so seat 0 loses nothing by going round the long way
	// once more. But that way always leaves it short at the finish.
	b := gametest.Must(turtle.ParseBoard("tokens-to-win 5\nstart-tokens 2 0\ndie 1 1\ntiles 4\n2 +3\n4 -3\nshortcut 3 to 1\nshortcut-cost 0"))
	gametest.Equal(t, "the board", agreesWithBruteForce(t, b), "decisive")
}

func TestHoldingsAtTheCeiling(t *testing.T) {
	b := gametest.Must(turtle.ParseBoard("tokens-to-win 9999\nstart-tokens 9997 0\ndie 2\ntiles 4\n2 +5000\n3 -9999\n4 +9998"))
	gametest.Equal(t, "the board", agreesWithBruteForce(t, b), "decisive")
}

func TestVisitsAgreeWithSimulation(t *testing.T) {
	const games = 4000
	b := tinyBoard()
	b.ShortcutCost = 0
	solution, rng := gametest.Must(solve(b)), gametest.Rand(1)
	var exact, counted [2]float64 // decisions, by seat
	for s, times := range gametest.Must(solution.Visits(t.Context())) {
		if s.Turn() >= 0 {
			exact[s.Turn()] += times
		}
	}
	for range games {
		playOut(solution.Start(), rng, func(s turtle.State) turtle.Move {
			counted[s.Turn()] += 1.0 / games
			return gametest.Must(solution.Best(s))
		})
	}
	near(t, "seat 0's decisions", counted[0], exact[0], 0.04*exact[0])
	near(t, "seat 1's decisions", counted[1], exact[1], 0.04*exact[1])
}

func TestSolveRefuses(t *testing.T) {
	tiny := turtle.Config{Players: 2, Board: tinyBoard()}
	barren, huge := tinyBoard(), turtle.StandardBoard()
	barren.Tiles[1].Tokens, huge.TokensToWin = 0, turtle.MaxTokens
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, c := range []struct {
		ctx     context.Context
		solver  turtle.Solver
		config  turtle.Config
		want    error
		mention string
	}{
		{t.Context(), turtle.Solver{}, turtle.Config{}, errors.ErrUnsupported, "Players is 4"},
		{t.Context(), turtle.Solver{}, turtle.Config{Players: 1}, board.ErrInvalid, "Players is 1"},
		{t.Context(), turtle.Solver{}, turtle.Config{Players: 2, Board: barren}, errors.ErrUnsupported, "cannot be won"},
		{t.Context(), turtle.Solver{Memory: 1 << 20}, turtle.Config{Players: 2, Board: huge}, search.ErrLimit, "Memory"},
		{t.Context(), turtle.Solver{Memory: 1}, tiny, search.ErrLimit, "too large"},
		{t.Context(), turtle.Solver{Nodes: -1}, tiny, board.ErrInvalid, "negative"},
		{cancelled, turtle.Solver{}, tiny, context.Canceled, ""},
	} {
		solution, err := c.solver.Solve(c.ctx, c.config)
		gametest.ErrorIs(t, err, c.want, c.mention)
		gametest.Equal(t, "whether there is a solution", solution != nil, false)
	}
}

func TestNoLimitLeavesAPartAnswer(t *testing.T) {
	want := gametest.Must(solve(tinyBoard()))
	for nodes := 1; ; nodes += nodes/2 + 1 {
		got, err := turtle.Solver{Nodes: nodes}.Solve(t.Context(), want.Start().Config())
		if err == nil {
			gametest.Equal(t, "the chance", gametest.Must(got.WinChance(want.Start(), 0)), gametest.Must(want.WinChance(want.Start(), 0)))
			return
		}
		gametest.ErrorIs(t, err, search.ErrLimit, "Nodes")
	}
}

func TestSolutionRefuses(t *testing.T) {
	b := gametest.Must(turtle.ParseBoard("tokens-to-win 1\nstart-tokens 1 1\ndie 1 1\ntiles 3"))
	solution := gametest.Must(solve(b))
	first := solution.Start()
	// Only seat 1 can be a step behind when it has the turn.
	behind := first.Next(turtle.Roll(1))
	gametest.Equal(t, "seat 1's chance", gametest.Must(solution.WinChance(behind, 1)), 0)
	const fields = "players=2 win=1 start=1/1 die=1,1 shortcut=- cost=0 track=0,0,0 "
	for _, s := range []turtle.State{at(fields + "tiles=1/2 tokens=1/1"), at(fields + "tiles=1/1 tokens=5/1"), turtle.Start()} {
		_, err := solution.WinChance(s, 0)
		gametest.ErrorIs(t, err, turtle.ErrUnreachable)
	}
	_, err := solution.WinChance(first, 2)
	gametest.ErrorIs(t, err, board.ErrInvalid, "seat")
	_, err = solution.Best(first)
	gametest.ErrorIs(t, err, search.ErrNoChoice)
	_, err = solution.Best(play(first, "roll=1 roll=1 roll=1 roll=1 roll=1"))
	gametest.ErrorIs(t, err, board.ErrOver)
	_, err = solution.Best(turtle.State{})
	gametest.ErrorIs(t, err, board.ErrInvalid)
	_, err = new(turtle.Solution).Visits(t.Context())
	gametest.ErrorIs(t, err, board.ErrInvalid)
}

func TestSolveInParallel(t *testing.T) {
	gametest.SameInParallel(t, func() float64 {
		solution := gametest.Must(solve(tinyBoard()))
		return gametest.Must(solution.WinChance(solution.Start(), 0))
	})
}

func BenchmarkSolve(b *testing.B) {
	for name, layout := range map[string]*turtle.Board{"standard": turtle.StandardBoard(), "model": solvableModelBoard()} {
		b.Run(name, func(b *testing.B) {
			var solution *turtle.Solution
			for b.Loop() {
				solution = gametest.Must(solve(layout))
			}
			b.ReportMetric(100*gametest.Must(solution.WinChance(solution.Start(), 0)), "%won")
			b.ReportMetric(float64(solution.Positions()), "positions")
		})
	}
}
