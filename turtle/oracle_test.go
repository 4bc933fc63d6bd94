package turtle_test

import (
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/turtle"
)

// modelBoard is the board of the article's program, which wins with more than 12.
func modelBoard() *turtle.Board {
	b := turtle.StandardBoard()
	b.TokensToWin = 13
	return b
}

// modelMove decides as that program does: never the shortcut, and always the
// richest victim, the highest seat among equals.
func modelMove(s turtle.State) turtle.Move {
	if s.Phase() == turtle.PhaseChoose {
		return turtle.Long()
	}
	victim, most := board.Nobody, -1
	for seat := range board.Seat(s.Players()) {
		if tokens := s.Tokens(seat); seat != s.Active() && tokens >= most {
			victim, most = seat, tokens
		}
	}
	return turtle.Rob(victim)
}

type trace struct {
	Players, Winner, Turns int
	Rolls, Tokens, Tiles   []int
}

func TestTheModelsTraces(t *testing.T) {
	for _, want := range gametest.Rows[trace](t, "traces.jsonl") {
		s := gametest.Must(turtle.New(turtle.Config{Players: want.Players, Board: modelBoard()}))
		got := trace{Players: s.Players()}
		var before turtle.State
		for !s.Over() {
			var m turtle.Move
			if s.Turn() == board.Chance {
				got.Rolls = want.Rolls[:len(got.Rolls)+1]
				m = turtle.Roll(got.Rolls[len(got.Rolls)-1])
			} else {
				m = modelMove(s)
			}
			effect := s.Explain(m)
			got.Turns += min(1, len(effect.Path)) + len(effect.Skipped)
			before, s = s, gametest.Must(s.Play(m))
		}
		winner, _ := s.Result().Winner()
		gametest.Equal(t, "the winner's tile", s.Tile(winner), 1)
		got.Winner = int(winner)
		for seat := range board.Seat(s.Players()) {
			// The model leaves the winner where its last move began.
			got.Tokens, got.Tiles = append(got.Tokens, s.Tokens(seat)), append(got.Tiles, before.Tile(seat))
		}
		gametest.Equal(t, "the game", got, want)
	}
}
