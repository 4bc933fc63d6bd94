package accordion

import (
	"context"
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/search/arena"
)

var levels = []search.Level{search.Easy, search.Medium, search.Hard, search.Expert}

// playGames returns the scores and the tally of a player's games. Every player
// gets the same draws.
func playGames(t gametest.T, start State, player search.Player[State, Move], games int) (scores []float64, tally arena.Tally) {
	for g, err := range arena.Games(context.Background(), start, arena.Options{Games: games, Seed: 1}, player) {
		gametest.NoError(t, err)
		end := g.Record.State()
		scores = append(scores, float64(end.Score(0)))
		if end.Result().Won(0) {
			tally.Wins++
		} else {
			tally.Losses++
		}
	}
	return scores, tally
}

func TestEachLevelOutscoresTheOneBelow(t *testing.T) {
	games, below := 40, 0.0
	if gametest.Race {
		games = 15
	}
	for _, level := range levels {
		scores, tally := playGames(t, opening(Gridthuselah()), NewBot(level), games)
		score := mean(scores).Value
		if score <= below || level == search.Expert && (score < 550 || tally.Losses > 0) {
			t.Errorf("%v scores %.0f with %+v, and the level below %.0f", level, score, tally, below)
		}
		below = score
	}
}

func TestExpertWinsClassicDeals(t *testing.T) {
	for _, c := range []Config{{}, {Open: true}, {Deck: gametest.Must(NumberedDeck("1"))}} {
		_, tally := playGames(t, opening(c), NewBot(search.Expert), 3)
		gametest.Equal(t, "the tally", tally, arena.Tally{Wins: 3})
	}
}

func TestExpertReachesTheFewestPilesOfOpenGames(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		c := randomConfig(gametest.Rand(rapid.Uint64().Draw(t, "config")), 10)
		c.Open = true
		if c.Columns > 0 {
			c.Deck = c.Deck[:min(len(c.Deck), c.Columns*c.Rows)]
		}
		s := opening(c)
		best, _ := Solve(t.Context(), s)
		for !s.Over() {
			s = gametest.Must(s.Play(gametest.Must(NewBot(search.Expert).Choose(t.Context(), s, gametest.Rand(1)))))
		}
		gametest.Equal(t, "the piles left", s.Piles(), best.Piles)
	})
}

func TestBotsPlayAnyConfigWithoutPeeking(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		rng := gametest.Rand(rapid.Uint64().Draw(t, "config"))
		s := gametest.Game(t, opening(randomConfig(rng, 20)), 15).State()
		if s.Over() {
			return
		}
		for _, level := range levels {
			choose := func(s State) Move { return gametest.Must(NewBot(level).Choose(t.Context(), s, gametest.Rand(1))) }
			m := choose(s)
			gametest.NoError(t, s.Check(m))
			gametest.Equal(t, "the moves in a view and another world", []Move{choose(s.View(0)), choose(s.View(0).Redeal(rng))}, []Move{m, m})
		}
	})
}

func TestBotsKeepPowerUpsUntilTheyAreNeeded(t *testing.T) {
	s := opening(Config{Deck: cards("AH 2H KS"), Open: true, Deletes: 2})
	for _, level := range levels {
		gametest.Equal(t, "the move of "+level.String(), gametest.Must(NewBot(level).Choose(t.Context(), s, nil)), move("2H>AH"))
	}
}

func TestOneBotServesManyGoroutines(t *testing.T) {
	expert := NewBot(search.Expert)
	gametest.SameInParallel(t, func() []float64 {
		scores, _ := playGames(t, opening(Gridthuselah()), expert, 1)
		return scores
	})
}
