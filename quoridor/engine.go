package quoridor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/internal/guard"
	"github.com/go-parlor/parlor/quoridor/internal/engine"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
	"github.com/go-parlor/parlor/search"
)

// Engine is a [search.Player] made for two-player Quoridor, and far stronger
// than the general ones. On the 9×9 board, with 4 to 10 walls each,
// it judges positions with a small net that was trained on its own games; on
// any other, with a few tuned terms. Once the walls are gone it never gives
// away a win or a draw.
//
// It keeps nothing between calls, so one Engine serves many goroutines. Four
// players are [errors.ErrUnsupported].
type Engine struct {
	limits search.Limits
	plain  bool // without the net
	yields bool // gives way in a standoff, so that the game ends
}

// NewEngine returns an engine that searches within the limits. All zero means
// 100,000 nodes. Depth is that of its main line: it looks less far along
// unpromising ones, and never more than 48 moves.
func NewEngine(l search.Limits) *Engine { return &Engine{limits: l} }

// thinker is the memory of one call.
type thinker struct {
	budget   budget.Budget
	searcher engine.Searcher
	unseeded *rand.Rand
}

var thinkers sync.Pool

const (
	defaultEngineNodes = 100_000
	nodeTime           = 500 * time.Nanosecond // roughly, for sizing the table
)

// begin returns a thinker, which the caller must end.
func (e *Engine) begin(ctx context.Context, s State) (*thinker, engine.Options, error) {
	if err := cmp.Or(e.limits.Validate(), guard.Choice(ctx, s)); err != nil {
		return nil, engine.Options{}, err
	}
	if s.Players() != 2 {
		return nil, engine.Options{}, fmt.Errorf("%w: the engine plays two-player games; NewBot also plays four", errors.ErrUnsupported)
	}
	l := e.limits
	if l == (search.Limits{}) {
		l.Nodes = defaultEngineNodes
	}
	// The clock starts first, since the first call has memory to get and the net to unpack.
	b := budget.New(ctx, l.Nodes, l.Time)
	t, ok := thinkers.Get().(*thinker)
	if !ok {
		t = &thinker{unseeded: rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))}
	}
	t.budget = b
	options := engine.Options{Depth: l.Depth, Nodes: cmp.Or(l.Nodes, int(min(l.Time/nodeTime, math.MaxInt32)), defaultEngineNodes)}
	if !e.plain {
		options.Net = engine.Trained()
	}
	return t, options, nil
}

func (t *thinker) end() {
	t.budget = budget.Budget{}
	thinkers.Put(t)
}

func (s State) position() engine.Position {
	return engine.Position{
		Maze:  s.maze(),
		Pawns: [2]maze.Cell{s.pawn(0), s.pawn(1)},
		Left:  [2]uint8{s.left.of(0), s.left.of(1)},
		Turn:  s.table.turn,
	}
}

// Choose implements [search.Player]. Among moves that are all but equal it
// prefers a step nearer the goal, even in a lost game, and then lets the rng
// decide. It does not allocate once warm.
func (e *Engine) Choose(ctx context.Context, s State, rng *rand.Rand) (Move, error) {
	t, options, err := e.begin(ctx, s)
	if err != nil {
		return Move{}, err
	}
	defer t.end()
	options.Vary = cmp.Or(rng, t.unseeded)
	if s.left == 0 {
		m, drawn := s.naturalInRace()
		if e.yields && drawn {
			m = s.giveWay(m, options.Vary)
		}
		return m, nil
	}
	best := t.searcher.Best(&t.budget, s.position(), options)
	if err := t.budget.ContextErr(); err != nil {
		return Move{}, err
	}
	m := Move{uint8(t.searcher.Natural(best))}
	if e.yields && s.isStandoff(best) {
		m = s.giveWay(m, options.Vary)
	}
	return m, nil
}

// Analyze gives every legal move a value and a line, so it sees less far than
// Choose within the same limits. A line is Exact only if its move wins at once
// or no walls are in hand. If ctx ends first, Analyze returns the lines so
// far with ctx.Err(). It does not use rng.
func (e *Engine) Analyze(ctx context.Context, s State, _ *rand.Rand) (search.Analysis[Move], error) {
	t, options, err := e.begin(ctx, s)
	if err != nil {
		return search.Analysis[Move]{}, err
	}
	defer t.end()
	if s.left == 0 {
		return s.analyzeRace(), nil
	}
	choices, depth := t.searcher.Rank(&t.budget, s.position(), options)
	analysis := search.Analysis[Move]{Depth: depth, Nodes: t.budget.Nodes()}
	for _, c := range choices {
		line := search.Line[Move]{Move: Move{uint8(c.Move)}, Value: 2*engine.Chance(c.Score) - 1, Visits: c.Nodes}
		if c.Nodes == 0 {
			line.Value = -1
		} else if s.Next(line.Move).Over() {
			line.Value, line.Exact = 1, true
		}
		for _, m := range c.Then() {
			line.Then = append(line.Then, Move{uint8(m)})
		}
		analysis.Lines = append(analysis.Lines, line)
	}
	return analysis, t.budget.ContextErr()
}
