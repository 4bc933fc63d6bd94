package search

import (
	"cmp"
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/budget"
)

// picker hands out the moves of one node, likeliest best first: the table's
// hint, then the killers, then the rest by priority. It works in stages because
// most nodes are cut off by a first move, before any priority is needed.
type picker[M comparable] struct {
	moves []M

	killers [2]M // the last moves to cause a cutoff at this ply
	known   int  // how many of them there are

	stage     int           // how many favorites have been considered
	favorites [3]int        // their indices, or -1
	rest      []prioritized // the other moves, once they are listed
	listed    bool
	cursor    int // into rest, or into moves if the game has no priorities
}

type prioritized struct{ index, priority int }

// forget drops what an earlier search learned.
func (p *picker[M]) forget() { p.known = 0 }

// start begins a node. The hint is the index of a move, or -1.
func (p *picker[M]) start(moves []M, hint int) {
	p.moves, p.favorites = moves, [3]int{hint, -1, -1}
	p.stage, p.listed, p.cursor = 0, false, 0
}

// favorite returns the index of the hint or of a killer, or -1 once they are spent.
func (p *picker[M]) favorite() int {
	for p.stage <= p.known {
		stage := p.stage
		p.stage++
		if stage > 0 {
			if i := slices.Index(p.moves, p.killers[stage-1]); i != p.favorites[0] {
				p.favorites[stage] = i
			}
		}
		if i := p.favorites[stage]; i >= 0 {
			return i
		}
	}
	return -1
}

func (p *picker[M]) isFavorite(i int) bool {
	return i == p.favorites[0] || i == p.favorites[1] || i == p.favorites[2]
}

// next returns the index of the best move that is left. The orderer may be nil.
func (p *picker[M]) next(orderer board.Orderer[M], b *budget.Budget) int {
	if orderer == nil {
		for p.isFavorite(p.cursor) {
			p.cursor++
		}
		p.cursor++
		return p.cursor - 1
	}
	if !p.listed {
		p.rest, p.listed = p.rest[:0], true
		for i := range p.moves {
			if !p.isFavorite(i) {
				p.rest = append(p.rest, prioritized{index: i})
			}
		}
		prioritize(p.rest, p.moves, orderer, b)
	}
	p.cursor++
	return p.rest[p.cursor-1].index
}

// prioritize sorts some of a position's moves, unless the budget stops first.
func prioritize[M comparable](order []prioritized, moves []M, orderer board.Orderer[M], b *budget.Budget) {
	for i := range order {
		order[i].priority = orderer.Priority(moves[order[i].index])
		if i%wide == wide-1 && !b.Poll() {
			return
		}
	}
	if len(order) <= 200 {
		insertionSort(order)
		return
	}
	compared := 0
	slices.SortFunc(order, func(x, y prioritized) int {
		compared++
		if b.Stopped() || compared%(16*wide) == 0 && !b.Poll() {
			return 0 // which ends the sort soon
		}
		return cmp.Or(cmp.Compare(y.priority, x.priority), x.index-y.index)
	})
}

// insertionSort is stable, and fastest for a list that is short or nearly in order.
func insertionSort(moves []prioritized) {
	for i := 1; i < len(moves); i++ {
		m, j := moves[i], i
		for ; j > 0 && moves[j-1].priority < m.priority; j-- {
			moves[j] = moves[j-1]
		}
		moves[j] = m
	}
}

// refuted records a move that caused a cutoff: it will often refute the
// positions beside this one too.
func (p *picker[M]) refuted(m M) {
	if p.known == 0 || p.killers[0] != m {
		p.killers = [2]M{m, p.killers[0]}
		p.known = min(p.known+1, len(p.killers))
	}
}
