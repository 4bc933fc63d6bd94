package ui_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/examples/internal/ui"
	"github.com/go-parlor/parlor/examples/internal/ui/uitest"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/game/session"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quinto"
)

func TestSaveAndSnapshotSurviveTheirText(t *testing.T) {
	for _, variant := range parlor.Games().Variants() {
		t.Run(variant.String(), func(t *testing.T) {
			r := start(variant.String(), ui.Player{Name: `Zoë “Z” #1`})
			for ply := 0; ply < 24 && r.Turn() != board.Nobody; ply++ {
				botMove(t, r)
				if ply%6 != 5 {
					continue
				}
				loaded := gametest.Must(ui.Load(parlor.Games(), r.String(), nil))
				gametest.Equal(t, "the save", loaded.String(), r.String())
				gametest.Equal(t, "the snapshot", jsonOf(loaded.Snapshot(0)), jsonOf(r.Snapshot(0)))
				for _, seat := range []board.Seat{0, board.Nobody} {
					shot := r.Snapshot(seat)
					gametest.Equal(t, "the scene", jsonOf(ui.NewScreen(variant.Game, sent(t, shot)).Scene()), jsonOf(ui.NewScreen(variant.Game, shot).Scene()))
				}
			}
			_, err := variant.Game.ParseRecord(r.String(), "")
			gametest.NoError(t, err)
		})
	}
}

// Two games that differ only in what seat 1 holds must look the same to everyone else.
func TestSnapshotsKeepHandsSecret(t *testing.T) {
	game := func(hand string) *ui.Host {
		return gametest.Must(ui.Load(parlor.Games(), quinto.Start().String()+"\ndraw=5 draw=5 draw=1 draw=2 draw=3 "+hand+
			" g7=5 draw=9 h7=0 draw=4", gametest.Rand(1)))
	}
	a, b := game("draw=0 draw=1 draw=1 draw=1 draw=2"), game("draw=9 draw=8 draw=0 draw=7 draw=6")
	for _, viewer := range []board.Seat{0, board.Nobody} {
		gametest.Equal(t, "the snapshot", jsonOf(a.Snapshot(viewer)), jsonOf(b.Snapshot(viewer)))
	}
	if jsonOf(a.Snapshot(1).Log) == jsonOf(b.Snapshot(1).Log) {
		t.Error("seat 1 has no review of its own move")
	}
	for a.Turn() != board.Nobody {
		botMove(t, a)
	}
	if a.Snapshot(board.Nobody).Log[1].Review == nil {
		t.Error("a finished game still hides a review")
	}
}

func TestHostRefuses(t *testing.T) {
	race := start("turtle")
	before, version := race.String(), race.Version()
	gametest.ErrorIs(t, race.PlayAt(version-1, 0, session.Roll), session.ErrStale)
	gametest.ErrorIs(t, race.PlayAt(version, 1, session.Roll), session.ErrOutOfTurn)
	gametest.ErrorIs(t, race.PlayAt(version, board.Nobody, session.Roll), session.ErrOutOfTurn)
	gametest.ErrorIs(t, race.PlayAt(version, 0, "roll=6"), board.ErrIllegal)
	gametest.ErrorIs(t, race.Again(), ui.ErrNotOver)
	gametest.Equal(t, "the game", race.String(), before)

	tiles := start("quinto")
	gametest.ErrorIs(t, tiles.PlayAt(tiles.Version(), 0, "draw=9"), quinto.ErrWrongPhase)
	gametest.ErrorIs(t, tiles.PlayAt(tiles.Version(), 0, "nonsense"), board.ErrSyntax)
}

func TestBadSetups(t *testing.T) {
	for mention, setup := range map[string]ui.Setup{
		"not a game":     {Variant: "chess"},
		"seats for 2":    {Variant: "linksix", Seats: make([]ui.Player, 3)},
		"not human":      {Variant: "linksix", Seats: []ui.Player{{Bot: "mcts"}}},
		"20 characters":  {Variant: "linksix", Seats: []ui.Player{{Name: strings.Repeat("n", 21)}}},
		"not plain text": {Variant: "linksix", Seats: []ui.Player{{Name: "\x1b[2J"}}},
		"no numbered":    {Variant: "quinto", Deal: "1"},
		"setting deal":   {Variant: "accordion", Deal: "one"},
	} {
		if _, err := ui.NewHost(parlor.Games(), setup, nil); err == nil || !strings.Contains(err.Error(), mention) {
			t.Errorf("%+v gives %v, want %q", setup, err, mention)
		}
	}
}

