package catalog_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/go-parlor/parlor/accordion"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/board/boardtest"
	"github.com/go-parlor/parlor/examples/internal/catalog"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/linksix"
	"github.com/go-parlor/parlor/quinto"
	"github.com/go-parlor/parlor/quoridor"
	"github.com/go-parlor/parlor/turtle"
)

func Example() {
	variant, _ := catalog.Find("Link ThreeSix")
	start, _ := variant.Start(catalog.Settings{"size": "3x3"})
	record := catalog.NewRecord(start)
	move, _ := variant.Game.ParseMove("B2")
	fmt.Println(record.Play(move), record.State())
	// Output: <nil> linksix/1 size=3x3 points=1,3,10,20 marks=b2/-
}

func start(name string, settings catalog.Settings) (catalog.State, error) {
	return gametest.Must(catalog.Find(name)).Start(settings)
}

func TestFind(t *testing.T) {
	for name, want := range map[string]string{
		"Quoridor": "quoridor", "quoridor:FOUR": "quoridor:four", "link-three-six": "linksix", "Turtle Burglars": "turtle",
		"Gridthuselah": "gridthuselah", "accordion:gridthuselah": "gridthuselah", "accordion:power-ups": "accordion:powerups",
	} {
		gametest.Equal(t, name, gametest.Must(catalog.Find(name)).String(), want)
	}
	for name, mention := range map[string]string{"": "linksix or turtle", "chess": `"chess"`, "quinto:five": "15x15"} {
		_, err := catalog.Find(name)
		gametest.ErrorIs(t, err, board.ErrSyntax, mention)
	}
	grid := gametest.Must(start("gridthuselah", nil))
	gametest.Equal(t, "gridthuselah", grid.Value(), any(gametest.Must(accordion.New(accordion.Gridthuselah()))))
}

func TestEveryVariantKeepsTheLaws(t *testing.T) {
	for _, v := range catalog.Variants() {
		t.Run(v.String(), func(t *testing.T) {
			s := gametest.Must(start(v.String(), nil))
			gametest.NoError(t, boardtest.TestState(s, boardtest.Options{Games: 1, MaxMoves: 30}))
			record, rng := catalog.NewRecord(s), gametest.Rand(1)
			for record.Len() < 60 && !record.State().Over() {
				gametest.NoError(t, record.Play(board.Sample(record.State(), rng)))
			}
			gametest.Equal(t, "the restart", record.State().Restart() == s, true)
			for _, saved := range []string{gametest.Must(v.Game.Format(record, "")), string(gametest.Must(json.Marshal(record)))} {
				loaded := gametest.Must(gametest.Must(catalog.Detect(saved)).ParseRecord(saved, ""))
				gametest.Equal(t, "the record, read back", loaded.String(), record.String())
			}
		})
	}
}

// The JSON of a Config must reach every field, and reflection fails a new field that has no case.
func TestSettingsCoverEveryConfig(t *testing.T) {
	track := turtle.StandardBoard()
	track.TokensToWin = 3
	deck := gametest.Must(accordion.ParseCards("7S 7H 2D"))
	sameAsConfig(t, "quoridor", quoridor.New, quoridor.Config{Players: 4, Width: 5, Height: 7, Walls: new(0)})
	sameAsConfig(t, "linksix", linksix.New, linksix.Config{Width: 5, Height: 7, Points: []int{2, 9}})
	sameAsConfig(t, "turtle", turtle.New, turtle.Config{Players: 3, Board: track})
	sameAsConfig(t, "quinto", quinto.New, quinto.Config{Players: 3, Width: 5, Height: 7, Base: 4, MaxRun: 3, HandSize: 2, Tiles: []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 0}, Deduct: true})
	sameAsConfig(t, "accordion", accordion.New, accordion.Config{
		Deck: deck, Open: true, Combos: true, Columns: 2, Rows: 3, Distances: []int{4}, Matching: accordion.SuitOnly, Deletes: 1, Clears: 2, EarnEvery: 3,
	})
}

func sameAsConfig[C, S any](t *testing.T, game string, newState func(C) (S, error), full C) {
	t.Helper()
	for field, value := range reflect.ValueOf(full).Fields() {
		if value.IsZero() {
			t.Errorf("%s: no case for %s", game, field.Name)
		}
	}
	for _, config := range []C{full, *new(C)} {
		settings := gametest.Must(catalog.ParseSettings(string(gametest.Must(json.Marshal(config)))))
		gametest.Equal(t, game, gametest.Must(start(game, settings)).Value(), any(gametest.Must(newState(config))))
	}
}

func TestSettingsAsTyped(t *testing.T) {
	for _, c := range []struct {
		game     string
		settings catalog.Settings
		want     string
	}{
		{"quoridor:small", catalog.Settings{"WIDTH": " 4 "}, "size=4x5 players=2 walls=3"},
		{"quoridor", catalog.Settings{"size": "3 × 4", "walls": "0.0"}, "size=3x4 players=2 walls=0"},
		{"quinto", catalog.Settings{"hand_size": "3", "deduct": "Yes"}, "deduct=true"},
		{"accordion", catalog.Settings{"deal": "1", "take": "4"}, "deck=JD,2D,9H,JC "},
		{"accordion", catalog.Settings{"deck": "10h, 7♠"}, "deck=TH,7S "},
		{"turtle", catalog.Settings{"die": "3", "tokensToWin": "0", "start-tokens": "4 3 2 1", "shortcut-cost": "0"}, "win=0 start=4/3/2/1 die=1,2,3 shortcut=16,22 cost=0"},
	} {
		if got := gametest.Must(start(c.game, c.settings)).String(); !strings.Contains(got, c.want) {
			t.Errorf("%v gives %s, want %s", c.settings, got, c.want)
		}
	}
}

