package search_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search"
)

func review[S board.State[S, M], M comparable](t *testing.T, p search.Player[S, M], game *board.Record[S, M]) (verdicts []search.Verdict[M]) {
	t.Helper()
	for v, err := range search.Review(t.Context(), p, game, search.Limits{}) {
		gametest.NoError(t, err)
		verdicts = append(verdicts, v)
	}
	return verdicts
}

// In nim, a move wins if it leaves a multiple of four.
func TestReviewMarksExactlyTheMovesThatThrowAwayAWin(t *testing.T) {
	for name, e := range searchers[nim](search.Limits{}) {
		rng := gametest.Rand(1)
		for judged := 0; judged < 200; {
			game := board.NewRecord(nim{pile: 10 + rng.IntN(8)})
			for game.State().pile > 0 {
				gametest.NoError(t, game.Play(1+rng.IntN(min(game.State().pile, 3))))
			}
			for i, v := range review(t, e, game) {
				pile, want := game.At(i).pile, search.Unmarked
				if pile%4 != 0 && game.At(i+1).pile%4 != 0 {
					want = search.Blunder
					gametest.Equal(t, name+"'s better move", v.Best.Move, pile%4)
				}
				gametest.Equal(t, name+"'s index, move and mark", []int{v.Index, v.Played.Move, int(v.Mark)}, []int{i, pile - game.At(i+1).pile, int(want)})
				judged++
			}
		}
	}
}

func TestMarksGrowWithWhatIsLost(t *testing.T) {
	game := board.NewRecord(corridor{})
	gametest.NoError(t, game.Play(-1))
	for slope, want := range map[float64]string{-0.3: "", 0.04: "", 0.06: "?!", 0.11: "?", 0.21: "??"} {
		e := search.NewGreedy[corridor]()
		e.Evaluate = func(s corridor, _ board.Seat) float64 { return slope * float64(s.at) }
		gametest.Equal(t, fmt.Sprint("the mark for losing ", 2*slope), review(t, e, game)[0].Mark.String(), want)
	}
}

func TestReviewSkipsChanceAndJudgesByTheMoversView(t *testing.T) {
	dice := board.NewRecord(gamble{})
	gametest.NoError(t, errors.Join(dice.Play(2), dice.Play(again), dice.Play(winningFace)))
	verdicts := review(t, search.NewExpectimax[gamble](search.Limits{Depth: 30}), dice)
	gametest.Equal(t, "the count, and the better die", []int{len(verdicts), verdicts[0].Best.Move}, []int{1, 3})

	var guesses []search.Verdict[int]
	for pea := 1; pea <= 3; pea++ {
		game := board.NewRecord(shells{})
		gametest.NoError(t, errors.Join(game.Play(pea), game.Play(1)))
		guesses = append(guesses, review(t, search.NewMCTS[shells](search.Limits{Nodes: 500}), game)[1])
	}
	gametest.Equal(t, "the verdicts on one guess", guesses[1:], guesses[:2])
}

func TestReviewRefuses(t *testing.T) {
	game, e := board.NewRecord(nim{pile: 9}), search.NewMinimax[nim](search.Limits{})
	gametest.NoError(t, game.Play(2))
	plain := search.PlayerFunc[nim, int](func(context.Context, nim, *rand.Rand) (int, error) { return 1, nil })
	done, cancel := context.WithCancel(t.Context())
	cancel()
	failure := func(ctx context.Context, p search.Player[nim, int], game *board.Record[nim, int], l search.Limits) (err error) {
		for _, err = range search.Review(ctx, p, game, l) {
			continue
		}
		return err
	}
	gametest.ErrorIs(t, failure(t.Context(), plain, game, search.Limits{}), errors.ErrUnsupported, "Searcher")
	gametest.ErrorIs(t, failure(t.Context(), e, nil, search.Limits{}), board.ErrInvalid, "record")
	gametest.ErrorIs(t, failure(t.Context(), e, game, search.Limits{Depth: -1}), board.ErrInvalid, "Depth")
	gametest.ErrorIs(t, failure(done, e, game, search.Limits{}), context.Canceled)
}

func TestAReviewByMCTSGivesTheWorseMoveItsShareOfSimulations(t *testing.T) {
	game := board.NewRecord(corridor{})
	gametest.NoError(t, game.Play(-1))
	e := search.NewMCTS[corridor](search.Limits{Nodes: 400, Depth: 1})
	e.Evaluate = func(s corridor, _ board.Seat) float64 { return 0.9 * float64(s.at) }
	if played := review(t, e, game)[0].Played; played.Visits < 90 {
		t.Errorf("the played move has %d of 400 simulations, want about a quarter or more", played.Visits)
	}
}
