package search_test

import (
	"context"
	"fmt"
	"iter"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/linksix"
	"github.com/go-parlor/parlor/search"
)

// collect returns the games by their index.
func collect[S board.State[S, M], M comparable](run iter.Seq2[search.Episode[S, M], error]) (all []search.Episode[S, M], _ error) {
	for episode, err := range run {
		if err != nil {
			return all, err
		}
		all = append(all, episode)
	}
	slices.SortFunc(all, func(a, b search.Episode[S, M]) int { return a.Index - b.Index })
	return all, nil
}

func TestTargetsDescribeTheGame(t *testing.T) {
	for i, words := range []string{"linksix size=3x4", "quoridor size=3x3 walls=1", "turtle:three", "accordion", "quinto size=3x3 handsize=2"} {
		start := gametest.Must(parlor.Start(words))
		e := search.NewPUCT[game.State, game.Move](opinionated, search.Limits{Nodes: 6}, search.PUCTOptions{Batch: 2, Temperature: 1, Gumbel: i % 2 * 4})
		episodes := gametest.Must(collect(e.SelfPlay(t.Context(), start, search.SelfPlayOptions{Games: 3, Opening: 1})))
		gametest.Equal(t, "the last index", episodes[2].Index, 2)
		for _, episode := range episodes {
			var want []search.Target
			result := episode.Record.State().Result()
			for s := range episode.Record.All() {
				if s.Turn() == board.Chance {
					continue
				}
				target := search.Target{Seat: s.Turn(), Observation: s.AppendObservation(nil, s.Turn())}
				for _, m := range s.Moves() {
					target.Legal = append(target.Legal, s.Action(m))
				}
				for turns := range s.Players() {
					target.Payoffs = append(target.Payoffs, float32(result.Payoff(board.Seat((int(s.Turn())+turns)%s.Players()))))
				}
				want = append(want, target)
			}
			gametest.Equal(t, "whether it is over", result.Over(), true)
			gametest.Equal(t, "the targets of "+words, episode.Targets, want[1:],
				cmpopts.IgnoreFields(search.Target{}, "Policy", "Value"), cmp.Comparer(slices.Equal[[]float32]))
			for _, target := range episode.Targets {
				total := float32(0)
				for i := range target.Legal {
					total += target.Policy[i]
				}
				gametest.Equal(t, "the sum of a policy", total, 1, cmpopts.EquateApprox(0, 1e-4))
			}
		}
	}
}

func TestATableLearnsNimFromSelfPlay(t *testing.T) {
	const pile = 22
	for _, o := range []search.PUCTOptions{{Gumbel: 3, Temperature: 1}, {Noise: 0.25, Temperature: 1}} {
		var (
			values   [pile + 1]float32
			policies [pile + 1][3]float32
		)
		table := each(func(q search.Query) {
			q.SetValue(values[int(q.Observation[0])])
			copy(q.Logits, policies[int(q.Observation[0])][:])
		})
		for episode, err := range nimPUCT(table, 12, o).SelfPlay(t.Context(), pileOf(pile), search.SelfPlayOptions{Games: 300}) {
			gametest.NoError(t, err)
			for _, target := range episode.Targets {
				at := int(target.Observation[0])
				values[at] += (target.Value - values[at]) / 4
				for i, share := range target.Policy {
					policies[at][i] += (share - policies[at][i]) / 4
				}
			}
		}
		for at := 1; at <= pile; at++ {
			favourite := 1 + slices.Index(policies[at][:], slices.Max(policies[at][:]))
			if winning := at%4 != 0; winning && favourite != at%4 || winning != (values[at] > 0) {
				t.Errorf("%+v: at a pile of %d it has learned the value %v and the policy %v", o, at, values[at], policies[at])
			}
		}
	}
}

