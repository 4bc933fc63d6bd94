package turtle_test

import (
	"context"
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/bottest"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/turtle"
)

type request = search.Request[turtle.State, turtle.Move]

func TestBotsAreSearchers(t *testing.T) {
	looks := 0
	gametest.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "bot's seed")
		for s := range gametest.Game(t, gametest.Must(turtle.New(drawConfig(t))), 30).All() {
			if s.Turn() < 0 {
				continue
			}
			bottest.Searches(t, turtle.NewBot(search.Easy), s, seed)
			bottest.Searches(t, turtle.NewBot(search.Medium), s, seed)
			looks++
			if looks%50 == 0 && !gametest.Race {
				bottest.Searches(t, turtle.NewBot(search.Hard), s, seed)
			}
		}
	})
	const tiny = "players=2 win=5 die=1,2,3 shortcut=3,6 tiles=3/3 phase=choose "
	for _, fields := range []string{
		tiny + "cost=2 track=0,+2,0,jail,-1,steal tokens=2/3",
		tiny + "cost=2 track=0,+2,0,jail,-1,steal tokens=90/90", // outside the solution
		tiny + "cost=0 track=0,0,0,0,0,0 tokens=5/5",            // no solution
		"tiles=13/26/2/25 tokens=9/0/14/12 phase=rob loot=3",
	} {
		bottest.Searches(t, turtle.NewBot(search.Expert), at(fields), 1)
	}
}

func TestReviewEqualsBruteForce(t *testing.T) {
	skipIfRace(t)
	b := tinyBoard()
	b.TokensToWin, b.ShortcutCost = 3, 1
	tree, ok := growTree(start(2, b), 50_000)
	gametest.Equal(t, "whether the tree is whole", ok, true)
	chances, ok := tree.chances(0, nil)
	gametest.Equal(t, "whether the chances settled", ok, true)

	expert, marks := turtle.NewBot(search.Expert), map[bool]int{}
	for i, s := range tree.states {
		if s.Turn() != 0 {
			continue
		}
		for j, m := range s.Moves() {
			game := board.NewRecord(s)
			gametest.NoError(t, game.Play(m))
			best, played := 2*chances[i]-1, 2*chances[tree.after[i][j]]-1
			for v, err := range search.Review(t.Context(), expert, game, search.Limits{Nodes: 10}) {
				gametest.NoError(t, err)
				near(t, "the best Value", v.Best.Value, best, 1e-8)
				near(t, "the played Value", v.Played.Value, played, 1e-8)
				gametest.Equal(t, "whether both are Exact", v.Best.Exact && v.Played.Exact, true)
				gametest.Equal(t, "whether it is marked", v.Mark != search.Unmarked, best-played >= 0.1)
				marks[v.Mark != search.Unmarked]++
			}
		}
	}
	if marks[true] < 10 || marks[false] < 10 {
		t.Errorf("too few moves of a kind: %d marked, and %d not", marks[true], marks[false])
	}
}

func TestPlayoutsEstimateTheSolvedValues(t *testing.T) {
	s := at("players=2 win=5 die=1,2,3 shortcut=3,6 cost=2 track=0,+2,0,jail,-1,steal tiles=3/2 tokens=5/4 phase=choose")
	solution := gametest.Must(turtle.Solve(t.Context(), s.Config()))
	r := request{State: s, Lines: 2, Only: s.Moves(), Rand: gametest.Rand(1)}
	for _, line := range bottest.Ranked(t.Context(), t, turtle.NewBot(search.Hard), r).Lines {
		near(t, line.Move.String(), line.Value, 2*gametest.Must(solution.WinChance(s.Next(line.Move), 0))-1, 0.15)
	}
}

// With this seed Easy takes the shortcut, although its evaluation prefers the long way.
func TestOnlyShowsWhatTheChoiceHides(t *testing.T) {
	s, easy := at("tiles=16/1/1/1 tokens=9/0/0/0 phase=choose"), turtle.NewBot(search.Easy)
	line := func(m, valueOf turtle.Move) search.Line[turtle.Move] {
		return search.Line[turtle.Move]{Move: m, Value: s.Next(valueOf).Evaluate(0), Visits: 1}
	}
	short, long := turtle.Shortcut(), turtle.Long()
	gametest.Equal(t, "all lines", bottest.Ranked(t.Context(), t, easy, request{State: s, Lines: 2, Rand: gametest.Rand(6)}).Lines,
		[]search.Line[turtle.Move]{line(short, short), line(long, short)})
	gametest.Equal(t, "the compared lines", bottest.Ranked(t.Context(), t, easy, request{State: s, Lines: 2, Rand: gametest.Rand(6), Only: s.Moves()}).Lines,
		[]search.Line[turtle.Move]{line(long, long), line(short, short)})
}

func TestExpertCutShortWhileSolvingAnswersByPlayouts(t *testing.T) {
	r := request{State: at("players=2 tiles=16/1 tokens=9/0 phase=choose"), Lines: 2}
	best := bottest.Ranked(&fuse{context.Background(), 500}, t, turtle.NewBot(search.Expert), r).Lines[0]
	if best.Move != turtle.Long() || best.Exact || best.Visits < 1000 {
		t.Errorf("the best line is %+v", best)
	}
}
