package quoridor_test

import (
	"errors"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quoridor"
)

const sample = "quoridor/1 size=9x9 players=2 walls=10 pawns=e2/e8 left=9/10 placed=e3h turn=1"

func TestEveryMoveRoundTrips(t *testing.T) {
	for _, m := range everyMove()[1:] {
		gametest.Equal(t, "the move, read back", move(" "+strings.ToUpper(m.String())+"\r\n"), m)
	}
	for _, nearMiss := range []string{"", "e", "2", "e0", "e02", "e10", "j1", "i1h", "a9v", "e3hv", "e3vh", "e3x", "e 3", "e3 h", "he3", "pas", "none", "e2 e8"} {
		_, err := quoridor.ParseMove(nearMiss)
		gametest.ErrorIs(t, err, board.ErrSyntax)
	}
}

func TestParseRefuses(t *testing.T) {
	for _, test := range []struct {
		old, new string
		want     error
		mention  string
	}{
		{"quoridor/1", "quoridor/2", board.ErrSyntax, "quoridor/2"},
		{" turn=1", "", board.ErrSyntax, "turn"},
		{"e3h", "e3", board.ErrSyntax, "not a wall"},
		{"players=2", "players=0", board.ErrInvalid, "players"},
		{"players=2", "players=4", board.ErrInvalid, "each of the 4 seats"},
		{"turn=1", "turn=2", board.ErrInvalid, "turn is 2"},
		{"e2/e8", "e2/e2", board.ErrInvalid, "both on e2"},
		{"e2/e8", "e2/k8", board.ErrInvalid, "off the board, at k8"},
		{"9x9", "9x7", board.ErrInvalid, "off the board, at e8"},
		{"9x9", "5x9", board.ErrInvalid, "e3h is off the board"},
		{"e2/e8", "e2/e1", board.ErrInvalid, "seat 1 has arrived"},
		{"e2/e8", "e9/e1", board.ErrInvalid, "seat 1 has arrived"},
		{"9/10", "8/11", board.ErrInvalid, "11 walls left of 10"},
		{"9/10", "9/266", board.ErrInvalid, "266 walls left"},
		{"9/10", "9/9", board.ErrInvalid, "the game has 20"},
		{"e3h", "e3h,e3h", board.ErrInvalid, "twice"},
		{"e3h", "e3h,f3h", board.ErrInvalid, "e3h and f3h overlap"},
		{"e3h", "e3h,e3v", board.ErrInvalid, "e3h and e3v cross"},
		{"e3h", "d1v,f1v,e2h", board.ErrInvalid, "seat 0 has no path"},
	} {
		_, err := quoridor.Parse(strings.Replace(sample, test.old, test.new, 1))
		gametest.ErrorIs(t, err, test.want, test.mention)
	}
}

func TestDialectsAsSaved(t *testing.T) {
	for _, test := range []struct {
		dialect     quoridor.Dialect
		text, moves string
		written     bool
	}{
		{quoridor.Standard, "e2 e8 e3h", "e2 e8 e3h", true},
		{quoridor.Standard, "['e2', 'e8', 'e3h']", "e2 e8 e3h", false},
		{quoridor.Standard, "\ufeffClub night, game 2\r\n1. E2 E8 / 2) e3h; # a wall\r\n", "e2 e8 e3h", false},
		{quoridor.Standard, "e2,HH3,vd5", "e2 h3h d5v", false},
		{quoridor.Barricade, "e2,hh3,vd5", "e2 h3h d5v", true},
		{quoridor.Flipped, "1.e8 e2 2.e6h", "e2 e8 e3h", true},
		{quoridor.Flipped, "1.e8 e2 2a.e6h 2b.h7v", "e2 e8 e3h h2v", false},
		{quoridor.Zoridor, "jcNJujqxKRY2sA==", "e2 e8 e5h e7 f4v e6 e3h d2v d4v d6", true},
		{quoridor.Zoridor, "\ufeffjcNJujqx\r\nKRY2sA\r\n", "e2 e8 e5h e7 f4v e6 e3h d2v d4v d6", false},
	} {
		record, err := test.dialect.ParseRecord(test.text)
		gametest.NoError(t, err)
		gametest.Equal(t, "the moves of "+test.text, gametest.Must(quoridor.Standard.Format(record)), test.moves)
		if test.written {
			gametest.Equal(t, "the text written", gametest.Must(test.dialect.Format(record)), test.text)
		}
	}
}

