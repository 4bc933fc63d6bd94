package table_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/examples/internal/table"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quinto"
)

func TestSaveAndSnapshotSurviveTheirText(t *testing.T) {
	for _, variant := range parlor.Games().Variants() {
		t.Run(variant.String(), func(t *testing.T) {
			r := start(variant.String(), table.Player{Name: `Zoë “Z” #1`})
			for ply := 0; ply < 24 && r.Actor() != board.Nobody; ply++ {
				botMove(t, r)
				if ply%6 != 5 {
					continue
				}
				loaded := gametest.Must(table.Load(r.Save(), nil))
				gametest.Equal(t, "the save", loaded.Save(), r.Save())
				gametest.Equal(t, "the snapshot", jsonOf(loaded.Snapshot(0)), jsonOf(r.Snapshot(0)))
				for _, seat := range []board.Seat{0, board.Nobody} {
					shot := r.Snapshot(seat)
					gametest.Equal(t, "the scene", jsonOf(table.NewScreen(sent(t, shot)).Scene()), jsonOf(table.NewScreen(shot).Scene()))
				}
			}
			_, err := variant.Game.ParseRecord(r.Save(), "")
			gametest.NoError(t, err)
		})
	}
}

// Two games that differ only in what seat 1 holds must look the same to everyone else.
func TestSnapshotsKeepHandsSecret(t *testing.T) {
	game := func(hand string) *table.Referee {
		return gametest.Must(table.Load(quinto.Start().String()+"\ndraw=5 draw=5 draw=1 draw=2 draw=3 "+hand+
			" g7=5 draw=9 h7=0 draw=4", gametest.Rand(1)))
	}
	a, b := game("draw=0 draw=1 draw=1 draw=1 draw=2"), game("draw=9 draw=8 draw=0 draw=7 draw=6")
	for _, viewer := range []board.Seat{0, board.Nobody} {
		gametest.Equal(t, "the snapshot", jsonOf(a.Snapshot(viewer)), jsonOf(b.Snapshot(viewer)))
	}
	if jsonOf(a.Snapshot(1).Log) == jsonOf(b.Snapshot(1).Log) {
		t.Error("seat 1 has no review of its own move")
	}
	for a.Actor() != board.Nobody {
		botMove(t, a)
	}
	if a.Snapshot(board.Nobody).Log[1].Review == nil {
		t.Error("a finished game still hides a review")
	}
}

func TestRefereeRefuses(t *testing.T) {
	race := start("turtle")
	before, version := race.Save(), race.Version()
	gametest.ErrorIs(t, race.Play(0, version-1, table.Roll), table.ErrStale)
	gametest.ErrorIs(t, race.Play(1, version, table.Roll), table.ErrOutOfTurn)
	gametest.ErrorIs(t, race.Play(board.Nobody, version, table.Roll), table.ErrOutOfTurn)
	gametest.ErrorIs(t, race.Play(0, version, "roll=6"), board.ErrIllegal)
	gametest.ErrorIs(t, race.Again(), table.ErrNotOver)
	gametest.Equal(t, "the game", race.Save(), before)

	tiles := start("quinto")
	gametest.ErrorIs(t, tiles.Play(0, tiles.Version(), "draw=9"), quinto.ErrWrongPhase)
	gametest.ErrorIs(t, tiles.Play(0, tiles.Version(), "nonsense"), board.ErrSyntax)
}

