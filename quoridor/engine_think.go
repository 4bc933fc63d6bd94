package quoridor

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/internal/deepen"
	"github.com/go-parlor/parlor/internal/random"
	"github.com/go-parlor/parlor/internal/scratch"
	"github.com/go-parlor/parlor/quoridor/internal/engine"
	"github.com/go-parlor/parlor/quoridor/internal/nnue"
	"github.com/go-parlor/parlor/quoridor/internal/position"
	"github.com/go-parlor/parlor/quoridor/internal/puct"
	"github.com/go-parlor/parlor/search"
)

// thinker is the memory of one call of the Engine.
type thinker struct {
	search.Request[State, Move]
	plan   deepen.Plan
	yields bool // gives way in a standoff

	budget   budget.Budget
	searcher engine.Searcher // for two players
	tree     puct.Searcher   // for four
	unseeded *rand.Rand
}

var thinkers scratch.Pool[thinker]

// begin lends a thinker for a valid request. The caller must end it.
func (e *Engine) begin(ctx context.Context, r search.Request[State, Move]) (scratch.Lease[thinker], error) {
	if r.State.Players() == maxPlayers {
		r.Threads = 1
	}
	// The clock starts first, since there is memory to get, and at first the net to unpack.
	plan := deepen.Order{
		Own: deepen.Limits(e.limits), Asked: deepen.Limits(r.Limits),
		Left: r.Clock.Left, Increment: r.Clock.Increment,
		Lines: r.Lines, Threads: r.Threads,
	}.Plan()
	lease, err := thinkers.Lend(ctx, (*scratch.Cache)(r.Cache), r.State.memoryFor(plan), plan.Time)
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

// memoryFor returns the bytes that suit a search of the position.
func (s State) memoryFor(p deepen.Plan) int {
	switch {
	case s.isRace():
		return 0
	case s.Players() == maxPlayers:
		return puct.BytesFor(expectedNodes(p))
	}
	return engine.TableFor(expectedNodes(p))
}

func expectedNodes(p deepen.Plan) int {
	const nodeTime = 500 * time.Nanosecond // roughly
	timed := min(p.Time/nodeTime, math.MaxInt32/time.Duration(p.Threads))
	return cmp.Or(p.Nodes, int(timed)*p.Threads, deepen.DefaultNodes)
}

// think searches, unless the position is a race.
func (e *Engine) think(lease scratch.Lease[thinker], report func() bool) {
	t := lease.Value
	if t.State.isRace() {
		return
	}
	p, only, repeats := t.State.position(), engineMoves(t.Only), engineMoves(t.repeats())
	net, vary := nnue.Trained(p.Players), t.Rand
	if t.plan.Lines > 1 {
		vary = nil // several lines are ranked by their values alone
	}
	if p.Players == maxPlayers {
		options := puct.Options{Net: net, Bytes: lease.Bytes, Vary: vary, Only: only, Repeats: repeats}
		t.tree.Run(&t.budget, p, options, t.plan, report)
		return
	}
	options := engine.Options{
		Net: net, Table: lease.Bytes, Keep: t.Cache != nil,
		Vary: vary, Noise: e.noise, Only: only, Repeats: repeats,
	}
	t.searcher.Run(&t.budget, p, options, t.plan, report)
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
		m := stepMove(earlier.pawn(s.mover()))
		if s.Check(m) == nil && s.Next(m) == earlier && !slices.Contains(moves, m) {
			moves = append(moves, m)
		}
	}
	return moves
}

func engineMoves(moves []Move) (converted []position.Move) {
	for _, m := range moves {
		converted = append(converted, position.Move(m.code))
	}
	return converted
}

func (s State) position() position.Position {
	p := position.Position{Maze: s.maze(), Players: s.table.players, Turn: s.table.turn}
	for seat := range board.Seat(s.Players()) {
		p.Pawns[seat], p.Left[seat] = s.pawn(seat), s.left.of(seat)
	}
	return p
}

// natural returns the move to play, as far as the search has got.
func (t *thinker) natural() Move {
	if t.State.Players() == maxPlayers {
		return Move{uint8(t.tree.Best().Move)}
	}
	return Move{uint8(t.searcher.Natural(t.searcher.Best()))}
}

// choice returns the move to play once the search is over.
func (t *thinker) choice() (m Move) {
	var standoff bool
	switch s := t.State; {
	case s.isRace():
		m, standoff = s.naturalInRace()
	case s.Players() == maxPlayers:
		best := t.tree.Best()
		m, standoff = t.natural(), s.getsNowhere(best.Move, best.Then)
	default:
		m, standoff = t.natural(), s.isStandoff(t.searcher.Best())
	}
	if t.yields && standoff {
		return t.State.giveWay(m, t.Rand)
	}
	return m
}
