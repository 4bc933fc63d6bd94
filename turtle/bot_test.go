package turtle_test

import (
	"context"
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/turtle"
)

var levels = []search.Level{search.Easy, search.Medium, search.Hard, search.Expert}

func choose(bot search.Player[turtle.State, turtle.Move], s turtle.State) turtle.Move {
	return gametest.Must(bot.Choose(context.Background(), s, gametest.Rand(1)))
}

func TestWhatEachLevelChooses(t *testing.T) {
	for fields, want := range map[string][]string{
		// Paying would give up a win.
		"tiles=16/1/1/1 tokens=13/0/0/0 phase=choose": {"long", "long", "long", "long"},
		// It could pay and still win, but nobody is chasing, and tile 23 would undo it.
		"tiles=16/1/1/1 tokens=16/0/0/0 phase=choose": {"shortcut", "shortcut", "long", "long"},
		// It can spare the tokens, and is in a race.
		"tiles=16/18/1/1 tokens=20/20/0/0 phase=choose": {"shortcut", "shortcut", "shortcut", "shortcut"},
		// Seat 1 is nearest the finish, seat 2 is the richest, and seat 3 is about to win.
		"tiles=13/26/2/25 tokens=9/0/14/12 phase=rob loot=3": {"rob=1", "rob=2", "rob=3", "rob=3"},
	} {
		var got []string
		for _, level := range levels {
			got = append(got, choose(turtle.NewBot(level), at(fields)).String())
		}
		gametest.Equal(t, fields, got, want)
	}
}

func TestBotsPlayLegallyOnAnyBoard(t *testing.T) {
	looks := 0
	gametest.Check(t, func(t *rapid.T) {
		for s := range gametest.Game(t, gametest.Must(turtle.New(drawConfig(t))), 30).All() {
			if s.Turn() < 0 {
				continue
			}
			gametest.NoError(t, s.Check(choose(turtle.NewBot(search.Easy), s)))
			gametest.NoError(t, s.Check(choose(turtle.NewBot(search.Medium), s)))
			looks++
			if looks%50 == 0 && !gametest.Race {
				gametest.NoError(t, s.Check(choose(turtle.NewBot(search.Hard), s)))
			}
		}
	})
}

// regret returns how much of its chance of winning a bot gives away in the
// positions of an average standard game of best play. It leaves out the rarest.
func regret(level search.Level, rarest float64) (lost float64) {
	bot, rng := turtle.NewBot(level), gametest.Rand(1)
	for s, times := range standardVisits() {
		if s.Turn() >= 0 && times >= rarest {
			lost += times / 2 * givenAway(s, gametest.Must(bot.Choose(context.Background(), s, rng)))
		}
	}
	return lost
}

func TestEachLevelGivesAwayLittle(t *testing.T) {
	skipIfRace(t)
	for level, c := range map[search.Level]struct{ rarest, most float64 }{
		search.Easy:   {rarest: 1e-6, most: 0.15},
		search.Medium: {rarest: 1e-6, most: 0.002},
		search.Hard:   {rarest: 0.002, most: 1e-5}, // too slow for the rare positions
		search.Expert: {rarest: 1e-6, most: 1e-8},
	} {
		if lost := regret(level, c.rarest); lost > c.most {
			t.Errorf("%v gives away a chance of %v, want at most %v", level, lost, c.most)
		}
	}
}

func TestExpertFallsBackOnPlayouts(t *testing.T) {
	const tiny = "players=2 win=5 die=1,2,3 shortcut=3,6 tiles=3/3 phase=choose "
	expert := turtle.NewBot(search.Expert)
	// The first cannot be reached, and the second's board cannot be won from its start.
	for _, fields := range []string{"cost=2 track=0,+2,0,jail,-1,steal tokens=90/90", "cost=0 track=0,0,0,0,0,0 tokens=5/5"} {
		gametest.Equal(t, fields, choose(expert, at(tiny+fields)), turtle.Shortcut())
	}
}

func TestBotsRepeatInParallel(t *testing.T) {
	for _, level := range levels {
		bot := turtle.NewBot(level)
		gametest.SameInParallel(t, func() (moves []turtle.Move) {
			// More boards than Expert remembers.
			for cost := range 6 {
				b := gametest.Must(turtle.ParseBoard("tokens-to-win 1\nstart-tokens 5 5\ndie 2\ntiles 4\nshortcut 1 to 4\nshortcut-cost 0"))
				b.ShortcutCost = cost
				moves = append(moves, choose(bot, start(2, b)))
			}
			return moves
		})
	}
}

// fuse is a context that ends once it has been asked so many times.
type fuse struct {
	context.Context
	looks int
}

func (f *fuse) Err() error {
	f.looks--
	if f.looks < 0 {
		return context.Canceled
	}
	return nil
}

func TestBotsStopInMidThought(t *testing.T) {
	for _, level := range levels[search.Hard:] {
		_, err := turtle.NewBot(level).Choose(&fuse{t.Context(), 5}, at("players=2 tiles=16/1 tokens=9/0 phase=choose"), nil)
		gametest.ErrorIs(t, err, context.Canceled)
	}
}
