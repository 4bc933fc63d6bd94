package accordion

import (
	"context"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/bottest"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search"
)

type request = search.Request[State, Move]

func ranked(t gametest.T, level search.Level, r request) search.Analysis[Move] {
	t.Helper()
	r.Rand = gametest.Rand(1)
	return bottest.Ranked(context.Background(), t, NewBot(level), r)
}

func drawPosition(t *rapid.T, mostCards int) State {
	rng := gametest.Rand(rapid.Uint64().Draw(t, "config"))
	return gametest.Game(t, opening(randomConfig(rng, mostCards)), mostCards).State()
}

func TestBotsAreSearchers(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		s, seed := drawPosition(t, 11), rapid.Uint64().Draw(t, "bot's seed")
		for _, level := range levels {
			if !s.Over() {
				bottest.Searches(t, NewBot(level), s, seed)
			}
		}
	})
	for _, level := range levels {
		bottest.Searches(t, NewBot(level), opening(Gridthuselah()), 1)
	}
}

func TestSearchDependsOnTheViewAlone(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		s := drawPosition(t, 14)
		if s.Over() || s.Stock() == 0 {
			return
		}
		other := s.View(0).Redeal(gametest.Rand(rapid.Uint64().Draw(t, "order")))
		only := rapid.SampledFrom([][]Move{nil, s.Moves()}).Draw(t, "only")
		for _, level := range levels {
			analyse := func(s State) search.Analysis[Move] { return ranked(t, level, request{State: s, Lines: 3, Only: only}) }
			want := analyse(s.View(0))
			gametest.Equal(t, "the analysis of the state", analyse(s), want)
			gametest.Equal(t, "the analysis of another world", analyse(other), want)
			for _, line := range want.Lines {
				gametest.Equal(t, "whether a line rests on a guess", line.Exact || line.Then != nil, false)
			}
		}
	})
}

// slowValue is 1 if the game can be won, and otherwise -1.
func slowValue(s State) float64 {
	if fewest, _ := explore(s); fewest > 1 {
		return -1
	}
	return 1
}

func TestReviewEqualsBruteForce(t *testing.T) {
	rng, expert, thrown := gametest.Rand(1), NewBot(search.Expert), 0
	for range 300 {
		s := opening(randomConfig(rng, 8))
		for s.Stock() > 0 && !s.Over() {
			s = s.Next(board.Sample(s, rng))
		}
		best := slowValue(s)
		for _, m := range s.Moves() {
			record, played := board.NewRecord(s), slowValue(s.Next(m))
			gametest.NoError(t, record.Play(m))
			for v, err := range search.Review(t.Context(), expert, record, search.Limits{}) {
				gametest.NoError(t, err)
				gametest.Equal(t, "the values in "+s.String(), []float64{v.Best.Value, v.Played.Value}, []float64{best, played})
				gametest.Equal(t, "whether both are Exact", v.Best.Exact && v.Played.Exact, true)
				gametest.Equal(t, "the end of the line", bottest.LineEnd(t, s, v.Played).Result().Payoff(0), played)
				gametest.Equal(t, "whether it is a blunder", v.Mark == search.Blunder, played < best)
				if played < best {
					thrown++
				}
			}
		}
	}
	if thrown < 30 {
		t.Errorf("only %d of the moves throw away a win", thrown)
	}
}

func TestNoLimitMakesAnExactLineWrong(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		s := drawPosition(t, 8)
		if s.Over() {
			return
		}
		r := request{State: s, Lines: 4, Limits: search.Limits{Nodes: rapid.IntRange(1, 200).Draw(t, "nodes")}}
		for _, line := range ranked(t, search.Expert, r).Lines {
			if line.Exact {
				gametest.Equal(t, "the Value of "+line.Move.String(), line.Value, slowValue(s.Next(line.Move)))
			}
		}
	})
}

// A stock of one card has one order, so all the shuffles agree.
func TestSampledValuesEqualBruteForceBeforeTheLastCard(t *testing.T) {
	rng, values := gametest.Rand(1), map[float64]int{}
	for range 200 {
		s := opening(randomConfig(rng, 7))
		for s.Stock() > 1 && !s.Over() {
			s = s.Next(board.Sample(s, rng))
		}
		if s.Stock() != 1 || s.Over() {
			continue
		}
		for _, line := range ranked(t, search.Expert, request{State: s, Lines: 2, Only: []Move{s.Moves()[0], board.Sample(s, rng)}}).Lines {
			want := slowValue(s.Next(line.Move))
			gametest.Equal(t, "the Value of "+line.Move.String()+" in "+s.String(), line.Value, want*valueOrders/(valueOrders+1))
			values[want]++
		}
	}
	if values[1] < 10 || values[-1] < 10 {
		t.Errorf("too few wins or losses: %v", values)
	}
}

func TestExpertWaitsForRoomToPlan(t *testing.T) {
	bottest.FillPool(t, &planRoom, planMemory)
	r := request{State: opening(Config{Deck: cards("AH 2H 3H"), Open: true})}
	gametest.Equal(t, "whether Hard plans", ranked(t, search.Hard, r).Lines[0].Exact, true)

	brief, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	gametest.Equal(t, "the nodes of Expert", bottest.Ranked(brief, t, NewBot(search.Expert), r).Nodes, 1)
}
