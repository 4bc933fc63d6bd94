package game_test

import (
	"bytes"
	"encoding/gob"
	"errors"
	"fmt"
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/game/session"
	"github.com/go-parlor/parlor/internal/gametest"
)

// chant is a game whose every move is one of some odd words.
type chant struct{ said int }

var chantWords = []string{"left", "0-1", "cap", "{2 3}", "take(3)", "7"}

func (c chant) Players() int                      { return 2 }
func (c chant) Turn() board.Seat                  { return board.Seat(c.said % 2) }
func (c chant) Result() board.Result              { return board.Result{} }
func (c chant) Next(string) chant                 { return chant{said: c.said + 1} }
func (c chant) AppendMoves(dst []string) []string { return append(dst, chantWords...) }
func (c chant) String() string                    { return fmt.Sprint("om/1 said=", c.said) }

func chantSpec() game.Spec[chant, string] {
	return game.Spec[chant, string]{
		Name:     "om",
		Settings: []game.Setting{{Name: "said", Max: 9, Default: "0"}},
		Start:    func(s game.Settings) (chant, error) { return chant{said: s.Number("said")}, nil },
		Parse: func(position string) (c chant, err error) {
			_, err = fmt.Sscanf(position, "om/1 said=%d", &c.said)
			return c, err
		},
	}
}

func movesOf(r *game.Record) (moves []string) {
	for _, m := range r.All() {
		moves = append(moves, m.String())
	}
	return moves
}

func TestRecordsOfAGameWithNoReader(t *testing.T) {
	g := game.Define(chantSpec())
	for saved, want := range map[string][]string{
		"left left\nleft":                             {"left", "left", "left"},
		"Friday night\nom/1 said=3\nleft\n7":          {"left", "7"},
		"cap\n0-1 {2 3} take(3) {no move} 1-0":        {"cap", "0-1", "{2 3}", "take(3)"},
		"[A \"b\"]\nMoves: 1. 7! (1. 7) left resigns": {"7", "left"},
	} {
		gametest.Equal(t, saved, movesOf(gametest.Must(g.ParseRecord(saved, ""))), want)
	}
	_, err := g.ParseRecord("left 1-0\nleft", "")
	gametest.ErrorIs(t, err, board.ErrSyntax, "line 2, move 2")
}

func TestASavesMainLineNeedsNoReader(t *testing.T) {
	withoutParse, withoutHeader := chantSpec(), chantSpec()
	withoutParse.Parse, withoutHeader.Name = nil, "hum"
	for _, spec := range []game.Spec[chant, string]{chantSpec(), withoutParse, withoutHeader} {
		g := game.Define(spec)
		s := gametest.Must(session.Loader{Variant: g.Variants()[0]}.Load("[Parlor \"1\"]\n[ParlorGame \"" + g.Name() + "\"]\n[ParlorSetting1 \"said=4\"]"))
		for _, word := range chantWords {
			gametest.NoError(t, s.Play(s.State().Turn(), word))
		}
		record := gametest.Must(g.ParseRecord(s.String(), ""))
		gametest.Equal(t, s.String(), movesOf(record), chantWords)
		gametest.Equal(t, "the position", record.State().String(), "om/1 said=10")
		for s.Undo() {
		}
		gametest.Equal(t, s.String(), gametest.Must(g.ParseRecord(s.String(), "")).Len(), 0)
	}
}

func TestDetect(t *testing.T) {
	set := game.Set{bare, game.Define(chantSpec())}
	for saved, want := range map[string]string{
		"om/1 said=1":       "om",
		"\"NIM/1 pile=3\",": "nim",
		"easy om/1 said=1":  "om",
		"[White \"nim/1\"]\n{nim/1\nnim/1} # nim/1\nom/1 said=1 \n{never closed": "om",
		"[White \"x\\\"] nim/1 \"]\n{a nim/1 game}\nom/1 said=1":                 "om",
		"Notes about nim/1 openings\nom/1 said=1":                                "om",
		"[Game \"nim\"]\nom/1 said=1":                                            "om",
		"[Event \"om\"] [Game \"Nim\"]\n1. 3":                                    "nim",
		"{\"moves\": [\"nim/1\"],\n\"start\": \"om/1 said=1\"}":                  "om",
		"[White \"nim/1\"] [Game \"3\"]\n3 {om/1 said=1}":                        "",
	} {
		if want == "" {
			_, err := set.Detect(saved)
			gametest.ErrorIs(t, err, board.ErrSyntax, "does not say")
			continue
		}
		gametest.Equal(t, saved, gametest.Must(set.Detect(saved)).Name(), want)
	}
}

func gobCopy[V any](value V) (back V, err error) {
	var wire bytes.Buffer
	if err := gob.NewEncoder(&wire).Encode(value); err != nil {
		return back, err
	}
	err = gob.NewDecoder(&wire).Decode(&back)
	return back, err
}

func TestGob(t *testing.T) {
	type save struct {
		States []game.State
		Moves  []game.Move
		Record *game.Record
	}
	record := gametest.Must(game.Define(chantSpec()).ParseRecord("left 7", ""))
	sent := save{States: []game.State{{}, record.State()}, Moves: []game.Move{{}, game.MoveOf("7"), game.MoveOf(7)}, Record: record}
	got := gametest.Must(gobCopy(sent))
	gametest.Equal(t, "the states", got.States[0] == game.State{} && got.States[1] == record.State(), true)
	gametest.Equal(t, "the moves", [3]game.Move(got.Moves) == [3]game.Move(sent.Moves), true)
	gametest.Equal(t, "the record", got.Record.String(), record.String())

	older := record.State()
	data := gametest.Must(older.GobEncode())
	game.Define(chantSpec())
	gametest.NoError(t, older.GobDecode(data))
	gametest.Equal(t, "a state keeps its game", older == record.State(), true)

	_, err := gobCopy(gametest.Must(bare.Start()))
	gametest.ErrorIs(t, err, errors.ErrUnsupported, "Parse")
	_, err = gobCopy(game.MoveOf(chant{said: 1}))
	gametest.ErrorIs(t, err, board.ErrInvalid, "exported fields")
	gametest.ErrorIs(t, new(game.State).GobDecode([]byte("chess\nchess/1")), errors.ErrUnsupported, "defined")
}
