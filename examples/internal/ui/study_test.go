package ui_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/examples/internal/ui"
	"github.com/go-parlor/parlor/examples/internal/ui/uitest"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quinto"
)

// thrownAway is a race that Blue leads until it steps aside.
const thrownAway = twoPeople +
	"quoridor/1 size=5x5 players=2 walls=0 pawns=a1/e5 left=0/0 placed=- turn=0\na2 e4 b2 e3 b3 e2 b4 e1"

func TestReview(t *testing.T) {
	game := load(thrownAway)
	review := do(t, game, "v").Review
	gametest.Equal(t, "the blunders", [2]int{review.Seats[0].Blunders, review.Seats[1].Blunders}, [2]int{1, 0})
	gametest.Equal(t, "Blue's chances", fmt.Sprint(review.Seats[0].Chances), "[{0 1} {1 1} {2 0} {3 0} {4 0} {5 0} {6 0} {7 0}]")

	scene := do(t, game, "v")
	gametest.Equal(t, "the position of the blunder", pawns(scene), "[a2 e4]")
	gametest.Equal(t, "the moves on it", scene.Marked, []ui.Marked{{Move: "b2", Kind: ui.MarkedPlayed}, {Move: "a3", Kind: ui.MarkedBest}})
	if want := "A blunder (loses): better was a3 (wins)."; !strings.HasSuffix(scene.Notice.Text, want) {
		t.Errorf("the notice is %q, want %q", scene.Notice.Text, want)
	}
	gametest.Equal(t, "the review after an undo", do(t, game, "u").Review, nil)
}

func TestEveryGameIsReviewedAndAnalysed(t *testing.T) {
	for _, g := range uitest.Games() {
		t.Run(g.Name(), func(t *testing.T) {
			t.Parallel()
			host := start(g.Name())
			if len(host.Seats()) > 2 {
				host = start(g.Name() + ":two")
			}
			game := ui.NewLocal(host)
			do(t, game, "h enter d")
			for range 4 {
				if !game.Scene().Over {
					do(t, game, "g y")
				}
			}
			review := do(t, game, "v").Review
			gametest.Equal(t, "done, with a graph", review.Done && len(review.Seats[0].Chances) > 0, true)

			played := game.Summary()
			scene := do(t, game, "< a")
			gametest.Equal(t, "a move to make", scene.MyTurn, true)
			for _, line := range scene.Analysis.Lines {
				game.Click("try:" + line.Move)
				gametest.Equal(t, "the move that was tried", game.Scene().Log[0].Move, line.Move)
				game.Key(",")
			}
			game.Key("a")
			gametest.Equal(t, "the game afterwards", game.Summary(), played)
		})
	}
}

func TestAnalysisDeepensAndKeepsVariations(t *testing.T) {
	game := load(twoPeople + gametest.Must(parlor.Start("quoridor size=5x5")).String() + "\nc2 c4")
	game.Key(",")
	game.Key("a")
	job, _ := game.Job()
	var depths []int
	for answer := range job.Answers(t.Context(), uitest.Games()) {
		game.Finish(sent(t, answer))
		depths = append(depths, game.Scene().Analysis.Depth)
		if depths[len(depths)-1] > depths[0] {
			break
		}
	}
	if depths[0] >= depths[len(depths)-1] {
		t.Errorf("the depths are %v", depths)
	}
	gametest.Equal(t, "the moves on the board", len(game.Scene().Marked), 3)

	game.Click("cell:b5")
	game.Click("cell:c3")
	gametest.Equal(t, "the variation", moves(game.Scene()), "c2 b5 c3")
	game.Click("log:0")
	gametest.Equal(t, "the branches", len(game.Scene().Analysis.Branches), 2)
	game.Click("try:c4")
	gametest.Equal(t, "the game's own line", moves(game.Scene()), "c2 c4")
	if saved := game.Save(); !strings.Contains(saved, "b5 2. c3)") || moves(load(saved).Scene()) != "c2 c4" {
		t.Errorf("the save is %s", saved)
	}
}

func TestNeitherHistoryNorAnalysisShowsAnotherHandBeforeTheEnd(t *testing.T) {
	scenes := func(hand string) (all []string) {
		game := load(quinto.Start().String() + "\ndraw=5 draw=5 draw=1 draw=2 draw=3 " + hand + " g7=5 draw=9 h7=0 draw=4")
		for key := range strings.FieldsSeq(", , . a . , , a") {
			game.Key(key)
			job, _ := game.Job()
			all = append(all, jsonOf(game.Scene()), jsonOf(job))
		}
		return all
	}
	gametest.Equal(t, "the scenes", scenes("draw=0 draw=1 draw=1 draw=1 draw=2"), scenes("draw=9 draw=8 draw=0 draw=7 draw=6"))
}
