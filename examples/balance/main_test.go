package main

import (
	"bytes"
	"context"
	"encoding/csv"
	"io"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/examples/balance/internal/report"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/cli"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/turtle"
)

const tiny = "testdata/tiny.txt"

// balance runs the program, and returns its summary and the files that it wrote.
func balance(t *testing.T, args ...string) (summary string, files map[string]string) {
	t.Helper()
	return balanceAmong(t, parlor.Games(), args...)
}

func balanceAmong(t *testing.T, games game.Set, args ...string) (summary string, files map[string]string) {
	t.Helper()
	folder := t.TempDir()
	var stdout, stderr bytes.Buffer
	env := cli.Env{Games: games, Streams: cli.Streams{Out: &stdout, Err: &stderr}}
	gametest.NoError(t, runIn(t.Context(), append(args, "-out", folder), env))
	gametest.Equal(t, "the progress shown off a terminal", stderr.String(), "")
	files = map[string]string{}
	for _, entry := range gametest.Must(os.ReadDir(folder)) {
		files[entry.Name()] = string(gametest.Must(os.ReadFile(filepath.Join(folder, entry.Name()))))
	}
	for name, content := range files {
		if odd := regexp.MustCompile(`NaN|Inf\b|%!|ZgotmplZ`).FindString(content + stdout.String()); odd != "" {
			t.Fatalf("%s or the summary holds %q", name, odd)
		}
	}
	return strings.ReplaceAll(stdout.String(), folder+string(filepath.Separator), ""), files
}

func mentions(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(strings.Join(strings.Fields(text), " "), phrase) {
			t.Errorf("%q is not in:\n%.3000s", phrase, text)
		}
	}
}

func boardFile(t *testing.T, name, content string) string {
	path := filepath.Join(t.TempDir(), name)
	gametest.NoError(t, os.WriteFile(path, []byte(content), 0o644))
	return path
}

func TestAWholeStudy(t *testing.T) {
	summary, files := balance(t, tiny, "-players", "2", "-games", "400", "-turns", "8", "-sweep", "die=2..4", "-sweep",
		"Tile-5 = -2..2:2")
	gametest.Golden(t, "summary.golden", summary)
	gametest.Equal(t, "the files", slices.Sorted(maps.Keys(files)), []string{
		"bypass.csv", "die.csv", "laps.csv", "length.csv", "lost-turns.csv", "report.html", "seats.csv",
		"shortcut-cost.csv", "shortcut-grid.csv", "start-tokens.csv", "tile-5.csv", "tokens-to-win.csv",
	})
	for name, content := range files {
		if filepath.Ext(name) == ".csv" {
			released := gametest.Must(os.ReadFile(filepath.Join("testdata", "released", name)))
			gametest.Equal(t, name, content, string(released))
		}
	}
	var values []string
	for _, record := range gametest.Must(csv.NewReader(strings.NewReader(files["tile-5.csv"])).ReadAll()) {
		values = append(values, record[0])
	}
	gametest.Equal(t, "the sweep's rows", values, []string{"Tokens on tile 5", "-2", "0", "2"})

	page := files[report.PageFile]
	gametest.Equal(t, "the charts and the board", strings.Count(page, "<svg"), 16)
	gametest.Equal(t, "the tiles drawn", strings.Count(page, `<g class="tile`), 7)
	gametest.Equal(t, "what the page loads",
		regexp.MustCompile(`src=|href="[^#]|url\([^#]|@import|<script`).FindString(page), "")
}

func TestWorkersChangeNothing(t *testing.T) {
	_, alone := balance(t, tiny, "-games", "150", "-workers", "1")
	_, together := balance(t, tiny, "-games", "150", "-workers", "5")
	gametest.Equal(t, "the files", together, alone)
}

func TestEveryFlagMatters(t *testing.T) {
	findings := func(flags ...string) string {
		summary, _ := balance(t, append([]string{tiny, "-games", "10", "-players", "2", "-sweep", "tokens-to-win=2,4"},
			flags...)...)
		return summary[strings.Index(summary, "\n\n"):]
	}
	usual := findings()
	for _, flag := range []string{
		"-players=3",
		"-policy=easy",
		"-games=11",
		"-max-moves=30",
		"-turns=2",
		"-seed=2",
		"-exact=false",
		"-sweep=tiles=9",
	} {
		if findings(flag) == usual {
			t.Errorf("%s changes nothing", flag)
		}
	}
}

func TestABoardThatNobodyCanWin(t *testing.T) {
	file := boardFile(t, "barren.txt", "tokens-to-win 3\nstart-tokens 1 1\ndie 3\ntiles 5\n3 steal")
	summary, _ := balance(t, file, "-games", "100000000", "-sweep", "tokens-to-win=3,4")
	mentions(t, summary, "No: nobody won.", "40 of 40 games were unfinished", "cannot be won",
		"These games cannot say.")
}

