package arena_test

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"os"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/search/arena"
)

// ring is a game with no chance and no secrets. Each seat in turn moves a token
// on by 0, 1 or 2, and whoever brings it to 10 wins.
type ring struct {
	seats, at int
	active    board.Seat
}

func (s ring) Players() int { return s.seats }

func (s ring) Turn() board.Seat {
	if s.at >= 10 {
		return board.Nobody
	}
	return s.active
}

func (s ring) AppendMoves(dst []int) []int {
	if s.at >= 10 {
		return dst
	}
	return append(dst, 0, 1, 2)
}

func (s ring) Next(m int) ring {
	s.at += m
	if s.at < 10 {
		s.active = (s.active + 1) % board.Seat(s.seats)
	}
	return s
}

func (s ring) Result() board.Result {
	if s.at < 10 {
		return board.Result{}
	}
	return board.Win(s.active)
}

type (
	ringPlayer = search.Player[ring, int]
	ringScript = search.PlayerFunc[ring, int]
)

// stepper always makes one move, after a pause.
func stepper(m int, pause time.Duration) ringPlayer {
	return ringScript(func(context.Context, ring, *rand.Rand) (int, error) {
		time.Sleep(pause)
		return m, nil
	})
}

func failing(err error) ringPlayer {
	return ringScript(func(context.Context, ring, *rand.Rand) (int, error) { return 0, err })
}

func runRing(t *testing.T, seats int, o arena.Options, players ...ringPlayer) arena.Report {
	t.Helper()
	r, err := arena.Run(t.Context(), ring{seats: seats}, o, players...)
	gametest.NoError(t, err)
	return r
}

// program is a Starter that logs what it is asked, and always makes the move 1.
type program[S board.State[S, int]] struct {
	log                    *[]string
	startUp, think, closes time.Duration
	moveTime               time.Duration
	broken                 error
}

// logging guards every log, since a program that hangs is closed while it still thinks.
var logging sync.Mutex

func (p program[S]) note(words ...any) {
	logging.Lock()
	defer logging.Unlock()
	if p.log != nil {
		*p.log = append(*p.log, fmt.Sprint(words...))
	}
}

func (p program[S]) MoveTime() time.Duration { return p.moveTime }

func (p program[S]) Choose(context.Context, S, *rand.Rand) (int, error) {
	return 0, errors.New("it was not asked with a Request")
}

func (p program[S]) Start(context.Context) (search.Player[S, int], error) {
	time.Sleep(p.startUp)
	p.note("start")
	return process[S]{p}, p.broken
}

type process[S board.State[S, int]] struct{ program[S] }

func (p process[S]) Search(_ context.Context, r search.Request[S, int]) iter.Seq2[search.Analysis[int], error] {
	return func(yield func(search.Analysis[int], error) bool) {
		if r.History == nil {
			p.note("no history ", r.Clock)
		} else {
			p.note(r.History.Len(), " moves ", r.Clock)
			r.History.Truncate(0) // which must not reach the referee's record
		}
		time.Sleep(p.think)
		yield(search.Analysis[int]{Lines: []search.Line[int]{{Move: 1}}}, nil)
	}
}

func (p process[S]) Close() error {
	p.note("close")
	time.Sleep(p.closes)
	return errors.New("exit status 1")
}

