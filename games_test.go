package parlor_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/accordion"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/board/boardtest"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/linksix"
	"github.com/go-parlor/parlor/quinto"
	"github.com/go-parlor/parlor/quoridor"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/turtle"
)

func startOf(name string, settings game.Settings) (game.State, error) {
	return gametest.Must(parlor.Games().Find(name)).Start(settings)
}

func TestFind(t *testing.T) {
	for name, want := range map[string]string{
		"Quoridor": "quoridor", "quoridor:FOUR": "quoridor:four", "link-three-six": "linksix", "Turtle Burglars": "turtle",
		"Gridthuselah": "gridthuselah", "accordion:gridthuselah": "gridthuselah", "accordion:power-ups": "accordion:powerups",
	} {
		gametest.Equal(t, name, gametest.Must(parlor.Games().Find(name)).String(), want)
	}
	for name, mention := range map[string]string{"": "linksix or turtle", "chess": `"chess"`, "quinto:five": "15x15"} {
		_, err := parlor.Games().Find(name)
		gametest.ErrorIs(t, err, board.ErrSyntax, mention)
	}
	grid := gametest.Must(startOf("gridthuselah", nil))
	own, _ := game.As[accordion.State](grid)
	gametest.Equal(t, "gridthuselah", own, gametest.Must(accordion.New(accordion.Gridthuselah())))
}