func TestDialectsRoundTrip(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		record := drawGame(t)
		if rapid.Bool().Draw(t, "standard start") {
			record = gametest.Game(t, quoridor.Start(), 80)
		}
		for d := quoridor.Standard; d <= quoridor.TopLeft; d++ {
			gametest.Equal(t, "the dialect's name, read back", gametest.Must(quoridor.ParseDialect(d.String())), d)
			text, err := d.Format(record)
			if d == quoridor.Zoridor && record.At(0) != quoridor.Start() {
				gametest.ErrorIs(t, err, errors.ErrUnsupported)
				continue
			}
			gametest.NoError(t, err)
			gametest.Equal(t, d.String()+", read back", gametest.Must(d.ParseRecord(text)).String(), record.String())
		}
	})
}

func TestRecordErrors(t *testing.T) {
	for _, test := range []struct {
		dialect  quoridor.Dialect
		text     string
		want     error
		mentions []string
	}{
		{quoridor.Standard, "e2 e8\ne3h e3v", quoridor.ErrCross, []string{"line 2", "move 4", "e3v"}},
		{quoridor.Standard, "e2 e8 e33", board.ErrSyntax, []string{"move 3", "e33"}},
		{quoridor.Standard, "1.e8 e2", board.ErrIllegal, []string{"move 1", "flipped"}},
		{quoridor.Standard, "jcNJujqxKRY2sA==", board.ErrSyntax, []string{"zoridor"}},
		{quoridor.Flipped, "e2", board.ErrIllegal, []string{"move 1", "e2"}},
		{quoridor.Zoridor, "jY0=", board.ErrIllegal, []string{"move 2", "e2"}},
		{quoridor.Zoridor, "/w==", board.ErrSyntax, []string{"move 1", "255"}},
		{quoridor.Zoridor, "e2, e8", board.ErrSyntax, []string{"Base64"}},
		{quoridor.Dialect(9), "e2", board.ErrInvalid, []string{"dialect 9"}},
	} {
		_, err := test.dialect.ParseRecord(test.text)
		gametest.ErrorIs(t, err, test.want, test.mentions...)
	}
}

func FuzzParseMove(f *testing.F) {
	gametest.FuzzMove(f, after(two, "e2 e3h"), quoridor.ParseMove, "e2", "E3H", "d3v", "pass", "i9h")
}

func FuzzParse(f *testing.F) {
	gametest.FuzzPosition(f, quoridor.Parse, func(t *testing.T, s quoridor.State) { agreeWithSlow(t, s, slowGameOf(s)) },
		sample, after(four, boxedIn).String(), after(quoridor.Config{Width: 2, Height: 3}, "b2 b1").String())
}

func FuzzParseRecord(f *testing.F) {
	gametest.FuzzRecord(f, quoridor.ParseRecord, "1. e2 e8 2. he3", sample+"\ne7 d3v", "A title\n['e2']", "1.e8 e2", "jcNJ",
		`{"start": "`+sample+`", "moves": ["e7"]}`)
}

func FuzzDialects(f *testing.F) {
	f.Add("1.e8 e2 2.e6h", uint8(quoridor.Flipped))
	f.Add("c3g6 / b5 / e3 f7 / 8 9 / 2\na9h!? (e7) cap", uint8(quoridor.TopLeft))
	f.Add("jcNJujqxKRY2sA==", uint8(quoridor.Zoridor))
	f.Fuzz(func(t *testing.T, text string, dialect uint8) {
		d := quoridor.Dialect(dialect % 5)
		if record, err := d.ParseRecord(text); err == nil {
			gametest.NoError(t, record.State().Validate())
			again := gametest.Must(d.ParseRecord(gametest.Must(d.Format(record))))
			gametest.Equal(t, "the game, read back", again.String(), record.String())
		}
	})
}