func TestAFaultLosesItsGame(t *testing.T) {
	panicking := ringScript(func(context.Context, ring, *rand.Rand) (int, error) { panic("oops") })
	for cause, c := range map[string]struct {
		player ringPlayer
		ending arena.Ending
		faults arena.Faults
	}{
		"tired":                     {failing(errors.New("tired")), arena.ByCrash, arena.Faults{Crashes: 4}},
		"panic: oops":               {panicking, arena.ByCrash, arena.Faults{Crashes: 4}},
		"it did not start: no file": {program[ring]{broken: errors.New("no file")}, arena.ByCrash, arena.Faults{Crashes: 4}},
		"syntax error":              {failing(board.ErrSyntax), arena.ByIllegalMove, arena.Faults{IllegalMoves: 4}},
		"i/o timeout":               {failing(os.ErrDeadlineExceeded), arena.BySilence, arena.Faults{Silences: 4}},

		"illegal move 7: it is not one of the legal moves (unlisted)": {stepper(7, 0), arena.ByIllegalMove, arena.Faults{IllegalMoves: 4}},
	} {
		r := runRing(t, 2, arena.Options{Games: 4, Forfeit: true, Workers: 2}, stepper(1, 0), c.player)
		gametest.Equal(t, cause, r.ByPlayer, []arena.Tally{{Wins: 4}, {Losses: 4}})
		gametest.Equal(t, cause, []arena.Faults{r.Players[0].Faults, r.Players[1].Faults}, []arena.Faults{{}, c.faults})
		gametest.Equal(t, cause, r.Forfeits[1], arena.Forfeit{Game: 1, Player: 1, Seat: 0, Ending: c.ending, Cause: cause})
		gametest.Equal(t, "a seat's forfeits, repeats, lengths", []int{r.Seats[0].Faults.Total(), r.Repeats, r.Lengths.Games}, []int{2, 0, 0})
		if _, err := arena.Run(t.Context(), ring{seats: 2}, arena.Options{Games: 1}, stepper(1, 0), c.player); err == nil {
			t.Errorf("%s is no error without Forfeit", cause)
		}
	}
	_, err := arena.Run(t.Context(), ring{seats: 2}, arena.Options{Games: 1, Forfeit: true}, failing(errors.ErrUnsupported))
	gametest.ErrorIs(t, err, errors.ErrUnsupported, "game 0, seat 0")
}

func TestWhoGainsByAForfeit(t *testing.T) {
	bad, good := failing(errors.New("tired")), stepper(1, 0)
	for _, c := range []struct {
		seats   int
		players []ringPlayer
		want    board.Result
	}{
		{1, []ringPlayer{bad}, board.Loss()},
		{2, []ringPlayer{bad}, board.Win(1)},
		{3, []ringPlayer{bad}, board.Draw(1, 2)},
		{4, []ringPlayer{bad, good}, board.Win(1, 3)},
		{4, []ringPlayer{bad, good, good}, board.Draw(1, 2)},
	} {
		for game, err := range arena.Games(t.Context(), ring{seats: c.seats}, arena.Options{Games: 1, Forfeit: true}, c.players...) {
			gametest.NoError(t, err)
			gametest.Equal(t, "the result", game.Result.String(), c.want.String())
		}
	}
}

func TestAStarterIsStartedAndClosedOffTheClock(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log []string
		p := program[ring]{log: &log, startUp: 30 * time.Second, think: time.Second, closes: 5 * time.Second}
		o := arena.Options{Games: 2, MaxMoves: 4, Clock: search.Clock{Left: 3 * time.Second, Increment: time.Millisecond}}
		r := runRing(t, 2, o, p, stepper(1, 0))
		gametest.Equal(t, "the log", log, []string{
			"start", "0 moves {3s 1ms}", "2 moves {2.001s 1ms}", "close",
			"start", "1 moves {3s 1ms}", "3 moves {2.001s 1ms}", "close",
		})
		gametest.Equal(t, "the times", r.Players[0].Times, arena.Times{Moves: 4, Total: 4 * time.Second, Longest: time.Second})
		gametest.Equal(t, "the mean", r.Players[0].Times.Mean(), time.Second)

		log = nil
		runRing(t, 2, arena.Options{Games: 1, Forfeit: true}, p, program[ring]{broken: errors.New("no file")})
		gametest.Equal(t, "the log when its opponent does not start", log, []string{"start", "close"})

		log = nil
		run(duel, arena.Options{Games: 1, MaxMoves: 1}, program[race]{log: &log}, random)
		gametest.Equal(t, "the log of a game with secrets", log, []string{"start", "no history {0s 0s}", "close"})
	})
}