func TestBadSettings(t *testing.T) {
	for _, c := range []struct {
		game, settings string
		kind           error
		mention        string
	}{
		{"quoridor", `{"wals": 3}`, board.ErrSyntax, "height or walls"},
		{"quoridor", `{"walls": 1.5}`, board.ErrSyntax, "walls"},
		{"quoridor", `{"size": "0x5"}`, board.ErrSyntax, "5x5"},
		{"quoridor", `{"width": 12}`, board.ErrInvalid, "Width"},
		{"quinto", `{"max-run": 3, "MaxRun": 4}`, board.ErrSyntax, "twice"},
		{"linksix", `{"points": []}`, board.ErrSyntax, "empty"},
		{"accordion", `{"deal": 1, "cards": "7S"}`, board.ErrInvalid, "not both"},
		{"accordion", `{"take": 3}`, board.ErrInvalid, "needs cards"},
		{"accordion", `{"deal": 1, "take": 53}`, board.ErrInvalid, "1..52"},
		{"accordion", `{"open": "maybe"}`, board.ErrSyntax, "maybe"},
	} {
		_, err := start(c.game, gametest.Must(catalog.ParseSettings(c.settings)))
		gametest.ErrorIs(t, err, c.kind, c.mention)
	}
}

func TestDialects(t *testing.T) {
	game := gametest.Must(catalog.Find("quoridor")).Game
	record := gametest.Must(game.ParseRecord("1.e8 e2 2.e6h", "flipped"))
	gametest.Equal(t, "the position", record.State().String(), gametest.Must(quoridor.ParseRecord("e2 e8 e3h")).State().String())
	for _, dialect := range game.Dialects {
		again := gametest.Must(game.ParseRecord(gametest.Must(game.Format(record, dialect)), dialect))
		gametest.Equal(t, dialect, again.String(), record.String())
	}
	_, err := gametest.Must(catalog.Find("linksix")).Game.ParseRecord("c3", "flipped")
	gametest.ErrorIs(t, err, board.ErrSyntax, "one notation")
}

func TestMixingGamesIsAnError(t *testing.T) {
	s := gametest.Must(start("linksix", nil))
	_, err := s.Play(quoridor.Pass())
	gametest.ErrorIs(t, err, board.ErrInvalid, "not a move of linksix")
	_, err = s.Play(nil)
	gametest.ErrorIs(t, err, linksix.ErrEmpty)
	_, err = gametest.Must(catalog.Games()[0].Player("random")).Choose(t.Context(), s, nil)
	gametest.ErrorIs(t, err, board.ErrInvalid, "quoridor")
}

func TestPlayers(t *testing.T) {
	for _, game := range catalog.Games() {
		record := catalog.NewRecord(gametest.Must(game.Variants[0].Start(nil)))
		gametest.NoError(t, record.Settle(gametest.Rand(1)))
		for _, name := range []string{"easy", "medium", "Random", "greedy", "minimax:depth=1", "expectimax:nodes=50", "MCTS:nodes=20, time=1m"} {
			s := record.State()
			m := gametest.Must(gametest.Must(game.Player(name)).Choose(t.Context(), s.View(s.Turn()), gametest.Rand(1)))
			gametest.NoError(t, s.Check(m))
		}
	}
	race := gametest.Must(catalog.Parse("quoridor/1 size=9x9 players=2 walls=0 pawns=a8/i2 left=0/0 placed=- turn=0"))
	for _, name := range []string{"hard", "expert", "engine:nodes=100"} {
		gametest.Equal(t, name, gametest.Must(gametest.Must(race.Game().Player(name)).Choose(t.Context(), race, nil)).String(), "a9")
	}
	for _, name := range []string{"", "best", "engine", "greedy:depth=2", "mcts:", "mcts:nodes=0", "mcts:time=5", "minimax:depth=1,depth=2"} {
		_, err := gametest.Must(catalog.Find("linksix")).Game.Player(name)
		gametest.ErrorIs(t, err, board.ErrSyntax)
	}
}

func FuzzSettings(f *testing.F) {
	for _, seed := range []string{`{}`, `{"size":"5x5","walls":2}`, `{"deal":7,"take":9,"open":true}`, `{"die":[1,[2],null]}`, `{"board":{"tiles":[]}}`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, object string) {
		settings, err := catalog.ParseSettings(object)
		if err != nil {
			return
		}
		for _, game := range catalog.Games() {
			if s, err := game.Variants[0].Start(settings); err == nil {
				gametest.Equal(t, "the start, read back", gametest.Must(catalog.Parse(s.String())) == s, true)
			}
		}
	})
}

func TestLoad(t *testing.T) {
	small := gametest.Must(catalog.Find("quoridor:small"))
	record := gametest.Must(small.Load("My game\n1. c2 c4", "", nil))
	gametest.Equal(t, "moves from the variant's start", record.State().String(), "quoridor/1 size=5x5 players=2 walls=3 pawns=c2/c4 left=3/3 placed=- turn=0")
	gametest.Equal(t, "the save, loaded", gametest.Must(small.Load(record.String(), "", nil)).String(), record.String())
	_, err := small.Load("c2 c4\nc5", "", nil)
	gametest.ErrorIs(t, err, quoridor.ErrUnreachable, "line 2, move 3")
	_, err = small.Load(record.String(), "", catalog.Settings{"walls": "2"})
	gametest.ErrorIs(t, err, board.ErrInvalid, "walls=2")
}
