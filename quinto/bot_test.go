package quinto

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/search/arena"
)

var levels = []search.Level{search.Easy, search.Medium, search.Hard, search.Expert}

// highestScoring always plays Best.
var highestScoring search.Player[State, Move] = search.PlayerFunc[State, Move](
	func(_ context.Context, s State, _ *rand.Rand) (Move, error) {
		m, _ := s.Best()
		return m, nil
	})

// hastyBot is a level's bot with a small part of its work.
func hastyBot(level search.Level) *bot {
	b := NewBot(level).(*bot)
	b.effort.work /= 50
	b.effort.endgameNodes /= 50
	return b
}

func choice(p search.Player[State, Move], s State) Move {
	return gametest.Must(p.Choose(context.Background(), s, gametest.Rand(1)))
}

func TestBotsDoNotPeek(t *testing.T) {
	rng := gametest.Rand(2)
	for _, level := range levels {
		b := hastyBot(level)
		for s := range greedyGame(Config{Players: 2 + int(level)%2}, 1).All() {
			if s.Turn() == board.Chance || gametest.Race && s.Bag() > 10 {
				continue
			}
			view, m := s.View(s.Turn()), choice(b, s)
			gametest.NoError(t, s.Check(m))
			gametest.Equal(t, "the moves for a view and for another world", [2]Move{choice(b, view), choice(b, view.Redeal(rng))}, [2]Move{m, m})
		}
	}
}

// The arena refuses an illegal move, and gives the bots views.
func TestBotsPlayAnyVariant(t *testing.T) {
	variants := 6
	if gametest.Race {
		variants = 1
	}
	for seed := range variants {
		c := rapid.Custom(func(t *rapid.T) Config { return anyConfig(t, maxHand) }).Example(seed)
		players := []search.Player[State, Move]{hastyBot(search.Expert), hastyBot(levels[seed%3])}
		report, err := arena.Run(t.Context(), gametest.Must(New(c)), arena.Options{Games: 1}, players...)
		gametest.NoError(t, err)
		gametest.Equal(t, "the unfinished games", report.ByPlayer[0].Unfinished, 0)
	}
}

func TestKeepingGoodTilesPays(t *testing.T) {
	if gametest.Race {
		t.Skip("too many games")
	}
	for _, c := range []Config{{}, {Base: 7, HandSize: 4}} {
		report, err := arena.Run(t.Context(), gametest.Must(New(c)), arena.Options{Games: 400}, NewBot(search.Medium), highestScoring)
		gametest.NoError(t, err)
		if rate := report.ByPlayer[0].WinRate(); rate.Low <= 0.5 {
			t.Errorf("with %+v Medium scores %+v against the highest-scoring move", c, rate)
		}
	}
}

func TestBotsPassToWin(t *testing.T) {
	for lead, want := range map[int]Kind{20: KindPass, -20: KindPlace} {
		s := gametest.Must(FromSetup(Config{}, Setup{Board: boardOf("g7=5"), Hands: [][]int{{5, 7, 8}, {1}}, Scores: []int{20 + lead, 20}, Turn: 1}))
		gametest.Equal(t, "the reply to a pass", choice(NewBot(search.Medium), after(s, "pass")).Kind(), want)
	}
}

func TestSimulationsEndWhenEveryMoveEndsTheGame(t *testing.T) {
	s := endgame(Config{HandSize: 1}, "g7=5,h7=5", []int{5}, []int{}, []int{})
	gametest.Equal(t, "the points", s.Points(choice(hastyBot(search.Expert), s)), 15)
}

func TestABotNeedsTheMoversHand(t *testing.T) {
	_, err := NewBot(search.Expert).Choose(t.Context(), dealt(Config{}, 1).State().View(1), nil)
	gametest.ErrorIs(t, err, board.ErrHidden)
}

func TestABotStopsInMidThought(t *testing.T) {
	s := dealt(Config{}, 1).State()
	tireless := &bot{level: search.Expert, effort: effort{candidates: 2, work: math.MaxInt32}}
	soon, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	_, err := tireless.Choose(soon, s, nil)
	gametest.ErrorIs(t, err, context.DeadlineExceeded)
}

