package game

import (
	"context"
	"fmt"
	"iter"
	"math/rand/v2"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/search"
)

// players is a [typedPlayers] without its type parameters.
type players interface {
	ownBot(search.Level) Player // nil if the game has none
	engine(name string, limits search.Limits) Player
}

// typedPlayers makes players that think on a game's own types.
type typedPlayers[S board.State[S, M], M comparable] struct {
	game *Game
	bot  func(search.Level) search.Player[S, M]
	own  func(search.Limits) search.Player[S, M]
}

func (p typedPlayers[S, M]) ownBot(level search.Level) Player {
	if p.bot == nil {
		return nil
	}
	return adapter[S, M]{game: p.game, player: p.bot(level)}
}

func (p typedPlayers[S, M]) engine(name string, limits search.Limits) Player {
	a := adapter[S, M]{game: p.game}
	switch name {
	case "random":
		a.player = search.NewRandom[S, M]()
	case "greedy":
		a.player = search.NewGreedy[S, M]()
	case "minimax":
		a.player = search.NewMinimax[S, M](limits)
	case "expectimax":
		a.player = search.NewExpectimax[S, M](limits)
	case "mcts":
		a.player = search.NewMCTS[S, M](limits)
	default:
		a.player = p.own(limits)
	}
	return a
}

// adapter is a [Player] made of one for a game's own types.
type adapter[S board.State[S, M], M comparable] struct {
	game   *Game
	player search.Player[S, M]
}

func (a adapter[S, M]) Choose(ctx context.Context, s State, rng *rand.Rand) (Move, error) {
	if s.game != a.game {
		return Move{}, a.game.errForeign()
	}
	m, err := a.player.Choose(ctx, s.value.(S), rng)
	if err != nil {
		return Move{}, err
	}
	return MoveOf(m), nil
}

func (a adapter[S, M]) Search(ctx context.Context, r search.Request[State, Move]) iter.Seq2[search.Analysis[Move], error] {
	return func(yield func(search.Analysis[Move], error) bool) {
		own, err := a.request(r)
		if err != nil {
			yield(search.Analysis[Move]{}, err)
			return
		}
		searcher, ok := a.player.(search.Searcher[S, M])
		if !ok {
			analysis, err := search.Best(ctx, a.player, own)
			yield(wrapAnalysis(analysis), err)
			return
		}
		for analysis, err := range searcher.Search(ctx, own) {
			if !yield(wrapAnalysis(analysis), err) {
				return
			}
		}
	}
}

func (a adapter[S, M]) request(r search.Request[State, Move]) (own search.Request[S, M], err error) {
	switch {
	case r.State.game != a.game:
		return own, a.game.errForeign()
	case r.History != nil && r.History.State() != r.State:
		return own, r.Validate()
	}
	own = search.Request[S, M]{
		State: r.State.value.(S), Limits: r.Limits, Clock: r.Clock,
		Lines: r.Lines, Threads: r.Threads, Cache: r.Cache, Rand: r.Rand,
	}
	if r.Only != nil {
		own.Only = make([]M, len(r.Only))
	}
	for i, m := range r.Only {
		if own.Only[i], err = ownMove[M](a.game, m); err != nil {
			return own, fmt.Errorf("request: Only[%d]: %w", i, err)
		}
	}
	if r.History != nil {
		own.History, err = ownRecord[S, M](r.History)
	}
	return own, err
}

func wrapAnalysis[M comparable](own search.Analysis[M]) search.Analysis[Move] {
	analysis := search.Analysis[Move]{Depth: own.Depth, Nodes: own.Nodes}
	for _, l := range own.Lines {
		line := search.Line[Move]{Move: MoveOf(l.Move), Value: l.Value, Exact: l.Exact, Visits: l.Visits}
		for _, m := range l.Then {
			line.Then = append(line.Then, MoveOf(m))
		}
		analysis.Lines = append(analysis.Lines, line)
	}
	return analysis
}
