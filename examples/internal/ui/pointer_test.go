package ui_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/accordion"
	"github.com/go-parlor/parlor/examples/internal/ui"
	"github.com/go-parlor/parlor/internal/gametest"
)

var devices = []ui.Device{ui.Keyboard, ui.Mouse, ui.Touch}

func using(d ui.Device, game *ui.Local) *ui.Local {
	game.Use(d)
	return game
}

// Two copies of a game get the same presses. In one the pointer wanders between them.
func TestPointingChangesNoPress(t *testing.T) {
	targets := rapid.StringMatching(`cell:[a-g][1-8]|wall:[a-h][1-8][hv]|spare:[hv]|(hand|choice):[0-2]`)
	presses := rapid.OneOf(
		targets,
		rapid.StringMatching(`key:(enter|enter|space|up|left|right|down|tab|esc|d|d|x|c|w|r|1|2)`),
	)
	gametest.Check(t, func(t *rapid.T) {
		variant := rapid.SampledFrom(parlor.Games().Variants()).Draw(t, "variant").String()
		device := rapid.SampledFrom(devices).Draw(t, "device")
		still, wandering := using(device, ui.NewLocal(start(variant))), using(device, ui.NewLocal(start(variant)))
		for _, press := range rapid.SliceOfN(presses, 10, 30).Draw(t, "presses") {
			wandering.Point(targets.Draw(t, "on the way"))
			wandering.Scene()
			wandering.Click(press)
			wandering.Point("")
			still.Click(press)
			gametest.Equal(t, "the scene", jsonOf(wandering.Scene()), jsonOf(still.Scene()))
		}
	})
}

func TestAHintStaysUntilAMove(t *testing.T) {
	for _, variant := range []string{"quoridor", "quinto", "accordion:open", "linksix"} {
		game := using(ui.Mouse, ui.NewLocal(start(variant)))
		do(t, game, "h enter")
		hinted := do(t, game, "h")
		game.Point("cell:a1")
		later := do(t, game, "cell:z9 f ? esc , .")
		gametest.Equal(t, variant+": the hint's mark", later.Marked, hinted.Marked)
		gametest.Equal(t, variant+": its words", later.Notice, hinted.Notice)

		played := do(t, game, "key:enter")
		gametest.Equal(t, variant+": the move", played.Log[len(hinted.Log)].Move, hinted.Marked[0].Move)
		gametest.Equal(t, variant+": a hint is left", played.Marked != nil || strings.Contains(played.Notice.Text, "Hint"), false)
	}
}

func TestQuintoByPointer(t *testing.T) {
	for how, events := range map[string]string{
		"cells first":           "cell:g7 hand:0 hand:3",
		"tiles first":           "hand:0 cell:g7 hand:3 cell:h7",
		"a change of mind":      "hand:1 hand:0 cell:g7 hand:2 hand:2 cell:h7 hand:3",
		"a click that slipped":  "lift:hand:0 drop:hand:0 cell:g7 hand:3 cell:h7",
		"dragged":               "lift:hand:0 drop:cell:g7 lift:hand:3 drop:cell:h7",
		"over a gap, and moved": "lift:hand:0 drop:cell:g7 lift:hand:3 drop:cell:j7 lift:cell:j7 drop:cell:h7",
		"one dragged off":       "cell:g7 hand:0 hand:3 hand:1 lift:cell:i7 drop:",
		"one swapped":           "cell:g7 hand:4 hand:3 lift:hand:0 drop:cell:g7",
		"one dropped astray":    "cell:g7 hand:0 hand:3 lift:cell:h7 drop:cell:a1",
	} {
		scene := do(t, using(ui.Touch, quintoGame("")), events+" key:enter")
		gametest.Equal(t, how, scene.Log[0].Move, "g7=1,h7=4")
	}
}

