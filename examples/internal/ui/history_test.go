package ui_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/examples/internal/ui"
	"github.com/go-parlor/parlor/examples/internal/ui/uitest"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quoridor"
)

func pawns(scene ui.Scene) string { return fmt.Sprint(scene.Board.(*ui.QuoridorScene).Pawns) }

func TestLookingBackShowsThatPosition(t *testing.T) {
	game := load(twoPeople + quoridor.Start().String() + "\ne2 e8 e3")
	for _, step := range []struct{ events, pawns, status string }{
		{"log:0", "[e2 e9]", "Looking back at move 1 of 3."},
		{"left", "[e1 e9]", "Looking back at the start."},
		{". .", "[e2 e8]", "Looking back at move 2 of 3."},
		{"enter h", "[e2 e8]", "Looking back at move 2 of 3."},
		{"cell:e7", "[e3 e8]", "Gold's turn"},
		{"m home", "[e1 e9]", "Looking back at the start."},
		{"esc", "[e3 e8]", "Gold's turn"},
		{", u", "[e2 e8]", "Blue's turn"},
		{"z", "[e3 e8]", "Gold's turn"},
		{"f up enter", "[e3 e7]", "Blue's turn"},
	} {
		scene := do(t, game, step.events)
		gametest.Equal(t, "the pawns after "+step.events, pawns(scene), step.pawns)
		if !strings.HasPrefix(scene.Status, step.status) {
			t.Errorf("after %s the status is %q, want %q", step.events, scene.Status, step.status)
		}
	}
}

// The slow twin of looking back is to have kept each snapshot as it came.
func TestPastSnapshotsAreThoseThatWereSeen(t *testing.T) {
	for _, g := range uitest.Games() {
		host := start(g.Name())
		seen := map[board.Seat][]string{}
		position := func(shot ui.Snapshot) string {
			return jsonOf([]string{shot.Position.String(), jsonOf(shot.Turn), jsonOf(shot.Scores), jsonOf(shot.Last)})
		}
		for range 12 {
			for _, seat := range []board.Seat{board.Nobody, 0} {
				seen[seat] = append(seen[seat], position(host.Snapshot(seat)))
			}
			if host.Result().Over() {
				break
			}
			move := "roll"
			if state := host.State(); state.Turn() != board.Chance {
				move = state.Moves()[0].String()
			}
			gametest.NoError(t, host.PlayAt(host.Version(), host.Turn(), move))
		}
		for seat, positions := range seen {
			for lines, want := range positions {
				gametest.Equal(t, fmt.Sprint(g.Name(), " after ", lines), position(host.SnapshotAt(seat, lines)), want)
			}
		}
	}
}

func TestAScreenInARoomAsksForThePast(t *testing.T) {
	host := start("quoridor", person, person)
	for seat, move := range []string{"e2", "e8"} {
		gametest.NoError(t, host.PlayAt(host.Version(), board.Seat(seat), move))
	}
	screen := ui.NewScreen(host.State().Game(), sent(t, host.Snapshot(0)))
	screen.Key(",")
	screen.Key(",")
	screen.ShowPast(sent(t, host.SnapshotAt(0, 1)))
	lines, waiting := screen.Wanted()
	gametest.Equal(t, "what is wanted after a late reply", fmt.Sprint(lines, waiting), "0 true")
	screen.ShowPast(sent(t, host.SnapshotAt(0, lines)))

	gametest.NoError(t, host.PlayAt(host.Version(), 0, "e3"))
	screen.Show(sent(t, host.Snapshot(0)))
	gametest.Equal(t, "the board as the game goes on", pawns(screen.Scene()), "[e1 e9]")
	screen.Key(">")
	gametest.Equal(t, "the present", pawns(screen.Scene()), "[e3 e8]")
}

