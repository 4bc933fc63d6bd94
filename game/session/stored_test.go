package session_test

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game/session"
	"github.com/go-parlor/parlor/internal/gametest"
)

// facts are what a save must keep, whatever its format.
type facts struct {
	Variant, Deal string
	Seats         []session.Seat
	Version       int
	Moves         int // of the record
	Steps         int // in all lines
	Turn          board.Seat
	Result        board.Result
	Ending        session.Ending
	Clocks        []time.Duration
	Match         session.Match
}

func factsOf(s *session.Session) facts {
	u := s.Update(board.Nobody, s.Version())
	return facts{
		Variant: s.Tag("Variant"), Deal: s.Tag("Deal"), Seats: u.Seats, Version: u.Version,
		Moves: s.Record().Len(), Steps: countSteps(s.At(0)) - 1,
		Turn: u.Turn, Result: u.Result, Ending: u.Ending, Clocks: u.Clocks, Match: u.Match,
	}
}

func countSteps(from *session.Step) int {
	count := 1
	for _, next := range from.Next() {
		count += countSteps(next)
	}
	return count
}

type storedSave struct {
	Save  string
	Facts facts
	Then  string `json:",omitempty"` // the position after five more of the first legal moves, which shows the dice
}

func storedSaves(t testing.TB) (saves []storedSave) {
	for _, file := range gametest.Stored(t, "saves.jsonl") {
		saves = append(saves, gametest.Rows[storedSave](t, file)...)
	}
	return saves
}

func TestStoredSavesOpen(t *testing.T) {
	for _, stored := range storedSaves(t) {
		s := load(t, stored.Save)
		gametest.Equal(t, stored.Save, factsOf(s), stored.Facts)
		gametest.Equal(t, "saved again", factsOf(reload(t, s)), stored.Facts)
		if stored.Then != "" {
			playFirst(t, s, 5)
			gametest.Equal(t, "the dice to come", s.State().String(), stored.Then)
		}
	}
}

func TestStoredRecordsAndPositionsOpen(t *testing.T) {
	type storedGame struct {
		Record    string
		JSON      json.RawMessage
		Positions []struct{ Text, View string }
	}
	for _, g := range parlor.Games() {
		file := filepath.Join("../../../internal/promises/testdata/stored/1", g.Name()+".jsonl")
		for _, stored := range gametest.Rows[storedGame](t, file) {
			texts := []string{stored.Record, string(stored.JSON)}
			for _, position := range stored.Positions {
				texts = append(texts, position.Text, position.View)
			}
			for _, text := range texts {
				want := strings.Fields(gametest.Must(g.ParseRecord(text, "")).String())
				got := strings.Fields(reload(t, load(t, text)).Record().String())
				gametest.Equal(t, "the game before any draws that were due", got[:len(want)], want)
			}
		}
	}
}

func TestAFaultyTableNoteIsRefused(t *testing.T) {
	linksix, accordion := gametest.Must(parlor.Start("linksix")), gametest.Must(parlor.Start("accordion deal=1"))
	for _, text := range []string{
		"# table.variant: quinto\n" + linksix.String(),
		"# table.deal: 2\n" + accordion.String(),
		"# table.seat: human A\n# table.seat: human B\n" + accordion.String(),
		"# table.match: linksixmatch/1 target=3 alternate=true\n" + linksix.String(),
		"# table.match: linksixmatch/1 target=3 wins=3/0\n" + linksix.String(),
	} {
		_, err := parlor.Load(text)
		gametest.ErrorIs(t, err, board.ErrInvalid, "# table.")
	}
}
