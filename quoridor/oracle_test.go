package quoridor_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quoridor"
)

func TestOracleLegalMoves(t *testing.T) {
	for file, players := range map[string]int{"legal.jsonl": 2, "legal4.jsonl": 4} {
		for _, row := range gametest.Rows[struct{ Moves, Legal string }](t, file) {
			s := after(quoridor.Config{Players: players}, row.Moves)
			gametest.Equal(t, "the moves after "+row.Moves, gametest.Texts(s.Moves()), gametest.Texts(strings.Fields(row.Legal)))
		}
	}
}

func TestOracleBugs(t *testing.T) {
	type report struct {
		URL, Moves     string
		Players        int
		Legal, Illegal []string
	}
	for _, row := range gametest.Rows[report](t, "bugs.jsonl") {
		s := after(quoridor.Config{Players: row.Players}, row.Moves)
		for _, word := range slices.Concat(row.Legal, row.Illegal) {
			want := slices.Contains(row.Legal, word)
			gametest.Equal(t, row.URL+": whether Check accepts "+word, s.Check(move(word)) == nil, want)
			gametest.Equal(t, row.URL+": whether the list has "+word, slices.Contains(s.Moves(), move(word)), want)
		}
	}
}

type perftRow struct {
	Size, Walls, Players, Depth int
	Moves                       string
	Nodes                       uint64
}

func (row perftRow) check(t testing.TB) {
	s := after(quoridor.Config{Players: row.Players, Width: row.Size, Height: row.Size, Walls: &row.Walls}, row.Moves)
	gametest.Equal(t, "perft after "+row.Moves, board.Perft(s, row.Depth), row.Nodes)
}

// slow marks the row that BenchmarkPerft5 checks.
func (row perftRow) slow() bool { return row.Nodes > 1e9 }

func TestOraclePerft(t *testing.T) {
	for _, row := range gametest.Rows[perftRow](t, "perft.jsonl") {
		if !row.slow() && (!gametest.Race || row.Nodes < 1e7) {
			row.check(t)
		}
	}
}
