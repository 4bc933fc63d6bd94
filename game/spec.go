package game

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/search"
)

// Spec describes a game to [Define]. Only Name and Start are required.
type Spec[S board.State[S, M], M comparable] struct {
	// Name is one word in lower case. A position's text starts with it, as in name/1.
	Name string
	// Start returns the first position. It gets only the Settings that are listed
	// below, each checked against its kind and range, and with its default.
	Start func(Settings) (S, error)

	Title     string   // for people; "" means Name
	Credit    string   // who invented it, as in "by Mirko Marchesi"
	HowToPlay string   // one paragraph
	Notation  string   // how to type a move, in one line
	Aliases   []string // other names that find it
	Examples  []string // for the commands' help, as in "play nim pile=7 # a short game"

	Variants []Variant // the standard game first; nil means that alone
	Settings []Setting

	// Parse reads a position as it prints. Without it, positions cannot be saved.
	Parse func(string) (S, error)
	// ParseMove reads a move. Nil means the legal move that prints as the text.
	ParseMove func(string) (M, error)
	// ParseRecord reads a record, from start unless it has a position of its own.
	// Nil means one word for each move.
	ParseRecord func(start S, text string) (*board.Record[S, M], error)
	// Keywords are the words in its moves, such as "pass", in lower case. A line
	// of a record that holds one, even mistyped, is never skipped as a title.
	Keywords []string
	// Dialects are its notations for records, if there are several.
	Dialects []Dialect[S, M]

	// Restart returns the start of a game with the settings of a position.
	Restart func(S) (S, error)
	// Thrower returns the seat that throws the die when chance is to move. Nil
	// means that chance moves are nobody's, as the draws from a bag are.
	Thrower func(S) board.Seat
	// MatchWins is how many games take a match, if the game is played as one.
	MatchWins int
	// Explain returns what a legal move does.
	Explain func(S, M) Effect

	// Bot returns an opponent. Nil means [search.MCTS], at four sizes.
	Bot func(search.Level) search.Player[S, M]
	// Engine returns an engine made for this game, which is the player "engine".
	Engine func(search.Limits) search.Player[S, M]
	// Protocols names those of package remote, besides UGI, that other people's
	// engines for it speak. The first is the one that match takes them to speak.
	Protocols []string

	// Solve is [State.Solve]. Nil means [search.Solve].
	Solve func(context.Context, S, Bounds) (Solution[M], error)
	// Pose fits a question to the solver. It may add to the settings that were
	// chosen, both from the words, such as a deal's number, and where the solver
	// needs other defaults. It returns the words that are moves.
	Pose func(Settings, []string) ([]string, error)

	// Probes help the referee to test a port of the game.
	Probes Probes[S, M]
}

// Dialect is a notation for records.
type Dialect[S board.State[S, M], M comparable] struct {
	Name   string
	Parse  func(start S, text string) (*board.Record[S, M], error) // as Spec.ParseRecord
	Format func(*board.Record[S, M]) (string, error)
}

// Define makes a game of a spec, which must not be changed afterwards.
//
// A state's capabilities come from its methods: those of package board, and
// String, Diagram, SVG, Score and Validate as Parlor's own games have them.
//
// Define panics if the spec lacks a Start, if its Name is not one word in lower
// case, or if a variant or a default does not fit the settings.
func Define[S board.State[S, M], M comparable](spec Spec[S, M]) *Game {
	if spec.Start == nil || spec.Name == "" || spec.Name != fold(spec.Name) {
		panic(fmt.Sprintf("game: Define needs a Start, and a Name of one word in lower case; it has the Name %q", spec.Name))
	}
	g := &Game{
		name: spec.Name, title: cmp.Or(spec.Title, spec.Name), aliases: spec.Aliases, keywords: spec.Keywords,
		credit: spec.Credit, howToPlay: spec.HowToPlay, notation: spec.Notation,
		variants: slices.Clone(spec.Variants), settings: spec.Settings,
		examples: spec.Examples, protocols: spec.Protocols, pose: spec.Pose,
		parses: spec.Parse != nil, hasEngine: spec.Engine != nil,
		matchWins: spec.MatchWins,
	}
	g.rules, g.players = &typedRules[S, M]{spec: spec, game: g}, typedPlayers[S, M]{game: g, bot: spec.Bot, own: spec.Engine}
	for _, d := range spec.Dialects {
		g.dialects = append(g.dialects, d.Name)
	}
	if len(g.variants) == 0 {
		g.variants = []Variant{{Name: "standard", Title: g.title}}
	}
	for i := range g.variants {
		g.variants[i].Game = g
		if _, err := g.variants[i].resolve(nil); err != nil {
			panic(fmt.Sprintf("game: the variant %v: %v", g.variants[i], err))
		}
	}
	register[M](g)
	return g
}
