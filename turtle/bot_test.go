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
		// Paying would put the win laps away.
		"tiles=16/1/1/1 tokens=9/0/0/0 phase=choose": {"shortcut", "long", "long", "long"},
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
			if looks++; looks%50 == 0 && !gametest.Race {
				gametest.NoError(t, s.Check(choose(turtle.NewBot(search.Hard), s)))
			}
		}
	})
}

// regret returns how much of its chance of winning a bot gives away in the
// positions of an average game of best play. It leaves out the rarest.
func regret(solution *turtle.Solution, level search.Level, rarest float64) (lost float64) {
	bot := turtle.NewBot(level)
	for s, times := range gametest.Must(solution.Visits(context.Background())) {
		if me := s.Turn(); me >= 0 && times >= rarest {
			lost += times / 2 * (gametest.Must(solution.WinChance(s, me)) - gametest.Must(solution.WinChance(s.Next(choose(bot, s)), me)))
		}
	}
	return lost
}

func TestEachLevelGivesAwayLess(t *testing.T) {
	skipIfRace(t)
	b := tinyBoard()
	b.ShortcutCost = 1
	solution := gametest.Must(solve(b))
	var lost []float64
	for _, level := range levels {
		lost = append(lost, regret(solution, level, 0.02))
	}
	if !(lost[0] > lost[1] && lost[1] > lost[2] && lost[3] < 1e-8) {
		t.Errorf("the chances given away should fall to 0, and are %v", lost)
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
	if f.looks--; f.looks < 0 {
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
