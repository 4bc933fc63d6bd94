package turtlelab

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/turtle"
)

type (
	player     = search.Player[turtle.State, turtle.Move]
	playerFunc = search.PlayerFunc[turtle.State, turtle.Move]
)

// NewPolicy returns the bot of a level, or the inventor's model.
func NewPolicy(name string) (search.Player[turtle.State, turtle.Move], error) {
	if strings.EqualFold(name, "model") {
		return atFork(turtle.Long(), playerFunc(robRichest)), nil
	}
	level, err := search.ParseLevel(name)
	if err != nil {
		return nil, fmt.Errorf("-policy is %q, and must be easy, medium, hard, expert or model", name)
	}
	return turtle.NewBot(level), nil
}

// atFork always makes the same choice at the fork, and leaves the rest to another.
func atFork(choice turtle.Move, otherwise player) player {
	return playerFunc(func(ctx context.Context, s turtle.State, rng *rand.Rand) (turtle.Move, error) {
		if s.Phase() == turtle.PhaseChoose {
			return choice, nil
		}
		return otherwise.Choose(ctx, s, rng)
	})
}

// robRichest breaks ties for the highest seat, as the inventor's model does.
func robRichest(_ context.Context, s turtle.State, _ *rand.Rand) (turtle.Move, error) {
	victim, most := board.Nobody, -1
	for seat := range board.Seat(s.Players()) {
		if tokens := s.Tokens(seat); seat != s.Active() && tokens >= most {
			victim, most = seat, tokens
		}
	}
	return turtle.Rob(victim), nil
}