func TestSelfPlayDependsOnItsOptionsAndNotOnTheBatch(t *testing.T) {
	start := gametest.Must(linksix.New(linksix.Config{Width: 4, Height: 3}))
	play := func(batch int, o search.SelfPlayOptions) (games []string) {
		e := sixPUCT(opinionated, 8, search.PUCTOptions{Batch: batch, Noise: 0.25, Temperature: 1})
		for _, episode := range gametest.Must(collect(e.SelfPlay(t.Context(), start, o))) {
			games = append(games, fmt.Sprint(episode.Targets))
		}
		return games
	}
	o := search.SelfPlayOptions{Games: 4}
	gametest.Equal(t, "the games one by one", play(1, o), play(3, o))
	gametest.EveryFieldMatters(t, o, func(o search.SelfPlayOptions) []string { return play(2, o) }, map[string]func(*search.SelfPlayOptions){
		"Games":    func(o *search.SelfPlayOptions) { o.Games = 0 },
		"Seed":     func(o *search.SelfPlayOptions) { o.Seed = 1 },
		"Opening":  func(o *search.SelfPlayOptions) { o.Opening = 1 },
		"MaxMoves": func(o *search.SelfPlayOptions) { o.MaxMoves = 3 },
	})
}

// Every world in seat 0's tree has its true hand, so seat 1 must inherit no visits.
func TestSelfPlayReusesNoTreeThatKnowsASecret(t *testing.T) {
	start := gametest.Must(parlor.Start("quinto size=3x3 handsize=1 tiles=2,0,0,0,0,2,0,0,0,0"))
	const simulations = 50
	e := search.NewPUCT[game.State, game.Move](ignorant, search.Limits{Nodes: simulations}, search.PUCTOptions{})
	for _, episode := range gametest.Must(collect(e.SelfPlay(t.Context(), start, search.SelfPlayOptions{Games: 4}))) {
		for _, share := range episode.Targets[1].Policy {
			visits := float64(share) * simulations
			gametest.Equal(t, "the visits behind a share", visits, math.Round(visits), cmpopts.EquateApprox(0, 1e-3))
		}
	}
}

func TestSelfPlayStopsWhenTold(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	run := nimPUCT(ignorant, 4, search.PUCTOptions{}).SelfPlay(ctx, pileOf(9), search.SelfPlayOptions{Games: math.MaxInt})
	for _, err := range run {
		gametest.NoError(t, err)
		cancel()
		break
	}
	_, err := collect(run)
	gametest.ErrorIs(t, err, context.Canceled)

	_, err = collect(nimPUCT(ignorant, 4, search.PUCTOptions{}).SelfPlay(t.Context(), pileOf(9), search.SelfPlayOptions{Games: -1}))
	gametest.ErrorIs(t, err, board.ErrInvalid, "Games is -1")
	_, err = collect(nimPUCT(ignorant, 4, search.PUCTOptions{}).SelfPlay(t.Context(), pileOf(0), search.SelfPlayOptions{}))
	gametest.ErrorIs(t, err, board.ErrInvalid, "start")
	timed := search.NewPUCT[seenNim, int](ignorant, search.Limits{Time: time.Second}, search.PUCTOptions{})
	_, err = collect(timed.SelfPlay(t.Context(), pileOf(9), search.SelfPlayOptions{}))
	gametest.ErrorIs(t, err, board.ErrInvalid, "Time")
}

func TestATargetsImageHasTheImagesOfItsMoves(t *testing.T) {
	const emptyPlane = 2 * 36
	s := linksix.Start().Next(linksix.Mark(board.Cell{Col: 1}))
	target := search.Target{Observation: s.AppendObservation(nil, 1), Legal: []int{1}}
	images := map[int]bool{}
	for _, symmetry := range append(s.Symmetries(), board.Symmetry{}) {
		image := target.Image(symmetry)
		gametest.Equal(t, "the marked cell", slices.Index(image.Observation[emptyPlane:], 0), image.Legal[0])
		images[image.Legal[0]] = true
	}
	gametest.Equal(t, "the different images", len(images), 8)
}
