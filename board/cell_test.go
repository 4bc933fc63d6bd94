package board_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
)

func TestEveryCellRoundTrips(t *testing.T) {
	for i := range 26 * 99 {
		c := board.Cell{Col: i % 26, Row: i / 26}
		var loaded board.Cell
		gametest.NoError(t, json.Unmarshal(gametest.Must(json.Marshal(c)), &loaded))
		if loaded != c {
			t.Fatalf("%v reads back as %v", c, loaded)
		}
	}
}

func TestParseCell(t *testing.T) {
	for text, want := range map[string]board.Cell{"a1": {}, " E3\r\n": {Col: 4, Row: 2}, "z99": {Col: 25, Row: 98}} {
		gametest.Equal(t, text, gametest.Must(board.ParseCell(text)), want)
	}
	for text := range strings.SplitSeq("|a|1|11|1a|a0|a01|a100|a-1|a+1|a 1|aa1|a1h|é1|{1|`1", "|") {
		_, err := board.ParseCell(text)
		gametest.ErrorIs(t, err, board.ErrSyntax)
	}
}

func TestCellWithNoName(t *testing.T) {
	for want, c := range map[string]board.Cell{"(-1,0)": {Col: -1}, "(26,0)": {Col: 26}, "(0,-1)": {Row: -1}, "(0,99)": {Row: 99}} {
		gametest.Equal(t, "the text", c.String(), want)
		_, err := c.MarshalText()
		gametest.ErrorIs(t, err, board.ErrInvalid, want)
	}
}

func FuzzParseCell(f *testing.F) {
	gametest.FuzzText(f, board.ParseCell, func(t *testing.T, c board.Cell) {
		gametest.Equal(t, "whether it is within a1..z99", c.In(26, 99), true)
	}, "a1", " Z99")
}
