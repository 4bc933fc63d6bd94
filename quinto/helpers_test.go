package quinto

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
)

func cell(name string) board.Cell { return gametest.Must(board.ParseCell(name)) }
func move(text string) Move       { return gametest.Must(ParseMove(text)) }

func cells(names string) (list []board.Cell) {
	for name := range strings.FieldsSeq(names) {
		list = append(list, cell(name))
	}
	return list
}

func boardOf(tiles string) map[board.Cell]int {
	values := map[board.Cell]int{}
	for word := range strings.FieldsFuncSeq(tiles, func(r rune) bool { return r == ',' }) {
		t := gametest.Must(parseTile(word))
		values[t.Cell] = t.Value
	}
	return values
}

// table returns a position with seat 0 to move.
func table(c Config, tiles string, hands ...[]int) State {
	return gametest.Must(FromSetup(c, Setup{Board: boardOf(tiles), Hands: hands}))
}

// endgame is a table that holds every tile of its game, so that the bag is empty.
func endgame(c Config, tiles string, hands ...[]int) State {
	c.Players, c.Tiles = len(hands), make([]int, tileValues)
	for _, value := range boardOf(tiles) {
		c.Tiles[value]++
	}
	for _, value := range slices.Concat(hands...) {
		c.Tiles[value]++
	}
	return table(c, tiles, hands...)
}

func after(s State, moves string) State {
	for word := range strings.FieldsSeq(moves) {
		s = gametest.Must(s.Play(move(word)))
	}
	return s
}

func plenty() Config { return Config{Tiles: slices.Repeat([]int{20}, tileValues)} }

// dealt returns a record of a random deal.
func dealt(c Config, seed uint64) *Record {
	record := board.NewRecord(gametest.Must(New(c)))
	if err := record.Settle(gametest.Rand(seed)); err != nil {
		panic(err)
	}
	return record
}

// greedyGame plays the highest-scoring moves to the end.
func greedyGame(c Config, seed uint64) *Record {
	record, rng := board.NewRecord(gametest.Must(New(c))), gametest.Rand(seed)
	for !record.State().Over() {
		m, _ := record.State().Best()
		if record.State().Turn() == board.Chance {
			m = board.Sample(record.State(), rng)
		}
		if err := record.Play(m); err != nil {
			panic(err)
		}
	}
	return record
}

// anyConfig draws a variant with at most that many tiles in a hand.
func anyConfig(t *rapid.T, handSize int) Config {
	rng := gametest.Rand(rapid.Uint64().Draw(t, "config"))
	c := Config{
		Players: 2 + rng.IntN(3), Width: 1 + rng.IntN(maxSide), Base: 2 + rng.IntN(9),
		MaxRun: 2 + rng.IntN(6), HandSize: 1 + rng.IntN(handSize), Deduct: rng.IntN(2) == 0,
		Tiles: make([]int, tileValues),
	}
	c.Height = 1 + rng.IntN(min(maxSide, maxCells/c.Width))
	// Few values make for equal tiles, and few tiles for an empty bag.
	values := rng.Perm(tileValues)[:1+rng.IntN(tileValues)]
	for range c.Players*c.HandSize + rng.IntN(40) {
		c.Tiles[values[rng.IntN(len(values))]]++
	}
	return c
}

// anyGame draws a whole random game of a variant.
func anyGame(t *rapid.T, handSize int) *Record {
	record := board.NewRecord(gametest.Must(New(anyConfig(t, handSize))))
	rng := gametest.Rand(rapid.Uint64().Draw(t, "game"))
	var sampler board.Sampler[State, Move]
	for !record.State().Over() {
		gametest.NoError(t, record.Play(sampler.Sample(record.State(), rng)))
	}
	return record
}

// anyDecision draws a position with a seat to move.
func anyDecision(t *rapid.T, handSize int) State {
	var decisions []State
	for s := range anyGame(t, handSize).All() {
		if s.Turn() != board.Chance {
			decisions = append(decisions, s)
		}
	}
	return decisions[gametest.Rand(rapid.Uint64().Draw(t, "turn")).IntN(len(decisions))]
}

type positionRow struct {
	Board, Playable, Blocked string
	Hand                     []int
	OriginalMove             string `json:"original_move"`
	OriginalScore            int    `json:"original_score"`
	BestScore                int    `json:"best_score"`
	LegalCount               int    `json:"legal_count"`
}

func (row positionRow) state() State { return table(Config{}, row.Board, row.Hand) }

func oraclePositions(t testing.TB) (states []State) {
	for _, row := range gametest.Rows[positionRow](t, "positions.jsonl") {
		states = append(states, row.state())
	}
	return states
}
