package arena_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/search/arena"
)

type tournament = arena.Tournament[race, int]

var timesAside = cmpopts.IgnoreFields(arena.Details{}, "Times")

// Scores gives each seat a number that depends on how the game went.
func (s race) Scores() (scores []int) {
	for seat := range s.seats {
		scores = append(scores, (s.total+int(s.active)*seat)%5-1)
	}
	return scores
}

func drawTournament(t *rapid.T) tournament {
	start, o, _ := drawRun(t)
	o.Games, o.Workers = o.Games/3, rapid.IntRange(1, 3).Draw(t, "workers")
	return tournament{
		Options:  o,
		Start:    start,
		Players:  []player{random, always(1), always(7), always(2), random}[:rapid.IntRange(1, 5).Draw(t, "entrants")],
		Gauntlet: start.seats > 1 && rapid.Bool().Draw(t, "gauntlet"),
	}
}

func play(t gametest.T, event tournament) arena.Standings {
	s, err := event.Run(context.Background())
	gametest.NoError(t, err)
	return s
}

func stored(s arena.Standings) (loaded arena.Standings) {
	if err := json.Unmarshal(gametest.Must(json.Marshal(s)), &loaded); err != nil {
		panic(err)
	}
	return loaded
}

func TestEachTablePlaysAsARunWould(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		event := drawTournament(t)
		o := event.Options
		o.Forfeit = true
		for _, table := range play(t, event) {
			var players []player
			for _, i := range table.Players {
				players = append(players, event.Players[i])
			}
			gametest.Equal(t, "the report", table.Report, run(event.Start, o, players...), timesAside)
			gametest.Equal(t, "the games", table.Games(), o.Games)
			if event.Start.seats > 1 {
				o.Seed++
			}
		}
	})
}

func TestSupervisionChangesNoGame(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		start, o, players := drawRun(t)
		supervised := o
		supervised.Forfeit = true
		gametest.Equal(t, "the report", run(start, supervised, players...), run(start, o, players...), timesAside)
	})
}

func TestWhoMeetsWhom(t *testing.T) {
	for want, event := range map[string]tournament{
		"[[0 1] [0 2] [0 3] [1 2] [1 3] [2 3]]": {Start: duel},
		"[[0 1] [0 2] [0 3]]":                   {Start: duel, Gauntlet: true},
		"[[0 1 2] [0 1 3] [0 2 3] [1 2 3]]":     {Start: race{seats: 3, goal: 5}},
		"[[0] [1] [2] [3]]":                     {Start: race{seats: 1, goal: 5}},
		"[[0 1 2 3]]":                           {Start: race{seats: 5, goal: 5}},
	} {
		event.Players = slices.Repeat([]player{random}, 4)
		var got [][]int
		for _, table := range play(t, event) {
			got = append(got, table.Players)
		}
		gametest.Equal(t, "the tables", fmt.Sprint(got), want)
	}
}

func TestTheCrossTable(t *testing.T) {
	event := tournament{Start: duel, Options: arena.Options{Games: 4, MaxMoves: 6}, Players: []player{always(1), always(7), always(1)}}
	var forfeits []int
	event.Progress = func(g arena.Game[race, int], _ func() arena.Standings) error {
		if g.Forfeit != nil {
			forfeits = append(forfeits, g.Forfeit.Player)
		}
		return nil
	}
	s := play(t, event)
	gametest.Equal(t, "who forfeited", forfeits, slices.Repeat([]int{1}, 8))
	gametest.Equal(t, "2 against 1", s.Versus(2, 1).Tally, arena.Tally{Wins: 4})
	gametest.Equal(t, "2 in all", s.Player(2).Tally, arena.Tally{Wins: 4, Unfinished: 4})
	gametest.Equal(t, "1's faults", s.Player(1).Faults, arena.Faults{IllegalMoves: 8})
	gametest.Equal(t, "seat 0", s.Seat(0).Tally, arena.Tally{Wins: 4, Losses: 4, Unfinished: 4})
	gametest.Equal(t, "the lengths", s.Lengths(), arena.Lengths{Games: 4, Shortest: 6, Longest: 6, Sum: 24, Squares: 144})
}

func TestAStoppedTournamentResumes(t *testing.T) {
	errKilled := errors.New("killed")
	gametest.Check(t, func(t *rapid.T) {
		event := drawTournament(t)
		whole := play(t, event)
		var saved arena.Standings
		played, stride := 0, rapid.IntRange(5, 20).Draw(t, "stride")
		event.Progress = func(_ arena.Game[race, int], soFar func() arena.Standings) error {
			played++
			if played%stride != 0 {
				return nil
			}
			saved = stored(soFar())
			return errKilled
		}
		got, err := event.Run(context.Background())
		for errors.Is(err, errKilled) {
			event.Resume = saved
			got, err = event.Run(context.Background())
		}
		gametest.NoError(t, err)
		gametest.Equal(t, "the standings", got, whole, timesAside)
		gametest.Equal(t, "the games played", played, event.Options.Games*len(whole))
	})
}

