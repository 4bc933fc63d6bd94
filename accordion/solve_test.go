package accordion

import (
	"context"
	"errors"
	"runtime"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search"
)

// checkSolution replays a solution, which must end the game with its Piles.
func checkSolution(t gametest.T, s State, solution Solution) {
	t.Helper()
	for _, m := range solution.Moves {
		var err error
		s, err = s.Play(m)
		gametest.NoError(t, err)
	}
	gametest.Equal(t, "whether the solution ends the game", s.Over(), true)
	gametest.Equal(t, "the piles after the solution", s.Piles()+s.Stock(), solution.Piles)
}

func checkSolve(t gametest.T, s State, piles int) {
	t.Helper()
	solution, err := Solve(context.Background(), s)
	if s.Over() {
		gametest.ErrorIs(t, err, board.ErrOver)
	} else {
		gametest.NoError(t, err)
	}
	gametest.Equal(t, "the fewest piles of "+s.String(), solution.Piles, piles)
	checkSolution(t, s, solution)
}

func TestSolveOracle(t *testing.T) {
	for _, r := range provedRows(t) {
		checkSolve(t, open(r.Cards), r.MinPiles)
	}
	for _, r := range gametest.Rows[row](t, "deals.jsonl") {
		checkSolve(t, open(r.Cards), 1)
		checkSolve(t, opening(Config{Deck: cards(r.Cards)}), 1)
	}
}

func TestSolveEqualsBruteForce(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		rng := gametest.Rand(rapid.Uint64().Draw(t, "configs"))
		for range 5 {
			c := randomConfig(rng, 11)
			if c.Deletes+c.Clears+c.EarnEvery > 0 {
				c = randomConfig(rng, 8)
			}
			s := gametest.Game(t, opening(c), 6).State()
			fewest, _ := explore(s)
			checkSolve(t, s, fewest)
		}
	})
}

// The search deals without trying the alternative, except in these two cases.
func TestSolveKnowsWhenNotToDeal(t *testing.T) {
	t.Run("a deal would end the row that earns a delete", func(t *testing.T) {
		s := after(opening(Config{Deck: cards("AH 2H 3H KS"), EarnEvery: 2}), "deal deal deal 3H>2H")
		checkSolve(t, s, 1)
		checkSolve(t, after(s, "deal"), 2)
	})
	t.Run("a clear would take the card that joins the rest", func(t *testing.T) {
		s := after(opening(Config{Deck: cards("7D 5C AS 8S AD"), Columns: 3, Rows: 3, Clears: 1}), "deal deal deal")
		checkSolve(t, s, 1)
		checkSolve(t, after(s, "deal deal"), 2)
	})
}

func TestSolveWinsWholeDealsOfOtherConfigs(t *testing.T) {
	for _, c := range []Config{
		Gridthuselah(),
		{Columns: 9, Rows: 6, Open: true},
		{Columns: 3, Rows: 3, Deletes: 2, Clears: 1, EarnEvery: 4},
		{Distances: []int{1, 2}},
		{Matching: SuitOnly, Distances: []int{1, 2, 3}, Deletes: 20, Open: true},
	} {
		c.Deck = gametest.Must(NumberedDeck("617"))
		checkSolve(t, opening(c), 1)
	}
}

func TestSolveProvesThatLongDistancesLeavePiles(t *testing.T) {
	deck := gametest.Must(NumberedDeck("617"))
	checkSolve(t, opening(Config{Deck: deck, Distances: []int{2, 3}}), 2)
	checkSolve(t, opening(Config{Deck: deck, Distances: []int{2, 3}, Deletes: 1}), 1)
}

func TestSolveAfterRedealInMidDraw(t *testing.T) {
	s := after(opening(Config{Deck: cards("AH 2H 3H")}).View(0), "deal").Redeal(gametest.Rand(1))
	checkSolve(t, s, 1)
}

func TestSolveNeedsADeckUntilAllIsDrawn(t *testing.T) {
	_, err := Solve(t.Context(), Start())
	gametest.ErrorIs(t, err, board.ErrHidden, "Deck")
	gametest.ErrorIs(t, err, errors.ErrUnsupported)

	drawn := board.NewRecord(opening(Config{Open: true}))
	gametest.NoError(t, drawn.Settle(gametest.Rand(1)))
	checkSolve(t, drawn.State(), 1)
}

// vast has far too many positions to prove anything about.
func vast() State {
	return opening(Config{Deck: gametest.Must(NumberedDeck("1")), Open: true, Matching: RankOnly, Distances: []int{1, 2, 3, 4, 5, 6}, Deletes: 3})
}

func TestSolveStopsWithItsBestSoFar(t *testing.T) {
	s := vast()
	for _, v := range []Solver{{Nodes: 1}, {Nodes: 20_000}, {Memory: 1}, {Memory: 32 << 10}} {
		solution, err := v.Solve(t.Context(), s)
		gametest.ErrorIs(t, err, search.ErrLimit)
		checkSolution(t, s, solution)
	}
	soon, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	for range 2 { // during the search, and then before it
		solution, err := Solve(soon, s)
		gametest.ErrorIs(t, err, context.DeadlineExceeded)
		checkSolution(t, s, solution)
	}
}

func TestSolveNeverClaimsWhatALimitCutShort(t *testing.T) {
	for _, r := range gametest.Rows[row](t, "small.jsonl")[:60] {
		for _, v := range []Solver{{Nodes: 10}, {Nodes: 100}, {Nodes: 1000}, {Memory: 1 << 10}, {Memory: 8 << 10}} {
			if solution, err := v.Solve(t.Context(), open(r.Cards)); err == nil {
				gametest.Equal(t, "the proved piles of "+r.Cards, solution.Piles, r.MinPiles)
			}
		}
	}
}

func TestSolveKeepsToItsMemory(t *testing.T) {
	const memory = 512 << 10
	var before, now runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := Solver{Memory: memory}.Solve(t.Context(), vast())
	runtime.ReadMemStats(&now)
	gametest.ErrorIs(t, err, search.ErrLimit)
	// The total includes the tables of the narrower rounds, which are garbage by the end.
	if total := now.TotalAlloc - before.TotalAlloc; total > 2*memory {
		t.Errorf("allocated %d bytes in all, for a bound of %d", total, memory)
	}
}

func TestSolverFieldsMatter(t *testing.T) {
	s := open(gametest.Rows[row](t, "deals.jsonl")[0].Cards)
	gametest.EveryFieldMatters(t, Solver{}, func(v Solver) bool {
		_, err := v.Solve(t.Context(), s)
		return err == nil
	}, map[string]func(*Solver){
		"Nodes":  func(v *Solver) { v.Nodes = 10 },
		"Memory": func(v *Solver) { v.Memory = 10 },
	})
}

func TestSolveRepeatsInParallel(t *testing.T) {
	rows := gametest.Rows[row](t, "deals.jsonl")[:5]
	gametest.SameInParallel(t, func() (solutions []Solution) {
		for _, r := range rows {
			solutions = append(solutions, gametest.Must(Solve(t.Context(), open(r.Cards))))
		}
		return solutions
	})
}
