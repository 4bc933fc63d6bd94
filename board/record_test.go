package board_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/linksix"
)

func recordOf[S board.State[S, M], M comparable](start S, moves ...M) *board.Record[S, M] {
	record := board.NewRecord(start)
	for _, m := range moves {
		if err := record.Play(m); err != nil {
			panic(err)
		}
	}
	return record
}

func TestRecordActsAsAListOfStates(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		states := []nim{{sticks: 12}}
		record := board.NewRecord(states[0])
		t.Repeat(map[string]func(*rapid.T){
			"play": func(t *rapid.T) {
				take := rapid.IntRange(0, 3).Draw(t, "take")
				next, err := board.Play(states[len(states)-1], take)
				gametest.Equal(t, "the error", fmt.Sprint(record.Play(take)), fmt.Sprint(err))
				if err == nil {
					states = append(states, next)
				}
			},
			"truncate": func(t *rapid.T) {
				n := rapid.IntRange(0, record.Len()).Draw(t, "n")
				record.Truncate(n)
				states = states[:n+1]
			},
			"change a clone": func(t *rapid.T) {
				clone := record.Clone()
				clone.Truncate(0)
				gametest.NoError(t, clone.Play(2))
			},
			"": func(t *rapid.T) {
				var walked []nim
				for s, m := range record.All() {
					gametest.Equal(t, "At", record.At(len(walked)), s)
					walked = append(walked, s)
					gametest.Equal(t, "the state after a move", s.Next(m), states[len(walked)])
				}
				gametest.Equal(t, "the states", append(walked, record.State()), states)
				gametest.Equal(t, "Len", record.Len(), len(states)-1)
			},
		})
	})
}

func TestRecordIndexOutOfRangePanics(t *testing.T) {
	record := recordOf(nim{sticks: 5}, 1)
	gametest.Panics(t, "At(-1)", func() { record.At(-1) })
	gametest.Panics(t, "Truncate(2)", func() { record.Truncate(2) })
}

func TestUndoDuringAWalk(t *testing.T) {
	record := recordOf(nim{sticks: 9}, 1, 1, 1)
	var walked []int
	for _, m := range record.All() {
		walked = append(walked, m)
		record.Truncate(1)
		gametest.NoError(t, record.Play(2))
	}
	gametest.Equal(t, "the moves", walked, []int{1, 1, 1})
}

func TestSettle(t *testing.T) {
	record := board.NewRecord(duel{})
	for range 2 {
		gametest.NoError(t, record.Settle(nil))
		gametest.Equal(t, "the moves", record.Len(), 2)
	}
	gametest.ErrorIs(t, board.NewRecord(duel{}.View(1)).Settle(nil), board.ErrHidden)

	endless := board.NewRecord(spinner{})
	if err := endless.Settle(gametest.Rand(1)); err == nil || endless.Len() != 10_000 {
		t.Errorf("endless chance gives %v after %d moves", err, endless.Len())
	}
}

func TestSeenHidesDraws(t *testing.T) {
	record := recordOf(duel{}, "draw=3", "draw=1", "high")
	for seat, want := range map[board.Seat][]string{
		0:            {"draw=3", "draw=?", "high"},
		1:            {"draw=?", "draw=1", "high"},
		board.Nobody: {"draw=?", "draw=?", "high"},
	} {
		var seen []string
		for view, move := range record.Seen(seat) {
			gametest.Equal(t, "the view", view, record.At(len(seen)).View(seat))
			seen = append(seen, move)
		}
		gametest.Equal(t, "the moves seen", seen, want)
		for range record.Seen(seat) {
			break // the iterator must stop too
		}
	}
}

func TestRecordStringWraps(t *testing.T) {
	lines := strings.Split(recordOf(nim{sticks: 50}, slices.Repeat([]int{1}, 42)...).String(), "\n")
	gametest.Equal(t, "the lines", lines, []string{"{50 0}", strings.Repeat("1 ", 39) + "1", "1 1"})
}

