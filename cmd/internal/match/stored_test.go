package match

import (
	"encoding/json"
	"path/filepath"
	"testing"

	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search/arena"
)

func TestStoredReportsMerge(t *testing.T) {
	for _, file := range gametest.Stored(t, "ranges.json") {
		var merged report
		gametest.NoError(t, json.Unmarshal([]byte(output(t, "", "merge -json", filepath.Join("testdata", file))), &merged))
		gametest.Equal(t, file, tallies(merged.Players), []arena.Tally{{Wins: 6}, {Losses: 6}})
	}
}
