package env_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/accordion"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/linksix"
	"github.com/go-parlor/parlor/quinto"
	"github.com/go-parlor/parlor/quoridor"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/search/env"
	"github.com/go-parlor/parlor/turtle"
)

var ctx = context.Background()

func pick(actions []int, out *env.Buffers, rng *rand.Rand) []int {
	for i, legal := range out.Legal {
		actions[i] = legal[rng.IntN(len(legal))]
	}
	return actions
}

// started returns a batch after its Reset, with every buffer.
func started[S board.State[S, M], M comparable](start S, opponent search.Player[S, M], o env.Options) (*env.Batch[S, M], *env.Buffers) {
	batch := gametest.Must(env.Against(start, opponent, o))
	out := batch.NewBuffers()
	out.Final = make([]float32, len(out.Observations))
	if err := batch.Reset(ctx, out); err != nil {
		panic(err)
	}
	return batch, out
}

// history returns each environment's positions while it always takes its first action.
func history(words, opponent string, o env.Options, steps int) [][]string {
	start := gametest.Must(parlor.Start(words))
	var bot search.Player[game.State, game.Move]
	if opponent != "" {
		bot = gametest.Must(start.Game().Player(opponent))
	}
	batch, out := started(start, bot, o)
	positions, actions := make([][]string, batch.Size()), make([]int, batch.Size())
	for range steps {
		for i := range actions {
			positions[i], actions[i] = append(positions[i], batch.State(i).String()), slices.Min(out.Legal[i])
		}
		if err := batch.Step(ctx, actions, out); err != nil {
			panic(err)
		}
	}
	return positions
}

func rowOf[T any](buffer []T, i, size int) []T {
	width := len(buffer) / size
	return buffer[i*width : (i+1)*width]
}

// seen is the slow twin of an observation and of the legal actions.
func seen(s game.State, seat board.Seat, turned bool) (observation []float32, legal []int) {
	observation = s.View(seat).AppendObservation(nil, seat)
	for _, m := range s.Moves() {
		legal = append(legal, s.Action(m))
	}
	if facing := s.Facing(seat); turned && facing.Actions != nil {
		plain := slices.Clone(observation)
		for i, from := range facing.Observation {
			observation[i] = plain[from]
		}
		for i, action := range legal {
			legal[i] = slices.Index(facing.Actions, action)
		}
	}
	return observation, legal
}

func TestBuffersFollowTheRules(t *testing.T) {
	games := []string{"quoridor size=3x3 walls=1", "quoridor:four size=5x5 walls=1", "linksix size=3x4", "quinto size=3x3 handsize=2", "accordion", "turtle:three"}
	gametest.Check(t, func(t *rapid.T) {
		start := gametest.Must(parlor.Start(rapid.SampledFrom(games).Draw(t, "game")))
		o := env.Options{Size: 2, Seed: rapid.Uint64().Draw(t, "seed"), Turned: rapid.Bool().Draw(t, "turned")}
		batch, out := started[game.State, game.Move](start, nil, o)
		rng := gametest.Rand(o.Seed)
		for range 15 {
			actions := pick(make([]int, o.Size), out, rng)
			var (
				after  []game.State
				actors = slices.Clone(out.Seats)
			)
			for i, action := range actions {
				s := batch.State(i)
				observation, legal := seen(s, s.Turn(), o.Turned)
				mask := make([]bool, s.Actions())
				for _, action := range legal {
					mask[action] = true
				}
				if out.Seats[i] != s.Turn() || !slices.Equal(out.Legal[i], legal) ||
					!slices.Equal(rowOf(out.Masks, i, o.Size), mask) || !slices.Equal(rowOf(out.Observations, i, o.Size), observation) {
					t.Fatalf("environment %d does not show %v", i, s)
				}
				after = append(after, s.Next(s.Moves()[slices.Index(legal, action)]))
			}
			gametest.NoError(t, batch.Step(ctx, actions, out))
			for i, s := range after {
				if s.Turn() == board.Chance {
					continue
				}
				gametest.Equal(t, "terminated and truncated", []bool{out.Terminated[i], out.Truncated[i]}, []bool{s.Over(), false})
				for seat, reward := range rowOf(out.Rewards, i, o.Size) {
					gametest.Equal(t, "the reward", float64(reward), s.Result().Payoff(board.Seat(seat)))
				}
				if final, _ := seen(s, actors[i], o.Turned); !s.Over() {
					gametest.Equal(t, "the position", batch.State(i), s)
				} else if !slices.Equal(rowOf(out.Final, i, o.Size), final) {
					t.Fatalf("Final does not show %v", s)
				}
			}
		}
	})
}