func TestRedoTakesTheBotsAnswerAlong(t *testing.T) {
	game := ui.NewLocal(start("quinto", person, easy))
	played := moves(do(t, game, "h enter"))
	game.Key("u")
	game.Key("z")
	gametest.Equal(t, "the moves", moves(game.Scene()), played)
}

func TestTheSameDealAgain(t *testing.T) {
	for _, name := range []string{"quinto", "accordion", "turtle"} {
		game := ui.NewLocal(start(name))
		start := do(t, game, "").Subtitle
		first := do(t, game, "h enter d").Log[0]
		for !game.Scene().Over {
			do(t, game, "g y")
		}
		gametest.Equal(t, name+"'s deal", do(t, game, "e").Subtitle, start)
		gametest.Equal(t, name+"'s first move", do(t, game, "h enter d").Log[0], first)
		gametest.Equal(t, name+"'s number in a list", game.Summary().Number, 1)
	}
}

func TestClocks(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		setup := ui.Setup{Variant: "quoridor", Seats: []ui.Player{person, person}, Clock: "1m+2s"}
		game := ui.NewLocal(gametest.Must(ui.NewHost(uitest.Games(), setup, nil)))
		after := func(keys string, wait time.Duration) string {
			for key := range strings.FieldsSeq(keys) {
				game.Key(key)
			}
			time.Sleep(wait)
			game.Tick()
			seats := game.Scene().Seats
			return seats[0].Clock.Text + " " + seats[1].Clock.Text
		}
		gametest.Equal(t, "before the first move", after("", time.Hour), "1:00 1:00")
		gametest.Equal(t, "after it", after("up enter", 10*time.Second), "1:02 0:50")
		gametest.Equal(t, "in analysis", after("a", time.Hour), "1:02 0:50")
		gametest.Equal(t, "back at the game", after("a", 50*time.Second), "1:02 0:00")
		gametest.Equal(t, "the ending", game.Scene().Status, "Blue wins on time!")
	})
}

func TestResigningAndDrawsAreAskedAbout(t *testing.T) {
	game := load(twoPeople + quoridor.Start().String())
	gametest.Equal(t, "after two presses", do(t, game, "g g enter").Status, "Give up this game?")
	gametest.Equal(t, "over, after a no", do(t, game, "esc y").Over, false)
	gametest.Equal(t, "a draw", do(t, game, "o y").Status, "A tie by agreement.")
	gametest.Equal(t, "a draw with a bot", do(t, ui.NewLocal(start("quoridor")), "o y").Over, false)
}

// Whatever is pressed, a scene can be drawn and the save loads.
func TestAnyRunOfKeysKeepsALocalGameSound(t *testing.T) {
	events := rapid.OneOf(
		rapid.SampledFrom(strings.Fields("up right tab enter enter enter space space esc 1 d p u z m , , . < > a a v g o y y e f")),
		rapid.StringMatching(`log:[0-4]`),
	)
	gametest.Check(t, func(t *rapid.T) {
		host := start(rapid.SampledFrom(uitest.Games()).Draw(t, "game").Name())
		for seat := range board.Seat(len(host.Seats())) {
			gametest.NoError(t, host.Sit(seat, rapid.SampledFrom([]ui.Player{person, person, easy}).Draw(t, "player")))
		}
		game := ui.NewLocal(host)
		for _, event := range rapid.SliceOfN(events, 20, 50).Draw(t, "events") {
			game.Click(pick(strings.Contains(event, ":"), event, "key:"+event))
			if job, ok := game.Job(); ok && job.Task == ui.TaskMove {
				game.Finish(job.Run(t.Context(), uitest.Games()))
			}
			scene := game.Scene()
			if scene.Shown > len(scene.Log) || scene.Pointed >= len(scene.Log) || scene.Past && scene.MyTurn {
				t.Fatalf("after %s the scene is at odds with itself: %+v", event, scene)
			}
		}
		gametest.Equal(t, "the game, saved and loaded", load(game.Save()).Summary().Moves, game.Summary().Moves)
	})
}

func pick(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}
