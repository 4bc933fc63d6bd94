package ui_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/accordion"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/examples/internal/ui"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quinto"
)

func TestQuoridorInput(t *testing.T) {
	game := ui.NewLocal(start("quoridor", person, person))
	scene := do(t, game, "up up enter")
	gametest.Equal(t, "a step too far", fmt.Sprint(scene.Notice.Tone, scene.Notice.Cells, scene.Board.(*ui.QuoridorScene).Legal), "bad[e3] false")
	gametest.Equal(t, "the moves", moves(do(t, game, "down enter w down r enter wall:a1h cell:d9")), "e2 e7v a1h d9")

	game.Point("wall:b1h")
	scene = game.Scene()
	preview := scene.Board.(*ui.QuoridorScene).Previews[0]
	gametest.Equal(t, "a preview on a wall", fmt.Sprint(preview.Name, " ", preview.Legal, " ", scene.Notice.Tone), "b1h false bad")
	game.Key("p")
	game.Point("wall:d8h")
	gametest.Equal(t, "Gold's path round the preview", len(game.Scene().Board.(*ui.QuoridorScene).Paths[1]), 10)
}

// quintoGame deals 1 2 3 4 9 to seat 0, and 0 0 5 5 5 to seat 1.
func quintoGame(seats string) *ui.Local {
	return load(seats + quinto.Start().String() + "\ndraw=1 draw=2 draw=3 draw=4 draw=9 draw=0 draw=0 draw=5 draw=5 draw=5")
}

func TestQuintoInput(t *testing.T) {
	game := quintoGame("")
	laid := func(events string) string { return fmt.Sprint(do(t, game, events).Board.(*ui.QuintoScene).Laid) }
	gametest.Equal(t, "a tile off the centre", do(t, game, "up 1").Notice.Text, "The first move must cover g7.")
	gametest.Equal(t, "three tiles", laid("down 1 2 2 3"), "[{g7 1} {h7 2} {i7 3}]")
	gametest.Equal(t, "where the sum is wrong", fmt.Sprint(do(t, game, "enter").Notice.Cells), "[g7 h7 i7]")
	gametest.Equal(t, "after Left", laid("left"), "[{g7 1} {h7 2}]")
	gametest.Equal(t, "after Esc", laid("esc"), "[]")
	gametest.Equal(t, "upward", laid("1 up 2 3"), "[{g7 1} {g8 2} {g9 3}]")
	gametest.Equal(t, "by the mouse", laid("cell:g9 cell:g8 cell:f7 hand:3"), "[{f7 4} {g7 1}]")

	scene := do(t, game, "enter")
	gametest.Equal(t, "the review", fmt.Sprint(scene.Log[0].Points, scene.Log[0].Review.Optimal, scene.Log[0].Review.Points), "5 false 15")
	game.Click("log:0")
	past := game.Scene().Board.(*ui.QuintoScene)
	sum := 0
	for _, sign := range past.Signs {
		if sign.Kind == ui.MarkedBest {
			sum += *sign.Value
		}
	}
	gametest.Equal(t, "the best move's sum, and the tiles under it", [2]int{sum, len(past.Tiles)}, [2]int{15, 0})
	gametest.Equal(t, "a hint is optimal", do(t, game, "u h enter").Log[0].Review.Optimal, true)
}

func TestCurtain(t *testing.T) {
	game := quintoGame(twoPeople)
	shown := func(events string) string {
		scene := do(t, game, events)
		for _, e := range scene.Log {
			if e.Review != nil && e.Seat != scene.Viewer {
				t.Errorf("seat %d sees the review of seat %d", scene.Viewer, e.Seat)
			}
		}
		hand := ""
		for _, tile := range scene.Board.(*ui.QuintoScene).Hand {
			hand += fmt.Sprint(tile.Value)
		}
		return scene.Curtain + hand
	}
	gametest.Equal(t, "the start", shown("h 1 p"), "Pass the screen to Blue.")
	gametest.Equal(t, "Blue's turn", shown("space"), "12349")
	gametest.Equal(t, "after Enter twice", shown("1 4 enter enter"), "Pass the screen to Gold.")
	gametest.Equal(t, "Gold's turn", shown("key:space"), "00555")
	gametest.Equal(t, "after an undo", shown("u"), "Pass the screen to Blue.")
}

func patience(cards string, c accordion.Config) *ui.Local {
	c.Deck = gametest.Must(accordion.ParseCards(cards))
	return load(gametest.Must(accordion.New(c)).String())
}

