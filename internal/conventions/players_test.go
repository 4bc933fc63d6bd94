package conventions_test

import (
	"context"
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search"
)

func TestBotRefusals(t *testing.T)    { eachGame(t, sharedBehaviour.botRefusals) }
func TestSolverRefusals(t *testing.T) { eachGame(t, sharedBehaviour.solverRefusals) }

func cancelled(t *testing.T) context.Context {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	return ctx
}

func (g game[S, M]) botRefusals(t *testing.T) {
	var zero S
	deciding, _ := g.firstDecision()
	end := g.played().State()
	for level := search.Easy; level <= search.Expert; level++ {
		bot := g.newBot(level)
		gametest.ErrorIs(t, errorOf(bot.Choose(t.Context(), zero, nil)), board.ErrInvalid)
		gametest.ErrorIs(t, errorOf(bot.Choose(t.Context(), end, nil)), search.ErrNoChoice)
		if g.start.Turn() == board.Chance {
			gametest.ErrorIs(t, errorOf(bot.Choose(t.Context(), g.start, nil)), search.ErrNoChoice)
		}
		for _, s := range []S{deciding, end, zero} {
			gametest.ErrorIs(t, errorOf(bot.Choose(cancelled(t), s, nil)), context.Canceled)
		}
	}
	for _, level := range []search.Level{search.Easy - 1, search.Expert + 1} {
		gametest.ErrorIs(t, errorOf(g.newBot(level).Choose(cancelled(t), deciding, nil)), board.ErrInvalid, "level")
	}
	gametest.NoError(t, deciding.Check(gametest.Must(g.newBot(search.Easy).Choose(t.Context(), deciding, nil))))
}

func (g game[S, M]) solverRefusals(t *testing.T) {
	if g.solve == nil {
		t.Skip("no solver takes a position of this game")
	}
	var zero S
	ctx := t.Context()
	gametest.ErrorIs(t, g.solve(ctx, zero, 0, 0), board.ErrInvalid)
	gametest.ErrorIs(t, g.solve(ctx, g.start, -1, 0), board.ErrInvalid, "Nodes")
	gametest.ErrorIs(t, g.solve(ctx, g.start, 0, -1), board.ErrInvalid, "Memory")
	gametest.ErrorIs(t, g.solve(ctx, g.played().State(), 0, 0), board.ErrOver)
	gametest.ErrorIs(t, g.solve(cancelled(t), g.start, 0, 0), context.Canceled)
	gametest.ErrorIs(t, g.solve(ctx, g.start, 1, 0), search.ErrLimit)
	gametest.ErrorIs(t, g.solve(ctx, g.start, 0, 1), search.ErrLimit)
	if view := board.View(g.start, 0); view != g.start {
		gametest.ErrorIs(t, g.solve(ctx, view, 0, 0), board.ErrHidden)
	}
}
