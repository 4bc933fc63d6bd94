package arena_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/search/arena"
)

// race is a game in which each seat in turn adds 1 or 2 to a total, and then a
// coin adds 0 or, three times in four, 1. Whoever's turn reaches the goal wins,
// except that passing it by two is a draw. Only the seat to move sees the total.
type race struct {
	seats, goal, total int
	active             board.Seat
	tossing            bool
}

const unseen = -1

func (s race) Players() int { return s.seats }

func (s race) Turn() board.Seat {
	switch {
	case s.tossing:
		return board.Chance
	case s.total >= s.goal:
		return board.Nobody
	}
	return s.active
}

func (s race) AppendMoves(dst []int) []int {
	switch {
	case s.total == unseen || s.Turn() == board.Nobody:
		return dst
	case s.tossing:
		return append(dst, 0, 1)
	}
	return append(dst, 1, 2)
}

func (s race) Next(m int) race {
	s.total, s.tossing = s.total+m, !s.tossing
	if !s.tossing && s.total < s.goal {
		s.active = (s.active + 1) % board.Seat(s.seats)
	}
	return s
}

func (s race) Result() board.Result {
	switch {
	case s.Turn() != board.Nobody:
		return board.Result{}
	case s.total == s.goal+2:
		return board.Draw()
	}
	return board.Win(s.active)
}

func (s race) Weight(m int) int { return 1 + 2*m }

func (s race) View(seat board.Seat) race {
	if seat != s.active && s.Turn() != board.Nobody {
		s.total = unseen
	}
	return s
}

func (s race) Redeal(rng *rand.Rand) race {
	if s.total == unseen {
		s.total = rng.IntN(s.goal)
	}
	return s
}

type (
	player = search.Player[race, int]
	script = search.PlayerFunc[race, int]
)

var (
	duel          = race{seats: 2, goal: 20}
	random player = search.NewRandom[race]()
)

func always(m int) player {
	return script(func(context.Context, race, *rand.Rand) (int, error) { return m, nil })
}

func run(start race, o arena.Options, players ...player) arena.Report {
	return gametest.Must(arena.Run(context.Background(), start, o, players...))
}

// played is a game in a form that is easy to compare.
type played struct {
	Index                     int
	Players, Decisions, Coins []int
	Result                    board.Result
}

func games(t gametest.T, start race, o arena.Options, players ...player) (all []played) {
	for game, err := range arena.Games(context.Background(), start, o, players...) {
		gametest.NoError(t, err)
		p := played{Index: game.Index, Players: game.Players, Result: game.Record.State().Result()}
		for s, m := range game.Record.All() {
			if s.Turn() == board.Chance {
				p.Coins = append(p.Coins, m)
			} else {
				p.Decisions = append(p.Decisions, m)
			}
		}
		all = append(all, p)
	}
	return all
}

func drawRun(t *rapid.T) (race, arena.Options, []player) {
	start := race{seats: rapid.IntRange(1, 4).Draw(t, "seats"), goal: rapid.IntRange(1, 15).Draw(t, "goal")}
	o := arena.Options{
		Games:      rapid.IntRange(0, 60).Draw(t, "games"),
		First:      rapid.IntRange(0, 2000).Draw(t, "first"),
		Seed:       rapid.Uint64().Draw(t, "seed"),
		MaxMoves:   rapid.IntRange(0, 20).Draw(t, "moves"),
		Opening:    rapid.IntRange(0, 3).Draw(t, "opening"),
		FixedSeats: rapid.Bool().Draw(t, "fixed"),
	}
	return start, o, []player{random, always(1), always(2), random}[:rapid.IntRange(1, start.seats).Draw(t, "players")]
}

// slowReport tallies a list of games, as Run must without keeping them.
func slowReport(all []played, seats, players int) arena.Report {
	r := arena.Report{ByPlayer: make([]arena.Tally, players), BySeat: make([]arena.Tally, seats)}
	count := func(tally *arena.Tally, result board.Result, won bool) {
		switch {
		case !result.Over():
			tally.Unfinished++
		case result == board.Draw():
			tally.Draws++
		case won:
			tally.Wins++
		default:
			tally.Losses++
		}
	}
	seen := map[string]bool{}
	for i, game := range all {
		winner, won := game.Result.Winner()
		for seat := range seats {
			count(&r.BySeat[seat], game.Result, int(winner) == seat)
		}
		for p := range players {
			count(&r.ByPlayer[p], game.Result, won && game.Players[winner] == p)
		}
		key := fmt.Sprint(game.Decisions, game.Coins)
		if seen[key] && i < 1000 {
			r.Repeats++
		}
		seen[key] = true
	}
	return r
}