func TestTimeLimits(t *testing.T) {
	const ms = time.Millisecond
	for name, c := range map[string]struct {
		o      arena.Options
		player ringPlayer // it needs five moves to win
		want   arena.Ending
	}{
		"within the clock":     {arena.Options{Clock: search.Clock{Left: 501 * ms}}, stepper(2, 100*ms), arena.ByRules},
		"over the clock":       {arena.Options{Clock: search.Clock{Left: 499 * ms}}, stepper(2, 100*ms), arena.ByTime},
		"by the increment":     {arena.Options{Clock: search.Clock{Left: 101 * ms, Increment: 100 * ms}}, stepper(2, 100*ms), arena.ByRules},
		"within the margin":    {arena.Options{Clock: search.Clock{Left: 300 * ms}, Margin: 201 * ms}, stepper(2, 100*ms), arena.ByRules},
		"the margin only once": {arena.Options{Clock: search.Clock{Left: 300 * ms}, Margin: 199 * ms}, stepper(2, 100*ms), arena.ByTime},
		"a move in the margin": {arena.Options{Margin: 91 * ms}, program[ring]{moveTime: 10 * ms, think: 100 * ms}, arena.ByRules},
		"a move beyond it":     {arena.Options{Margin: 89 * ms}, program[ring]{moveTime: 10 * ms, think: 100 * ms}, arena.ByTime},
		"silent":               {arena.Options{Timeout: 99 * ms, Clock: search.Clock{Left: time.Hour}}, stepper(2, 100*ms), arena.BySilence},
	} {
		synctest.Test(t, func(t *testing.T) {
			c.o.Games = 1
			for game, err := range arena.Games(t.Context(), ring{seats: 2}, c.o, c.player, stepper(0, 0)) {
				gametest.NoError(t, err)
				gametest.Equal(t, name, game.Ending, c.want)
				gametest.Equal(t, name+": whether it won", game.Result.Won(0), c.want == arena.ByRules)
				if name == "a move in the margin" {
					gametest.Equal(t, "the overrun", game.Times[0].Overrun, 10*90*ms)
				}
			}
		})
	}
}

func TestAPlayerThatHangsDoesNotHangTheRun(t *testing.T) {
	const ages = 500 * time.Hour
	for name, c := range map[string]struct {
		player program[ring]
		faults arena.Faults
	}{
		"thinking": {program[ring]{think: ages}, arena.Faults{Oversteps: 1}},
		"starting": {program[ring]{startUp: ages}, arena.Faults{Silences: 1}},
		"closing":  {program[ring]{closes: ages}, arena.Faults{}},
	} {
		synctest.Test(t, func(t *testing.T) {
			var log []string
			c.player.log = &log
			began := time.Now()
			r := runRing(t, 2, arena.Options{Games: 1, Forfeit: true, Clock: search.Clock{Left: time.Second}}, c.player, stepper(1, 0))
			gametest.Equal(t, name, r.Players[0].Faults, c.faults)
			gametest.Equal(t, name+": whether the run waited", time.Since(began) > 2*time.Minute, false)
			time.Sleep(2 * ages)
			synctest.Wait()
			gametest.Equal(t, name+": whether it was closed", slices.Contains(log, "close"), true)
		})
	}
}

func TestAnInterruptionIsNoForfeit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		var log []string
		o := arena.Options{Games: 1, Forfeit: true, Timeout: time.Hour}
		r, err := arena.Run(ctx, ring{seats: 2}, o, program[ring]{log: &log, think: time.Minute}, stepper(1, 0))
		gametest.ErrorIs(t, err, context.DeadlineExceeded)
		gametest.Equal(t, "the tallies", r.ByPlayer, []arena.Tally{{}, {}})
		gametest.Equal(t, "the log", log, []string{"start", "0 moves {0s 0s}", "close"})
		time.Sleep(time.Minute)
	})
}

func TestAdjudication(t *testing.T) {
	for _, c := range []struct {
		seats  int
		o      arena.Options
		tally  arena.Tally
		ended  arena.Adjudicated
		length int
	}{
		{2, arena.Options{Repetitions: 3}, arena.Tally{Draws: 1}, arena.Adjudicated{Repetition: 1}, 4},
		{1, arena.Options{Repetitions: 2}, arena.Tally{Losses: 1}, arena.Adjudicated{Repetition: 1}, 1},
		{2, arena.Options{DrawAfter: 7}, arena.Tally{Draws: 1}, arena.Adjudicated{Length: 1}, 7},
		{2, arena.Options{DrawAfter: 7, MaxMoves: 6}, arena.Tally{Unfinished: 1}, arena.Adjudicated{}, 6},
	} {
		c.o.Games = 1
		r := runRing(t, c.seats, c.o, stepper(0, 0))
		gametest.Equal(t, "the tally", r.BySeat[0], c.tally)
		gametest.Equal(t, "the adjudications", r.Adjudicated, c.ended)
		gametest.Equal(t, "the length", r.Lengths.Longest, c.length)
	}
	r := runRing(t, 2, arena.Options{Games: 1, DrawAfter: 5}, stepper(2, 0))
	gametest.Equal(t, "a win on the last move", r.BySeat[0], arena.Tally{Wins: 1})
}
