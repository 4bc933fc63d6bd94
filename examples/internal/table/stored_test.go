package table_test

import (
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/examples/internal/table"
	"github.com/go-parlor/parlor/internal/gametest"
)

// savedFacts are what a save must keep, whatever its format.
type savedFacts struct {
	Variant, Deal string
	Seats         []table.Player
	Moves         int
	Turn          board.Seat
	Match         *table.Match
}

func factsOf(r *table.Referee) savedFacts {
	s := r.Snapshot(0)
	return savedFacts{s.Variant, s.Deal, s.Seats, len(s.Log), s.Position.Turn(), s.Match}
}

type storedSave struct {
	Save  string
	Facts savedFacts
}

func TestStoredSavesOpen(t *testing.T) {
	for _, file := range gametest.Stored(t, "saves.jsonl") {
		for _, stored := range gametest.Rows[storedSave](t, file) {
			r, err := table.Load(stored.Save, gametest.Rand(1))
			gametest.NoError(t, err)
			gametest.Equal(t, file, factsOf(r), stored.Facts)
		}
	}
}
