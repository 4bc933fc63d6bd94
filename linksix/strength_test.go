package linksix_test

import (
	"testing"

	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/linksix"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/search/arena"
)

func TestLevelsWinFromTheEmptyBoard(t *testing.T) {
	if gametest.Race {
		t.Skip("too many games")
	}
	random := search.NewRandom[linksix.State, linksix.Move]()
	for _, c := range []struct {
		level    search.Level
		opponent player
		games    int
		least    float64
	}{
		{search.Easy, random, 100, 0.9},
		{search.Medium, linksix.NewBot(search.Easy), 100, 0.9},
		{search.Hard, linksix.NewBot(search.Medium), 200, 0.82},
		{search.Expert, linksix.NewBot(search.Medium), 2, 0.75},
	} {
		tally := contest(t, arena.Options{Games: c.games}, linksix.NewBot(c.level), c.opponent)
		if tally.Unfinished > 0 || tally.WinRate().Value < c.least {
			t.Errorf("%v has %+v, want a score of at least %v", c.level, tally, c.least)
		}
	}
}

// Every first mark should be where it can be part of many lines.
func TestStrongerLevelsOpenOffTheEdge(t *testing.T) {
	for _, level := range levels[search.Medium:search.Expert] {
		for seed := range uint64(20) {
			if c := choose(level, linksix.Start(), seed).Cell(); min(c.Col, c.Row) == 0 || max(c.Col, c.Row) == 5 {
				t.Errorf("%v opens at %v", level, c)
			}
		}
	}
}

// middlegames returns positions of Medium's games, which are closer than random ones.
func middlegames(n, empty int) (states []linksix.State) {
	for seed := range uint64(n) {
		s := fill(linksix.Start(), 32, gametest.Rand(seed))
		for len(s.Moves()) > empty {
			s = s.Next(choose(search.Medium, s, seed))
		}
		states = append(states, s)
	}
	return states
}

// pointsLost returns how much of the best margin a player gives away in all.
func pointsLost(t *testing.T, p player, states []linksix.State) (lost int) {
	for _, s := range states {
		m := gametest.Must(p.Choose(t.Context(), s, gametest.Rand(1)))
		lost += solve(s).Margin + solve(s.Next(m)).Margin
	}
	return lost
}

func TestLookingAheadLosesFewPoints(t *testing.T) {
	if gametest.Race {
		t.Skip("too many positions")
	}
	states := middlegames(80, 14)
	for level, most := range map[search.Level]int{search.Hard: 17, search.Expert: 2} {
		if lost := pointsLost(t, linksix.LookaheadOf(level), states); lost > most {
			t.Errorf("%v's lookahead loses %d points, want at most %d", level, lost, most)
		}
	}
}

// Looking ahead without solving loses a point in each of these.
func TestExpertSolvesFromTwentyCells(t *testing.T) {
	if gametest.Race {
		t.Skip("too slow")
	}
	for _, marks := range []string{
		"e1,a2,b2,c2,d3,a4,e4,c5,f5/b1,d2,b3,c3,f3,b4,c4,d4,e5",
		"a1,e1,e2,c3,d3,b4,c4,c5/b1,c2,d2,b3,d4,e4,b5,f6",
	} {
		s := gametest.Must(linksix.Parse("linksix/1 size=6x6 points=1,3,10,20 marks=" + marks))
		gametest.Equal(t, "the points lost in "+marks, pointsLost(t, linksix.NewBot(search.Expert), []linksix.State{s}), 0)
	}
}