func TestRangesOfATournamentMerge(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		event := drawTournament(t)
		early, late := event, event
		early.Options.Games = rapid.IntRange(0, event.Options.Games).Draw(t, "cut")
		late.Options.First += early.Options.Games
		late.Options.Games -= early.Options.Games
		whole, end := play(t, event), stored(play(t, late))
		gametest.Equal(t, "the sum", gametest.Must(end.Merge(stored(play(t, early)))), whole, timesAside)
		event.Resume = end
		gametest.Equal(t, "the gap filled in", play(t, event), whole, timesAside)
	})
}

// The slow twin takes each rotation as one observation, which Standing never sees.
func TestIntervalsFollowFromWholeRotations(t *testing.T) {
	for seats := 2; seats <= 4; seats++ {
		const rounds = 300
		var points, scores [rounds]float64
		var lengths []float64
		o := arena.Options{Games: rounds * seats, Opening: 4}
		event := tournament{Start: race{seats: seats, goal: 12}, Options: o, Players: slices.Repeat([]player{random}, seats)}
		event.Progress = func(g arena.Game[race, int], _ func() arena.Standings) error {
			seat := slices.Index(g.Players, 1)
			points[g.Index/seats] += (g.Result.Payoff(board.Seat(seat)) + 1) / 2 / float64(seats)
			scores[g.Index/seats] += float64(g.Record.State().Scores()[seat]) / float64(seats)
			lengths = append(lengths, float64(g.Record.Len()))
			return nil
		}
		s := play(t, event)
		interval := func(sample []float64, deviations float64) arena.Estimate {
			mean, deviation := moments(sample)
			return arena.Estimate{Value: mean, Low: mean - deviations*deviation, High: mean + deviations*deviation}
		}
		const student299 = 1.96793
		near := cmpopts.EquateApprox(0, 1e-6)
		score, _ := s.Player(1).MeanScore()
		gametest.Equal(t, "the win rate", s.Player(1).WinRate(), interval(points[:], 1.959964/math.Sqrt(rounds)), near)
		gametest.Equal(t, "the mean score", score, interval(scores[:], student299/math.Sqrt(rounds-1)), near)
		mean, deviation := s.Lengths().Mean()
		gametest.Equal(t, "the lengths", arena.Estimate{Value: mean, Low: mean - deviation, High: mean + deviation}, interval(lengths, 1), near)
	}
}

func moments(sample []float64) (mean, deviation float64) {
	n, variance := float64(len(sample)), 0.0
	for _, x := range sample {
		mean += x / n
	}
	for _, x := range sample {
		variance += (x - mean) * (x - mean) / n
	}
	return mean, math.Sqrt(variance)
}

func TestAnSPRTStopsOnceItHasDecided(t *testing.T) {
	for want, players := range map[arena.Decision][]player{arena.AcceptH1: {random, always(7)}, arena.AcceptH0: {always(7), random}} {
		event := tournament{Start: duel, Options: arena.Options{Games: math.MaxInt, Workers: 2}, Players: players, SPRT: arena.SPRT{Elo1: 50}}
		s := play(t, event)
		pairs := s.Player(0).Pairs.Pentanomial()
		gametest.Equal(t, "the decision", event.SPRT.Decide(pairs), want)
		gametest.Equal(t, "the games", s[0].Games(), 2*(pairs[0]+pairs[4]))
		gametest.Equal(t, "a pair sooner", event.SPRT.Decide(arena.Pentanomial{0: max(pairs[0]-1, 0), 4: max(pairs[4]-1, 0)}), arena.Undecided)
		event.Resume = s
		gametest.Equal(t, "resumed", play(t, event), s)
	}
	stalled := tournament{Start: duel, Options: arena.Options{Games: 2, MaxMoves: 2}, Players: []player{random, random}, SPRT: arena.SPRT{Elo1: 5}}
	gametest.Equal(t, "the pair of two games that are too long", play(t, stalled).Player(0).Pairs, arena.Pairs{DD: 1})
}

func ringRecord(seats int, moves ...int) *board.Record[ring, int] {
	record := board.NewRecord(ring{seats: seats})
	for _, m := range moves {
		if err := record.Play(m); err != nil {
			panic(err)
		}
	}
	return record
}

