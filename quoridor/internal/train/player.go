package main

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/internal/deepen"
	"github.com/go-parlor/parlor/quoridor/internal/engine"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
)

// maxPlies ends a game in which both pawns shuffle.
const maxPlies = 160

var start = engine.Position{
	Maze:  maze.Maze{Size: maze.Size{Width: maze.MaxSide, Height: maze.MaxSide}},
	Pawns: [2]maze.Cell{maze.CellAt(4, 0), maze.CellAt(4, 8)},
	Left:  [2]uint8{engine.MaxWalls, engine.MaxWalls},
}

// player is the engine with a net, or with the tuned terms, at so many nodes a move.
type player struct {
	net      *engine.Net
	nodes    int
	searcher engine.Searcher
	moves    []engine.Move
	odds     []float64
}

func (pl *player) search(p engine.Position) *engine.Choice {
	b := budget.New(context.Background(), pl.nodes, 0)
	pl.searcher.Run(&b, p, engine.Options{Net: pl.net, Table: engine.TableFor(pl.nodes)}, deepen.Plan{Lines: 1, Threads: 1}, nil)
	return pl.searcher.Best()
}

// guess draws a move from the policy. A higher temperature makes it wilder.
func (pl *player) guess(p engine.Position, temperature float64, rng *rand.Rand) engine.Move {
	pl.moves, pl.odds = pl.searcher.AppendLikely(pl.moves[:0], pl.odds[:0], p, pl.net)
	best, highest := engine.NoMove, math.Inf(-1)
	for i, m := range pl.moves {
		if noisy := pl.odds[i]/temperature - math.Log(rng.ExpFloat64()); noisy > highest {
			best, highest = m, noisy
		}
	}
	return best
}

// fair draws a move of the last search, the likelier the better it scored.
func (pl *player) fair(best *engine.Choice, rng *rand.Rand) engine.Move {
	const temperature = 0.15 * engine.Unit
	fair, highest := best.Move, math.Inf(-1)
	for m, score := range pl.searcher.ShallowScores {
		if noisy := float64(min(score, best.Score))/temperature - math.Log(rng.ExpFloat64()); noisy > highest {
			fair, highest = m, noisy
		}
	}
	return fair
}

// opening returns a position a few plies in. Most begin as people's games do,
// with the pawns walking forward, and go on by the policy or quite at random.
func (pl *player) opening(rng *rand.Rand) engine.Position {
	p := start
	for range rng.IntN(7) {
		p.Play(engine.Step(p.Pawns[p.Turn] + maze.MaxSide - 2*maze.MaxSide*maze.Cell(p.Turn)))
	}
	temperature := []float64{1, 1, 1.5, 1.5, 2, 50}[rng.IntN(6)]
	for range 1 + rng.IntN(5) {
		p.Play(pl.guess(p, temperature, rng))
	}
	return p
}
