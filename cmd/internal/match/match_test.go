package match

import (
	"encoding/json"
	"math"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/internal/cli"
	"github.com/go-parlor/parlor/internal/files"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/linksix"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/search/arena"
	"github.com/go-parlor/parlor/turtle"
)

func try(t testing.TB, stdin string, args ...string) (string, error) {
	var out strings.Builder
	err := Run(t.Context(), args, cli.Env{Streams: cli.Streams{In: strings.NewReader(stdin), Out: &out}, Games: parlor.Games()})
	return out.String(), err
}

func output(t testing.TB, stdin, line string, more ...string) string {
	t.Helper()
	out, err := try(t, stdin, append(strings.Fields(line), more...)...)
	gametest.NoError(t, err)
	return out
}

func results(t *testing.T, line string, more ...string) (r report) {
	t.Helper()
	gametest.NoError(t, json.Unmarshal([]byte(output(t, "", "-json "+line, more...)), &r))
	return r
}

func wantError(t *testing.T, mention, stdin string, args ...string) {
	t.Helper()
	if _, err := try(t, stdin, args...); err == nil || !strings.Contains(err.Error(), mention) {
		t.Errorf("%q gives %v, want %q in it", args, err, mention)
	}
}

var times = regexp.MustCompile(`"times":\{[^}]*\}`)

func timesAside(report string) string { return times.ReplaceAllString(report, "") }

func tallies(rows []row) (all []arena.Tally) {
	for _, r := range rows {
		all = append(all, r.Tally)
	}
	return all
}

func TestTheTalliesAreTheArenas(t *testing.T) {
	got := results(t, "turtle players=3 greedy random -games 60 -first 5 -seed 7 -opening 1 -max-moves 130")
	want := gametest.Must(arena.Run(t.Context(), gametest.Must(turtle.New(turtle.Config{Players: 3})),
		arena.Options{Games: 60, First: 5, Seed: 7, Opening: 1, MaxMoves: 130},
		search.NewGreedy[turtle.State, turtle.Move](), search.NewRandom[turtle.State, turtle.Move]()))
	gametest.Equal(t, "by player", tallies(got.Players), want.ByPlayer)
	gametest.Equal(t, "by seat", tallies(got.Seats), want.BySeat)
	fixed := results(t, "linksix greedy random -games 6 -fixed-seats")
	gametest.Equal(t, "with fixed seats", tallies(fixed.Players), tallies(fixed.Seats))
}

func TestRangesMergeIntoTheWholeRun(t *testing.T) {
	for _, line := range []string{"linksix size=3x3 greedy random", "linksix size=3x3 greedy random random", "gridthuselah greedy random", "quinto:four size=5x5 random greedy"} {
		part := func(flags string) string { return output(t, "", line+" -json -seed 3 "+flags) }
		ends := output(t, part("-first 7 -games 5")+part("-games 3 -workers 1"), "merge -json")
		merged := output(t, part("-first 3 -games 4 -workers 3")+ends, "merge -json")
		gametest.Equal(t, line, timesAside(merged), timesAside(part("-games 12")))
	}
}

func TestMergeRefuses(t *testing.T) {
	const line = "-json linksix size=3x3 random -games 4 "
	first := output(t, "", line)
	for mention, second := range map[string]string{
		"game 3 would count twice": output(t, "", line+"-first 3"),
		"seed is 1":                output(t, "", line+"-first 4 -seed 1"),
		"players differ":           output(t, "", line+"-first 4 greedy"),
		"start differ":             output(t, "", line+"-first 4 points=2"),
		"-opening":                 output(t, "", line+"-first 4 -opening 1"),
		"report 2 is missing or":   strings.ReplaceAll(first, `"games":4`, `"games":5`),
		"has version 3":            strings.Replace(first, `"version":2`, `"version":3`, 1),
		"-clock differs":           output(t, "", line+"-first 4 -clock 1h"),
		"-draw-after":              output(t, "", line+"-first 4 -draw-after 50"),
		"damaged":                  first[:len(first)/2],
	} {
		wantError(t, mention, first+second, "merge")
	}
	wantError(t, "report 1 is missing", "", "merge")
}

