package board_test

import (
	"errors"
	"math"
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/board/boardtest"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/linksix"
)

func TestFixturesAreLawful(t *testing.T) {
	gametest.NoError(t, boardtest.TestState(nim{sticks: 9}, boardtest.Options{}))
	gametest.NoError(t, boardtest.TestState(duel{}, boardtest.Options{}))
}

func refuses[S board.State[S, M], M comparable](t *testing.T, s S, m M, want error, illegal bool) {
	t.Helper()
	next, err := board.Play(s, m)
	gametest.ErrorIs(t, err, want)
	gametest.Equal(t, "whether it is ErrIllegal", errors.Is(err, board.ErrIllegal), illegal)
	gametest.Equal(t, "the state after a refusal", next, s)
}

func TestPlay(t *testing.T) {
	gametest.Equal(t, "the next state", gametest.Must(board.Play(nim{5, 0}, 2)), nim{3, 1})
	refuses(t, nim{5, 0}, 3, board.ErrUnlisted, true)
	refuses(t, nim{}, 1, board.ErrOver, true)
	refuses(t, duel{}.View(1), "draw=1", board.ErrHidden, false)
	refuses(t, linksix.Start(), linksix.Move{}, linksix.ErrEmpty, true)
	refuses(t, linksix.State{}, linksix.Move{}, board.ErrInvalid, false)
}

func TestMoveErrorMessage(t *testing.T) {
	const reason = board.Reason("blocked")
	for want, err := range map[string]*board.MoveError{
		"illegal move e2":                   {Move: "e2"},
		"illegal move e2: blocked":          {Move: "e2", Err: reason},
		"illegal move e2: a wall (blocked)": {Move: "e2", Err: reason, Detail: "a wall"},
		"illegal move e2: the game is over": {Move: "e2", Err: board.ErrOver},
	} {
		gametest.Equal(t, "the message", err.Error(), want)
	}
}

func TestView(t *testing.T) {
	gametest.Equal(t, "a view", board.View(duel{[2]int{3, 1}, 2}, 1), duel{[2]int{faceDown, 1}, 2})
	gametest.NoAllocs(t, "View of an open game", func() {
		if board.View(nim{5, 1}, 0) != (nim{5, 1}) {
			t.Error("a view of nim hides something")
		}
	})
}

func TestPerft(t *testing.T) {
	var counts []uint64
	for depth := -1; depth <= 5; depth++ {
		counts = append(counts, board.Perft(nim{sticks: 4}, depth))
	}
	gametest.Equal(t, "the counts from depth -1", counts, []uint64{1, 1, 2, 4, 4, 1, 0})
	gametest.Equal(t, "the count with chance", board.Perft(duel{}, 3), 18)
}

func TestSampleFollowsTheWeights(t *testing.T) {
	const samples = 12_000
	var sampler board.Sampler[duel, string]
	for s, shares := range map[duel]map[string]float64{
		{}:         {"draw=1": 1. / 6, "draw=2": 2. / 6, "draw=3": 3. / 6},
		{moves: 2}: {"low": 0.5, "high": 0.5},
	} {
		counts, rng, twin := map[string]float64{}, gametest.Rand(1), gametest.Rand(1)
		for range samples {
			m := sampler.Sample(s, rng)
			if counts[m]++; board.Sample(s, twin) != m {
				t.Fatal("Sample and a Sampler differ")
			}
		}
		for m, share := range shares {
			if got := counts[m] / samples; math.Abs(got-share) > 0.015 {
				t.Errorf("%s has a share of %.3f, want %.3f", m, got, share)
			}
		}
	}
	gametest.NoAllocs(t, "a Sampler", func() { sampler.Sample(duel{}, nil) })
	gametest.Panics(t, "Sample with no moves", func() { board.Sample(nim{}, nil) })
}
