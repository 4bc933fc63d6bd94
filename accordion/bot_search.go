package accordion

import (
	"context"
	"iter"
	"slices"

	"github.com/go-parlor/parlor/accordion/internal/beam"
	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/internal/random"
	"github.com/go-parlor/parlor/internal/searching"
	"github.com/go-parlor/parlor/search"
)

// Search implements [search.Searcher].
func (b bot) Search(ctx context.Context, r search.Request[State, Move]) iter.Seq2[search.Analysis[Move], error] {
	return searching.Once(ctx, b.level, r, b.rank)
}

// valueOrders is how many shuffles of the stock a Value is the mean of.
const valueOrders = 8

// ranking is one Search. Its State is a view.
type ranking struct {
	search.Request[State, Move]
	planner planner
	choice  Move      // the bot's own
	ending  beam.Plan // behind the choice, once the stock is empty
	moves   []Move    // to judge, the choice first
}

func (b bot) rank(ctx context.Context, r search.Request[State, Move]) (search.Analysis[Move], error) {
	r.State, r.Rand = r.State.View(0), random.OrUnseeded(r.Rand)
	k := ranking{Request: r, planner: newPlanner(b.level), moves: searching.Considered(r)}
	choiceAlone := r.Only == nil && r.Lines == 1

	meter := &k.planner.meter
	meter.Limit = r.Limits.Nodes
	if !choiceAlone || r.State.stock != 0 {
		meter.Limit -= meter.Limit / 2 // kept for judging
	}
	k.choice, k.ending = b.choose(ctx, &k.planner, r.State, r.Rand)
	meter.Limit = r.Limits.Nodes

	if i := slices.Index(k.moves, k.choice); i > 0 {
		k.moves[0], k.moves[i] = k.moves[i], k.moves[0]
	}
	if choiceAlone {
		k.moves = k.moves[:1]
	}

	var lines []search.Line[Move]
	if b.level >= search.Hard {
		lines = k.plannedLines(ctx)
	}
	if lines == nil {
		lines = k.evaluatedLines()
	}
	searching.Sort(r, lines, k.choice)
	return search.Analysis[Move]{Lines: lines, Depth: 1 + len(lines[0].Then), Nodes: max(meter.Spent, len(lines))}, nil
}

func (k *ranking) evaluatedLines() (lines []search.Line[Move]) {
	for _, m := range k.moves {
		next := k.State.Next(m)
		lines = append(lines, search.Line[Move]{Move: m, Value: next.Evaluate(0), Exact: next.Over(), Visits: 1})
	}
	return lines
}

// plannedLines judges moves until enough of them cannot be outranked. It
// returns nil if it cannot judge the first.
func (k *ranking) plannedLines(ctx context.Context) (lines []search.Line[Move]) {
	judge := k.endingJudge()
	if k.State.stock != 0 {
		judge = k.samplingJudge()
	}
	top, atTop := 1.0, 0
	for _, m := range k.moves {
		line, ok := judge(ctx, m)
		if !ok {
			break
		}
		if lines == nil && k.Only == nil {
			top = line.Value // no estimate is shown above the choice's
		}
		lines = append(lines, line)
		if line.Value >= top {
			atTop++
		}
		if atTop == k.Lines {
			break
		}
	}
	if lines == nil {
		return nil
	}
	for _, m := range k.moves[len(lines):] {
		lines = append(lines, searching.Unjudged(m))
	}
	return lines
}

// judge returns a move's line, or false if it was cut short.
type judge func(context.Context, Move) (search.Line[Move], bool)

// nodesEach returns the nodes for each of so many calls of finish for each
// move. Moves are compared, so the first must not use up the request's limit.
func (k *ranking) nodesEach(wanted, calls int) int {
	meter := k.planner.meter
	if meter.Limit == 0 {
		return wanted
	}
	share := (meter.Limit - meter.Spent) / (calls * len(k.moves))
	return min(wanted, share-share/aidedShare)
}

// endingJudge plans the rest of a game whose stock is empty.
func (k *ranking) endingJudge() judge {
	p, choosing := &k.planner, k.planner.meter.Spent
	nodes := k.nodesEach(p.finalNodes, 1)
	return func(ctx context.Context, m Move) (search.Line[Move], bool) {
		next := k.State.Next(m)
		if m == k.choice && len(k.ending.Steps) > 0 {
			return endingLine(m, next.solution(k.ending.Steps[1:]), k.ending.Proved, choosing), true
		}
		if nodes == 0 {
			return search.Line[Move]{}, false
		}
		before := p.meter.Spent
		plan := p.finish(ctx, next.problem(nil), nodes)
		allLose := k.ending.Proved && k.ending.Left > 1
		line := endingLine(m, next.solution(plan.Steps), plan.Proved || allLose, p.meter.Spent-before)
		return line, line.Exact || budget.Check(ctx) == nil
	}
}

func endingLine(m Move, rest Solution, proved bool, nodes int) search.Line[Move] {
	return search.Line[Move]{
		Move:   m,
		Value:  pilesValue(rest.Piles, proved),
		Exact:  proved || rest.Piles == 1,
		Visits: max(nodes, 1),
		Then:   rest.Moves,
	}
}

// samplingJudge plans the rest of the game in a few shuffles of the stock, the
// same for every move.
func (k *ranking) samplingJudge() judge {
	p := &k.planner
	nodes := k.nodesEach(p.valueNodes, valueOrders)
	var stocks [valueOrders][]Card
	for i := range stocks {
		stocks[i] = k.State.shuffledStock(k.Rand)
	}
	return func(ctx context.Context, m Move) (search.Line[Move], bool) {
		if nodes == 0 {
			return search.Line[Move]{}, false
		}
		next, before, sum := k.State.Next(m), p.meter.Spent, 0.0
		for _, stock := range stocks {
			plan := p.finish(ctx, next.problem(stock), nodes)
			sum += pilesValue(plan.Left, plan.Proved)
		}
		// One more order counts as even, since a few of them prove nothing.
		line := search.Line[Move]{Move: m, Value: sum / (valueOrders + 1), Visits: max(p.meter.Spent-before, 1)}
		return line, budget.Check(ctx) == nil
	}
}

// pilesValue takes an unproved plan that leaves n piles for one chance in n of a win.
func pilesValue(piles int, proved bool) float64 {
	if proved && piles > 1 {
		return -1
	}
	return 2/float64(piles) - 1
}
