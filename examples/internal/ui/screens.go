package ui

import (
	"context"

	"github.com/go-parlor/parlor/accordion"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/linksix"
	"github.com/go-parlor/parlor/quinto"
	"github.com/go-parlor/parlor/quoridor"
	"github.com/go-parlor/parlor/turtle"
)

// screens are the games that have a screen of their own. Any other gets listScreen.
var screens = map[*game.Game]gameScreen{
	accordion.Game(): accordionScreen,
	linksix.Game():   linksixScreen,
	quinto.Game():    quintoScreen,
	quoridor.Game():  quoridorScreen,
	turtle.Game():    turtleScreen,
}

// gameScreen is all that this package knows of one game. Only newInput is required.
type gameScreen struct {
	newInput func(*Screen) input
	// describe improves a line of the move list, and fills in its animation.
	describe func(*logLine, played)
	// label names a move that has not been played, in a few characters. Nil is the move's text.
	label func(m game.Move, players []Player) string
	// hint may answer in place of the hard bot, and reports whether it did.
	hint func(context.Context, game.State) (Answer, bool)
	// solve answers [TaskSolve]. It is no call to [game.State.Solve], which would link every game's solver.
	solve func(context.Context, game.State) Answer
	// deals is set in a game that has numbered deals.
	deals *deals

	// The menu's picture is of this variant ("" is the standard one), after so many moves.
	sampleVariant string
	sampleMoves   int
}

// deals is how a game numbers its deals.
type deals struct {
	// setting is the name of the one that takes a deal's number.
	setting string
	// check returns why some text is no deal's number.
	check func(number string) error
	// chosen reports whether settings say what is dealt, so that no number is to be picked.
	chosen func(game.Settings) bool
	// redeal returns the start of a deal, with the other settings of a position.
	redeal func(like game.State, number string) (game.State, error)
}

func screenOf(g *game.Game) gameScreen {
	if own, ok := screens[g]; ok {
		return own
	}
	return listScreen
}

// gameWithScreen returns the game with a name, if it has a screen of its own.
func gameWithScreen(name string) (*game.Game, bool) {
	for g := range screens {
		if g.Name() == name {
			return g, true
		}
	}
	return nil, false
}

// stateAs returns the game's own state, to a screen that was found by that game.
func stateAs[S any](s game.State) S {
	own, _ := game.As[S](s)
	return own
}
