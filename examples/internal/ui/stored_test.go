package ui_test

import (
	"testing"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/examples/internal/ui"
	"github.com/go-parlor/parlor/game/session"
	"github.com/go-parlor/parlor/internal/gametest"
)

// savedFacts are what a save must keep, whatever its format.
type savedFacts struct {
	Variant, Deal string
	Seats         []ui.Player
	Moves         int
	Turn          board.Seat
	Match         *session.Match
}

func factsOf(r *ui.Host) savedFacts {
	s := r.Snapshot(0)
	return savedFacts{Variant: s.Variant, Deal: s.Deal, Seats: s.Seats, Moves: len(s.Log), Turn: s.Position.Turn(), Match: s.Match}
}

type storedSave struct {
	Save  string
	Facts savedFacts
}

func TestStoredSavesOpen(t *testing.T) {
	for _, file := range gametest.Stored(t, "saves.jsonl") {
		for _, stored := range gametest.Rows[storedSave](t, file) {
			r, err := ui.Load(parlor.Games(), stored.Save, gametest.Rand(1))
			gametest.NoError(t, err)
			gametest.Equal(t, file, factsOf(r), stored.Facts)
		}
	}
}
