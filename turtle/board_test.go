package turtle_test

import (
	"encoding/json"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/turtle"
)

func standardJSON() string {
	return string(gametest.Must(json.MarshalIndent(turtle.StandardBoard(), "", " "))) + "\n"
}

func TestBoardFormatsAreFrozen(t *testing.T) {
	gametest.Golden(t, "standard.txt", turtle.StandardBoard().String())
	gametest.Golden(t, "standard.json", standardJSON())
}

func boardRoundTrips(t gametest.T, b *turtle.Board) {
	t.Helper()
	gametest.NoError(t, b.Validate())
	gametest.Equal(t, "the text, read back", gametest.Must(turtle.ParseBoard(b.String())), b)
	var c turtle.Config
	gametest.NoError(t, json.Unmarshal(gametest.Must(json.Marshal(turtle.Config{Board: b})), &c))
	gametest.Equal(t, "the JSON, read back", c.Board, b)
}

func TestBoardsRoundTrip(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) { boardRoundTrips(t, drawConfig(t).Board) })
}

func TestBoardsAsPeopleTypeThem(t *testing.T) {
	for _, file := range []string{
		"\ufeffMy tiny board\r\n\r\nTokens to win = 5\r\nSTART_TOKENS:\t0, 1, 1, 2\r\nDie: d3 # small\r\nshortcut 3 → 6\r\nShortcut cost: 2\r\n" +
			"tiles 6\r\n1. finish\r\n2. + 2\r\n4) Jail\r\n5: −1\r\ntile 6 steal\r\n",
		"tiles;6;;\n;;;\ntile;2;2\ntile;4;\"jail\"\ntile;5;-1\ntile;6;steal\ndie;1;2;3\nshortcut-from;3\nshortcut-to;6\nshortcut-cost;2.0\n" +
			"tokens-to-win;5\nstart-tokens;0/1/1/2",
		"```json\n# mine\n// for four\n" + string(gametest.Must(json.Marshal(tinyBoard()))) + "\n```",
		`{"TokensToWin": 5, "start_tokens": [0, 1, 1, 2], "die": 3, "shortcut": [3, 6], "shortcutCost": 2, "tiles": [0, 2, "plain", "Jail", -1, "steal"]}`,
	} {
		b, err := turtle.ParseBoard(file)
		gametest.NoError(t, err)
		gametest.Equal(t, file, b, tinyBoard())
	}
	var b turtle.Board
	gametest.NoError(t, json.Unmarshal(gametest.Must(json.Marshal(tinyBoard().String())), &b))
	gametest.Equal(t, "the text form in a JSON string", &b, tinyBoard())
}

