package conventions_test

import (
	"context"
	"encoding"
	"fmt"
	"testing"

	"github.com/go-parlor/parlor/accordion"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/linksix"
	"github.com/go-parlor/parlor/quinto"
	"github.com/go-parlor/parlor/quoridor"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/turtle"
)

// state lists the methods that every game's State has.
type state[S any, M comparable] interface {
	board.State[S, M]
	board.Checker[M]
	board.Encoder[M]
	board.Evaluator
	board.Hasher
	board.Orderer[M]
	encoding.TextMarshaler
	fmt.Stringer
	Moves() []M
	Play(m M) (S, error)
	Over() bool
	Validate() error
	Diagram() string
}

// move lists the methods that every game's Move has.
type move interface {
	comparable
	encoding.TextMarshaler
	fmt.Stringer
}

// The games that hide something, and those with dice or draws.
var (
	_ board.Hider[quinto.State]      = quinto.State{}
	_ board.Hider[accordion.State]   = accordion.State{}
	_ board.Weighter[quinto.Move]    = quinto.State{}
	_ board.Weighter[accordion.Move] = accordion.State{}
	_ board.Weighter[turtle.Move]    = turtle.State{}
)

// game is what the packages have in common, with a small variant to try it on.
type game[S state[S, M], M move] struct {
	name        string
	start       S
	parse       func(string) (S, error)
	parseMove   func(string) (M, error)
	parseRecord func(string) (*board.Record[S, M], error)
	newBot      func(search.Level) search.Player[S, M]
	// solve is nil for a game with no solver.
	solve func(ctx context.Context, s S, nodes, memory int) error
}

// sharedBehaviour is a game of any types.
type sharedBehaviour interface {
	label() string
	zeroValues(t *testing.T)
	seats(t *testing.T)
	refusedMoves(t *testing.T)
	effects(t *testing.T)
	freshConfigs(t *testing.T)
	badText(t *testing.T)
	untidyText(t *testing.T)
	jsonForms(t *testing.T)
	annotated(t *testing.T)
	recordFaults(t *testing.T)
	gobForms(t *testing.T)
	botRefusals(t *testing.T)
	solverRefusals(t *testing.T)
}

func errorOf[V any](_ V, err error) error { return err }

var games = []sharedBehaviour{
	game[quoridor.State, quoridor.Move]{
		"quoridor", gametest.Must(quoridor.New(quoridor.Config{Width: 4, Height: 5, Walls: new(2)})),
		quoridor.Parse, quoridor.ParseMove, quoridor.ParseRecord, quoridor.NewBot,
		func(ctx context.Context, s quoridor.State, nodes, memory int) error {
			return errorOf(quoridor.Solver{Nodes: nodes, Memory: memory}.Solve(ctx, s))
		},
	},
	game[linksix.State, linksix.Move]{
		"linksix", gametest.Must(linksix.New(linksix.Config{Width: 5, Height: 3})),
		linksix.Parse, linksix.ParseMove, linksix.ParseRecord, linksix.NewBot,
		func(ctx context.Context, s linksix.State, nodes, memory int) error {
			return errorOf(linksix.Solver{Nodes: nodes, Memory: memory}.Solve(ctx, s))
		},
	},
	game[accordion.State, accordion.Move]{
		"accordion", gametest.Must(accordion.New(accordion.Config{Deck: gametest.Must(accordion.NumberedDeck("1"))[:24]})),
		accordion.Parse, accordion.ParseMove, accordion.ParseRecord, accordion.NewBot,
		func(ctx context.Context, s accordion.State, nodes, memory int) error {
			return errorOf(accordion.Solver{Nodes: nodes, Memory: memory}.Solve(ctx, s))
		},
	},
	game[quinto.State, quinto.Move]{
		"quinto", gametest.Must(quinto.New(quinto.Config{HandSize: 3, Tiles: []int{2, 2, 2, 2, 2, 2, 2, 2, 2, 2}})),
		quinto.Parse, quinto.ParseMove, quinto.ParseRecord, quinto.NewBot, nil,
	},
	game[turtle.State, turtle.Move]{
		"turtle", gametest.Must(turtle.New(turtle.Config{Players: 3})),
		turtle.Parse, turtle.ParseMove, turtle.ParseRecord, turtle.NewBot, nil, // its solver takes a Config
	},
}

func eachGame(t *testing.T, test func(sharedBehaviour, *testing.T)) {
	t.Helper()
	for _, g := range games {
		t.Run(g.label(), func(t *testing.T) { test(g, t) })
	}
}

func (g game[S, M]) label() string { return g.name }

// played returns a whole random game, the same every time.
func (g game[S, M]) played() *board.Record[S, M] {
	record, rng := board.NewRecord(g.start), gametest.Rand(1)
	for !record.State().Over() {
		if err := record.Play(board.Sample(record.State(), rng)); err != nil {
			panic(err)
		}
	}
	return record
}

// firstDecision returns the first position in which a seat is to move, and its move.
func (g game[S, M]) firstDecision() (S, M) {
	for s, m := range g.played().All() {
		if s.Turn() != board.Chance {
			return s, m
		}
	}
	panic("no seat had a decision")
}
