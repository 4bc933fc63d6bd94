package cmd_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/cmd"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/gametest"
)

type nim = gametest.Nim

var bare = game.Set{game.Define(game.Spec[nim, int]{Name: "nim", Start: func(game.Settings) (nim, error) { return nim{Pile: 10}, nil }})}

// run returns what a command line prints, on both streams, and its exit status.
func run(t *testing.T, games game.Set, stdin, line string, more ...string) (string, int) {
	var out strings.Builder
	status := cmd.Run(t.Context(), append(strings.Fields(line), more...), strings.NewReader(stdin), &out, &out, games...)
	return out.String(), status
}

func output(t *testing.T, games game.Set, stdin, line string, more ...string) string {
	t.Helper()
	out, status := run(t, games, stdin, line, more...)
	if status != 0 {
		t.Fatalf("%s exits with %d:\n%s", line, status, out)
	}
	return out
}

func wantIn(t *testing.T, out string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(out, part) {
			t.Errorf("%q is missing from:\n%.2000s", part, out)
		}
	}
}

func file(t *testing.T, contents string) string {
	path := filepath.Join(t.TempDir(), "game.txt")
	gametest.NoError(t, os.WriteFile(path, []byte(contents), 0o600))
	return path
}

func TestANameAndAStartGetEveryCommand(t *testing.T) {
	for _, c := range []struct{ line, stdin, want string }{
		{line: "play human hard", stdin: "9\n1\n3 3\n", want: "seat 1 plays 1\n\n{8 0}"},
		{line: "play nim human", stdin: "3 3 3 1\n", want: "seat 1 wins"},
		{line: "match nim hard random -games 4 -json", want: `"wins":4`},
		{line: "solve", want: "seat 0 wins\nline: 2 "},
		{line: "solve nim 1 -moves", want: "1     seat 1 wins\n2     seat 0 wins"},
		{line: "analyze", want: "best: 2"},
		{line: "analyze 1 1 3 1 1 3", want: "1??"},
		{line: "draw 3", want: "{7 1}"},
		{line: "referee", stdin: `{"op":"start","game":"nim"}` + "\n" + `{"op":"play","position":"{10 0}","move":"2"}`, want: `"position":"{8 1}"`},
		{line: "play -help", want: "Players: easy"},
	} {
		wantIn(t, output(t, bare, c.stdin, c.line), c.want)
	}
}

func TestExitStatus(t *testing.T) {
	for _, c := range []struct {
		line   string
		status int
		want   string
	}{
		{"", 0, "turtle"},
		{"--help", 0, "referee"},
		{"help solve", 0, "solve accordion 617"},
		{"dance", 2, "choose from play, analyze"},
		{"play", 2, "name a game, such as quoridor"},
		{"draw quoridor e2 -move 2", 2, "0..1"},
		{"draw quinto -seat 2", 2, "0..1 or nobody"},
		{"draw quoridor -mark z", 2, "-mark"},
		{"draw quoridor e3", 1, "e3"},
		{"draw missing.txt", 1, "cannot read missing.txt"},
		{"analyze quoridor missing.txt", 1, "cannot read missing.txt"},
		{"analyze quoridor -lines 0", 2, "-lines"},
		{"analyze quoridor -player me", 2, "-player"},
		{"analyze quoridor e2 -review -lines 2", 2, "do not apply to a review"},
		{"analyze quoridor size=2x3 b2 b1 -review=false", 1, "over"},
	} {
		out, status := run(t, parlor.Games(), "", c.line)
		gametest.Equal(t, c.line, status, c.status)
		wantIn(t, out, c.want)
	}
}

func TestEveryExampleIsOfACommand(t *testing.T) {
	for _, g := range parlor.Games() {
		for _, example := range g.Examples() {
			line, _, _ := strings.Cut(example, " # ")
			wantIn(t, output(t, parlor.Games(), "", "help", strings.Fields(line)[0]), line)
		}
	}
}

func TestRunRefusesABrokenListOfGames(t *testing.T) {
	for name, games := range map[string]game.Set{"none": nil, "nil": {nil}, "twice": {bare[0], bare[0]}} {
		gametest.Panics(t, name, func() { run(t, games, "", "") })
	}
}

