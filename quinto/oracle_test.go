package quinto

import (
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
)

func TestOraclePositions(t *testing.T) {
	for _, row := range gametest.Rows[positionRow](t, "positions.jsonl") {
		s := row.state()
		gametest.Equal(t, "the playable cells of "+row.Board, s.Playable(), cells(row.Playable))
		gametest.Equal(t, "the blocked cells of "+row.Board, s.Blocked(), cells(row.Blocked))
		gametest.Equal(t, "the placements of "+row.Board, len(s.Moves())-1, row.LegalCount)
		best, points := s.Best()
		gametest.NoError(t, s.Check(best))
		gametest.Equal(t, "the best score of "+row.Board, [2]int{points, s.Points(best)}, [2]int{row.BestScore, row.BestScore})
		if row.OriginalMove != "" {
			gametest.NoError(t, s.Check(move(row.OriginalMove)))
			gametest.Equal(t, "the points of "+row.OriginalMove, s.Points(move(row.OriginalMove)), row.OriginalScore)
		}
	}
}

func TestOracleVerdicts(t *testing.T) {
	type verdict struct {
		Board, Move, Why string
		Legal            bool
		Score            int
	}
	for _, row := range gametest.Rows[verdict](t, "verdicts.jsonl") {
		var m Move
		if row.Move != "" {
			m = move(row.Move)
		}
		s := table(plenty(), row.Board, m.used().appendValues(nil))
		if row.Legal {
			gametest.NoError(t, s.Check(m))
		} else {
			gametest.ErrorIs(t, s.Check(m), board.Reason(row.Why))
		}
		total := 0
		for _, run := range s.Explain(m).Runs {
			total += run.Points
		}
		gametest.Equal(t, "the points of "+row.Move, [2]int{s.Points(m), total}, [2]int{row.Score, row.Score})
	}
}

// Each case is a fault that another tile game shipped.
func TestFaultsOfOtherPrograms(t *testing.T) {
	s := table(Config{}, "g7=1,h7=2,i7=2", []int{3, 4})
	gametest.ErrorIs(t, s.Check(move("g8=4,i8=3")), ErrGap, "h8")

	s = table(Config{}, "g7=5,h7=5,g8=5", []int{5})
	gametest.Equal(t, "the moves of one tile", gametest.Texts(s.Moves()),
		[]string{"f7=5", "f8=5", "g6=5", "g9=5", "h6=5", "h8=5", "i7=5", "pass"})
	gametest.Equal(t, "the points of a tile in two runs", s.Points(move("h8=5")), 20)

	gametest.ErrorIs(t, table(Config{}, "", []int{2, 3}).Check(move("h7=2,i7=3")), ErrCentre, "g7")
}