func TestQuintoAsksBeforeAPass(t *testing.T) {
	game := quintoGame(twoPeople)
	scene := do(t, game, "space p p enter")
	gametest.Equal(t, "the first", scene.Question.Text+moves(scene), "If everyone else passes too, the game ends. Pass?")
	gametest.Equal(t, "the last", do(t, game, "y space p").Question.Text, "This pass ends the game. Pass?")
	gametest.Equal(t, "over after a no", do(t, game, "esc").Over, false)
	gametest.Equal(t, "over after a yes", do(t, game, "p y").Over, true)
}

func TestAccordionByPointer(t *testing.T) {
	// The piles are on a2, b2, a1 and b1.
	config := accordion.Config{Open: true, Columns: 2, Rows: 2, Deletes: 1, Clears: 1}
	for events, want := range map[string]string{
		"cell:b2 cell:a2":                   "7S>7H",
		"cell:a2 cell:b2":                   "7S>7H",
		"lift:cell:b2 drop:cell:a2":         "7S>7H",
		"lift:cell:a2 drop:cell:b2":         "",
		"lift:cell:b2 drop: key:x":          "",
		"lift:cell:b2 drop:cell:b2 cell:a2": "7S>7H",
		"cell:b1 key:x":                     "delete=2D",
		"key:x cell:b1":                     "delete=2D",
		"key:x key:x cell:b1":               "",
		"key:c cell:b1":                     "clear=b",
	} {
		gametest.Equal(t, events, moves(do(t, using(ui.Mouse, patience("7H 7S 2C 2D", config)), events)), want)
	}
	for _, device := range devices {
		game := using(device, patience("7H 7S", accordion.Config{Open: true}))
		gametest.Equal(t, "a hint, and the usual two clicks", moves(do(t, game, "h cell:b4 cell:a4")), "7S>7H")
	}
	gametest.Equal(t, "x, with the cursor on a target", moves(do(t, patience("7H 7S 2C 2D", config), "right space x")), "delete=7S")
}

func TestQuoridorByPointer(t *testing.T) {
	for _, c := range []struct {
		device       ui.Device
		events, want string
	}{
		{device: ui.Mouse, events: "lift:cell:e1 drop:cell:e2", want: "e2"},
		{device: ui.Mouse, events: "lift:spare:v drop:wall:c3v", want: "c3v"},
		{device: ui.Mouse, events: "lift:spare:v drop: key:enter", want: ""},
		{device: ui.Touch, events: "wall:c3v", want: ""},
		{device: ui.Touch, events: "wall:c3v wall:c3v", want: "c3v"},
		{device: ui.Touch, events: "wall:c3v wall:d3v key:r key:enter", want: "d3h"},
		{device: ui.Touch, events: "wall:c3v spare:h key:enter", want: "c3h"},
		{device: ui.Touch, events: "wall:c3v cell:e2", want: ""},
		{device: ui.Touch, events: "wall:c3v cell:e2 cell:e2", want: "e2"},
		{device: ui.Touch, events: "lift:spare:h drop:wall:c3h", want: ""},
		{device: ui.Touch, events: "lift:spare:h drop:wall:c3h lift:wall:c3h drop:wall:c4h key:enter", want: "c4h"},
	} {
		game := using(c.device, ui.NewLocal(start("quoridor", person, person)))
		gametest.Equal(t, fmt.Sprint(c.device, " ", c.events), moves(do(t, game, c.events)), c.want)
	}
}

func TestATouchScreenIsToldOfTaps(t *testing.T) {
	for _, v := range parlor.Games().Variants() {
		controls := strings.ToLower(do(t, using(ui.Touch, ui.NewLocal(start(v.String()))), "?").Help.Controls)
		for word, wanted := range map[string]bool{"tap": true, "click": false, "enter": false, "space": false, "arrow": false} {
			gametest.Equal(t, fmt.Sprint(v, " speaks of ", word), strings.Contains(controls, word), wanted)
		}
	}
}