func TestAccordionInput(t *testing.T) {
	game := patience("7H 2C TS 7S", accordion.Config{Open: true})
	gametest.Equal(t, "the question", do(t, game, "w").Notice.Text, "No. The best play from here leaves 3 piles.")
	scene := do(t, game, "right right space left space")
	gametest.Equal(t, "an invalid target", fmt.Sprint(scene.Board.(*ui.AccordionScene).Source, " ", scene.Notice.Text), "1 10♠ and 2♣ do not share a rank or a suit.")
	scene = do(t, game, "esc tab space tab space")
	gametest.Equal(t, "the far target", moves(scene), "7S>7H")
	gametest.Equal(t, "what slid and what left", fmt.Sprint(scene.Last.Slides, scene.Last.Removed), "[{7S d4 a4}] [{7H a4 a4}]")

	game = patience("7H 7S 2C 2D", accordion.Config{Columns: 2, Rows: 2, Deletes: 1, Clears: 1})
	gametest.Equal(t, "the question too soon", do(t, game, "d w").Notice.Text, "Nobody can tell until every card is face up.")
	gametest.Equal(t, "power-ups", moves(do(t, game, "d d d up x c")), "deal deal deal deal delete=7S clear=b")

	game = patience("7H 7S", accordion.Config{Open: true})
	gametest.Equal(t, "a winnable game", do(t, game, "w").Notice.Text, "Yes, this can still be won.")
	gametest.Equal(t, "its end", do(t, game, "cell:b4 cell:a4").Status, "Won! One pile, and 1 point.")
}

func TestTurtleDecisions(t *testing.T) {
	const track = "turtle/1 players=3 win=9 start=0/1/2 die=1,2,3 shortcut=3,6 cost=2 track=0,+2,0,jail,-1,steal "
	people := twoPeople + "# table.seat: human\n"
	game := load(people + track + "tiles=3/1/1 tokens=2/1/5 jailed=- turn=0 phase=choose")
	gametest.Equal(t, "the fork", game.Scene().Board.(*ui.TurtleScene).Choices, []string{"Pay 2 for the shortcut", "Go the long way"})
	gametest.Equal(t, "the choices", moves(do(t, game, "space enter down down enter"))+" "+moves(do(t, game, "u 1")), "long shortcut")

	game = load(people + track + "tiles=5/1/1 tokens=2/1/5 jailed=- turn=0 phase=roll\nroll=1 roll=3")
	gametest.Equal(t, "the victims", game.Scene().Board.(*ui.TurtleScene).Choices, []string{"Rob Gold of 1", "Rob Rose of 3"})
	gametest.Equal(t, "the loot", do(t, game, "choice:1").Last.Tokens, []int{3, 0, -3})
}

func TestMenu(t *testing.T) {
	menu := ui.NewMenu(parlor.Games())
	press := func(keys string) (last ui.Request) {
		for key := range strings.FieldsSeq(keys) {
			last = menu.Key(key)
		}
		return last
	}
	press("down right up up up left")
	gametest.Equal(t, "four at Quoridor", menu.Setup(), ui.Setup{Variant: "quoridor:four", Seats: []ui.Player{person, {Bot: "medium"}, {Bot: "medium"}, easy}})
	menu.Click("option:0:2")
	menu.Click("option:1:2")
	gametest.Equal(t, "a bad deal", press("m enter"), ui.Request{})
	gametest.Equal(t, "a good one", press("backspace 6 1 7 enter").Do, ui.DoStart)
	gametest.Equal(t, "its set-up", menu.Setup(), ui.Setup{Variant: "gridthuselah", Deal: "617", Seats: []ui.Player{person}})
}

// Whatever is pressed or clicked, by a seat or a watcher, a Screen asks only for moves that the host takes.
func TestScreensSendOnlyLegalMoves(t *testing.T) {
	events := rapid.OneOf(
		rapid.SampledFrom(strings.Fields("up down left right enter enter space space esc tab backspace home end 1 2 3 4 5 9 d d x c w r p y f m u ? , . < > f g o y")),
		rapid.StringMatching(`(|||lift:|drop:)(cell:[a-n][1-9]|wall:[a-j][1-9][hv]|spare:[hv]|(hand|choice|log):[0-6])`),
	)
	gametest.Check(t, func(t *rapid.T) {
		r := start(rapid.SampledFrom(parlor.Games().Variants()).Draw(t, "variant").String())
		screens := map[board.Seat]*ui.Screen{board.Nobody: ui.NewScreen(r.State().Game(), r.Snapshot(board.Nobody))}
		for seat := range board.Seat(len(r.Seats())) {
			gametest.NoError(t, r.Sit(seat, person))
			screens[seat] = ui.NewScreen(r.State().Game(), r.Snapshot(seat))
		}
		device := rapid.SampledFrom(devices).Draw(t, "device")
		for _, event := range rapid.SliceOfN(events, 30, 60).Draw(t, "events") {
			for _, seat := range []board.Seat{board.Nobody, 0, r.Turn()} {
				screen := screens[seat]
				screen.Show(r.Snapshot(seat))
				screen.Use(device)
				screen.Point(event)
				request := screen.Click("key:" + event)
				if strings.Contains(event, ":") {
					request = screen.Click(event)
				}
				if screen.Scene(); request.Do == ui.DoPlay {
					gametest.NoError(t, r.PlayAt(request.Version, seat, request.Move))
				}
			}
		}
	})
}
