package match

import (
	"path/filepath"
	"testing"

	"github.com/go-parlor/parlor/internal/files"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search/arena"
)

func TestStoredReportsMerge(t *testing.T) {
	for _, c := range []struct {
		name     string
		want     []arena.Tally
		mentions []string
	}{
		{name: "ranges.json", want: []arena.Tally{{Wins: 6}, {Losses: 6}}, mentions: []string{`0 to 5\), seed 1`, `greedy .* 5\.8 \(`}},
		{name: "forfeits.json", want: []arena.Tally{{Wins: 3}, {Losses: 3}}, mentions: []string{"forfeited 3", "Game 2 .* status 1"}},
		{name: "solitaire.json", want: []arena.Tally{{Losses: 4}, {Losses: 4}}, mentions: []string{"2 tables, 8 in all"}},
		{name: "gauntlet.json", want: []arena.Tally{{Wins: 6}, {Losses: 3}, {Losses: 3}}, mentions: []string{`book of 2, clock 1m0s\+1s`}},
		{name: "sprt.json", want: []arena.Tally{{Wins: 20}, {Losses: 20}}, mentions: []string{`LLR 3\.20`, `\[0 0 0 0 10\]`}},
	} {
		for _, file := range gametest.Stored(t, c.name) {
			path := filepath.Join("testdata", file)
			gametest.Equal(t, file, tallies(results(t, "merge", path).Players), c.want)
			wantMentions(t, output(t, "", "merge", path), c.mentions...)
			gametest.Equal(t, file+", written anew", output(t, output(t, "", "merge -json", path), "merge"), output(t, "", "merge", path))
		}
	}
}

func TestAStoredRunGoesOn(t *testing.T) {
	const line = "linksix size=4x4 greedy random -seed 1 -games 10"
	for _, file := range gametest.Stored(t, "ranges.json") {
		path := filepath.Join(t.TempDir(), "run.json")
		gametest.NoError(t, new(files.Saver).Save(path, gametest.Must(files.Read(filepath.Join("testdata", file)))))
		resumed := results(t, line+" -resume", path)
		gametest.Equal(t, file, resumed.Ranges, []arena.Range{{First: 0, Games: 10}})
		gametest.Equal(t, file, tallies(resumed.Players), tallies(results(t, line).Players))
	}
}
