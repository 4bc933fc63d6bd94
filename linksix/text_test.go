package linksix_test

import (
	"strings"
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/linksix"
)

const standardFields = "linksix/1 size=6x6 points=1,3,10,20 "

// This text is promised for ever.
func TestPositionText(t *testing.T) {
	for text, s := range map[string]linksix.State{
		standardFields + "marks=-/-":             linksix.Start(),
		standardFields + "marks=c3,d3/c4":        after("d3 c4 c3"),
		"linksix/1 size=8x3 points=0 marks=h3/-": emptyBoard(8, 3, 0).Next(move("h3")),
	} {
		gametest.Equal(t, "the text", s.String(), text)
		gametest.Equal(t, "the position", gametest.Must(linksix.Parse(text)), s)
	}
}

func TestParseRefusals(t *testing.T) {
	for _, c := range []struct {
		text    string
		want    error
		mention string
	}{
		{standardFields + "marks=g1/-", board.ErrInvalid, "off the board, at g1"},
		{standardFields + "marks=a1/a1", board.ErrInvalid, "both seats have marked a1"},
		{standardFields + "marks=a1,a1/b1", board.ErrInvalid, "a1 is marked twice"},
		{standardFields + "marks=-/a1", board.ErrInvalid, "0 and 1 marks"},
		{standardFields + "marks=a1,a2/-", board.ErrInvalid, "2 and 0 marks"},
		{standardFields + "marks=a1", board.ErrSyntax, "a list for each seat"},
		{standardFields + "marks=a1/-/-", board.ErrSyntax, "a list for each seat"},
		{standardFields + "marks=i1/-", board.ErrSyntax, "i1"},
		{standardFields, board.ErrSyntax, "lacks the field marks"},
		{"linksix/1 size=9x6 points=1 marks=-/-", board.ErrInvalid, "Width is 9"},
		{"linksix/1 size=0x6 points=1 marks=-/-", board.ErrInvalid, "0x6"},
		{"linksix/1 size=6x6 points=- marks=-/-", board.ErrInvalid, "Points"},
		{"quoridor/1 size=9x9", board.ErrSyntax, "quoridor"},
	} {
		s := after("c3")
		gametest.ErrorIs(t, s.UnmarshalText([]byte(c.text)), c.want, c.mention)
		gametest.Equal(t, "the state after a failed load", s, after("c3"))
	}
}

func TestParseMove(t *testing.T) {
	for _, text := range []string{"c3", "C3", " c3\r\n", "\ufeffc3"} {
		gametest.Equal(t, text, move(text), linksix.Mark(board.Cell{Col: 2, Row: 2}))
	}
	for _, text := range strings.Split("|c|3|3c|c0|c03|c 3|c3h|c9|i1|c33|c3,d4|none", "|") {
		_, err := linksix.ParseMove(text)
		gametest.ErrorIs(t, err, board.ErrSyntax)
	}
}

func TestRecordErrorNamesTheMove(t *testing.T) {
	_, err := linksix.ParseRecord("1. c3 d4\n2. c4 D4")
	gametest.ErrorIs(t, err, linksix.ErrOccupied, "line 2", "move 4", "D4")
}

func FuzzParse(f *testing.F) {
	gametest.FuzzPosition(f, linksix.Parse, func(t *testing.T, s linksix.State) { agreesWithSlow(t, s) },
		standardFields+"marks=c3,d3,e3/c4,c5", "linksix/1 size=8x3 points=9999,0 marks=h3/-",
		fill(emptyBoard(3, 3), 0, gametest.Rand(1)).String())
}

func FuzzParseMove(f *testing.F) {
	gametest.FuzzMove(f, after("c3"), linksix.ParseMove, "c3", "D4", "h8")
}

func FuzzParseRecord(f *testing.F) {
	gametest.FuzzRecord(f, linksix.ParseRecord, "Friday's game\r\n1. c3, D4 # even\r\n2) c4", standardFields+"marks=a1/-\nb2",
		`{"start":"`+standardFields+`marks=-/-","moves":["c3"]}`)
}
