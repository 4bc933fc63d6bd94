package game

import (
	"slices"
	"strings"
	"time"

	"github.com/go-parlor/parlor/internal/text"
	"github.com/go-parlor/parlor/search"
)

// Player is a bot or an engine of one game. It serves many goroutines.
type Player = search.Searcher[State, Move]

// ownEngine names an engine that is made for one game.
const ownEngine = "engine"

var (
	levels    = []string{"easy", "medium", "hard", "expert"}
	simple    = []string{"random", "greedy"}
	searchers = []string{"minimax", "expectimax", "mcts"}
)

// PlayerNames returns the names that [Game.Player] knows: the bots, weakest
// first, and then the engines.
func (g *Game) PlayerNames() []string {
	names := slices.Concat(levels, simple, searchers)
	if g.hasEngine {
		names = append(names, ownEngine)
	}
	return names
}

// Player returns a bot, such as hard, or an engine. One that searches may have
// limits, as in minimax:depth=3 or mcts:nodes=1000,time=100ms.
func (g *Game) Player(name string) (Player, error) {
	kind, limits, err := g.parsePlayer(name)
	if err != nil {
		return nil, err
	}
	level := slices.Index(levels, kind)
	if level < 0 {
		return g.players.engine(kind, limits), nil
	}
	if bot := g.players.ownBot(search.Level(level)); bot != nil {
		return bot, nil
	}
	return g.players.engine("mcts", search.Limits{Nodes: botSimulations[level]}), nil
}

// CheckPlayer returns the error that [Game.Player] would, and links no engine.
func (g *Game) CheckPlayer(name string) error {
	_, _, err := g.parsePlayer(name)
	return err
}

func (g *Game) parsePlayer(name string) (kind string, limits search.Limits, err error) {
	word, err := text.Word(name)
	if err != nil {
		return "", limits, err
	}
	kind, options, hasOptions := strings.Cut(word, ":")
	switch {
	case !slices.Contains(g.PlayerNames(), kind):
		err = syntax("%s is not a player of %s: choose %s", text.Quote(name), g.name, choices(g.PlayerNames(), strings.Clone))
	case !hasOptions:
	case kind != ownEngine && !slices.Contains(searchers, kind):
		err = syntax("the player %s takes no limits, and is given %s", kind, text.Quote(options))
	default:
		limits, err = ParseLimits(options)
	}
	return kind, limits, err
}

// botSimulations is the work of each level, in a game that has no bot of its own.
var botSimulations = [...]int{search.Easy: 20, search.Medium: 300, search.Hard: 5000, search.Expert: 100_000}

// Bot is [Game.Player] for a level. A program that calls only this is linked
// without each game's general engines, which matters in WebAssembly. In return,
// a game with no bot of its own gets a slower one, though of the same strength.
// It panics if the level is none of the four.
func (g *Game) Bot(level search.Level) Player {
	simulations := botSimulations[level]
	if bot := g.players.ownBot(level); bot != nil {
		return bot
	}
	return search.NewMCTS[State](search.Limits{Nodes: simulations})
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
