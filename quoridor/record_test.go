package quoridor_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quoridor"
)

func fieldFile(name string) string {
	return string(gametest.Must(os.ReadFile(filepath.Join("testdata", "field", name+".txt"))))
}

func TestOtherProgramsFiles(t *testing.T) {
	const printed = "e2 e8 e3 e7 d3h f6v"
	for _, test := range []struct {
		file    string
		dialect quoridor.Dialect
		moves   string
	}{
		{"pgn-result", quoridor.Standard, "e2 d9 e3 c9 e4 b9 e5 a9 e6 a8 e7 a7 e8 a6 e9"},
		{"annotated", quoridor.Standard, "e2 e8 e3 e7 e4 e6 d3h c6h e3v d5v"},
		{"oqf-cap", quoridor.Standard, "e2 e8 e3 e7 e4"},
		{"oqf-cap", quoridor.TopLeft, "e2 e8 e3 e7 e4"},
		{"oqf-topleft", quoridor.TopLeft, "e2 e8 e3 e7 e4 e6h c3v d7"},
		{"zoridor-exit", quoridor.Standard, printed},
		{"zoridor-exit", quoridor.Zoridor, printed},
	} {
		record := gametest.Must(test.dialect.ParseRecord(fieldFile(test.file)))
		gametest.Equal(t, test.file, gametest.Must(quoridor.Standard.Format(record)), test.moves)
	}
}

func TestZoridorsTwoFormsMustAgree(t *testing.T) {
	for _, d := range []quoridor.Dialect{quoridor.Standard, quoridor.Zoridor} {
		for _, last := range []string{"f5v", "", "f6v f3"} {
			_, err := d.ParseRecord(strings.Replace(fieldFile("zoridor-exit"), "f6v", last, 1))
			gametest.ErrorIs(t, err, board.ErrSyntax, "line 5", "disagrees")
		}
	}
}

func TestErrorsNameOtherSettings(t *testing.T) {
	fourSeats := gametest.Must(quoridor.New(four)).String() + "\n"
	even := gametest.Must(quoridor.New(quoridor.Config{Players: 4, Width: 8, Height: 8})).String() + "\n"
	for _, test := range []struct {
		dialect       quoridor.Dialect
		text, mention string
	}{
		{quoridor.Standard, fieldFile("four-players"), "add players=4 to"},
		{quoridor.Standard, fieldFile("openspiel-four-walls"), "add players=4 walls=10"},
		{quoridor.Flipped, fourSeats + fieldFile("openspiel-four-walls"), "add walls=10"},
		{quoridor.Standard, "e8 b5 e2 h5", "players=4 to the settings or to a position line, and name the flipped dialect"},
		{quoridor.Standard, fieldFile("openspiel-8x8-four"), "one rank"},
		{quoridor.Flipped, even + fieldFile("openspiel-8x8-four"), "one rank"},
		{quoridor.Standard, "e2 e8 e2h e7 e3 e6 e4 d6 e5", "topleft"},
	} {
		_, err := test.dialect.ParseRecord(test.text)
		gametest.ErrorIs(t, err, board.ErrIllegal, test.mention)
	}
	_, err := quoridor.ParseRecord("e2 e8 a9h")
	gametest.ErrorIs(t, err, board.ErrSyntax, "topleft")
	for _, slip := range []string{"e2 e7", "e2 e8 e2h e7 e3"} {
		if _, err := quoridor.ParseRecord(slip); err == nil || strings.Contains(err.Error(), ";") {
			t.Errorf("%q: %v", slip, err)
		}
	}

	_, err = quoridor.ParseRecord(fieldFile("openspiel-8x8-four"))
	_, line, _ := strings.Cut(err.Error(), "below the line ")
	mended := gametest.Must(quoridor.Flipped.ParseRecord(line + "\n" + fieldFile("openspiel-8x8-four")))
	gametest.Equal(t, "the moves read below the line that the error gives", mended.Len(), 4)
}

func TestPositionStrings(t *testing.T) {
	const head = "quoridor/1 size=9x9 players=2 walls=10 pawns=e3/f7 left=8/9 placed="
	saved := fieldFile("position")
	want := gametest.Must(quoridor.Parse(head + "c3h,g6h,b5v turn=1"))
	for _, typed := range []string{saved, "Puzzle 3\r\n\"C3 G6/B5/E3,F7/8,9/2\" # mine", `[FEN "` + strings.TrimSpace(saved) + `"]`} {
		gametest.Equal(t, typed, gametest.Must(quoridor.Parse(typed)), want)
		gametest.Equal(t, typed+", with a move", gametest.Must(quoridor.ParseRecord(typed+"\nf6")).State(), want.Next(move("f6")))
	}
	gametest.Equal(t, "the string", gametest.Must(quoridor.Standard.FormatPosition(want))+"\n", saved)
	gametest.Equal(t, "Optima's reading", gametest.Must(quoridor.TopLeft.ParsePosition(saved)), gametest.Must(quoridor.Parse(head+"c2h,g5h,b4v turn=1")))
	gametest.Equal(t, "the start", gametest.Must(quoridor.Parse(" / / e1 e9 / 10 10 / 1")), quoridor.Start())

	for typed, mention := range map[string]string{
		"c3g / / e1 e9 / 9 9 / 1":    "list of cells",
		"a9 / / e1 e9 / 9 10 / 1":    "topleft",
		"c3 / c3 / e1 e9 / 9 9 / 1":  "cross",
		"c3 / / e1 e9 / 10 10 / 1":   "21 walls",
		"/ / e1 e9 / 10 10 / 0":      "1..2",
		"/ / e1 e9 a5 / 10 10 / 1":   "3 pawns",
		"/ / e1 e9 a5 / 5 5 5 / 1":   "2 or 4",
		"/ / e1 e9 / 10 10 / 1\ne2 ": "starts with quoridor/1",
	} {
		_, err := quoridor.Parse(typed)
		if err == nil || !strings.Contains(err.Error(), mention) {
			t.Errorf("%q: got %v, want an error with %q", typed, err, mention)
		}
	}
}

func TestPositionStringsRoundTrip(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		start := gametest.Must(quoridor.New(rapid.SampledFrom([]quoridor.Config{{}, four, {Walls: new(3)}}).Draw(t, "config")))
		s := gametest.Game(t, start, 60).State()
		for d := quoridor.Standard; d <= quoridor.TopLeft; d++ {
			gametest.Equal(t, d.String(), gametest.Must(d.ParsePosition(gametest.Must(d.FormatPosition(s)))), s)
		}
	})
	_, err := quoridor.Standard.FormatPosition(gametest.Must(quoridor.New(quoridor.Config{Width: 5})))
	gametest.ErrorIs(t, err, errors.ErrUnsupported, "9x9")
}
