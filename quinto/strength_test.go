package quinto

import (
	"math"
	"testing"

	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/search/arena"
)

func skipIfRace(t *testing.T) {
	if gametest.Race {
		t.Skip("too slow under the race detector")
	}
}

// Playing the bag out and scoring near the most on offer is what progress is in Quinto.
func TestGamesFromTheStartMakeProgress(t *testing.T) {
	skipIfRace(t)
	const leastShare = 0.8
	for level, games := range []int{search.Easy: 10, search.Medium: 10, search.Hard: 2, search.Expert: 1} {
		for players := 2; players <= 4; players += 2 {
			bot, points, offered := NewBot(search.Level(level)), 0, 0
			if search.Level(level) == search.Expert && players > 2 {
				bot = hastyBot(search.Expert)
			}
			for g, err := range arena.Games(t.Context(), gametest.Must(New(Config{Players: players})), arena.Options{Games: games, MaxMoves: 200}, bot) {
				gametest.NoError(t, err)
				if end := g.Record.State(); !end.Over() || end.Bag() > 0 {
					t.Errorf("%v stops in %v", search.Level(level), end)
				}
				for _, d := range Review(g.Record) {
					points, offered = points+d.Points, offered+d.BestPoints
				}
			}
			if float64(points) < leastShare*float64(offered) {
				t.Errorf("%d players at %v take %d of %d points on offer", players, search.Level(level), points, offered)
			}
		}
	}
}

func TestEasyAndMediumBeatTheLevelBelow(t *testing.T) {
	skipIfRace(t)
	below := search.Player[State, Move](search.NewRandom[State, Move]())
	for _, level := range levels[:search.Hard] {
		report := gametest.Must(arena.Run(t.Context(), Start(), arena.Options{Games: 100}, NewBot(level), below))
		if rate := report.ByPlayer[0].WinRate(); rate.Value < 0.95 {
			t.Errorf("%v scores %v against the level below", level, rate)
		}
		below = NewBot(level)
	}
}

// A match long enough to rank Hard and Expert takes minutes.
// Each file holds positions whose best move is not the obvious one.
func TestStrongLevelsFindHardMoves(t *testing.T) {
	skipIfRace(t)
	for _, c := range []struct {
		file  string
		level search.Level
		seeds uint64
		least int
	}{
		{"decisions.jsonl", search.Hard, 10, 70},
		{"decisions.jsonl", search.Expert, 1, 26},
		{"endgames.jsonl", search.Hard, 1, 10},
		{"endgames.jsonl", search.Expert, 1, 16},
	} {
		bot, found := NewBot(c.level), 0
		for _, row := range gametest.Rows[decisionRow](t, c.file) {
			for seed := range c.seeds {
				found += oneIf(gametest.Must(bot.Choose(t.Context(), row.State, gametest.Rand(seed))) == row.Best)
			}
		}
		if found < c.least {
			t.Errorf("%v finds %d moves of %s, want at least %d", c.level, found, c.file, c.least)
		}
	}
}

// With too few samples, luck picks the move.
func TestHardSamplesEnoughToAgreeWithItself(t *testing.T) {
	skipIfRace(t)
	const pairs, least = 3, 70
	hard, agreed := NewBot(search.Hard), 0
	for _, row := range gametest.Rows[decisionRow](t, "decisions.jsonl") {
		choose := func(seed uint64) Move { return gametest.Must(hard.Choose(t.Context(), row.State, gametest.Rand(seed))) }
		for pair := range uint64(pairs) {
			agreed += oneIf(choose(2*pair) == choose(2*pair+1))
		}
	}
	if agreed < least {
		t.Errorf("two seeds agree on %d moves, want at least %d", agreed, least)
	}
}

// endgames returns the positions with an empty bag of some games.
func endgames(games int) (states []State) {
	for seed := range uint64(games) {
		for s := range greedyGame(Config{}, seed).All() {
			if s.Bag() == 0 {
				states = append(states, s)
			}
		}
	}
	return states
}

// finalLead returns the seat's lead at the end of best play.
func finalLead(t *testing.T, s State, seat int) int {
	if s.Over() {
		return s.lead(seat)
	}
	solver := thinker{effort: effort{candidates: 1, endgameNodes: math.MaxInt32}, ranking: ranking{wanted: 1}, budget: budget.New(t.Context(), 0, 0)}
	solver.setValues(valuesFor(s, &solver.budget), &s)
	solver.solve(&s)
	gain := solver.proofs[0].gain
	if s.resigns(Pass()) { // the solver ranks it last, whatever it saves
		resigned := s.Next(Pass())
		gain = max(gain, resigned.lead(int(s.active))-s.lead(int(s.active)))
	}
	if int(s.active) != seat {
		gain = -gain
	}
	return s.lead(seat) + gain
}

func TestBotsPassOnlyForAReason(t *testing.T) {
	skipIfRace(t)
	for _, s := range endgames(60) {
		for _, s := range []State{s, s.Next(Pass())} {
			if s.Over() || s.held[0]+s.held[1] > 6 || len(s.Moves()) == 1 || choice(NewBot(search.Hard), s) != Pass() {
				continue
			}
			mover := int(s.active)
			if s.resigns(Pass()) {
				t.Errorf("Hard passes to lose in %v", s)
			}
			for _, m := range s.Moves() {
				if m != Pass() && finalLead(t, s.Next(m), mover) >= finalLead(t, s.Next(Pass()), mover) {
					t.Errorf("Hard passes though %v does as well in %v", m, s)
				}
			}
		}
	}
}