func TestMeanScoreAndRecords(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "games")
	got := results(t, "linksix greedy random -games 10 -fixed-seats -records", dir).Players[0].MeanScore
	var sum, squares float64
	for _, path := range gametest.Must(filepath.Glob(filepath.Join(dir, "game-*.txt"))) {
		score := float64(gametest.Must(linksix.ParseRecord(gametest.Must(files.Read(path)))).State().Score(0))
		sum, squares = sum+score, squares+score*score
	}
	const student9 = 2.2622
	margin := student9 * math.Sqrt((squares-sum*sum/10)/9/10)
	if math.Abs(got.Value-sum/10) > 1e-9 || math.Abs(got.High-got.Value-margin) > 1e-3 || margin == 0 {
		t.Errorf("the mean score is %v, want %v ± %v", got, sum/10, margin)
	}
}

func TestTheTable(t *testing.T) {
	out := output(t, "", "accordion deal=1 take=4 greedy minimax:depth=2 -games 3")
	for _, want := range []string{"games: 3 (0 to 2)", "mean score", "minimax:depth=2  0", "0.0% (0.0 to 56.1)"} {
		if !strings.Contains(out, want) {
			t.Errorf("%q is missing from:\n%s", want, out)
		}
	}
	gametest.Equal(t, "the repeats of a game with one line", results(t, "accordion cards=7S,7H random -games 3").Repeats, 2)
}

func TestBadCommandLines(t *testing.T) {
	for mention, line := range map[string]string{
		"name the players":  "linksix",
		"needs pairs":       "linksix random random random -sprt 0,5",
		"a game for one":    "accordion random random -gauntlet",
		"a clock is":        "linksix random -clock 0+1",
		"two bounds":        "linksix random random -sprt 5",
		"must be 2 or":      "linksix random -repetitions 1",
		"never come":        "linksix random -draw-after 9 -max-moves 8",
		"-margin,":          "linksix random -margin -1s",
		"-games and":        "linksix random -games 0",
		"not a player":      "linksix best",
		"game is over":      "accordion cards=7S open=true random",
		"only the standard": "quoridor:small exec:engine",
		"seats 4":           "quoridor:four ugi:engine",
		"without secrets":   "quinto ugi:engine",
		"has no options":    "quoridor exec:option.hash=1:engine",
		"is not time, node": "linksix ugi:tc=10:engine",
		"no-such-program":   "quoridor exec:no-such-program",
		"none of depth":     "quoridor exec:depth=5:engine",
		"not a timeout":     "quoridor exec:timeout=0:engine",
		"no command":        "quoridor exec:time=1s",
		"-games does not":   "merge -games 3",
		"takes one player":  "speak",
	} {
		wantError(t, mention, "", strings.Fields(line)...)
	}
}

func FuzzMerge(f *testing.F) {
	f.Add(output(f, "", "-json linksix size=3x3 random -games 2") + output(f, "", "-json linksix size=3x3 random -games 1 -first 3"))
	f.Fuzz(func(t *testing.T, data string) {
		if merged, err := try(t, data, "merge", "-json"); err == nil {
			gametest.Equal(t, "the table, from the merged report", output(t, merged, "merge"), output(t, data, "merge"))
		}
	})
}

func TestRecordsKeepAnEarlierRun(t *testing.T) {
	t.Chdir(t.TempDir())
	notes := func(seed string) string {
		var out, notes strings.Builder
		args := strings.Fields("linksix random -games 3 -json -records . -seed " + seed)
		gametest.NoError(t, Run(t.Context(), args, cli.Env{Streams: cli.Streams{Out: &out, Err: &notes}, Games: parlor.Games()}))
		gametest.Equal(t, "whether the report is JSON", json.Valid([]byte(out.String())), true)
		return notes.String()
	}
	gametest.Equal(t, "a run and its repeat", notes("1")+notes("1"), "")
	earlier := gametest.Must(files.Read("game-000002.txt"))
	gametest.Equal(t, "another run", notes("2"), "Kept 3 old files as numbered backups, such as game-000000.txt.~1~.\n")
	gametest.Equal(t, "the backup", gametest.Must(files.Read("game-000002.txt.~1~")), earlier)
}