func TestBadSaves(t *testing.T) {
	line := start("linksix").Snapshot(0).Position.String()
	walker := start("quoridor").Snapshot(0).Position.String() + "\n"
	for mention, saved := range map[string]string{
		"which game":   "Dear diary",
		"occupied":     line + "\nc3 c3",
		"no such line": "# table.sat: human\n" + line,
		"disagrees":    twoPeople + twoPeople + line,
		"not a count":  "# table.totals: 1\n" + line,
		"up to 100000": walker + strings.Repeat("d1 d9 e1 e9\n", ui.MaxMoves/4+1),
	} {
		if _, err := ui.Load(parlor.Games(), saved, nil); err == nil || !strings.Contains(err.Error(), mention) {
			t.Errorf("%.80q gives %v, want %q", saved, err, mention)
		}
	}
}

func FuzzLoad(f *testing.F) {
	for _, g := range parlor.Games() {
		f.Add(start(g.Name()).String())
	}
	f.Fuzz(func(t *testing.T, saved string) {
		r, err := ui.Load(parlor.Games(), saved, gametest.Rand(1))
		if err != nil {
			return
		}
		again, err := ui.Load(parlor.Games(), r.String(), nil)
		gametest.NoError(t, err)
		gametest.Equal(t, "the scene", jsonOf(ui.NewLocal(again).Scene()), jsonOf(ui.NewLocal(r).Scene()))
	})
}

func TestMatchAndTotals(t *testing.T) {
	setup := ui.Setup{Variant: "linksix", Settings: game.Settings{"size": "3x3"}, Seats: []ui.Player{person, person}}
	game := ui.NewLocal(gametest.Must(ui.NewHost(parlor.Games(), setup, nil)))
	const blueWins = "cell:a1 cell:a2 cell:b1 cell:b2 cell:c1 cell:a3 cell:c2 cell:c3 cell:b3 "
	scene := do(t, game, blueWins+"enter "+blueWins+"enter "+blueWins)
	gametest.Equal(t, "the ending", scene.Status, "Blue wins, 1–0, and with it the match, 3–0!")
	gametest.Equal(t, "the match after an undo", do(t, game, "u").Board.(*ui.LinksixScene).Match.Wins, []int{2, 0})

	do(t, game, "cell:b3 enter")
	scene = do(t, load(game.Save()), blueWins)
	gametest.Equal(t, "the next match", *scene.Board.(*ui.LinksixScene).Match, session.Match{Game: 1, Target: 3, Wins: []int{1, 0}, Totals: []int{4, 0}})
}

func TestAgainDealsAnotherNumber(t *testing.T) {
	r := gametest.Must(ui.NewHost(parlor.Games(), ui.Setup{Variant: "gridthuselah", Deal: "1"}, gametest.Rand(1)))
	gametest.NoError(t, r.PlayAt(r.Version(), 0, "deal"))
	gametest.Equal(t, "the first card of deal 1", r.Snapshot(0).Last.Dealt, "JD")
	for r.Turn() != board.Nobody {
		botMove(t, r)
	}
	gametest.NoError(t, r.Again())
	deal := r.Snapshot(0).Deal
	fresh := gametest.Must(ui.NewHost(parlor.Games(), ui.Setup{Variant: "gridthuselah", Deal: deal}, nil))
	if position := func(r *ui.Host) string { return r.State().String() }; deal == "1" || position(r) != position(fresh) {
		t.Errorf("the game after deal 1 is not deal %s", deal)
	}
}

func TestUndoAndStaleAnswers(t *testing.T) {
	game := ui.NewLocal(start("linksix", person, easy))
	gametest.Equal(t, "an undo at the start", do(t, game, "u").Notice.Text, "There is nothing to undo.")
	first := moves(do(t, game, "cell:a1"))
	gametest.Equal(t, "an undo of a move and its reply", moves(do(t, game, "cell:f1 u")), first)

	game.Click("cell:f1")
	reply, _ := game.Job()
	game.Key("u")
	game.Key("h")
	hint, _ := game.Job()
	game.Click("cell:f1")
	for _, stale := range []ui.Job{reply, hint} {
		game.Finish(sent(t, sent(t, stale).Run(t.Context(), uitest.Games())))
		scene := game.Scene()
		gametest.Equal(t, fmt.Sprint("the game after a stale ", stale.Task), moves(scene)+" "+scene.Notice.Text, first+" f1 Blue: f1.")
	}
}