func TestAFilesNameStaysText(t *testing.T) {
	_, files := balance(t, boardFile(t, "a&b='c'.txt", string(gametest.Must(os.ReadFile(tiny)))), "-games", "1")
	mentions(t, files[report.PageFile], "<h1>Turtle Burglars on a&amp;b=&#39;c&#39;.txt</h1>")
}

func TestPrintedBoardsReadBack(t *testing.T) {
	for _, format := range []string{"text", "json"} {
		printed, files := balance(t, "-print", format)
		gametest.Equal(t, format, gametest.Must(turtle.ParseBoard(printed)), turtle.StandardBoard())
		gametest.Equal(t, "the files written", len(files), 0)
	}
}

func TestMistakes(t *testing.T) {
	typo := boardFile(t, "typo.txt", strings.Replace(turtle.StandardBoard().String(), "jail", "jial", 1))
	for _, c := range []struct {
		args    []string
		status  int
		mention string
	}{
		{[]string{"-help"}, 0, "-sweep die=4..8"},
		{[]string{"-gmaes", "5"}, 2, "-gmaes"},
		{[]string{"-games", "0"}, 2, "-games is 0"},
		{[]string{"-workers", "0"}, 2, "-workers"},
		{[]string{"-players", "5"}, 2, "Players is 5"},
		{[]string{"-players", "4", tiny}, 2, "entries for 3 seats"},
		{[]string{"-policy", "wise"}, 2, `"wise"`},
		{[]string{"-print", "xml"}, 2, `"xml"`},
		{[]string{tiny, tiny}, 2, "one board file"},
		{[]string{"-sweep", "luck=1..2"}, 2, `no number called "luck"`},
		{[]string{"-sweep", "die=6..4"}, 2, "rising range"},
		{[]string{"-sweep", "die=4..6:0"}, 2, "rising range"},
		{[]string{"-sweep", "die=1..3"}, 2, "at 1: a die has 2..20 sides"},
		{[]string{"-sweep", "tiles=20..30"}, 2, "at 20: invalid config: ShortcutTo is 22"},
		{[]string{"-sweep", "tokens-to-win=0..9999"}, 2, "at most 200"},
		{[]string{"-sweep", "die=4", "-sweep", "die=5"}, 2, "twice"},
		{[]string{"quinot"}, 2, "quinto"},
		{[]string{"quinto", "easy"}, 2, "-policy"},
		{[]string{"quinto", "-turns", "5"}, 2, "only to the study of a Turtle Burglars board"},
		{[]string{"quinto", "-policy", "wise"}, 2, "-policy: "},
		{[]string{"quinto", "-levels", "easy"}, 2, "two or more"},
		{[]string{"quinto", "-levels", "easy,wise"}, 2, "-levels: "},
		{[]string{"quinto", "-time", "-1s"}, 2, "negative"},
		{[]string{"quinto", "-players", "3", "players=2"}, 2, "not both"},
		{[]string{"quinto", "-sweep", "luck=1..2"}, 2, "hand-size"},
		{[]string{"quinto", "-sweep", "hand-size=0..2"}, 2, "at 0: "},
		{[]string{"quinto", "-sweep", "hand-size=2", "-sweep", "hand-size=3"}, 2, "twice"},
		{[]string{"accordion", "-players", "2"}, 2, "does not apply"},
		{[]string{"turtle", "missing.txt"}, 2, "neither a board file nor a setting"},
		{[]string{"missing.txt"}, 1, "missing.txt"},
		{[]string{typo}, 1, "typo.txt: line 11: tile 11"},
		{[]string{"-out", tiny}, 1, "tiny.txt"},
	} {
		var out bytes.Buffer
		gametest.Equal(t, strings.Join(c.args, " "), exitStatus(run(t.Context(), c.args, &out, &out), &out), c.status)
		mentions(t, out.String(), c.mention)
	}
}

func TestAnInterruptWritesNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	folder := t.TempDir()
	gametest.Equal(t, "the status", exitStatus(run(ctx, []string{"-out", folder}, io.Discard, io.Discard), io.Discard),
		130)
	gametest.Equal(t, "the files", len(gametest.Must(os.ReadDir(folder))), 0)
}

func TestAnEarlierReportIsKept(t *testing.T) {
	path := boardFile(t, "seats.csv", "my own figures")
	var out strings.Builder
	gametest.NoError(t, run(t.Context(), []string{tiny, "-games", "10", "-players", "2", "-out", filepath.Dir(path)},
		&out, io.Discard))
	mentions(t, out.String(), "Kept the old", "seats.csv.~1~")
	gametest.Equal(t, "the backup", string(gametest.Must(os.ReadFile(path+".~1~"))), "my own figures")
}