func TestBadSetups(t *testing.T) {
	for mention, setup := range map[string]table.Setup{
		"not a game":     {Variant: "chess"},
		"seats for 2":    {Variant: "linksix", Seats: make([]table.Player, 3)},
		"not human":      {Variant: "linksix", Seats: []table.Player{{Bot: "mcts"}}},
		"20 characters":  {Variant: "linksix", Seats: []table.Player{{Name: strings.Repeat("n", 21)}}},
		"not plain text": {Variant: "linksix", Seats: []table.Player{{Name: "\x1b[2J"}}},
		"no setting":     {Variant: "quinto", Deal: "1"},
		"setting deal":   {Variant: "accordion", Deal: "one"},
	} {
		if _, err := table.NewReferee(setup, nil); err == nil || !strings.Contains(err.Error(), mention) {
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
		"seats for 2":  twoPeople + twoPeople + line,
		"disagrees":    strings.Replace(start("accordion").Save(), "deal: ", "deal: 1", 1),
		"not a count":  "# table.totals: 1\n" + line,
		"view":         start("quinto").Snapshot(0).Position.String(),
		"up to 100000": walker + strings.Repeat("d1 d9 e1 e9\n", table.MaxMoves/4+1),
	} {
		if _, err := table.Load(saved, nil); err == nil || !strings.Contains(err.Error(), mention) {
			t.Errorf("%.80q gives %v, want %q", saved, err, mention)
		}
	}
}

func FuzzLoad(f *testing.F) {
	for _, g := range parlor.Games() {
		f.Add(start(g.Name()).Save())
	}
	f.Fuzz(func(t *testing.T, saved string) {
		r, err := table.Load(saved, gametest.Rand(1))
		if err != nil {
			return
		}
		again, err := table.Load(r.Save(), nil)
		gametest.NoError(t, err)
		gametest.Equal(t, "the scene", jsonOf(table.NewLocal(again).Scene()), jsonOf(table.NewLocal(r).Scene()))
	})
}

func TestMatchAndTotals(t *testing.T) {
	setup := table.Setup{Variant: "linksix", Settings: game.Settings{"size": "3x3"}, Seats: []table.Player{person, person}}
	game := table.NewLocal(gametest.Must(table.NewReferee(setup, nil)))
	const blueWins = "cell:a1 cell:a2 cell:b1 cell:b2 cell:c1 cell:a3 cell:c2 cell:c3 cell:b3 "
	scene := do(t, game, blueWins+"enter "+blueWins+"enter "+blueWins)
	gametest.Equal(t, "the ending", scene.Status, "Blue wins, 1–0, and with it the match, 3–0!")
	gametest.Equal(t, "the match after an undo", do(t, game, "u").Linksix.Match.Wins, [2]int{2, 0})

	do(t, game, "cell:b3 enter")
	scene = do(t, load(game.Save()), blueWins)
	gametest.Equal(t, "the next match", *scene.Linksix.Match, table.Match{Game: 1, Target: 3, Wins: [2]int{1, 0}, Totals: [2]int{4, 0}})
}

func TestAgainDealsAnotherNumber(t *testing.T) {
	r := gametest.Must(table.NewReferee(table.Setup{Variant: "gridthuselah", Deal: "1"}, gametest.Rand(1)))
	gametest.NoError(t, r.Play(0, r.Version(), "deal"))
	gametest.Equal(t, "the first card of deal 1", r.Snapshot(0).Last.Dealt, "JD")
	for r.Actor() != board.Nobody {
		botMove(t, r)
	}
	gametest.NoError(t, r.Again())
	deal := r.Snapshot(0).Deal
	fresh := gametest.Must(table.NewReferee(table.Setup{Variant: "gridthuselah", Deal: deal}, nil))
	if position := func(r *table.Referee) string { return r.Save()[strings.Index(r.Save(), "accordion/1"):] }; deal == "1" || position(r) != position(fresh) {
		t.Errorf("the game after deal 1 is not deal %s", deal)
	}
}

func TestUndoAndStaleAnswers(t *testing.T) {
	game := table.NewLocal(start("linksix", person, easy))
	gametest.Equal(t, "an undo at the start", do(t, game, "u").Notice.Text, "There is nothing to undo.")
	first := moves(do(t, game, "cell:a1"))
	gametest.Equal(t, "an undo of a move and its reply", moves(do(t, game, "cell:f1 u")), first)

	game.Click("cell:f1")
	reply, _ := game.Job()
	game.Key("u")
	game.Key("h")
	hint, _ := game.Job()
	game.Click("cell:f1")
	for _, stale := range []table.Job{reply, hint} {
		game.Finish(sent(t, sent(t, stale).Run(t.Context())))
		scene := game.Scene()
		gametest.Equal(t, fmt.Sprint("the game after a stale ", stale.Task), moves(scene)+" "+scene.Notice.Text, first+" f1 Blue: f1.")
	}
}
