package board_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
)

func parseResult(text string) (r board.Result, err error) {
	err = r.UnmarshalText([]byte(text))
	return r, err
}

func TestResult(t *testing.T) {
	for _, c := range []struct {
		result  board.Result
		text    string
		winner  board.Seat
		payoffs [3]float64
	}{
		{board.Result{}, "playing", board.Nobody, [3]float64{0, 0, 0}},
		{board.Win(0), "win=0", 0, [3]float64{1, -1, -1}},
		{board.Win(63), "win=63", 63, [3]float64{-1, -1, -1}},
		{board.Win(2, 1, 2), "win=1,2", board.Nobody, [3]float64{-1, 1, 1}},
		{board.Win(), "loss", board.Nobody, [3]float64{-1, -1, -1}},
		{board.Loss(), "loss", board.Nobody, [3]float64{-1, -1, -1}},
		{board.Draw(), "draw", board.Nobody, [3]float64{0, 0, 0}},
		{board.Draw(2, 0), "draw=0,2", board.Nobody, [3]float64{0, -1, 0}},
	} {
		r := c.result
		gametest.Equal(t, "the JSON", string(gametest.Must(json.Marshal(r))), `"`+c.text+`"`)
		gametest.Equal(t, c.text+", read back", gametest.Must(parseResult(strings.ToUpper(c.text))), r)
		gametest.Equal(t, c.text+": Over", r.Over(), c.text != "playing")
		if winner, ok := r.Winner(); winner != c.winner || ok != (c.winner != board.Nobody) {
			t.Errorf("%v: Winner() = %d, %t", r, winner, ok)
		}
		for seat, payoff := range c.payoffs {
			gametest.Equal(t, c.text+": Payoff", r.Payoff(board.Seat(seat)), payoff)
			gametest.Equal(t, c.text+": Won", r.Won(board.Seat(seat)), payoff == 1)
		}
		gametest.Equal(t, c.text+": a win for no seat", r.Won(board.Chance) || r.Won(board.Nobody) || r.Won(64), false)
	}
}

func TestResultRefusals(t *testing.T) {
	for text := range strings.SplitSeq("|win|win=|win=64|win=-1|win=0,0|win=0,|draw=|loss=0|playing=0|tie", "|") {
		r := board.Win(1)
		gametest.ErrorIs(t, r.UnmarshalText([]byte(text)), board.ErrSyntax)
		gametest.Equal(t, "the result after a failed load", r, board.Win(1))
	}
	gametest.Panics(t, "Win(64)", func() { board.Win(64) })
	gametest.Panics(t, "Draw(Chance)", func() { board.Draw(board.Chance) })
}

func FuzzResult(f *testing.F) {
	gametest.FuzzText(f, parseResult, func(t *testing.T, r board.Result) {
		gametest.Equal(t, "the result, read back", gametest.Must(parseResult(r.String())), r)
	}, "playing", "win=0", "Draw = 2, 0", "loss")
}
