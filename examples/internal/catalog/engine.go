package catalog

import (
	"github.com/go-parlor/parlor/accordion"
	"github.com/go-parlor/parlor/linksix"
	"github.com/go-parlor/parlor/quinto"
	"github.com/go-parlor/parlor/quoridor"
	"github.com/go-parlor/parlor/search"
	"github.com/go-parlor/parlor/turtle"
)

// engine returns an engine by name. As a method of typedRules it would be
// shorter, but then every program would link every engine for every game.
func (g *Game) engine(name string, limits search.Limits) Player {
	switch r := g.rules.(type) {
	case *typedRules[quoridor.State, quoridor.Move, quoridor.Config]:
		return engineOf(r, name, limits)
	case *typedRules[quinto.State, quinto.Move, quinto.Config]:
		return engineOf(r, name, limits)
	case *typedRules[accordion.State, accordion.Move, accordion.Config]:
		return engineOf(r, name, limits)
	case *typedRules[linksix.State, linksix.Move, linksix.Config]:
		return engineOf(r, name, limits)
	case *typedRules[turtle.State, turtle.Move, turtle.Config]:
		return engineOf(r, name, limits)
	}
	panic("catalog: Game.engine lacks " + g.Name)
}

func engineOf[S state[S, M, C], M move, C any](r *typedRules[S, M, C], name string, limits search.Limits) Player {
	switch name {
	case "random":
		return r.wrapPlayer(search.NewRandom[S, M]())
	case "greedy":
		return r.wrapPlayer(search.NewGreedy[S, M]())
	case "minimax":
		return r.wrapPlayer(search.NewMinimax[S, M](limits))
	case "expectimax":
		return r.wrapPlayer(search.NewExpectimax[S, M](limits))
	case "mcts":
		return r.wrapPlayer(search.NewMCTS[S, M](limits))
	}
	return r.wrapPlayer(r.newEngine(limits))
}
