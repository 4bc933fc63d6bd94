package promises

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/go-parlor/parlor/accordion"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/linksix"
	"github.com/go-parlor/parlor/quinto"
	"github.com/go-parlor/parlor/quoridor"
	"github.com/go-parlor/parlor/turtle"
)

// storedGame is one game in every form that a release could store it, with
// facts that do not depend on any format. The files never change: a new format
// gets a new folder beside the old.
type storedGame struct {
	Record    string
	JSON      json.RawMessage
	Result    board.Result
	Positions []struct {
		After int // so many moves
		Text  string
		View  string // seat 0's
		Turn  board.Seat
		Moves int // how many are legal
	}
}

func checkStored[S board.State[S, M], M comparable](t *testing.T, game string, parse func(string) (S, error), parseRecord func(string) (*board.Record[S, M], error)) {
	for _, file := range gametest.Stored(t, game+".jsonl") {
		for _, stored := range gametest.Rows[storedGame](t, file) {
			record, err := parseRecord(stored.Record)
			gametest.NoError(t, err)
			var loaded board.Record[S, M]
			gametest.NoError(t, json.Unmarshal(stored.JSON, &loaded))
			gametest.Equal(t, file+": the JSON's game", loaded.String(), record.String())
			gametest.Equal(t, file+": the result", record.State().Result(), stored.Result)
			for _, position := range stored.Positions {
				s := record.At(position.After)
				gametest.Equal(t, file+": the position", gametest.Must(parse(position.Text)), s)
				gametest.Equal(t, file+": the view", gametest.Must(parse(position.View)), board.View(s, 0))
				gametest.Equal(t, file+": the turn", s.Turn(), position.Turn)
				gametest.Equal(t, file+": the number of moves", len(s.AppendMoves(nil)), position.Moves)
			}
		}
	}
}

func TestStoredGamesOpen(t *testing.T) {
	checkStored(t, "quoridor", quoridor.Parse, quoridor.ParseRecord)
	checkStored(t, "quinto", quinto.Parse, quinto.ParseRecord)
	checkStored(t, "accordion", accordion.Parse, accordion.ParseRecord)
	checkStored(t, "linksix", linksix.Parse, linksix.ParseRecord)
	checkStored(t, "turtle", turtle.Parse, turtle.ParseRecord)
}

func TestDealNumbersKeepTheirCards(t *testing.T) {
	for _, file := range gametest.Stored(t, "deals.jsonl") {
		for _, deal := range gametest.Rows[struct{ Number, Cards string }](t, file) {
			gametest.Equal(t, "deal "+deal.Number, fmt.Sprint(gametest.Must(accordion.NumberedDeck(deal.Number))), "["+deal.Cards+"]")
		}
	}
}

func TestStoredBoardsOpen(t *testing.T) {
	type storedBoard struct {
		Text, Start string
		JSON        json.RawMessage
	}
	for _, file := range gametest.Stored(t, "boards.jsonl") {
		for _, stored := range gametest.Rows[storedBoard](t, file) {
			for _, text := range []string{stored.Text, string(stored.JSON)} {
				start := gametest.Must(turtle.New(turtle.Config{Board: gametest.Must(turtle.ParseBoard(text))}))
				gametest.Equal(t, file+": the game on the board", start, gametest.Must(turtle.Parse(stored.Start)))
			}
		}
	}
}

func TestStoredMatchesOpen(t *testing.T) {
	type storedMatch struct {
		Text, Game string
		Wins       [2]int
		Ties       int
	}
	for _, file := range gametest.Stored(t, "matches.jsonl") {
		for _, stored := range gametest.Rows[storedMatch](t, file) {
			match := gametest.Must(linksix.ParseMatch(stored.Text))
			gametest.Equal(t, file+": the tally", [3]int{match.Wins(0), match.Wins(1), match.Ties()}, [3]int{stored.Wins[0], stored.Wins[1], stored.Ties})
			gametest.Equal(t, file+": the game in hand", match.State(), gametest.Must(linksix.Parse(stored.Game)))
		}
	}
}