func TestOneBotServesManyGoroutinesAndVariants(t *testing.T) {
	b, states := hastyBot(search.Hard), []State{dealt(Config{}, 1).State(), dealt(Config{Players: 3}, 1).State()}
	gametest.SameInParallel(t, func() [2]Move { return [2]Move{choice(b, states[0]), choice(b, states[1])} })
}

func TestBotsDoNotAllocate(t *testing.T) {
	record, rng := greedyGame(Config{}, 1), gametest.Rand(1)
	decisions := Review(record)
	states := []State{record.At(decisions[3].Index), record.At(decisions[len(decisions)-2].Index)}
	for _, level := range levels {
		b := hastyBot(level)
		gametest.NoAllocs(t, level.String(), func() {
			for _, s := range states {
				gametest.Must(b.Choose(t.Context(), s, rng))
			}
		})
	}
}

// slowMargin is the final lead of seat 0 with best play, by plain minimax.
func slowMargin(s State, known map[State]int) int {
	if s.Over() {
		return s.Score(0) - s.Score(1)
	}
	if _, ok := known[s]; !ok {
		var margins []int
		for _, m := range s.Moves() {
			margins = append(margins, slowMargin(s.Next(m), known))
		}
		known[s] = slices.Max(margins)
		if s.Turn() == 1 {
			known[s] = slices.Min(margins)
		}
	}
	return known[s]
}

// slowMarginPlayingOn is slowMargin for a mover who will not pass now.
func slowMarginPlayingOn(s State, known map[State]int) int {
	var margins []int
	for _, m := range s.Moves() {
		if m != Pass() {
			margins = append(margins, slowMargin(s.Next(m), known))
		}
	}
	if s.Turn() == 1 {
		return slices.Min(margins)
	}
	return slices.Max(margins)
}

func TestEndgameAgreesWithSlow(t *testing.T) {
	games, rng := 40, gametest.Rand(1)
	if gametest.Race {
		games = 4
	}
	for seed := range uint64(games) {
		c := Config{Width: 4, Height: 4, Base: 2 + rng.IntN(4), HandSize: 2 + rng.IntN(2), Deduct: seed%2 == 0, Tiles: slices.Repeat([]int{1}, tileValues)}
		c.Tiles[rng.IntN(tileValues)] += 3
		known := map[State]int{}
		for s := range greedyGame(c, seed).All() {
			if s.Bag() > 0 {
				continue
			}
			solver := thinker{effort: efforts[search.Expert], ranking: ranking{wanted: 1}, budget: budget.New(t.Context(), 0, 0)}
			solver.setValues(newHandValues(s.settings()), &s) // all zero, since they only order the moves
			solver.solve(&s)
			m, gain := solver.proofs[0].Move, solver.proofs[0].gain
			margin := s.Score(0) - s.Score(1) + gain*(1-2*int(s.Turn()))
			want := slowMargin(s, known)
			if s.resigns(Pass()) && len(s.Moves()) > 1 {
				want = slowMarginPlayingOn(s, known)
			}
			gametest.Equal(t, "the margin of "+s.String(), [2]int{margin, slowMargin(gametest.Must(s.Play(m)), known)}, [2]int{want, want})
		}
	}
}

func TestShortlistAgreesWithSorting(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		var candidates []candidate
		for i, equity := range rapid.SliceOf(rapid.IntRange(0, 5)).Draw(t, "equities") {
			candidates = append(candidates, candidate{Move: Move{values: uint64(i)}, equity: float32(equity)})
		}
		n, sorted := rapid.IntRange(1, 8).Draw(t, "n"), slices.SortedFunc(slices.Values(candidates), byMerit)
		if !slices.Equal(shortlist(candidates, n), sorted[:min(n, len(sorted))]) {
			t.Fatalf("the best %d are not in front: %+v", n, candidates)
		}
		slices.SortFunc(candidates, byMerit)
		if !slices.Equal(candidates, sorted) {
			t.Fatalf("a candidate was lost")
		}
	})
}

