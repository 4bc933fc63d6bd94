package linksix

import (
	"cmp"
	"context"
	"iter"
	"math"

	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/internal/clock"
	"github.com/go-parlor/parlor/internal/random"
	"github.com/go-parlor/parlor/internal/searching"
	"github.com/go-parlor/parlor/search"
)

// Search implements [search.Searcher].
func (b bot) Search(ctx context.Context, r search.Request[State, Move]) iter.Seq2[search.Analysis[Move], error] {
	return searching.Once(ctx, b.level, r, b.rank)
}

func (b bot) rank(ctx context.Context, r search.Request[State, Move]) (search.Analysis[Move], error) {
	r.Rand = random.OrUnseeded(r.Rand)
	k := ranking{Request: r, meter: searching.Meter{Limit: r.Limits.Nodes}}
	for _, m := range searching.Considered(r) {
		k.cells |= m.bit()
	}
	switch b.level {
	case search.Easy:
		return k.byGain(newGrabber(r.State, r.Rand).gain), nil
	case search.Medium:
		return k.byGain(func(m Move) int { return roughGain(r.State, m, r.Rand) }), nil
	case search.Hard:
		k.plan = hardPlan
	default:
		k.plan = expertPlan
	}
	return k.byPlan(ctx), nil
}

// ranking is one Search.
type ranking struct {
	search.Request[State, Move]
	cells cellSet // the moves to consider
	plan  plan
	meter searching.Meter

	// The deepest look ahead that has finished.
	depth int
	tiers []tier // in the order found
}

// tier is cells that tie in a look ahead.
type tier struct {
	cells         cellSet
	margin, nodes int
}

// byGain values each move at the expected margin now, plus its gain.
func (k *ranking) byGain(gain func(Move) int) search.Analysis[Move] {
	v := k.State.variant()
	margin := v.expectedMargin(k.State, k.State.mover())
	var lines []search.Line[Move]
	choice := favourite(k.cells, k.Rand, func(m Move) int {
		gained := gain(m)
		lines = append(lines, search.Line[Move]{Move: m, Value: v.squash(margin + gained), Visits: 1})
		return gained
	})
	searching.Sort(k.Request, lines, choice)
	return search.Analysis[Move]{Lines: lines, Depth: 1, Nodes: len(lines)}
}

// depthBeforeSolving costs little, and leaves a fair move if the solver is cut short.
const depthBeforeSolving = 4

func (k *ranking) byPlan(ctx context.Context) search.Analysis[Move] {
	// One move ahead is always affordable, so there is always an answer.
	unlimited := budget.New(context.WithoutCancel(ctx), 0, 0)
	k.lookAhead(1, &unlimited)

	depth := clock.Sooner(k.plan.depth, k.Limits.Depth)
	k.deepen(ctx, min(depth, depthBeforeSolving))
	if lines := k.solvedLines(ctx); lines != nil {
		return search.Analysis[Move]{Lines: lines, Depth: k.State.empty().count(), Nodes: k.meter.Spent}
	}
	k.deepen(ctx, depth)
	return search.Analysis[Move]{Lines: k.estimatedLines(), Depth: k.depth, Nodes: k.meter.Spent}
}

// deepen looks ahead by ever more pairs of moves.
func (k *ranking) deepen(ctx context.Context, depth int) {
	work := k.meter.Budget(ctx, 0)
	for k.depth < depth && !work.Stopped() {
		k.lookAhead(min(k.depth/2*2+2, depth), &work)
	}
	k.meter.Spent += work.Nodes()
}

// lookAhead finds each tier as the best of the cells that are left. It changes
// nothing if the budget stops.
func (k *ranking) lookAhead(depth int, work *budget.Budget) {
	s, candidates := k.State, uint64(k.cells)
	if k.Only == nil {
		candidates = k.plan.candidates(s)
	}
	var tiers []tier
	for found := cellSet(0); candidates != 0 && found.count() < k.Lines; candidates = uint64(k.cells &^ found) {
		before := work.Nodes()
		best, margin := s.variant().LookAhead(s.bitboards(), candidates, depth, k.plan.width, work)
		if work.Stopped() {
			return
		}
		tiers = append(tiers, tier{cells: cellSet(best), margin: margin, nodes: work.Nodes() - before})
		found |= cellSet(best)
	}
	k.depth, k.tiers = depth, tiers
}

func (k *ranking) estimatedLines() []search.Line[Move] {
	var lines []search.Line[Move]
	for _, t := range k.tiers {
		for cells := t.cells; cells != 0; {
			m := favourite(cells, k.Rand, k.State.Priority)
			lines = append(lines, k.estimatedLine(m, t))
			cells &^= m.bit()
		}
	}
	searching.Sort(k.Request, lines, lines[0].Move)
	return lines
}

// leadValue turns the margin of a look ahead into twice the chance of winning,
// less 1. It is steeper than Evaluate: between Experts on the standard board, a
// lead of one point is worth about 0.6.
func (v *variant) leadValue(margin int) float64 {
	return float64(margin) / math.Hypot(float64(margin), v.halfway/4)
}

// estimatedLine corrects an estimate by what mirroring proves: a seat that can
// mirror cannot lose, so if both can, the game is a draw.
func (k *ranking) estimatedLine(m Move, t tier) search.Line[Move] {
	s, v := k.State, k.State.variant()
	line := search.Line[Move]{Move: m, Value: v.leadValue(t.margin), Visits: t.nodes}
	if !k.plan.mirrors {
		return line
	}
	cannotLose := cellSet(v.Mirroring(s.bitboards()))&m.bit() != 0
	cannotWin := v.Mirroring(s.Next(m).bitboards()) != 0
	if cannotLose && line.Value < 0 || cannotWin && line.Value > 0 {
		line.Value = 0
	}
	line.Exact = cannotLose && cannotWin
	return line
}

// solvedLines proves each line as the best of the cells that are left. It
// returns nil unless it proves the first.
func (k *ranking) solvedLines(ctx context.Context) []search.Line[Move] {
	s, v := k.State, k.State.variant()
	nodes, ok := k.plan.solves(s)
	if !ok || k.Limits.Depth != 0 && k.Limits.Depth < s.empty().count() {
		return nil
	}
	defer awaitRoom(ctx, s).Return()
	solver, _ := v.NewSolver(s.bitboards(), v.Mirroring(s.bitboards()), defaultMemory)

	var lines []search.Line[Move]
	var margins []int
	left := k.cells
	for left != 0 && len(lines) < k.Lines {
		work := k.meter.Budget(ctx, nodes)
		margin, cell := solver.Best(uint64(left), &work)
		k.meter.Spent += work.Nodes()
		if work.Stopped() {
			break
		}
		m, outcome := markAt(cell), float64(cmp.Compare(margin, 0))
		lines = append(lines, search.Line[Move]{Move: m, Value: outcome, Exact: true, Visits: work.Nodes()})
		margins = append(margins, margin)
		left &^= m.bit()
		nodes = 0 // an estimate could not be compared with this proof, so the rest are proved too
	}
	if lines == nil {
		return nil
	}

	work := k.meter.Budget(ctx, 0)
	for i, margin := range margins {
		for _, cell := range solver.Continuation(lines[i].Move.bit().first(), margin, &work) {
			lines[i].Then = append(lines[i].Then, markAt(cell))
		}
	}
	k.meter.Spent += work.Nodes()
	for ; left != 0; left &= left - 1 {
		lines = append(lines, searching.Unjudged(markAt(left.first())))
	}
	return lines
}
