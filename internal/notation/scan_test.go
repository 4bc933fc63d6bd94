package notation_test

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/internal/text"
)

var scanner = notation.Scanner{Keywords: []string{"pass"}}

// spell writes tokens so that a table can show them.
func spell(tokens []notation.Token) string {
	formats := map[notation.Kind]string{
		notation.Move: "%s", notation.Tag: "[%s]", notation.Position: "<%s>", notation.Title: "title(%s)",
		notation.Note: "#%s#", notation.Comment: "{%s}", notation.Open: "(%.0s", notation.Close: ")%.0s",
		notation.Mark: "mark(%s)", notation.Result: "result(%s)", notation.Resign: "resign(%s)",
	}
	var words []string
	for _, t := range tokens {
		words = append(words, fmt.Sprintf(formats[t.Kind], strings.TrimPrefix(t.Key+"="+t.Text, "=")))
	}
	return strings.Join(words, " ")
}

func TestScan(t *testing.T) {
	for saved, want := range map[string]string{
		"[White \"Ann\"] [Round \"#2 {x}\"]\r\n# a.b: c\ngame/1 x=1 # here\n1. e2 1-0": "[White=Ann] [Round=#2 {x}] #a.b: c# <game/1 x=1> #here# e2 result(1-0)",

		`[Event "The "Big" one"] e2`:      `[Event=The "Big" one] e2`,
		"[White “O’Brien”]\ne2":           "[White=O’Brien] e2",
		`[Dir "C:\games\\x \"y\""]`:       `[Dir=C:\games\x "y"]`,
		`["e2","e8"] [e3 "e7"]`:           "e2 e8 e3 e7",
		`[pass "pass"] [P1 "Ann"]`:        "pass pass [P1=Ann]",
		"e2{[%clk 0:01:00] — #1}e8 # {":   "e2 {[%clk 0:01:00] — #1} e8 #{#",
		"{Two\nlines, e5} e2 {a\n\nb} e8": "{Two\nlines, e5} e2 {a\n\nb} e8",
		"{Opening notes\ne2 # }":          "title({Opening notes) e2 #}#",
		"1. e2 (1. d1 (f1!) e8)e8":        "e2 ( d1 ( f1 mark(!) ) e8 ) e8",
		"e2 (1...d9 2) e3) (1) e8":        "e2 ( d9 e3 ) e8",
		"(1. e2 e8 (2. e3":                "e2 e8 e3",
		"1. 5 (1. 2) 3":                   "5 ( 2 ) 3",
		"e2!? $14 e8?$2 !! e3± +-":        "e2 mark(!?) mark($14) e8 mark(?) mark($2) mark(!!) e3 mark(±) mark(+-)",
		"draw=? ? e2 (!) $256":            "draw=? ? e2 mark(!) $256",
		"e2;e8 1/2-1/2":                   "e2 e8 result(1/2-1/2)",
		"e2 ½–½":                          "e2 result(½-½)",
		"e2 0-1-0-0 * 1 - 0 1:0 1-0x":     "e2 result(0-1-0-0) result(*) result(1 - 0) result(1:0) 1-0x",
		"e2 CAP":                          "e2 resign(CAP)",
		"e2 (Black resigns) 1-0":          "e2 resign(1=resigns) result(1-0)",
		"e2 seat 3 resigned.":             "e2 resign(3=resigned)",
		"game/1 x=1\nresigns 0-1":         "<game/1 x=1> resign(resigns) result(0-1)",
		"game/1 x=1\n{Lost on time} 0-1":  "<game/1 x=1> {Lost on time} result(0-1)",
		"Resigned\ne2":                    "title(Resigned) e2",
		"Game 2: e2 e8":                   "title(Game 2:) e2 e8",
		"Start: game/1 x=1\nPGN:1.e2":     "title(Start:) <game/1 x=1> title(PGN:) e2",
		"pas: e2":                         "pas: e2",
		"1 e2 e8\n2 e3 {x}\n1-0":          "e2 e8 e3 {x} result(1-0)",
		"% made by hand\ne2":              "#made by hand# e2",
	} {
		tokens, err := scanner.Scan(nil, saved)
		if err != nil {
			t.Errorf("%q: %v", saved, err)
			continue
		}
		gametest.Equal(t, saved, spell(tokens), want)
	}
}

func TestScanErrorsHoldTheLine(t *testing.T) {
	for saved, mention := range map[string]string{
		"e2\n{never\ne8":                       "line 2: syntax error: the comment",
		"e2\n(d1\ne8":                          "line 2: syntax error: a variation is not closed",
		"e2!\n(1. d1":                          "line 2: syntax error: a variation is not closed",
		"e2 {a\nb} e8)":                        "line 2: syntax error: this ) closes no variation",
		"e2\n" + strings.Repeat("(d1 ", 10000): "line 2: syntax error: variations nest at most 256",
		"\nAnn v Bob":                          "neither a move nor a title",
	} {
		_, err := scanner.Scan(nil, saved)
		gametest.ErrorIs(t, err, board.ErrSyntax, mention)
		if place, ok := errors.AsType[*board.ParseError](err); !ok || place.Line != 2 {
			t.Errorf("%v: the place is %#v", err, place)
		}
	}
}