func TestRunTalliesWhatGamesYields(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		start, o, players := drawRun(t)
		got := run(start, o, players...)
		got = arena.Report{ByPlayer: got.ByPlayer, BySeat: got.BySeat, Repeats: got.Repeats}
		gametest.Equal(t, "the report", got, slowReport(games(t, start, o, players...), start.seats, len(players)))
	})
}

func TestWorkersChangeNothing(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		start, o, players := drawRun(t)
		parallel := o
		parallel.Workers = rapid.IntRange(1, 9).Draw(t, "workers")
		gametest.Equal(t, "the games", games(t, start, parallel, players...), games(t, start, o, players...))
		gametest.Equal(t, "the report", run(start, parallel, players...), run(start, o, players...))
	})
}

func TestRangesMergeIntoTheWholeRun(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		start, o, players := drawRun(t)
		o.Games *= 25 // often past the games that Repeats covers
		var parts []arena.Report
		for part, end := o, o.First+o.Games; len(parts) == 0 || part.First < end; part.First += part.Games {
			part.Games = min(o.Games/4+rapid.IntRange(1, 9).Draw(t, "extra"), end-part.First)
			var loaded arena.Report
			gametest.NoError(t, json.Unmarshal(gametest.Must(json.Marshal(run(start, part, players...))), &loaded))
			parts = append(parts, loaded)
		}
		parts, whole := rapid.Permutation(parts).Draw(t, "order"), run(start, o, players...)
		gametest.Equal(t, "all at once", gametest.Must(arena.Merge(parts...)), whole)
		var sum arena.Report
		for _, part := range parts {
			sum = gametest.Must(arena.Merge(sum, part))
		}
		gametest.Equal(t, "one by one", sum, whole)
	})
}

func TestRepeatsCoverTheFirstThousand(t *testing.T) {
	// One move is all that fits, so the games are equal, whoever sits where.
	o := arena.Options{Games: 1500, MaxMoves: 1}
	r := run(duel, o, always(1), always(1))
	gametest.Equal(t, "the repeats", r.Repeats, 999)
	gametest.Equal(t, "the tally", r.BySeat[0], arena.Tally{Unfinished: 1500})
	gametest.Equal(t, "the fingerprints", fmt.Sprint(r.Fingerprints), "(1000 fingerprints)")
}

func TestSeatsRotate(t *testing.T) {
	for _, c := range []struct {
		seats, players int
		fixed          bool
		want           string
	}{
		{2, 2, false, "[[0 1] [1 0] [0 1] [1 0]]"},
		{2, 2, true, "[[0 1] [0 1] [0 1] [0 1]]"},
		{3, 3, false, "[[0 1 2] [2 0 1] [1 2 0] [0 1 2]]"},
		{4, 2, false, "[[0 1 0 1] [1 0 1 0] [0 1 0 1] [1 0 1 0]]"},
		{4, 3, false, "[[0 1 2 0] [0 0 1 2] [2 0 0 1] [1 2 0 0]]"},
	} {
		var got [][]int
		o := arena.Options{Games: 4, FixedSeats: c.fixed}
		for _, game := range games(t, race{seats: c.seats, goal: 5}, o, slices.Repeat([]player{random}, c.players)...) {
			got = append(got, game.Players)
		}
		gametest.Equal(t, "the seatings", fmt.Sprint(got), c.want)
	}
}

func TestARotationSharesItsOpeningAndItsDice(t *testing.T) {
	all := games(t, race{seats: 2, goal: 500}, arena.Options{Games: 4, Opening: 30, MaxMoves: 100}, random, always(2))
	for i := 0; i < len(all); i += 2 {
		a, b := all[i], all[i+1]
		gametest.Equal(t, "the opening", a.Decisions[:30], b.Decisions[:30])
		gametest.Equal(t, "the coins", a.Coins, b.Coins)
		for j := 30; j < 50; j += 2 {
			gametest.Equal(t, "player 1's moves", []int{a.Decisions[j+1], b.Decisions[j]}, []int{2, 2})
		}
	}
	if slices.Equal(all[0].Coins, all[2].Coins) || slices.Equal(all[0].Decisions[:30], all[2].Decisions[:30]) {
		t.Error("two rotations share their opening or their dice")
	}
	// A lone player has one seating, so no two of its games are a rotation.
	gametest.Equal(t, "the repeats", run(race{seats: 4, goal: 500}, arena.Options{Games: 8}, always(1)).Repeats, 0)
}

func TestChanceFollowsItsWeights(t *testing.T) {
	coins := games(t, race{seats: 1, goal: 1e6}, arena.Options{Games: 1}, always(1))[0].Coins
	gametest.Equal(t, "the tosses in the default MaxMoves", len(coins), 5000)
	if ones := len(slices.DeleteFunc(coins, func(m int) bool { return m == 0 })); ones < 3650 || ones > 3850 {
		t.Errorf("%d of 5000 tosses gave 1, want about 3750", ones)
	}
}