func TestEachRotationTakesTheNextOpening(t *testing.T) {
	var got []string
	s, err := arena.Tournament[ring, int]{
		Options:  arena.Options{Games: 6, MaxMoves: 1},
		Players:  []ringPlayer{stepper(1, 0), stepper(2, 0)},
		Openings: []*board.Record[ring, int]{ringRecord(2, 0, 2), ringRecord(2, 1, 0, 0, 0)},
		Progress: func(g arena.Game[ring, int], _ func() arena.Standings) error {
			moves := ""
			for _, m := range g.Record.All() {
				moves += fmt.Sprint(m)
			}
			got = append(got, moves)
			return nil
		},
	}.Run(t.Context())
	gametest.NoError(t, err)
	gametest.Equal(t, "the games", got, []string{"021", "022", "10001", "10002", "021", "022"})
	gametest.Equal(t, "the repeats and the longest game", []int{s[0].Report.Repeats, s.Lengths().Longest}, []int{2, 5})
}

func TestBadTournaments(t *testing.T) {
	type book = []*board.Record[ring, int]
	p := stepper(1, 0)
	good := arena.Tournament[ring, int]{Start: ring{seats: 2}, Options: arena.Options{Games: 2}, Players: []ringPlayer{p, p, p}}
	earlier := gametest.Must(good.Run(t.Context()))
	for mention, damage := range map[string]func(*arena.Tournament[ring, int]){
		"there are none":        func(e *arena.Tournament[ring, int]) { e.Players = nil },
		"more than 1000 tables": func(e *arena.Tournament[ring, int]) { e.Players = slices.Repeat(e.Players, 1000) },
		"too large":             func(e *arena.Tournament[ring, int]) { e.Options.Games = math.MaxInt },
		"a game for one":        func(e *arena.Tournament[ring, int]) { e.Start.seats, e.Gauntlet = 1, true },
		"needs pairs":           func(e *arena.Tournament[ring, int]) { e.SPRT.Elo1 = 5 },
		"below Elo1":            func(e *arena.Tournament[ring, int]) { e.SPRT.Elo0, e.Players = 5, e.Players[:2] },
		"opening 0: it is nil":  func(e *arena.Tournament[ring, int]) { e.Openings = book{nil} },
		"it has 3 seats":        func(e *arena.Tournament[ring, int]) { e.Openings = book{ringRecord(2), ringRecord(3)} },
		"tables differ":         func(e *arena.Tournament[ring, int]) { e.Resume = earlier[:2] },
		"a result for each": func(e *arena.Tournament[ring, int]) {
			e.Resume = stored(earlier)
			e.Resume[1].Ranges[0].Games++
		},
	} {
		bad := good
		damage(&bad)
		_, err := bad.Run(t.Context())
		gametest.ErrorIs(t, err, board.ErrInvalid, mention)
	}
	_, err := earlier.Merge(earlier)
	gametest.ErrorIs(t, err, board.ErrInvalid, "game 0 would count twice")
	good.Openings = book{ringRecord(2, 2, 2, 2, 2, 2)}
	_, err = good.Run(t.Context())
	gametest.ErrorIs(t, err, board.ErrOver, "opening 0")
}

func FuzzStandings(f *testing.F) {
	f.Add(gametest.Must(json.Marshal(play(f, tournament{Start: duel, Options: arena.Options{Games: 3}, Players: []player{random, random, always(7)}}))))
	f.Fuzz(func(t *testing.T, data []byte) {
		var s arena.Standings
		if json.Unmarshal(data, &s) != nil {
			return
		}
		checked, err := s.Merge(nil)
		if err != nil {
			gametest.ErrorIs(t, err, board.ErrInvalid)
			return
		}
		gametest.Equal(t, "merged again", gametest.Must(checked.Merge(nil)), checked, cmpopts.EquateEmpty())
		score, _ := checked.Player(0).MeanScore()
		_, err = json.Marshal(append(checked.Ratings(), score, checked.Player(0).Elo())) // which refuses NaN
		gametest.NoError(t, err)
	})
}

func TestNoRecordsChangesNothingElse(t *testing.T) {
	run := func(noRecords bool) (results []board.Result, records int) {
		random := search.NewRandom[ring, int]()
		_, err := arena.Tournament[ring, int]{
			Start:     ring{seats: 2},
			Players:   []search.Player[ring, int]{random, random},
			Options:   arena.Options{Games: 20},
			NoRecords: noRecords,
			Progress: func(g arena.Game[ring, int], _ func() arena.Standings) error {
				results = append(results, g.Result)
				if g.Record != nil {
					records++
				}
				return nil
			},
		}.Run(t.Context())
		gametest.NoError(t, err)
		return results, records
	}
	want, all := run(false)
	got, none := run(true)
	gametest.Equal(t, "the results", got, want)
	gametest.Equal(t, "the records", []int{all, none}, []int{20, 0})
}
