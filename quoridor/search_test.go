package quoridor_test

import (
	"context"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quoridor"
	"github.com/go-parlor/parlor/search"
)

type (
	request  = search.Request[quoridor.State, quoridor.Move]
	analysis = search.Analysis[quoridor.Move]
)

func think(p search.Player[quoridor.State, quoridor.Move], r request) analysis {
	if r.Rand == nil {
		r.Rand = gametest.Rand(1)
	}
	return gametest.Must(search.Best(context.Background(), p, r))
}

// playableMoves checks that the lines are in order and can be played, and returns their moves.
func playableMoves(t *testing.T, s quoridor.State, a analysis) (moves []quoridor.Move) {
	t.Helper()
	for i, line := range a.Lines {
		if i > 0 && line.Value > a.Lines[i-1].Value || slices.Contains(moves, line.Move) {
			t.Fatalf("line %d of %+v is out of place", i, a)
		}
		record := board.NewRecord(s)
		for _, m := range append([]quoridor.Move{line.Move}, line.Then...) {
			gametest.NoError(t, record.Play(m))
		}
		moves = append(moves, line.Move)
	}
	return moves
}

// searchPositions has a mid-game, a race, another board and four players.
func searchPositions(t *testing.T) []quoridor.State {
	return []quoridor.State{
		midgames(t)[0],
		gametest.Must(quoridor.Parse("quoridor/1 size=5x5 players=2 walls=0 pawns=b2/d4 left=0/0 placed=- turn=0")),
		after(quoridor.Config{Width: 7, Height: 7}, "d2 d6"),
		after(quoridor.Config{Players: 4}, "e2"),
	}
}

func TestABotSearchesAsItChooses(t *testing.T) {
	for _, s := range searchPositions(t) {
		for level := range search.Expert {
			for seed := range uint64(5) {
				bot := quoridor.NewBot(level)
				want := gametest.Must(bot.Choose(t.Context(), s, gametest.Rand(seed)))
				got := playableMoves(t, s, think(bot, request{State: s, Rand: gametest.Rand(seed)}))
				gametest.Equal(t, level.String()+"'s move", gametest.Texts(got), []string{want.String()})
			}
		}
	}
}

func TestEveryUpdateRanksTheMovesAskedFor(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	done, cancel := context.WithCancel(t.Context())
	cancel()
	for _, s := range searchPositions(t) {
		only := s.Moves()[len(s.Moves())-3:]
		for level := range search.Expert + 1 {
			bot := quoridor.NewBot(level).(search.Searcher[quoridor.State, quoridor.Move])
			for i, ctx := range []context.Context{t.Context(), t.Context(), done} {
				r := request{State: s, Only: only, Lines: 2, Threads: 1 + i, Limits: search.Limits{Nodes: 3000}}
				updates := 0
				for a, err := range bot.Search(ctx, r) {
					gametest.NoError(t, err)
					moves := playableMoves(t, s, a)
					if len(moves) != 2 || !slices.Contains(only, moves[0]) || !slices.Contains(only, moves[1]) || a.Nodes > 3000 {
						t.Fatalf("%v gives %+v for two of %v", level, a, only)
					}
					updates++
				}
				if updates == 0 {
					t.Errorf("%v gives no analysis", level)
				}
			}
		}
	}
}

func TestLimitsOnlyCutABot(t *testing.T) {
	const hardNodes = 3500
	r := request{State: midgames(t)[0], Limits: search.Limits{Nodes: 30_000}}
	gametest.Equal(t, "Hard's nodes", think(quoridor.NewBot(search.Hard), r).Nodes, hardNodes)
	gametest.Equal(t, "the engine's nodes", think(quoridor.NewEngine(search.Limits{Nodes: 10_000}), r).Nodes, 30_000)
	r.Limits, r.Clock = search.Limits{}, search.Clock{Left: time.Hour}
	gametest.Equal(t, "Hard's nodes with an hour", think(quoridor.NewBot(search.Hard), r).Nodes, hardNodes)
}

// linesCost returns the nodes that so many lines take at one depth, over the mid-game positions.
func linesCost(states []quoridor.State, lines, depth int) (nodes int) {
	engine := quoridor.NewEngine(search.Limits{Depth: depth})
	for _, s := range states {
		nodes += think(engine, request{State: s, Lines: lines}).Nodes
	}
	return nodes
}

func TestThreeLinesCostAtMostFourTimesOne(t *testing.T) {
	states := midgames(t)[:20]
	if one, three := linesCost(states, 1, 7), linesCost(states, 3, 7); three > 4*one {
		t.Errorf("%d nodes for one line, and %d for three", one, three)
	}
}

func TestACacheServesTheNextSearchOfTheSameGame(t *testing.T) {
	engine := quoridor.NewEngine(search.Limits{Depth: 8})
	r := request{Cache: search.NewCache(4 << 20)}
	var cold, warm int
	for _, r.State = range midgames(t)[:10] {
		cold += think(engine, r).Nodes
		warm += think(engine, r).Nodes
	}
	if warm*4 > cold*3 {
		t.Errorf("%d nodes cold, and %d warm", cold, warm)
	}

	// These two differ only in a size, which the table's keys leave out.
	r.State = gametest.Must(quoridor.Parse("quoridor/1 size=5x7 players=2 walls=3 pawns=c1/c5 left=3/3 placed=- turn=0"))
	think(engine, r)
	r.State = gametest.Must(quoridor.Parse("quoridor/1 size=5x5 players=2 walls=3 pawns=c1/c5 left=3/3 placed=- turn=0"))
	fresh := request{State: r.State, Cache: search.NewCache(4 << 20)}
	gametest.Equal(t, "the nodes after another board", think(engine, r).Nodes, think(engine, fresh).Nodes)
}

func TestAnEngineThatIsAheadDoesNotRepeat(t *testing.T) {
	engine, ahead := quoridor.NewEngine(search.Limits{Nodes: 3000}), 0
	deeper := quoridor.NewEngine(search.Limits{Nodes: 10_000})
	for _, s := range midgames(t) {
		first := think(engine, request{State: s, Lines: 2}).Lines
		if s.Next(first[0].Move).Pawn(s.Turn()) == s.Pawn(s.Turn()) || first[1].Value < 0.2 || first[0].Value > 0.99 {
			continue
		}
		history := roundTrip(s, first[0].Move)
		// A repetition is right where the second move only seems good.
		if history == nil || think(deeper, request{State: s, Only: []quoridor.Move{first[1].Move}}).Lines[0].Value < 0.2 {
			continue
		}
		ahead++
		if again := think(engine, request{State: s, History: history, Lines: 2}).Lines[0]; again.Move == first[0].Move && again.Value < 0.99 {
			t.Errorf("it plays %v again in %v", again.Move, s)
		}
	}
	if ahead < 3 {
		t.Errorf("only %d positions were tried", ahead)
	}
}

// roundTrip returns four steps from s back to s that start with one given, or nil.
func roundTrip(s quoridor.State, first quoridor.Move) *quoridor.Record {
	for _, reply := range s.Next(first).Moves() {
		game := board.NewRecord(s)
		back := []quoridor.Move{first, reply, quoridor.Step(s.Pawn(s.Turn())), quoridor.Step(s.Pawn(1 - s.Turn()))}
		if !slices.ContainsFunc(back, func(m quoridor.Move) bool { return game.Play(m) != nil }) && game.State() == s {
			return game
		}
	}
	return nil
}