func TestEveryVariantKeepsTheLaws(t *testing.T) {
	for _, v := range parlor.Games().Variants() {
		t.Run(v.String(), func(t *testing.T) {
			s := gametest.Must(startOf(v.String(), nil))
			gametest.NoError(t, boardtest.TestState(s, boardtest.Options{Games: 1, MaxMoves: 30}))
			record, rng := board.NewRecord(s), gametest.Rand(1)
			for record.Len() < 60 && !record.State().Over() {
				gametest.NoError(t, record.Play(board.Sample(record.State(), rng)))
			}
			gametest.Equal(t, "the restart", record.State().Restart() == s, true)
			for _, saved := range []string{gametest.Must(v.Game.Format(record, "")), string(gametest.Must(json.Marshal(record)))} {
				loaded := gametest.Must(gametest.Must(parlor.Games().Detect(saved)).ParseRecord(saved, ""))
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

func sameAsConfig[C, S any](t *testing.T, g string, newState func(C) (S, error), full C) {
	t.Helper()
	for field, value := range reflect.ValueOf(full).Fields() {
		if value.IsZero() {
			t.Errorf("%s: no case for %s", g, field.Name)
		}
	}
	for _, config := range []C{full, *new(C)} {
		settings := gametest.Must(game.ParseSettings(string(gametest.Must(json.Marshal(config)))))
		own, _ := game.As[S](gametest.Must(startOf(g, settings)))
		gametest.Equal(t, g, own, gametest.Must(newState(config)))
	}
}

func TestSettingsAsTyped(t *testing.T) {
	for _, c := range []struct {
		name     string
		settings game.Settings
		want     string
	}{
		{"quoridor:small", game.Settings{"WIDTH": " 4 "}, "size=4x5 players=2 walls=3"},
		{"quoridor", game.Settings{"size": "3 × 4", "walls": "0.0"}, "size=3x4 players=2 walls=0"},
		{"quinto", game.Settings{"hand_size": "3", "deduct": "Yes"}, "deduct=true"},
		{"accordion", game.Settings{"deal": "1", "take": "4"}, "deck=JD,2D,9H,JC "},
		{"accordion", game.Settings{"deck": "10h, 7♠"}, "deck=TH,7S "},
		{"turtle", game.Settings{"die": "3", "tokensToWin": "0", "start-tokens": "4 3 2 1", "shortcut-cost": "0"}, "win=0 start=4/3/2/1 die=1,2,3 shortcut=16,22 cost=0"},
	} {
		if got := gametest.Must(startOf(c.name, c.settings)).String(); !strings.Contains(got, c.want) {
			t.Errorf("%v gives %s, want %s", c.settings, got, c.want)
		}
	}
}

func TestBadSettings(t *testing.T) {
	for _, c := range []struct {
		name, settings string
		kind           error
		mention        string
	}{
		{"quoridor", `{"wals": 3}`, board.ErrSyntax, "height or walls"},
		{"quoridor", `{"walls": 1.5}`, board.ErrSyntax, "walls"},
		{"quoridor", `{"size": "0x5"}`, board.ErrSyntax, "5x5"},
		{"quoridor", `{"width": 12}`, board.ErrInvalid, "width: invalid config: it is 12, and must be 2..9"},
		{"quinto", `{"max-run": 3, "MaxRun": 4}`, board.ErrSyntax, "twice"},
		{"linksix", `{"points": []}`, board.ErrSyntax, "empty"},
		{"accordion", `{"deal": 1, "cards": "7S"}`, board.ErrInvalid, "not both"},
		{"accordion", `{"take": 3}`, board.ErrInvalid, "needs cards"},
		{"accordion", `{"deal": 1, "take": 53}`, board.ErrInvalid, "1..52"},
		{"accordion", `{"open": "maybe"}`, board.ErrSyntax, "maybe"},
	} {
		_, err := startOf(c.name, gametest.Must(game.ParseSettings(c.settings)))
		gametest.ErrorIs(t, err, c.kind, c.mention)
	}
}

func TestDialects(t *testing.T) {
	g := gametest.Must(parlor.Games().Find("quoridor")).Game
	record := gametest.Must(g.ParseRecord("1.e8 e2 2.e6h", "flipped"))
	gametest.Equal(t, "the position", record.State().String(), gametest.Must(quoridor.ParseRecord("e2 e8 e3h")).State().String())
	for _, dialect := range g.Dialects() {
		again := gametest.Must(g.ParseRecord(gametest.Must(g.Format(record, dialect)), dialect))
		gametest.Equal(t, dialect, again.String(), record.String())
	}
	_, err := gametest.Must(parlor.Games().Find("linksix")).Game.ParseRecord("c3", "flipped")
	gametest.ErrorIs(t, err, board.ErrSyntax, "one notation")
}

func TestMixingGamesIsAnError(t *testing.T) {
	s := gametest.Must(startOf("linksix", nil))
	_, err := s.Play(game.MoveOf(quoridor.Pass()))
	gametest.ErrorIs(t, err, board.ErrInvalid, "not a move of linksix")
	_, err = s.Play(game.Move{})
	gametest.ErrorIs(t, err, board.ErrInvalid, "none")
	_, err = gametest.Must(parlor.Games()[0].Player("random")).Choose(t.Context(), s, nil)
	gametest.ErrorIs(t, err, board.ErrInvalid, "quoridor")
}

func TestPlayers(t *testing.T) {
	for _, g := range parlor.Games() {
		record := board.NewRecord(gametest.Must(g.Variants()[0].Start(nil)))
		gametest.NoError(t, record.Settle(gametest.Rand(1)))
		for _, name := range []string{"easy", "medium", "Random", "greedy", "minimax:depth=1", "expectimax:nodes=50", "MCTS:nodes=20, time=1m"} {
			s := record.State()
			m := gametest.Must(gametest.Must(g.Player(name)).Choose(t.Context(), s.View(s.Turn()), gametest.Rand(1)))
			gametest.NoError(t, s.Check(m))
		}
	}
	race := gametest.Must(parlor.Parse("quoridor/1 size=9x9 players=2 walls=0 pawns=a8/i2 left=0/0 placed=- turn=0"))
	for _, name := range []string{"hard", "expert", "engine:nodes=100"} {
		gametest.Equal(t, name, gametest.Must(gametest.Must(race.Game().Player(name)).Choose(t.Context(), race, nil)).String(), "a9")
	}
	for _, name := range []string{"", "best", "engine", "greedy:depth=2", "mcts:", "mcts:nodes=0", "mcts:time=5", "minimax:depth=1,depth=2"} {
		_, err := gametest.Must(parlor.Games().Find("linksix")).Game.Player(name)
		gametest.ErrorIs(t, err, board.ErrSyntax)
	}
}

func FuzzSettings(f *testing.F) {
	for _, seed := range []string{`{}`, `{"size":"5x5","walls":2}`, `{"deal":7,"take":9,"open":true}`, `{"die":[1,[2],null]}`, `{"board":{"tiles":[]}}`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, object string) {
		settings, err := game.ParseSettings(object)
		if err != nil {
			return
		}
		for _, g := range parlor.Games() {
			if s, err := g.Variants()[0].Start(settings); err == nil {
				gametest.Equal(t, "the start, read back", gametest.Must(parlor.Parse(s.String())) == s, true)
			}
		}
	})
}

func TestLoad(t *testing.T) {
	small := gametest.Must(parlor.Games().Find("quoridor:small"))
	record := gametest.Must(small.Load("My game\n1. c2 c4", "", nil))
	gametest.Equal(t, "moves from the variant's start", record.State().String(), "quoridor/1 size=5x5 players=2 walls=3 pawns=c2/c4 left=3/3 placed=- turn=0")
	gametest.Equal(t, "the save, loaded", gametest.Must(small.Load(record.String(), "", nil)).String(), record.String())
	_, err := small.Load("c2 c4\nc5", "", nil)
	gametest.ErrorIs(t, err, quoridor.ErrUnreachable, "line 2, move 3")
	_, err = small.Load(record.String(), "", game.Settings{"walls": "2"})
	gametest.ErrorIs(t, err, board.ErrInvalid, "walls=2")
}

func TestStartReadsACommandLine(t *testing.T) {
	for words, want := range map[string]string{
		"quoridor:four walls=3":          "players=4 walls=3",
		" Turtle  Burglars\nplayers=2 ":  "players=2",
		"accordion cards=7S 7H open=yes": "deck=7S,7H ",
	} {
		if got := gametest.Must(parlor.Start(words)).String(); !strings.Contains(got, want) {
			t.Errorf("%q gives %s, want %s", words, got, want)
		}
	}
	for words, mention := range map[string]string{"": "not a game", "quoridor walls=1 walls=2": "twice", "quoridor walls=": "whole number"} {
		_, err := parlor.Start(words)
		gametest.ErrorIs(t, err, board.ErrSyntax, mention)
	}
	_, err := quoridor.Game().Start("four", "small")
	gametest.ErrorIs(t, err, board.ErrSyntax, "both variants")
}

func TestAGameByNameIsSearchedAsTheTypedOne(t *testing.T) {
	limits, typed := search.Limits{Nodes: 2000}, quoridor.Start()
	s := gametest.Must(quoridor.Game().Wrap(typed))
	for name, c := range map[string]struct {
		typed   search.Player[quoridor.State, quoridor.Move]
		general game.Player
	}{
		"minimax": {search.NewMinimax[quoridor.State](limits), search.NewMinimax[game.State](limits)},
		"mcts":    {search.NewMCTS[quoridor.State](limits), search.NewMCTS[game.State](limits)},
	} {
		want := gametest.Must(search.Best(t.Context(), c.typed, search.Request[quoridor.State, quoridor.Move]{State: typed, Lines: 3, Rand: gametest.Rand(1)}))
		for _, p := range []game.Player{c.general, gametest.Must(s.Game().Player(name + ":nodes=2000"))} {
			got := gametest.Must(search.Best(t.Context(), p, search.Request[game.State, game.Move]{State: s, History: board.NewRecord(s), Lines: 3, Rand: gametest.Rand(1)}))
			gametest.Equal(t, name, fmt.Sprint(got), fmt.Sprint(want))
		}
	}
}

// BenchmarkPlayerByName plays the same moves by name and on the game's own types.
func BenchmarkPlayerByName(b *testing.B) {
	typed, named := quoridor.NewBot(search.Medium), gametest.Must(quoridor.Game().Player("medium"))
	s := gametest.Must(parlor.Start("quoridor"))
	var byType, byName time.Duration
	for b.Loop() {
		start := time.Now()
		gametest.Must(typed.Choose(b.Context(), quoridor.Start(), gametest.Rand(1)))
		middle := time.Now()
		gametest.Must(named.Choose(b.Context(), s, gametest.Rand(1)))
		byType, byName = byType+middle.Sub(start), byName+time.Since(middle)
	}
	b.ReportMetric(float64(byName)/float64(byType), "ratio")
}
