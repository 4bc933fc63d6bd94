package quoridor_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quoridor"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/search/arena"
)

// longestGame is the most moves that a game between bots may take.
const longestGame = 300

// variant is a square board, and the walls in each hand.
type variant struct{ players, side, walls int }

func (v variant) String() string {
	return fmt.Sprintf("%dp%dx%dw%d", v.players, v.side, v.side, v.walls)
}

func (v variant) start() quoridor.State {
	return after(quoridor.Config{Players: v.players, Width: v.side, Height: v.side, Walls: &v.walls}, "")
}

// selfPlayVariants have few walls and many, on large boards and small.
var selfPlayVariants = map[int][]variant{
	2: {{2, 9, 10}, {2, 9, 11}, {2, 9, 3}, {2, 8, 10}, {2, 7, 6}, {2, 5, 3}},
	4: {{4, 9, 5}, {4, 9, 2}, {4, 8, 5}, {4, 7, 4}, {4, 6, 3}, {4, 5, 2}},
}

func advances(s quoridor.State, m quoridor.Move) bool {
	return s.Next(m).Distance(s.Turn()) < s.Distance(s.Turn())
}

// conduct is how a bot played itself from the start.
type conduct struct {
	longest    int // game, in moves
	firstSteps int // the first two of each pawn
	idle       int // those of them that got no nearer the goal
}

func (c *conduct) selfPlay(t testing.TB, bot player, v variant, games int) {
	options := arena.Options{Games: games, Seed: 1, MaxMoves: longestGame}
	for game, err := range arena.Games(t.Context(), v.start(), options, bot) {
		gametest.NoError(t, err)
		if !game.Record.State().Over() {
			t.Errorf("a game is unfinished:\n%v", game.Record)
		}
		c.longest = max(c.longest, game.Record.Len())
		steps := map[board.Seat]int{}
		for s, m := range game.Record.All() {
			if m.Kind() != quoridor.KindStep || steps[s.Turn()] == 2 {
				continue
			}
			steps[s.Turn()]++
			c.firstSteps++
			if !advances(s, m) {
				c.idle++
			}
		}
	}
}

func TestBotsSetOutAndFinish(t *testing.T) {
	for _, c := range []struct {
		name           string
		bot            player
		players, games int
	}{
		{"easy", quoridor.NewBot(search.Easy), 2, 20},
		{"medium", quoridor.NewBot(search.Medium), 2, 2},
		{"hard", quoridor.NewBot(search.Hard), 2, 1},
		{"expert cut short", quoridor.NewBotWithin(search.Expert, 2000), 2, 1},
		{"easy of four", quoridor.NewBot(search.Easy), 4, 20},
		{"medium of four", quoridor.NewBot(search.Medium), 4, 1},
		{"hard of four", quoridor.NewBot(search.Hard), 4, 1},
		{"expert of four cut short", quoridor.NewBotWithin(search.Expert, 500), 4, 1},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			var got conduct
			for _, v := range selfPlayVariants[c.players] {
				got.selfPlay(t, c.bot, v, c.games)
			}
			if 10*got.idle > got.firstSteps {
				t.Errorf("%d of %d first steps got no nearer the goal", got.idle, got.firstSteps)
			}
		})
	}
}

// BenchmarkSelfPlay is TestBotsSetOutAndFinish at full strength. Each iteration
// is a game on every variant.
func BenchmarkSelfPlay(b *testing.B) {
	for _, players := range []int{2, 4} {
		for level := search.Easy; level <= search.Expert; level++ {
			b.Run(fmt.Sprintf("%v/players=%d", level, players), func(b *testing.B) {
				var got conduct
				for _, v := range selfPlayVariants[players] {
					got.selfPlay(b, quoridor.NewBot(level), v, b.N)
				}
				b.ReportMetric(float64(got.longest), "longest")
				b.ReportMetric(float64(got.idle), "idle")
				b.ReportMetric(float64(got.firstSteps), "first-steps")
			})
		}
	}
}

func TestBotsAdvanceInLopsidedGames(t *testing.T) {
	for name, position := range map[string]string{
		"a lost race": "size=5x5 players=2 walls=0 pawns=a2/b2 left=0/0 placed=- turn=0",
		"a won game":  "size=9x9 players=2 walls=10 pawns=g6/e6 left=6/5 placed=a3h,c3h,e3h,g4h,h5h,g6h,b2v,f4v,f6v turn=0",
		"a lost game": "size=9x9 players=2 walls=10 pawns=d7/c9 left=0/1 placed=a3h,c3h,e3h,c4h,g4h,h5h,c6h,e6h,g6h,h7h,e8h,g8h,b2v,f4v,b5v,f6v,c7v,d8v,h8v turn=1",
	} {
		s := gametest.Must(quoridor.Parse("quoridor/1 " + position))
		for level := search.Medium; level <= search.Hard; level++ {
			for seed := range uint64(3) {
				m := gametest.Must(quoridor.NewBot(level).Choose(t.Context(), s, gametest.Rand(seed)))
				if !advances(s, m) {
					t.Errorf("in %s, %v plays %v", name, level, m)
				}
			}
		}
	}
}

func TestARaceKeepsItsResultAndNearsTheGoal(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		c := drawConfig(t)
		c.Players, c.Walls = 2, new(rapid.IntRange(0, 3).Draw(t, "few walls"))
		s := gametest.Game(t, after(c, ""), 60).State()
		if s.Over() || s.WallsLeft(0)+s.WallsLeft(1) > 0 {
			return
		}
		best := gametest.Must(quoridor.Solve(t.Context(), s))
		var distances []int
		keeps := map[quoridor.Move]bool{}
		for _, m := range s.Moves() {
			then := quoridor.Solution{Result: s.Next(m).Result()}
			if !s.Next(m).Over() {
				then = gametest.Must(quoridor.Solve(t.Context(), s.Next(m)))
			}
			if then.Result == best.Result && (best.Result != board.Win(s.Turn()) || then.Plies < best.Plies) {
				keeps[m] = true
				distances = append(distances, s.Next(m).Distance(s.Turn()))
			}
		}
		m := gametest.Must(quoridor.NewEngine(search.Limits{}).Choose(t.Context(), s, nil))
		gametest.Equal(t, "whether "+m.String()+" keeps the result", keeps[m], true)
		gametest.Equal(t, "the steps to go", s.Next(m).Distance(s.Turn()), slices.Min(distances))
	})
}

func TestBotsGiveWayInAStandoff(t *testing.T) {
	for _, position := range []string{
		"size=9x5 players=2 walls=5 pawns=b4/c4 left=0/1 placed=d1h,f1h,h1h,b3h,a4h,d4h,f4h,c2v,g3v turn=0",
		"size=4x7 players=2 walls=3 pawns=d2/c3 left=0/0 placed=c1h,b2h,c5h,a6h,a3v,c3v turn=0",
	} {
		s := gametest.Must(quoridor.Parse("quoridor/1 " + position))
		for _, level := range []search.Level{search.Medium, search.Hard} {
			options := arena.Options{Games: 2, Seed: 1, MaxMoves: longestGame}
			report := gametest.Must(arena.Run(t.Context(), s, options, quoridor.NewBot(level)))
			gametest.Equal(t, fmt.Sprintf("%v's unfinished games from %v", level, s), report.BySeat[0].Unfinished, 0)
		}
	}
}
