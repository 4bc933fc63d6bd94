package cmd_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/gametest"
)

// pennies is a game with a secret decision. Seat 0 hides a coin, and seat 1 wins by guessing its side.
type pennies struct{ hidden, guess string }

const masked = "?"

var sides = []string{"heads", "tails"}

func (s pennies) Players() int { return 2 }

func (s pennies) Turn() board.Seat {
	switch {
	case s.hidden == "":
		return 0
	case s.guess == "":
		return 1
	}
	return board.Nobody
}

func (s pennies) AppendMoves(dst []string) []string {
	switch s.Turn() {
	case 0:
		return append(dst, "hide=heads", "hide=tails")
	case 1:
		return append(dst, "guess=heads", "guess=tails")
	}
	return dst
}

func (s pennies) Next(move string) pennies {
	_, side, _ := strings.Cut(move, "=")
	if s.hidden == "" {
		return pennies{hidden: side}
	}
	return pennies{hidden: s.hidden, guess: side}
}

func (s pennies) Result() board.Result {
	switch s.guess {
	case "":
		return board.Result{}
	case s.hidden:
		return board.Win(1)
	}
	return board.Win(0)
}

func (s pennies) View(seat board.Seat) pennies {
	if s.Turn() == 1 && seat != 0 {
		s.hidden = masked
	}
	return s
}

func (s pennies) Redeal(rng *rand.Rand) pennies {
	if s.hidden == masked {
		s.hidden = sides[rng.IntN(len(sides))]
	}
	return s
}

func TestASecretDecisionIsNotShown(t *testing.T) {
	games := game.Set{game.Define(game.Spec[pennies, string]{
		Name:  "pennies",
		Start: func(game.Settings) (pennies, error) { return pennies{}, nil },
	})}
	for _, command := range []struct{ line, stdin string }{
		{line: "play easy human", stdin: "history\n"},
		{line: "draw hide=heads -seat 1"},
		{line: "draw hide=heads -seat nobody"},
	} {
		out := output(t, games, command.stdin, command.line)
		gametest.Equal(t, out, strings.Contains(out, "heads") || strings.Contains(out, "tails"), false)
	}
	wantIn(t, output(t, games, "", "play easy human"), "seat 0 plays hide=?\n")
	wantIn(t, output(t, games, "hide=heads\n", "play human easy"), "seat 0 plays hide=heads")
	wantIn(t, output(t, games, "", "draw hide=heads -seat 0"), "marked: [hide=heads]")
}