func TestALongGameIsTruncatedAndStartsAgain(t *testing.T) {
	const north, south = 0, 2
	batch, out := started[quoridor.State, quoridor.Move](quoridor.Start(), nil, env.Options{MaxMoves: 2})
	gametest.NoError(t, batch.Step(ctx, []int{north}, out))
	last := batch.State(0).Next(gametest.Must(quoridor.ParseMove("e8")))
	gametest.Equal(t, "truncated after one move", out.Truncated[0], false)
	gametest.NoError(t, batch.Step(ctx, []int{south}, out))
	gametest.Equal(t, "terminated and truncated", []bool{out.Terminated[0], out.Truncated[0]}, []bool{false, true})
	gametest.Equal(t, "the rewards", out.Rewards, []float32{0, 0})
	gametest.Equal(t, "Final", out.Final, last.AppendObservation(nil, 1))
	gametest.Equal(t, "the position", batch.State(0), quoridor.Start())
}

func TestASeedRepeatsWhateverTheThreadsAndTheSize(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(3))
	want := history("turtle", "easy", env.Options{Size: 7, Seed: 5}, 40)
	gametest.Equal(t, "with three threads", history("turtle", "easy", env.Options{Size: 7, Seed: 5, Threads: 3}, 40), want)
	gametest.Equal(t, "in a smaller batch", history("turtle", "easy", env.Options{Size: 2, Seed: 5}, 40), want[:2])
	if slices.Equal(want[0], want[4]) {
		t.Error("two environments with the same seats played the same games")
	}
}

func TestEveryOptionMatters(t *testing.T) {
	for name, o := range map[string]env.Options{
		"Seed": {Seed: 1}, "MaxMoves": {MaxMoves: 4}, "Opening": {Opening: 3}, "Turned": {Turned: true}, "Seat": {Seat: new(board.Seat(0))},
	} {
		o.Size = 2
		if got, usual := history("quoridor:small", "random", o, 6), history("quoridor:small", "random", env.Options{Size: 2}, 6); slices.Equal(got[1], usual[1]) {
			t.Errorf("%s changes nothing", name)
		}
	}
}

func TestTheLearnerMovesUpASeatEachGame(t *testing.T) {
	start := gametest.Must(linksix.New(linksix.Config{Width: 3, Height: 3}))
	batch, out := started(start, linksix.NewBot(search.Easy), env.Options{Size: 2})
	want, games := []board.Seat{0, 1}, 0
	for rng := gametest.Rand(1); games < 6; {
		gametest.Equal(t, "the seats", out.Seats, want)
		gametest.NoError(t, batch.Step(ctx, pick(make([]int, 2), out, rng), out))
		for i, ended := range out.Terminated {
			if ended {
				want[i], games = 1-want[i], games+1
			}
		}
	}
}

func TestTheOpponentSeesOnlyItsView(t *testing.T) {
	asked := 0
	spy := search.PlayerFunc[quinto.State, quinto.Move](func(_ context.Context, s quinto.State, _ *rand.Rand) (quinto.Move, error) {
		asked++
		gametest.Equal(t, "what the opponent is given", s, s.View(s.Turn()))
		return quinto.Pass(), nil
	})
	started(quinto.Start(), spy, env.Options{Seat: new(board.Seat(1))})
	gametest.Equal(t, "the moves asked for", asked, 1)
}

func TestAViewIsDealtAfreshForEachGame(t *testing.T) {
	dealt, _ := started[quinto.State, quinto.Move](quinto.Start(), nil, env.Options{})
	view := dealt.State(0).View(0)
	batch, _ := started[quinto.State, quinto.Move](view, nil, env.Options{Size: 2})
	if batch.State(0) == batch.State(1) || batch.State(0).View(0) != view {
		t.Errorf("the games from %v are %v and %v", view, batch.State(0), batch.State(1))
	}
}

