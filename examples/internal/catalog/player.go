package catalog

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/go-parlor/parlor/internal/text"
	"github.com/go-parlor/parlor/search"
)

// Player is a bot or an engine of one game. It serves many goroutines.
type Player = search.Player[State, Move]

var (
	levels    = []string{"easy", "medium", "hard", "expert"}
	simple    = []string{"random", "greedy"}
	searchers = []string{"minimax", "expectimax", "mcts"}
)

// ownEngine names an engine that is built for one game.
const ownEngine = "engine"

// PlayerNames returns the names that [Game.Player] knows: the bots, weakest
// first, and then the engines.
func (g *Game) PlayerNames() []string { return g.rules.playerNames() }

// Player returns a bot, such as hard, or an engine. One that searches may have
// limits, as in minimax:depth=3 or mcts:nodes=1000,time=100ms.
func (g *Game) Player(name string) (Player, error) { return g.PlayerWithin(name, search.Limits{}) }

// Bot returns the game's own bot. A program that calls no [Game.Player] is
// linked without the general engines, which matters in WebAssembly.
func (g *Game) Bot(level search.Level) Player { return g.rules.bot(level) }

// PlayerWithin is [Game.Player] with limits for an engine whose name sets none.
func (g *Game) PlayerWithin(name string, limits search.Limits) (Player, error) {
	word, err := text.Word(name)
	if err != nil {
		return nil, err
	}
	kind, options, hasOptions := strings.Cut(word, ":")
	switch {
	case !slices.Contains(g.PlayerNames(), kind):
		return nil, syntax("%s is not a player of %s: choose %s", text.Quote(name), g.Name, choices(g.PlayerNames(), strings.Clone))
	case !hasOptions:
	case kind != ownEngine && !slices.Contains(searchers, kind):
		return nil, syntax("the player %s takes no limits, and is given %s", kind, text.Quote(options))
	default:
		if limits, err = ParseLimits(options); err != nil {
			return nil, err
		}
	}
	if level := slices.Index(levels, kind); level >= 0 {
		return g.Bot(search.Easy + search.Level(level)), nil
	}
	return g.engine(kind, limits), nil
}

// ParseLimits reads one or more of depth=3, nodes=1000 and time=100ms, between commas.
func ParseLimits(list string) (limits search.Limits, err error) {
	for item := range strings.SplitSeq(list, ",") {
		positive := false
		switch key, value, _ := strings.Cut(item, "="); {
		case key == "depth" && limits.Depth == 0:
			limits.Depth, _ = text.Natural(value)
			positive = limits.Depth > 0
		case key == "nodes" && limits.Nodes == 0:
			limits.Nodes, _ = text.Natural(value)
			positive = limits.Nodes > 0
		case key == "time" && limits.Time == 0:
			limits.Time, _ = time.ParseDuration(value)
			positive = limits.Time > 0
		}
		if !positive {
			return search.Limits{}, syntax("%s is not a limit such as depth=3, nodes=1000 or time=100ms, above 0 and given once", text.Quote(item))
		}
	}
	return limits, nil
}

func (r *typedRules[S, M, C]) playerNames() []string {
	names := slices.Concat(levels, simple, searchers)
	if r.newEngine != nil {
		names = append(names, ownEngine)
	}
	return names
}

func (r *typedRules[S, M, C]) bot(level search.Level) Player { return r.wrapPlayer(r.newBot(level)) }

func (r *typedRules[S, M, C]) wrapPlayer(own search.Player[S, M]) Player {
	return search.PlayerFunc[State, Move](func(ctx context.Context, s State, rng *rand.Rand) (Move, error) {
		state, err := r.unwrap(s)
		if err != nil {
			return nil, err
		}
		m, err := own.Choose(ctx, state, rng)
		if err != nil {
			return nil, err
		}
		return m, nil
	})
}