func TestLeavesOfAHand(t *testing.T) {
	x, tiles := handIndexes[5](), []int{0, 3, 3, 7, 9}
	gametest.Equal(t, "the numbers of leaves and of hands", [2]int{len(x.with), len(x.hands)}, [2]int{1001, 3003})
	gametest.Equal(t, "the lengths of the tables", [2]int{len(storedDrawing), len(storedEnding)}, [2]int{2002, 3003})
	var leaves [1 << maxHand]uint16
	x.leaves(table(Config{}, "", tiles).hands[0], &leaves)
	for laid := range 1 << len(tiles) {
		var kept []int
		for i, value := range tiles {
			if laid>>i&1 == 0 {
				kept = append(kept, value)
			}
		}
		gametest.Equal(t, "the leave", x.hands[leaves[laid]].appendValues(nil), kept)
	}
}

func TestReview(t *testing.T) {
	record := board.NewRecord(table(Config{HandSize: 2}, "g7=5,h7=5", []int{0, 5}, []int{0, 1}))
	for _, word := range []string{"g8=0", "draw=9", "i7=0", "draw=2", "pass"} {
		gametest.NoError(t, record.Play(move(word)))
	}
	got := Review(record)
	for i, d := range got {
		gametest.Equal(t, "the points of the best move", record.At(d.Index).Points(d.Best), d.BestPoints)
		if !d.Optimal() {
			got[i].Best = Move{}
		}
	}
	gametest.Equal(t, "the review", got, []Decision{
		{Index: 0, Seat: 0, Move: move("g8=0"), Points: 5, BestPoints: 20},
		{Index: 2, Seat: 1, Move: move("i7=0"), Points: 10, Best: move("i7=0"), BestPoints: 10},
		{Index: 4, Seat: 0, Move: Pass(), BestPoints: 15},
	})
	gametest.Equal(t, "the review of no record", Review(new(Record)), nil)
}

// BenchmarkMatch plays one game an operation, as in -benchtime 1000x, and
// reports the first player's score with its 95% interval.
func BenchmarkMatch(b *testing.B) {
	players := map[string]search.Player[State, Move]{"best": highestScoring}
	for _, level := range levels {
		players[level.String()] = NewBot(level)
	}
	for _, pair := range [][2]string{
		{"medium", "easy"}, {"hard", "medium"}, {"expert", "hard"},
		{"medium", "best"}, {"hard", "best"}, {"expert", "best"},
	} {
		b.Run(pair[0]+"-"+pair[1], func(b *testing.B) {
			report, err := arena.Run(b.Context(), Start(), arena.Options{Games: b.N, Seed: 1}, players[pair[0]], players[pair[1]])
			gametest.NoError(b, err)
			rate := report.ByPlayer[0].WinRate()
			b.ReportMetric(100*rate.Value, "%")
			b.ReportMetric(100*rate.Low, "%low")
			b.ReportMetric(100*rate.High, "%high")
		})
	}
}

var benchmarkTurns = sync.OnceValue(func() (turns []State) {
	for seed := range uint64(4) {
		for s := range greedyGame(Config{}, seed).All() {
			if s.Turn() != board.Chance {
				turns = append(turns, s)
			}
		}
	}
	return turns
})

// BenchmarkChoose decides every turn of four games in one operation.
func BenchmarkChoose(b *testing.B) {
	for _, level := range levels {
		b.Run(level.String(), func(b *testing.B) {
			bot, slowest := NewBot(level), time.Duration(0)
			for b.Loop() {
				for _, s := range benchmarkTurns() {
					began := time.Now()
					choice(bot, s)
					slowest = max(slowest, time.Since(began))
				}
			}
			b.ReportMetric(1000*b.Elapsed().Seconds()/float64(b.N*len(benchmarkTurns())), "ms/move")
			b.ReportMetric(1000*slowest.Seconds(), "ms/slowest")
		})
	}
}