func TestDraw(t *testing.T) {
	const hands = "draw=1 draw=1 draw=1 draw=1 draw=5 draw=9 draw=9 draw=9 draw=9 draw=9 "
	for _, c := range []struct {
		line, game, moves string
		seat              *board.Seat
		marked            []string
	}{
		{line: "quoridor e2 e8 e3h", game: "quoridor", moves: "e2 e8 e3h", marked: []string{"e3h"}},
		{line: "quoridor e2 e8 e3h -move 1", game: "quoridor", moves: "e2", marked: []string{"e2"}},
		{line: "quoridor e2 -mark e8 -mark a1h", game: "quoridor", moves: "e2", marked: []string{"e8", "a1h"}},
		{line: "quoridor e2 -mark none", game: "quoridor", moves: "e2"},
		{line: "turtle roll=1", game: "turtle", moves: "roll=1"},
		{line: "quinto " + hands + "g7=5 draw=2 -seat 1", game: "quinto", moves: hands + "g7=5 draw=2", seat: new(board.Seat(1)), marked: []string{"g7=5"}},
		{line: "quinto " + hands + "-seat nobody", game: "quinto", moves: hands, seat: new(board.Nobody)},
	} {
		s := gametest.Must(gametest.Must(parlor.Games().Find(c.game)).Load(c.moves, "", nil)).State()
		if c.seat != nil {
			s = s.View(*c.seat)
		}
		var marked []game.Move
		for _, move := range c.marked {
			marked = append(marked, gametest.Must(s.ParseMove(move)))
		}
		gametest.Equal(t, c.line, output(t, parlor.Games(), "", "draw "+c.line), s.SVG(marked...))
	}
}

func TestDrawReadsAFileAndKeepsTheOneThatItReplaces(t *testing.T) {
	record, picture := file(t, gametest.Must(parlor.Start("linksix")).String()+"\nc3 d4\n"), file(t, "old")
	wantIn(t, output(t, parlor.Games(), "", "draw -o", picture, record), ".~1~")
	gametest.Equal(t, "the picture", string(gametest.Must(os.ReadFile(picture))), output(t, parlor.Games(), "", "draw linksix c3 d4"))
}

func TestAnalyzeShowsLinesAsTheyDeepen(t *testing.T) {
	out := output(t, parlor.Games(), "", "analyze quoridor e2 e8 -depth 3 -lines 2")
	wantIn(t, out, "\ndepth 1,", "\ndepth 2,", "\nbest: ")
	_, last, _ := strings.Cut(out[strings.LastIndex(out, "\ndepth 3,")+1:], "\n")
	lines, _, _ := strings.Cut(last, "\n\n")
	gametest.Equal(t, "the lines", len(strings.Split(lines, "\n")), 2)
}

func TestAnalyzeSeesOnlyTheMoversHand(t *testing.T) {
	analysis := func(other string) string {
		out := output(t, parlor.Games(), "", "analyze quinto -player medium draw=1 draw=2 draw=3 draw=4 draw=5 "+strings.Repeat(other, 5))
		diagram, rest, _ := strings.Cut(out, "\ndepth")
		_, lines, _ := strings.Cut(rest, "\n") // after the time
		return diagram + lines
	}
	gametest.Equal(t, "the analysis", analysis("draw=9 "), analysis("draw=0 "))
}

func TestAnalyzeReviewsAFile(t *testing.T) {
	record := file(t, "a3 b2 b3 a2 c3 d3 c4 c2")
	out := strings.Join(strings.Fields(output(t, parlor.Games(), "", "analyze linksix size=4x4", record)), " ")
	wantIn(t, out, "5 0 c3 draws 6 1 d3?? loses c2 (draws) 7 0 c4?? draws c2 (wins)", "1 4 0 0 1 0.250")
	wantIn(t, output(t, parlor.Games(), "", "analyze linksix size=4x4 -move 6", record), "best: c2")
}

func TestAnalyzeWritesItsReviewIntoTheSave(t *testing.T) {
	start := gametest.Must(parlor.Start("linksix size=4x4"))
	path := file(t, "[Event \"Club night\"]\n"+start.String()+"\na3 b2 b3 a2 c3 d3 {Hmm.} c4!? c2\n")
	output(t, parlor.Games(), "", "analyze -save", path, path)
	once := string(gametest.Must(os.ReadFile(path)))
	s := gametest.Must(parlor.Load(once))
	gametest.Equal(t, "the tag", s.Tag("Event"), "Club night")
	gametest.Equal(t, "the marks", []string{s.At(5).Mark(), s.At(6).Mark(), s.At(7).Mark()}, []string{"", "??", "!?"})
	gametest.Equal(t, "the comment", s.At(6).Comment(), "Hmm. A blunder (loses); c2 is better (draws).")
	gametest.Equal(t, "the variation", s.At(5).Next()[1].Move().String(), "c2")

	output(t, parlor.Games(), "", "analyze -save", path, path)
	gametest.Equal(t, "after a second review", string(gametest.Must(os.ReadFile(path))), once)
}

func TestAGameWithNoParseIsSavedWithItsSettings(t *testing.T) {
	games := append(parlor.Games(), game.Define(game.Spec[nim, int]{
		Name:     "nim",
		Settings: []game.Setting{{Name: "pile", Default: "10"}},
		Start:    func(s game.Settings) (nim, error) { return nim{Pile: s.Number("pile")}, nil },
	}))
	path := file(t, "")
	output(t, games, "3 1", "play nim pile=30 human -save", path)
	wantIn(t, output(t, games, "", "play -load", path), "{26 0}")
	wantIn(t, output(t, games, "", "draw", path), "{26 0}")
	wantIn(t, output(t, games, "", "solve", path), "{26 0}")
}
