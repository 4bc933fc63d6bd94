package quoridor_test

import (
	"fmt"
	"testing"

	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quoridor"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/search/arena"
)

// beats fails unless the whole 95% interval of a's score is above a half.
func beats(t *testing.T, a, b player, v variant, games int) {
	t.Helper()
	options := arena.Options{Games: games, Opening: v.players, Seed: 1, MaxMoves: longestGame}
	tally := gametest.Must(arena.Run(t.Context(), v.start(), options, a, b)).ByPlayer[0]
	if tally.WinRate().Low <= 0.5 || tally.Unfinished > 0 {
		t.Errorf("the stronger player's games are %+v", tally)
	}
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	for _, c := range []struct {
		level search.Level
		variant
		games int
	}{
		{search.Medium, variant{2, 9, 10}, 12},
		{search.Hard, variant{2, 9, 10}, 8},
		{search.Medium, variant{4, 9, 5}, 160},
		{search.Hard, variant{4, 7, 4}, 80},
	} {
		t.Run(fmt.Sprint(c.level, "/", c.variant), func(t *testing.T) {
			t.Parallel()
			beats(t, quoridor.NewBot(c.level), quoridor.NewBot(c.level-1), c.variant, c.games)
		})
	}
}

func TestEachLevelSearchesFarMoreThanTheOneBelow(t *testing.T) {
	t.Parallel()
	for _, s := range []quoridor.State{quoridor.Start(), after(four, "")} {
		below := 0
		for level := search.Medium; level <= search.Expert; level++ {
			nodes := think(quoridor.NewBot(level), request{State: s}).Nodes
			if nodes <= 10*below {
				t.Errorf("%d players: %v searches %d nodes, the level below %d", s.Players(), level, nodes, below)
			}
			below = nodes
		}
	}
}

// A match of Expert's takes minutes, so it is set wins that Hard does not see.
func TestExpertFindsDeepWins(t *testing.T) {
	t.Parallel()
	for _, position := range []string{
		"size=9x9 players=2 walls=10 pawns=a4/h7 left=1/1 placed=c1h,a2h,c2h,e2h,c3h,b4h,d4h,g6h,a8h,f2v,g2v,e3v,c4v,f4v,e5v,f6v,c7v,e7v turn=0",
		"size=5x5 players=2 walls=3 pawns=c1/c5 left=1/2 placed=a1h,d3h,a3v turn=1",
		"size=5x5 players=2 walls=3 pawns=d1/c5 left=2/1 placed=c2h,d4h,b3v turn=0",
	} {
		s := gametest.Must(quoridor.Parse("quoridor/1 " + position))
		m := gametest.Must(quoridor.NewBot(search.Expert).Choose(t.Context(), s, gametest.Rand(1)))
		solution := gametest.Must(quoridor.Solve(t.Context(), s.Next(m)))
		gametest.Equal(t, fmt.Sprintf("the payoff of %v in %v", m, s), solution.Result.Payoff(s.Turn()), 1)
	}
}