func TestTyposAreNamed(t *testing.T) {
	standard := turtle.StandardBoard().String()
	for _, c := range []struct {
		file, right, wrong string
		kind               error
		mention            string
	}{
		{standard, "11: jail", "11: jial", board.ErrSyntax, `line 11: tile 11: syntax error: "jial"`},
		{standard, "tile 11", "tlie 11", board.ErrSyntax, `line 11: syntax error: "tlie 11: jail"`},
		{standard, "tokens-to-win", "tokns-to-win", board.ErrSyntax, `lacks the setting tokens-to-win (line 1, "tokns-to-win: 12"`},
		{standard, "tokens-to-win", "tlie 3: jail\ntokens-to-win", board.ErrSyntax, "line 1: "},
		{standard, "tokens-to-win", "titel 3: +2\ntokens-to-win", board.ErrSyntax, "line 1: "},
		{standard, "tile 11", "tile 9", board.ErrSyntax, "line 11: syntax error: tile 9 was already given on line 10"},
		{standard, "tile 11", "tile 11 12 +1", board.ErrSyntax, "more than one number of tokens"},
		{standard, "tile 11: jail", "tile 11", board.ErrSyntax, "line 11: tile 11"},
		{standard, "tile 11", "tile 27", board.ErrInvalid, "line 11: invalid config: there is no tile 27"},
		{standard, "tile 11", "tile 0", board.ErrInvalid, "line 11: "},
		{standard, "11: jail", "11: next 99", board.ErrInvalid, "line 11: invalid config: tile 11 dangles"},
		{standard, "11: jail", "11: next 5", board.ErrInvalid, "line 11: invalid config: tile 11 leads back to tile 5"},
		{standard, "win: 12", "win: twelve", board.ErrSyntax, `line 1: tokens-to-win: syntax error: "twelve"`},
		{standard, "win: 12", "win: 1,000", board.ErrSyntax, "line 1: syntax error: tokens-to-win takes one number"},
		{standard, "win: 12", "win: 10000", board.ErrInvalid, "line 1: invalid config: TokensToWin is 10000"},
		{standard, "die: 6", "die: 2d6", board.ErrSyntax, "line 3: "},
		{standard, "die: 6", "die: 999999999", board.ErrInvalid, "line 3: "},
		{standard, "tiles: 26", "tiles: 999999999", board.ErrInvalid, "line 6: "},
		{standard, "16 to 22", "16 to 27", board.ErrInvalid, "line 4: invalid config: ShortcutTo is 27"},
		{standard, "16 to 22", "16", board.ErrSyntax, "line 4: "},
		{standard, "shortcut: 16 to 22\n", "", board.ErrSyntax, "lacks the setting shortcut"},
		{standard, "shortcut-cost: 4\n", "", board.ErrSyntax, "lacks the setting shortcut-cost"},
		{standard, standard, "", board.ErrSyntax, "lacks"},
		{standard, standard, strings.Repeat(" ", 5<<20), board.ErrSyntax, "too long"},
		{standardJSON(), "shortcutCost", "shortcutCots", board.ErrSyntax, `line 19: syntax error: "shortcutCots"`},
		{standardJSON(), `"jail"`, `"jial"`, board.ErrSyntax, "line 31: tile 11: "},
		{standardJSON(), `"jail"`, `{}`, board.ErrSyntax, "line 31: "},
		{standardJSON(), `"jail"`, `jail`, board.ErrSyntax, "line 31: syntax error: this is not JSON"},
	} {
		_, err := turtle.ParseBoard(strings.Replace(c.file, c.right, c.wrong, 1))
		gametest.ErrorIs(t, err, c.kind, c.mention)
	}
}

func TestLayout(t *testing.T) {
	standard := turtle.StandardBoard().Layout()
	gametest.Equal(t, "the standard grid", []int{standard.Width, standard.Height, len(standard.Ring), len(standard.Branch)}, []int{9, 6, 26, 0})
	gametest.Check(t, func(t *rapid.T) {
		b := drawConfig(t).Board
		l, taken := b.Layout(), map[board.Cell]bool{}
		for _, c := range l.Cells {
			if !c.In(l.Width, l.Height) || taken[c] {
				t.Fatalf("%v is taken or off the grid in %+v", c, l)
			}
			taken[c] = true
		}
		gametest.Equal(t, "the tiles placed", len(l.Ring)+len(l.Branch), len(b.Tiles))
		for _, way := range [][]int{l.Ring, l.Branch} {
			for i := 1; i < len(way); i++ {
				from, to := l.Cells[way[i-1]-1], l.Cells[way[i]-1]
				if across, up := to.Col-from.Col, to.Row-from.Row; across*across+up*up != 1 || b.After(way[i-1]) != way[i] {
					t.Fatalf("tile %d does not lead to tile %d beside it in %+v", way[i-1], way[i], l)
				}
			}
		}
	})
}

func FuzzParseBoard(f *testing.F) {
	gametest.FuzzText(f, turtle.ParseBoard, func(t *testing.T, b *turtle.Board) {
		boardRoundTrips(t, b)
		s := start(2, b)
		agreesWithSlow(t, s, slowStart(2, b))
	}, tinyBoard().String(), string(gametest.Must(json.Marshal(tinyBoard()))),
		"tokens-to-win 0\nstart-tokens 0 0\ndie 1 1 2\ntiles 3\n2 stop+1 next 1\n3 steal>2\nshortcut 1>3\nshortcut-cost 0")
}
