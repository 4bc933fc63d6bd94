package linksix_test

import (
	"context"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/linksix"
	"github.com/go-parlor/parlor/search"
)

var levels = []search.Level{search.Easy, search.Medium, search.Hard, search.Expert}

func choose(level search.Level, s linksix.State, seed uint64) linksix.Move {
	return gametest.Must(linksix.NewBot(level).Choose(context.Background(), s, gametest.Rand(seed)))
}

func TestBotsPlayLegalMoves(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		early, late := drawState(t), drawEndgame(t, 13)
		for _, level := range levels {
			gametest.NoError(t, late.Check(choose(level, late, 1)))
			if level != search.Expert && !early.Over() {
				gametest.NoError(t, early.Check(gametest.Must(linksix.NewBot(level).Choose(context.Background(), early, nil))))
			}
		}
	})
}

func TestBotsRepeatInParallel(t *testing.T) {
	s := after("a1 c3 b5 d4")
	for _, level := range levels {
		gametest.SameInParallel(t, func() linksix.Move { return choose(level, s, 7) })
	}
}

func TestBotsCompleteASix(t *testing.T) {
	for _, level := range levels {
		gametest.Equal(t, level.String(), choose(level, after("a1 a6 b1 c6 c1 e6 e1 a4 f1 f4"), 1), move("d1"))
	}
}

func TestEasySometimesMissesAThreat(t *testing.T) {
	s, blocks := after("a1 a6 b1 c6 c1 e6 e1 a4 f1"), 0
	for seed := range uint64(100) {
		if choose(search.Easy, s, seed) == move("d1") {
			blocks++
		}
	}
	if blocks < 30 || blocks > 70 {
		t.Errorf("Easy blocks a six %d times in 100, want about half", blocks)
	}
}

func TestStrongBotsEndPerfectly(t *testing.T) {
	for level, empty := range map[search.Level]int{search.Hard: 12, search.Expert: 15} {
		for seed := range uint64(20) {
			s := fill(linksix.Start(), empty, gametest.Rand(seed))
			gametest.Equal(t, level.String()+" in "+s.String(), -solve(s.Next(choose(level, s, seed))).Margin, solve(s).Margin)
		}
	}
}

// While Expert cannot solve, it must hold the image of every opposing mark.
func TestExpertMirrorsUntilItSolves(t *testing.T) {
	for seat := range board.Seat(2) {
		s, rng := linksix.Start(), gametest.Rand(1)
		for len(s.Moves()) > 20 {
			if s.Turn() != seat {
				s = s.Next(board.Sample(s, rng))
			} else if s = s.Next(choose(search.Expert, s, 1)); !mirrors(slowOf(s), seat) {
				t.Fatalf("seat %d has stopped mirroring in %v", seat, s)
			}
		}
	}
}

func mirrors(g slowGame, seat board.Seat) bool {
	return slices.ContainsFunc([][2]bool{{true, true}, {true, false}, {false, true}}, func(flips [2]bool) bool {
		for c, owner := range g.owner {
			if flips[0] {
				c.Col = g.Width - 1 - c.Col
			}
			if flips[1] {
				c.Row = g.Height - 1 - c.Row
			}
			if owner != seat && !g.owns(seat, c) {
				return false
			}
		}
		return true
	})
}

func TestExpertStopsInMidThought(t *testing.T) {
	for _, empty := range []int{64, 20} {
		brief, cancel := context.WithTimeout(t.Context(), 200*time.Microsecond)
		_, err := linksix.NewBot(search.Expert).Choose(brief, fill(emptyBoard(8, 8), empty, gametest.Rand(1)), nil)
		cancel()
		gametest.ErrorIs(t, err, context.DeadlineExceeded)
	}
}