func TestAnyTagOrCommentScansBack(t *testing.T) {
	pieces := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{
		"\n", "\r", `\`, `"`, "]", "{", "}", "#", "＃", `\x7d`, `\n`, "\xff", "”", "e2", " ", "game/1", "\u2028", "\ufeff", "1-0", ":",
	}))
	anything := rapid.Map(rapid.SliceOfN(pieces, 0, 8), func(parts []string) string { return strings.Join(parts, "") })
	rapid.Check(t, func(t *rapid.T) {
		key, value := rapid.SampledFrom([]string{"White", "p1", "a.b"}).Draw(t, "key"), anything.Draw(t, "value")
		comment := anything.Draw(t, "comment")
		saved := append(notation.AppendTag(nil, key, value), '\n')
		saved = append(notation.AppendComment(saved, comment), " 1. e2 "...)
		saved = append(notation.AppendComment(saved, comment), " *\n"...)
		tokens, err := scanner.Scan(nil, string(saved))
		want := fmt.Sprintf("[%s=%s] {%s} e2 {%[3]s} result(*)", key, value, comment)
		if got := spell(tokens); err != nil || got != want {
			t.Fatalf("%q scans as %q, %v", saved, got, err)
		}
		if got := split(t, strings.NewReader(strings.Repeat(string(saved), 2))); len(got) != 2 || got[1].Text != string(saved) {
			t.Fatalf("%q twice splits into %#v", saved, got)
		}
	})
}

func TestResultsReadBack(t *testing.T) {
	for _, c := range []struct {
		result  board.Result
		players int
		text    string
	}{
		{board.Result{}, 2, "*"}, {board.Win(0), 1, "1-0"}, {board.Loss(), 1, "0-1"}, {board.Draw(), 1, "1/2-1/2"},
		{board.Win(1), 2, "0-1"}, {board.Draw(), 2, "1/2-1/2"}, {board.Loss(), 2, "0-0"},
		{board.Draw(0, 2), 3, "1/2-0-1/2"}, {board.Win(1, 3), 4, "0-1-0-1"},
	} {
		gametest.Equal(t, "the text", notation.FormatResult(c.result, c.players), c.text)
		gametest.Equal(t, c.text, gametest.Must(notation.ParseResult(c.text, c.players)).String(), c.result.String())
	}
	for _, bad := range []string{"", "1", "1-0-0", "1-1/2", "1-0 x", "2-0"} {
		_, err := notation.ParseResult(bad, 2)
		gametest.ErrorIs(t, err, board.ErrSyntax, "such as 1-0")
	}
}

func split(t interface{ Fatal(...any) }, file io.Reader) (parts []notation.Part) {
	for part, err := range notation.Split(file) {
		if err != nil {
			t.Fatal(err)
		}
		parts = append(parts, part)
	}
	return parts
}

func TestSplit(t *testing.T) {
	games := []string{
		"Club night\n[Event \"𝄞\"]\n1. e2 {a\n[Event \"b\"]\ngame/1 x=1\n} (d1 0-1)\ne8 1-0\n{the end}\n",
		"\nSecond game\n1. e2 *\n",
		"# table.seat: human\ngame/1 x=1\n",
		"# table.seat: easy\ngame/1 x=2\npass\n",
		"\n[Event \"c\"]\n",
		"\n[Event \"d\"]\ngame/1 x=3\ne2\n",
	}
	var want []notation.Part
	line := 1
	for _, game := range games {
		want = append(want, notation.Part{Text: game, Line: line})
		line += strings.Count(game, "\n")
	}
	file := strings.Join(games, "")
	var wide []byte
	for _, unit := range utf16.Encode([]rune(file)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for _, saved := range []string{file, strings.ReplaceAll(file, "\n", "\r\n"), strings.ReplaceAll(file, "\n", "\r"), string(wide)} {
		gametest.Equal(t, "the games", split(t, strings.NewReader(saved)), want)
		gametest.Equal(t, "the games, read bytewise", split(t, iotest.OneByteReader(strings.NewReader(saved))), want)
	}
	gametest.Equal(t, "an empty file", split(t, strings.NewReader("\n")), nil)
}

func TestSplitErrors(t *testing.T) {
	for want, file := range map[error]io.Reader{
		io.ErrClosedPipe: iotest.ErrReader(io.ErrClosedPipe),
		board.ErrSyntax:  strings.NewReader(strings.Repeat(" ", text.MaxBytes+2)),
	} {
		var last error
		for _, err := range notation.Split(file) {
			last = err
		}
		gametest.ErrorIs(t, last, want)
	}
}

func BenchmarkScan(b *testing.B) {
	for name, move := range map[string]string{"untimed": "e3h ", "timed": "e3h {[%clk 0:04:58]} "} {
		saved := "[Format \"1\"]\n[Game \"quoridor\"]\n[White \"Ann\"]\n[Black \"Bob\"]\n[Result \"1-0\"]\n" +
			"quoridor/1 size=9x9 players=2 walls=10 pawns=e1/e9 left=10/10 placed=- turn=0\n" +
			strings.Repeat(strings.Repeat("12. "+move+move, 3)+"\n", 10) + "1-0\n"
		b.Run(name, func(b *testing.B) {
			var tokens []notation.Token
			b.ReportAllocs()
			for b.Loop() {
				tokens = gametest.Must(scanner.Scan(tokens, saved))
			}
		})
	}
}
