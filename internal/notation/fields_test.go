package notation_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/internal/notation"
)

// position has a field of each kind.
type position struct {
	Width, Height, Players int
	Open                   bool
	Hands                  [][]int
}

func parsePosition(text string) (p position, err error) {
	f := notation.ReadFields("demo", text)
	p.Width, p.Height = f.Size()
	p.Players = notation.Get(f, "players", notation.Positive)
	p.Hands = notation.Get(f, "hands", notation.BySeat(notation.List(notation.Int)))
	if f.Has("open") {
		p.Open = notation.Get(f, "open", notation.Bool)
	}
	return p, f.Err()
}

func (p position) String() string {
	var hands []string
	for _, hand := range p.Hands {
		hands = append(hands, notation.Join(hand))
	}
	return fmt.Sprintf("%s size=%dx%d players=%d hands=%s open=%t",
		notation.Header("demo"), p.Width, p.Height, p.Players, strings.Join(hands, "/"), p.Open)
}

const cleanPosition = "demo/1 size=9x7 players=2 hands=1,-2/- open=true"

func TestFieldsAsPeopleSaveThem(t *testing.T) {
	want := position{9, 7, 2, true, [][]int{{1, -2}, nil}}
	gametest.Equal(t, "the text", want.String(), cleanPosition)
	for _, saved := range []string{
		cleanPosition,
		strings.ToUpper(cleanPosition),
		"\ufeff" + strings.ReplaceAll(cleanPosition, " ", "\r\n") + "\r\n",
		strings.ReplaceAll(cleanPosition, " ", "\u00a0\t"),
		"A tricky ending\n\n# from Friday\n" + cleanPosition + " # to move",
		`"` + cleanPosition + `",,`,
		"```\n" + cleanPosition + "\n```",
		"demo/1 open = true; hands = +1, −2 / - players=2 size=9×7",
	} {
		got, err := parsePosition(saved)
		gametest.NoError(t, err)
		gametest.Equal(t, saved, got, want)
	}
}

func TestFieldErrors(t *testing.T) {
	for _, c := range []struct {
		old, replacement string
		want             error
		mention          string
	}{
		{cleanPosition, "", board.ErrSyntax, "starts with demo/1"},
		{"demo/1", "", board.ErrSyntax, "starts with demo/1"},
		{"demo/1", "other/1", board.ErrSyntax, `of "other", not of demo`},
		{"demo/1", "demo/2", board.ErrSyntax, "it reads demo/1"},
		{"players=2", "", board.ErrSyntax, "lacks the field players"},
		{"players=2", "players=2 players=2", board.ErrSyntax, "given twice"},
		{"players=2", "players=2 turn", board.ErrSyntax, `"turn" is not a key=value`},
		{"players=2", "players=", board.ErrSyntax, "needs one value"},
		{"players=2", "players=two", board.ErrSyntax, "field players"},
		{"players=2", "players=0", board.ErrInvalid, "not above 0"},
		{"players=2", "players=9999999999", board.ErrSyntax, "nine digits"},
		{"open=true", "opne=true", board.ErrSyntax, `unknown field, "opne"`},
		{"true", "yes", board.ErrSyntax, "neither true nor false"},
		{"9x7", "9", board.ErrSyntax, "not a size"},
		{"9x7", "9x0", board.ErrInvalid, "9x0"},
		{"1,-2", "1,,2", board.ErrSyntax, "field hands"},
		{"1,-2", "-+2", board.ErrSyntax, "field hands"},
		{"1,-2", strings.Repeat("1,", 1024) + "1", board.ErrSyntax, "at most 1024 items"},
		{"open=true", strings.Repeat("a=1 ", 64), board.ErrSyntax, "at most 64 fields"},
	} {
		_, err := parsePosition(strings.Replace(cleanPosition, c.old, c.replacement, 1))
		gametest.ErrorIs(t, err, c.want, c.mention)
	}
}

func FuzzFields(f *testing.F) {
	gametest.FuzzText(f, parsePosition, func(t *testing.T, p position) {
		if min(p.Width, p.Height, p.Players) < 1 {
			t.Fatalf("accepted %v", p)
		}
	}, cleanPosition, "Title\n'DEMO/1 hands = - ;\nsize=1×1 players=+1'")
}

func TestStatus(t *testing.T) {
	for want, got := range map[string]string{
		"chance to move":              notation.Status(board.Chance, board.Result{}, 2),
		"seat 1 to move":              notation.Status(1, board.Result{}, 2),
		"seat 1 wins":                 notation.Status(board.Nobody, board.Win(1), 2),
		"a draw":                      notation.Status(board.Nobody, board.Draw(), 2),
		"seats 0 and 2 tie for first": notation.Status(board.Nobody, board.Draw(0, 2), 3),
		"won":                         notation.Status(board.Nobody, board.Win(0), 1),
		"lost":                        notation.Status(board.Nobody, board.Loss(), 1),
	} {
		gametest.Equal(t, "the status", got, want)
	}
}

func TestRanges(t *testing.T) {
	gametest.NoError(t, notation.InRange("Width", 3, 3, 3))
	gametest.ErrorIs(t, notation.InRange("Width", 2, 3, 8), board.ErrInvalid, "Width is 2, and must be 3..8")
	gametest.ErrorIs(t, notation.InRange("Width", 9, 3, 8), board.ErrInvalid, "Width is 9")
	notation.CheckSeat(1, 2)
	defer func() {
		gametest.Equal(t, "the panic", fmt.Sprint(recover()), "parlor: seat -1 is out of range in a game of 2")
	}()
	notation.CheckSeat(board.Chance, 2)
}
