package parlor_test

import (
	"fmt"
	"testing"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/gametest"
)

func playedFrom(start, moves string) game.State {
	return gametest.Must(game.Continue(board.NewRecord(gametest.Must(parlor.Start(start))), moves, "")).State()
}

func TestWhatAMoveDoesIsData(t *testing.T) {
	const hands = "draw=1 draw=2 draw=3 draw=4 draw=5 draw=9 draw=9 draw=9 draw=9 draw=9"
	for _, c := range []struct{ start, moves, move, events, told string }{
		{"quoridor size=3x3", "b2", "b1", "step 1 0 [b3 b1];jump 0 0 [];", "jumps Ann"},
		{"quoridor", "", "d8h", "wall 0 0 [];detour 0 1 [];detour 1 1 [];", "Ann's path grows by 1, Bo's path grows by 1"},
		{"quoridor", "", "e5", "", ""},
		{"linksix", "a1 f6 b1 f4", "c1", "mark 0 0 [c1];run 0 1 [a1 b1 c1];score 0 1 [];", "scores 1"},
		{"quinto", hands, "g7=2,h7=3", "lay 0 2 [g7];lay 0 3 [h7];run 0 5 [g7 h7];score 0 5 [];", "scores 5"},
		{"quinto", "", "draw=7", "", ""},
		{"accordion cards=7S 7H 2D", "", "deal", "deal 0 0 []7S;", "turns up 7S"},
		{"accordion:open cards=7S 7H 2D", "", "7H>7S", "remove 0 0 [a4]7S;slide 0 0 [b4 a4]7H;slide 0 0 [c4 b4]2D;score 0 1 [];", ""},
		{"turtle:two", "", "roll=5", "roll 0 5 [];move 0 6 [];tokens 0 2 [];", "Ann rolls 5, moves to tile 6, gains 2 tokens"},
		{"turtle:two", "roll=5 roll=1 roll=5", "roll=1", "roll 1 1 [];move 1 3 [];skip 0 0 [];", "Bo rolls 1, moves to tile 3, Ann loses a turn"},
	} {
		s := playedFrom(c.start, c.moves)
		effect, events := s.Explain(gametest.Must(s.ParseMove(c.move))), ""
		for _, e := range effect {
			events += fmt.Sprintf("%s %d %d %v%s;", e.Kind, e.Seat, e.Number, e.Cells, e.Piece)
		}
		gametest.Equal(t, c.move, events, c.events)
		gametest.Equal(t, c.move, effect.Tell(func(seat board.Seat) string { return []string{"Ann", "Bo"}[seat] }), c.told)
	}
}

func TestASolutionIsData(t *testing.T) {
	for start, want := range map[string]string{
		"quoridor size=3x3 walls=0":          "win=1 4 moves []",
		"linksix size=4x4":                   "draw 0 points []",
		"accordion cards=7S 7H":              "win=0 1 piles []",
		"accordion cards=7S 2H 9D":           "loss 3 piles []",
		"turtle:two tokens-to-win=0 die=6,6": "playing 0  [1 0]",
	} {
		solution := gametest.Must(playedFrom(start, "").Solve(t.Context(), game.Bounds{}))
		gametest.Equal(t, start, fmt.Sprintf("%v %d %s %v", solution.Result, solution.Measure, solution.Unit, solution.Chances), want)
	}
}