func TestRecordJSON(t *testing.T) {
	for want, record := range map[string]*board.Record[duel, string]{
		`{"start":"0,0,0","moves":[]}`:                board.NewRecord(duel{}),
		`{"start":"2,0,1","moves":["draw=1","high"]}`: recordOf(duel{[2]int{2, 0}, 1}, "draw=1", "high"),
	} {
		gametest.Equal(t, "the JSON", string(gametest.Must(json.Marshal(record))), want)
		gametest.Equal(t, "the JSON of a value", string(gametest.Must(json.Marshal(*record))), want)
		var loaded board.Record[duel, string]
		gametest.NoError(t, json.Unmarshal([]byte(want), &loaded))
		gametest.Equal(t, "the loaded record", loaded.String(), record.String())
	}
}

func TestFailedLoadChangesNothing(t *testing.T) {
	const start = `{"start":"linksix/1 size=3x3 points=1 marks=-/-",`
	for _, c := range []struct {
		data    string
		want    error
		mention string
	}{
		{`null`, board.ErrInvalid, "no start"},
		{`{"moves":["a1"]}`, board.ErrInvalid, "no start"},
		{`{"start":"chess"}`, board.ErrSyntax, "start: "},
		{`[]`, board.ErrSyntax, `{"start"`},
		{start + `"moves":"a1"}`, board.ErrSyntax, `{"start"`},
		{start + `"move":["a1"]}`, board.ErrSyntax, "unknown field"},
		{start + `"moves":["a1"`, board.ErrSyntax, "EOF"},
		{start + `"moves":[]} {}`, board.ErrSyntax, "more text"},
		{start + `"moves":["a1","zz"]}`, board.ErrSyntax, `move 2 "zz"`},
		{start + `"moves":["a1",null]}`, board.ErrSyntax, `move 2 ""`},
		{start + `"moves":["a1","a1"]}`, linksix.ErrOccupied, `move 2 "a1"`},
		{strings.Repeat(" ", 4<<20+1), board.ErrSyntax, "too long"},
	} {
		record := gametest.Must(linksix.ParseRecord("c3"))
		before := record.String()
		gametest.ErrorIs(t, record.UnmarshalJSON([]byte(c.data)), c.want, c.mention)
		gametest.Equal(t, "the record", record.String(), before)
	}
}

func TestLoadingMovesThatCannotReadThemselves(t *testing.T) {
	var record board.Record[duel, string]
	gametest.ErrorIs(t, json.Unmarshal([]byte(`{"start":"1,1,2","moves":["fold"]}`), &record), board.ErrUnlisted, "fold")
	gametest.ErrorIs(t, json.Unmarshal([]byte(`{"start":"1,1,2","moves":["low","low"]}`), &record), board.ErrOver, "move 2")
}

func TestRecordsWithNoStartOrNoText(t *testing.T) {
	var zero board.Record[nim, int]
	_, zeroErr := json.Marshal(zero)
	_, plainErr := json.Marshal(board.NewRecord(nim{}))
	_, zeroStateErr := json.Marshal(board.NewRecord(linksix.State{}))
	for _, err := range []error{zero.Play(1), zero.Settle(nil), zeroErr, plainErr, zeroStateErr, zero.UnmarshalJSON([]byte(`{"start":"5"}`))} {
		gametest.ErrorIs(t, err, board.ErrInvalid)
	}
	gametest.Equal(t, "the text", zero.String(), "invalid record")
}

func FuzzRecordJSON(f *testing.F) {
	gametest.FuzzRecord(f, func(data string) (*linksix.Record, error) {
		if !strings.HasPrefix(data, "{") {
			return linksix.ParseRecord(data) // a record prints as plain text
		}
		record := new(linksix.Record)
		return record, record.UnmarshalJSON([]byte(data))
	}, `{"start":"linksix/1 size=3x3 points=1 marks=a1/-","moves":["b2","c3"]}`)
}
