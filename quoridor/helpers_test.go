package quoridor_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/quoridor"
)

// boxedIn is a four-player game after which seat 0 can only pass.
const boxedIn = "e2 b5 e8 h5 e3 c5 e7 g5 e4 d5 e6 f5 d3h d2v e5 d6v e5h d4 e6v d5 f6v d6 c6h f4h e4v d4 b2v b6v c4v f3v e2v f2h"

func move(text string) quoridor.Move { return gametest.Must(quoridor.ParseMove(text)) }

func cell(text string) board.Cell { return gametest.Must(board.ParseCell(text)) }

func after(c quoridor.Config, moves string) quoridor.State {
	s := gametest.Must(quoridor.New(c))
	for word := range strings.FieldsSeq(moves) {
		s = gametest.Must(s.Play(move(word)))
	}
	return s
}

func words(moves []quoridor.Move) (texts []string) {
	for _, m := range moves {
		texts = append(texts, m.String())
	}
	return texts
}

// everyMove lists all that a Move can hold.
func everyMove() []quoridor.Move {
	moves := []quoridor.Move{{}, quoridor.Pass()}
	for _, c := range cellsOf(9, 9) {
		moves = append(moves, quoridor.Step(c))
	}
	for _, c := range cellsOf(8, 8) {
		moves = append(moves, quoridor.Wall(c, quoridor.Horizontal), quoridor.Wall(c, quoridor.Vertical))
	}
	return moves
}

func drawConfig(t *rapid.T) quoridor.Config {
	c := quoridor.Config{Players: rapid.SampledFrom([]int{2, 4}).Draw(t, "players")}
	c.Width = 9 - rapid.IntRange(0, 8-c.Players/2).Draw(t, "narrower")
	c.Height = 9 - rapid.IntRange(0, 6).Draw(t, "lower")
	c.Walls = new(rapid.SampledFrom([]int{10, 64, 0, 1, 3, 5}).Draw(t, "walls"))
	return c
}

func drawGame(t *rapid.T) *quoridor.Record {
	return gametest.Game(t, gametest.Must(quoridor.New(drawConfig(t))), 60)
}

// drawPosition scatters pawns and walls, which reaches the cages, corners and
// crowds that play from the start seldom does.
func drawPosition(t *rapid.T) quoridor.State {
	c := drawConfig(t)
	c.Walls = new(64)
	g, rng := newSlowGame(c), gametest.Rand(rapid.Uint64().Draw(t, "seed"))
	// In a crowd the pawns lie within a 3×3 square.
	spanCols, spanRows := c.Width, c.Height
	if rng.IntN(2) == 0 {
		spanCols, spanRows = min(c.Width, 3), 3
	}
	corner := board.Cell{Col: rng.IntN(c.Width - spanCols + 1), Row: rng.IntN(c.Height - spanRows + 1)}
	taken := map[board.Cell]bool{}
	for seat := 0; seat < c.Players; {
		if pawn := plus(corner, rng.IntN(spanCols), rng.IntN(spanRows)); !taken[pawn] && !g.isGoal(seat, pawn) {
			g.pawns[seat], taken[pawn] = pawn, true
			seat++
		}
	}
	for range rng.IntN(c.Width * c.Height) {
		m := quoridor.Wall(board.Cell{Col: rng.IntN(c.Width - 1), Row: rng.IntN(c.Height - 1)}, quoridor.Orientation(rng.IntN(2)))
		if g.refusal(slowWallOf(m)) == nil {
			g.play(m)
		}
	}
	return gametest.Must(quoridor.Parse(g.position(64)))
}

func (g *slowGame) position(wallsEach int) string {
	return fmt.Sprintf("quoridor/1 size=%dx%d players=%d walls=%d pawns=%s left=%s placed=%s turn=%d",
		g.width, g.height, len(g.pawns), wallsEach, notation.JoinSeats(g.pawns), notation.JoinSeats(g.left), notation.Join(g.walls), g.turn)
}

func drawState(t *rapid.T) quoridor.State {
	if rapid.Bool().Draw(t, "played") {
		return drawGame(t).State()
	}
	return drawPosition(t)
}

func midgames(t testing.TB) (states []quoridor.State) {
	data, err := os.ReadFile("testdata/midgame.txt")
	gametest.NoError(t, err)
	for line := range strings.Lines(string(data)) {
		states = append(states, after(quoridor.Config{}, line))
	}
	return states
}