func TestAFailureNamesTheGameSeatAndMove(t *testing.T) {
	errTired := errors.New("tired")
	for _, c := range []struct {
		player  player
		target  error
		mention string
	}{
		{always(7), board.ErrIllegal, "illegal move 7"},
		{script(func(context.Context, race, *rand.Rand) (int, error) { return 0, errTired }), errTired, "tired"},
		{script(func(context.Context, race, *rand.Rand) (int, error) { panic(errTired) }), errTired, "panic: tired"},
	} {
		for _, workers := range []int{1, 4} {
			// In one move only seat 0 plays, which player 1 first takes in game 5.
			o := arena.Options{Games: 1000, First: 4, MaxMoves: 1, Workers: workers}
			r, err := arena.Run(t.Context(), duel, o, random, c.player)
			gametest.ErrorIs(t, err, c.target, "game 5, seat 0 (player 1), move 1: ", c.mention)
			gametest.Equal(t, "the games before it", r.BySeat[0], arena.Tally{Unfinished: 1})

			o.MaxMoves = 0
			yields := 0
			for game, err := range arena.Games(t.Context(), duel, o, random, c.player) {
				gametest.ErrorIs(t, err, c.target, "game 4, seat 1 (player 1), move 3: ")
				gametest.Equal(t, "the moves so far", game.Record.Len(), 2)
				yields++
			}
			gametest.Equal(t, "the yields", yields, 1)
		}
	}
}

func TestAPlayerThatExitsDoesNotHangTheRun(t *testing.T) {
	quitter := script(func(context.Context, race, *rand.Rand) (int, error) { runtime.Goexit(); return 0, nil })
	if _, err := arena.Run(t.Context(), duel, arena.Options{Games: 9, Workers: 2}, quitter); err == nil {
		t.Error("no error")
	}
}

func TestStoppingEarly(t *testing.T) {
	for _, workers := range []int{1, 3} {
		var thinking atomic.Int32
		p := script(func(context.Context, race, *rand.Rand) (int, error) {
			thinking.Add(1)
			defer thinking.Add(-1)
			runtime.Gosched()
			return 1, nil
		})
		o := arena.Options{Games: math.MaxInt, Workers: workers}
		for game, err := range arena.Games(t.Context(), duel, o, p) {
			gametest.NoError(t, err)
			if game.Index == 20 {
				break
			}
		}
		gametest.Equal(t, "the players still thinking", thinking.Load(), 0)

		ctx, cancel := context.WithCancel(t.Context())
		var last error
		finished := 0
		for game, err := range arena.Games(ctx, duel, o, p) {
			last = err
			if err == nil {
				finished++
			}
			if game.Index == 20 {
				cancel()
			}
		}
		cancel()
		gametest.ErrorIs(t, last, context.Canceled)
		gametest.Equal(t, "the games finished", finished, 21)
		_, err := arena.Run(ctx, duel, o, p)
		gametest.ErrorIs(t, err, context.Canceled)
	}
}

func TestBadArguments(t *testing.T) {
	for mention, o := range map[string]arena.Options{
		"Games": {Games: -1}, "First": {First: -1}, "MaxMoves": {MaxMoves: -1}, "Opening": {Opening: -1},
		"Workers": {Workers: -1}, "too large": {First: 2, Games: math.MaxInt},
	} {
		_, err := arena.Run(t.Context(), duel, o, random)
		gametest.ErrorIs(t, err, board.ErrInvalid, mention)
	}
	one := arena.Options{Games: 1}
	for mention, players := range map[string][]player{"are 0": nil, "are 3": {random, random, random}, "nil": {random, nil}} {
		_, err := arena.Run(t.Context(), duel, one, players...)
		gametest.ErrorIs(t, err, board.ErrInvalid, mention)
		for _, err = range arena.Games(t.Context(), duel, one, players...) {
			gametest.ErrorIs(t, err, board.ErrInvalid, mention)
		}
	}
	_, err := arena.Run(t.Context(), duel.View(1), one, random)
	gametest.ErrorIs(t, err, board.ErrHidden)
}

func TestRunDoesNotAllocateByTheGame(t *testing.T) {
	allocs := func(n int) float64 {
		return testing.AllocsPerRun(1, func() { runRing(t, 2, arena.Options{Games: n}, stepper(1, 0), stepper(2, 0)) })
	}
	if few, many := allocs(2000), allocs(12_000); many > few+20 {
		t.Errorf("2,000 games make %v allocations, and 12,000 make %v", few, many)
	}
}
