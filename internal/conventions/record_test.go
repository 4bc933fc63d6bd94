package conventions_test

import (
	"bytes"
	"encoding/gob"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/internal/notation"
)

func TestAnnotatedRecords(t *testing.T) { eachGame(t, sharedBehaviour.annotated) }
func TestRecordFaults(t *testing.T)     { eachGame(t, sharedBehaviour.recordFaults) }
func TestGob(t *testing.T)              { eachGame(t, sharedBehaviour.gobForms) }

func (g game[S, M]) annotated(t *testing.T) {
	whole := g.played()
	asides := []string{"%v!?", "%v $14", "%v {[%%clk 0:04:58] a (good) move; #1\nby far}", "%[1]v (1... %[1]v?? (%[1]v) {no})", "%v"}
	var words []string
	for _, m := range whole.All() {
		words = append(words, fmt.Sprintf("%d. "+strings.ReplaceAll(asides[len(words)%len(asides)], "[1]", "[2]"), len(words)+1, m))
	}
	moves := strings.Join(words, " ")
	result := notation.FormatResult(whole.State().Result(), g.start.Players())
	for _, saved := range []string{
		"[Event \"Cup #2, a1 v. pass\"]\n[White \"Ann \\\"7S\\\"\"]\n" + g.start.String() + "\n\n{Before}\n" + moves + " " + result + " {After}\n",
		"[FEN \"" + g.start.String() + "\"]\nMoves: " + moves + "\nResult: " + result,
		g.start.String() + "\n" + moves + " resigns *",
	} {
		for _, encoded := range []string{saved, inUTF16(saved)} {
			gametest.Equal(t, saved, gametest.Must(g.parseRecord(encoded)).String(), whole.String())
		}
	}
}

func (g game[S, M]) recordFaults(t *testing.T) {
	var moves []any
	for _, m := range g.played().All() {
		moves = append(moves, m)
	}
	for layout, move := range map[string]int{
		"%v {a\nb} z0 %v":           2,
		"%v 1-0\n%v":                2,
		"%v resigns\n%v":            2,
		"%v\n[Event \"Next\"] %v":   2,
		"%v\n{never closed %v":      0,
		"%v\n(%v":                   0,
		"%v\n%v)":                   0,
		"%v\n(z0) %v":               0,
		"\n('%v', '%v')":            0,
		"%v\n" + g.name + "/1 x=%v": 0,
	} {
		_, err := g.parseRecord(g.start.String() + "\n" + fmt.Sprintf(layout, moves[:2]...))
		gametest.ErrorIs(t, err, board.ErrSyntax, "line 3")
		if place, ok := errors.AsType[*board.ParseError](err); !ok || place.Line != 3 || place.Move != move {
			t.Errorf("%q: the place of %v is %#v", layout, err, place)
		}
	}
	_, err := g.parseRecord("\n" + g.name + "/1")
	if place, ok := errors.AsType[*board.ParseError](err); !ok || place.Line != 2 {
		t.Errorf("the place of %v is %#v", err, place)
	}
}

func (g game[S, M]) gobForms(t *testing.T) {
	type save struct {
		States  []S
		Moves   map[M]bool
		Result  board.Result
		Records []board.Record[S, M]
		Unset   S
	}
	whole := g.played()
	var zero S
	sent := save{
		States: []S{zero}, Moves: map[M]bool{*new(M): true},
		Result: whole.State().Result(), Records: []board.Record[S, M]{*whole, {}},
	}
	for s, m := range whole.All() {
		sent.States, sent.Moves[m] = append(sent.States, s, board.View(s, 0)), true
	}
	var wire bytes.Buffer
	gametest.NoError(t, gob.NewEncoder(&wire).Encode(sent))
	damaged := bytes.ReplaceAll(wire.Bytes(), []byte(g.name+"/1"), []byte(g.name+"/9"))
	var got save
	gametest.NoError(t, gob.NewDecoder(&wire).Decode(&got))
	gametest.Equal(t, "the states", got.States, sent.States)
	gametest.Equal(t, "the moves", got.Moves, sent.Moves)
	gametest.Equal(t, "the result", got.Result, sent.Result)
	gametest.Equal(t, "the records", fmt.Sprint(&got.Records[0], &got.Records[1]), fmt.Sprint(whole, " invalid record"))
	gametest.ErrorIs(t, gob.NewDecoder(bytes.NewReader(damaged)).Decode(&got), board.ErrSyntax, "/9")
}
