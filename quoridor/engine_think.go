package quoridor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/internal/deepen"
	"github.com/go-parlor/parlor/internal/random"
	"github.com/go-parlor/parlor/internal/scratch"
	"github.com/go-parlor/parlor/quoridor/internal/engine"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
	"github.com/go-parlor/parlor/search"
)

// thinker is the memory of one call of the Engine.
type thinker struct {
	search.Request[State, Move]
	plan   deepen.Plan
	yields bool // gives way in a standoff

	budget   budget.Budget
	searcher engine.Searcher
	unseeded *rand.Rand
}

var thinkers scratch.Pool[thinker]

// begin lends a thinker for a valid request. The caller must end it.
func (e *Engine) begin(ctx context.Context, r search.Request[State, Move]) (scratch.Lease[thinker], error) {
	if r.State.Players() != 2 {
		return scratch.Lease[thinker]{}, fmt.Errorf("%w: the engine plays two-player games; NewBot also plays four", errors.ErrUnsupported)
	}
	// The clock starts first, since there is memory to get, and at first the net to unpack.
	plan := deepen.Order{
		Own: deepen.Limits(e.limits), Asked: deepen.Limits(r.Limits),
		Left: r.Clock.Left, Increment: r.Clock.Increment,
		Lines: r.Lines, Threads: r.Threads,
	}.Plan()
	table := 0
	if r.State.left != 0 {
		table = engine.TableFor(expectedNodes(plan))
	}
	lease, err := thinkers.Lend(ctx, (*scratch.Cache)(r.Cache), table, plan.Time)
	if err != nil {
		return lease, err
	}
	t := lease.Value
	if t.unseeded == nil {
		t.unseeded = random.OrUnseeded(nil)
	}
	t.Request, t.plan, t.budget = r, plan, plan.Budget(ctx)
	t.Rand, t.yields = cmp.Or(r.Rand, t.unseeded), e.yields && r.Only == nil
	return lease, nil
}

func end(lease scratch.Lease[thinker]) {
	lease.Value.Request, lease.Value.budget = search.Request[State, Move]{}, budget.Budget{}
	lease.Return()
}

func expectedNodes(p deepen.Plan) int {
	const nodeTime = 500 * time.Nanosecond // roughly
	timed := min(p.Time/nodeTime, math.MaxInt32/time.Duration(p.Threads))
	return cmp.Or(p.Nodes, int(timed)*p.Threads, deepen.DefaultNodes)
}

// think searches, unless the position is a race.
func (e *Engine) think(lease scratch.Lease[thinker], report func() bool) {
	t := lease.Value
	if t.State.left == 0 {
		return
	}
	options := engine.Options{Table: lease.Bytes, Keep: t.Cache != nil, Only: engineMoves(t.Only), Repeats: engineMoves(t.repeats())}
	if !e.plain {
		options.Net = engine.Trained()
	}
	if t.plan.Lines == 1 {
		options.Vary = t.Rand // several lines are ranked by their values alone
	}
	t.searcher.Run(&t.budget, t.State.position(), options, t.plan, report)
}

// repeats returns the moves that lead back to a position of the History.
func (t *thinker) repeats() (moves []Move) {
	if t.History == nil {
		return nil
	}
	s := t.State
	for earlier := range t.History.All() {
		if earlier.left != s.left || earlier.mover() == s.mover() {
			continue // a wall is never taken back
		}
		if m := stepMove(earlier.pawn(s.mover())); s.Check(m) == nil && s.Next(m) == earlier && !slices.Contains(moves, m) {
			moves = append(moves, m)
		}
	}
	return moves
}

func engineMoves(moves []Move) (converted []engine.Move) {
	for _, m := range moves {
		converted = append(converted, engine.Move(m.code))
	}
	return converted
}

func (s State) position() engine.Position {
	return engine.Position{
		Maze:  s.maze(),
		Pawns: [2]maze.Cell{s.pawn(0), s.pawn(1)},
		Left:  [2]uint8{s.left.of(0), s.left.of(1)},
		Turn:  s.table.turn,
	}
}

// natural returns the move to play, as far as the search has got.
func (t *thinker) natural() Move { return Move{uint8(t.searcher.Natural(t.searcher.Best()))} }

// choice returns the move to play once the search is over.
func (t *thinker) choice() (m Move) {
	var standoff bool
	if t.State.left == 0 {
		m, standoff = t.State.naturalInRace()
	} else {
		m, standoff = t.natural(), t.State.isStandoff(t.searcher.Best())
	}
	if t.yields && standoff {
		return t.State.giveWay(m, t.Rand)
	}
	return m
}

// analysis reports on the search. If one line is wanted, it is that of the move to play.
func (t *thinker) analysis(play func() Move) (a search.Analysis[Move]) {
	if t.State.left == 0 {
		return t.raceAnalysis(play)
	}
	a.Depth, a.Nodes = t.searcher.Progress()
	choices := t.searcher.Lines()
	if t.plan.Lines == 1 {
		if m := engine.Move(play().code); m != choices[0].Move {
			choices[0] = t.searcher.Instead(m)
		}
	}
	for _, c := range choices {
		a.Lines = append(a.Lines, t.State.lineOf(c))
	}
	return a
}

func (t *thinker) raceAnalysis(play func() Move) search.Analysis[Move] {
	a, allowed := t.State.analyzeRace(), t.Only
	if t.plan.Lines == 1 {
		if m := play(); allowed == nil || slices.Contains(allowed, m) {
			allowed = []Move{m}
		}
	}
	if allowed != nil {
		a.Lines = slices.DeleteFunc(a.Lines, func(line search.Line[Move]) bool { return !slices.Contains(allowed, line.Move) })
	}
	a.Lines = a.Lines[:min(len(a.Lines), t.plan.Lines)]
	return a
}

func (s State) lineOf(c engine.Choice) search.Line[Move] {
	line := search.Line[Move]{Move: Move{uint8(c.Move)}, Value: 2*engine.Chance(c.Score) - 1, Visits: c.Nodes}
	if c.Nodes == 0 {
		line.Value = -1
	} else if s.Next(line.Move).Over() {
		line.Value, line.Exact = 1, true
	}
	for _, m := range c.Then {
		line.Then = append(line.Then, Move{uint8(m)})
	}
	return line
}