func TestAFailedStepChangesNothing(t *testing.T) {
	var (
		errTired = errors.New("tired")
		failure  error
		cheats   bool
	)
	opponent := search.PlayerFunc[linksix.State, linksix.Move](func(_ context.Context, s linksix.State, rng *rand.Rand) (linksix.Move, error) {
		m := board.Sample(s, rng)
		if _, second := s.At(board.Cell{Col: 1}); !second {
			return m, nil
		}
		if cheats {
			m = linksix.Mark(board.Cell{Col: 1})
		}
		return m, failure
	})
	o := env.Options{Size: 2, Threads: 2, Seat: new(board.Seat(0))}
	batch, out := started(linksix.Start(), opponent, o)
	twin, want := started(linksix.Start(), opponent, o)
	refused := func(actions []int, target error, mention string) {
		t.Helper()
		err := batch.Step(ctx, actions, out)
		gametest.ErrorIs(t, err, target, "environment 1: ", mention)
		named, _ := errors.AsType[*env.Error](err)
		gametest.Equal(t, "the index", named.Index, 1)
		gametest.Equal(t, "the buffers", out, want)
	}
	refused([]int{0, 36}, board.ErrIllegal, "action 36")
	refused([]int{0, -1}, board.ErrUnlisted, "action -1")
	failure = errTired
	refused([]int{0, 1}, errTired, "the opponent in seat 1")
	failure, cheats = nil, true
	refused([]int{0, 1}, linksix.ErrOccupied, "b1")

	cheats = false
	gametest.NoError(t, batch.Step(ctx, []int{0, 1}, out))
	gametest.NoError(t, twin.Step(ctx, []int{0, 1}, want))
	gametest.Equal(t, "the buffers after a good step", out, want)
}

// mute is a game with no Encoder.
type mute struct{}

func (mute) Players() int                { return 1 }
func (mute) Turn() board.Seat            { return 0 }
func (mute) AppendMoves(dst []int) []int { return append(dst, 0) }
func (mute) Next(int) mute               { return mute{} }
func (mute) Result() board.Result        { return board.Result{} }

func TestMisuseIsAnErrorThatNamesTheCause(t *testing.T) {
	start, bot := linksix.Start(), linksix.NewBot(search.Easy)
	for mention, o := range map[string]env.Options{
		"Size is -1": {Size: -1}, "at most": {Size: 1 << 30}, "Threads": {Threads: -1}, "MaxMoves": {MaxMoves: -1},
		"Opening": {Opening: -1}, "Seat is 2": {Seat: new(board.Seat(2))},
	} {
		_, err := env.Against(start, bot, o)
		gametest.ErrorIs(t, err, board.ErrInvalid, mention)
	}
	_, err := env.New(start, env.Options{Seat: new(board.Seat(0))})
	gametest.ErrorIs(t, err, board.ErrInvalid, "needs an opponent")
	_, err = env.New(linksix.State{}, env.Options{})
	gametest.ErrorIs(t, err, board.ErrInvalid, "start")
	_, err = env.New(mute{}, env.Options{})
	gametest.ErrorIs(t, err, errors.ErrUnsupported, "Encoder")

	batch := gametest.Must(env.New(start, env.Options{}))
	gametest.ErrorIs(t, batch.Step(ctx, []int{0}, &env.Buffers{}), board.ErrInvalid, "Reset")
	gametest.ErrorIs(t, batch.Reset(ctx, nil), board.ErrInvalid, "nil")
	gametest.ErrorIs(t, batch.Reset(ctx, &env.Buffers{Masks: make([]bool, 3)}), board.ErrInvalid, "Masks", "36")
	gametest.NoError(t, batch.Reset(ctx, &env.Buffers{}))
	gametest.ErrorIs(t, batch.Step(ctx, nil, &env.Buffers{}), board.ErrInvalid, "0 actions for 1")

	batch = gametest.Must(env.New(start, env.Options{Opening: 36}))
	gametest.ErrorIs(t, batch.Reset(ctx, &env.Buffers{}), board.ErrInvalid, "Opening")
}

func TestAStepDoesNotAllocate(t *testing.T) {
	doesNotAllocate(t, "quoridor", quoridor.Start(), nil)
	doesNotAllocate(t, "quoridor against random", quoridor.Start(), search.NewRandom[quoridor.State, quoridor.Move]())
	doesNotAllocate(t, "quinto", gametest.Must(quinto.New(quinto.Config{Width: 5, Height: 5, HandSize: 2})), nil)
	doesNotAllocate(t, "accordion", accordion.Start(), nil)
	doesNotAllocate(t, "linksix", linksix.Start(), nil)
	doesNotAllocate(t, "turtle", turtle.Start(), nil)
}

func doesNotAllocate[S board.State[S, M], M comparable](t *testing.T, name string, start S, opponent search.Player[S, M]) {
	batch, out := started(start, opponent, env.Options{Size: 2, Threads: 2, Turned: true, MaxMoves: 60})
	actions, rng := make([]int, 2), gametest.Rand(1)
	step := func(times int) {
		for range times {
			if err := batch.Step(ctx, pick(actions, out, rng), out); err != nil {
				t.Fatal(err)
			}
		}
	}
	step(1200) // so that the lists have grown
	gametest.NoAllocs(t, name, func() { step(60) })
}
