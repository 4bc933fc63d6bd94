package game_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/board/boardtest"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search"
)

type nim = gametest.Nim

var bare = game.Define(game.Spec[nim, int]{Name: "nim", Start: func(game.Settings) (nim, error) { return nim{Pile: 21}, nil }})

func ExampleDefine() {
	g := game.Define(game.Spec[nim, int]{
		Name:     "nim",
		Settings: []game.Setting{{Name: "pile", Help: "the counters", Min: 1, Max: 99, Default: "21"}},
		Start:    func(s game.Settings) (nim, error) { return nim{Pile: s.Number("pile")}, nil },
	})
	fmt.Println(g.Settings()[0].Usage())
	fmt.Println(g.Start())
	fmt.Println(g.Start("Pile=100"))
	// Output:
	// the counters, 1..99 (21)
	// {21 0} <nil>
	// no game setting pile: invalid config: it is 100, and must be 1..99
}

func TestANameAndAStartAreEnough(t *testing.T) {
	start := gametest.Must(game.Set{bare}.Start("Nim"))
	gametest.NoError(t, boardtest.TestState(start, boardtest.Options{}))

	record := gametest.Must(bare.ParseRecord("1. 3 3\n2. 3 3", ""))
	record = gametest.Must(game.Continue(record, "2", ""))
	own, _ := game.As[nim](record.State())
	gametest.Equal(t, "the position", own, nim{Pile: 7, Mover: 1})
	_, err := game.Continue(record, "1\n4", "")
	gametest.ErrorIs(t, err, board.ErrUnlisted, "line 2, move 2")

	for _, name := range []string{"hard", "minimax", "expectimax"} {
		m := gametest.Must(gametest.Must(bare.Player(name)).Choose(t.Context(), record.State(), gametest.Rand(1)))
		gametest.Equal(t, name+"'s move", m.String(), "3")
	}
	if picture := start.SVG(start.Moves()[0]); !strings.Contains(picture, "{21 0}") {
		t.Errorf("the picture lacks the position: %s", picture)
	}
	_, err = bare.Format(record, "")
	gametest.ErrorIs(t, err, errors.ErrUnsupported, "Parse")
}

// With an Evaluate that knows nothing, MCTS would stop playing games out.
func TestEnginesAskWhatAStateLacks(t *testing.T) {
	limits := search.Limits{Nodes: 200}
	want := gametest.Must(search.NewMCTS[nim](limits).Analyze(t.Context(), nim{Pile: 21}, gametest.Rand(1)))
	got := gametest.Must(search.NewMCTS[game.State](limits).Analyze(t.Context(), gametest.Must(bare.Start()), gametest.Rand(1)))
	gametest.Equal(t, "the analysis", fmt.Sprint(got), fmt.Sprint(want))
}

func TestTheZeroStateIsSafe(t *testing.T) {
	var s game.State
	gametest.Equal(t, "what it says", fmt.Sprint(s, s.Moves(), s.Players(), s.Over(), s.Scores(), s.View(0) == s, s.Explain(game.Move{}) == nil), "no game [] 0 false [] true true")
	_, err := s.Play(game.MoveOf(1))
	gametest.ErrorIs(t, err, board.ErrInvalid)
	_, err = s.ParseMove("1")
	gametest.ErrorIs(t, err, board.ErrInvalid)
	_, err = search.Best(t.Context(), gametest.Must(bare.Player("easy")), search.Request[game.State, game.Move]{})
	gametest.ErrorIs(t, err, board.ErrInvalid, "nim")
}

func TestARequestByNameIsChecked(t *testing.T) {
	start, p := gametest.Must(bare.Start()), gametest.Must(bare.Player("minimax"))
	for field, r := range map[string]search.Request[game.State, game.Move]{
		"Only[0]":       {Only: []game.Move{game.MoveOf("1")}},
		"Only[1]":       {Only: []game.Move{game.MoveOf(1), game.MoveOf(4)}},
		"Only is empty": {Only: []game.Move{}},
		"History":       {History: board.NewRecord(game.State{})},
	} {
		r.State = start
		_, err := search.Best(t.Context(), p, r)
		gametest.ErrorIs(t, err, board.ErrInvalid, field)
	}
}

func TestDefineRefusesABrokenSpec(t *testing.T) {
	start := func(game.Settings) (nim, error) { return nim{}, nil }
	for name, spec := range map[string]game.Spec[nim, int]{
		"no start":      {Name: "nim"},
		"two words":     {Name: "My game", Start: start},
		"a bad default": {Name: "nim", Start: start, Settings: []game.Setting{{Name: "pile", Default: "many"}}},
		"a bad variant": {Name: "nim", Start: start, Variants: []game.Variant{{Name: "big", Settings: game.Settings{"pile": "9"}}}},
	} {
		gametest.Panics(t, name, func() { game.Define(spec) })
	}
}
