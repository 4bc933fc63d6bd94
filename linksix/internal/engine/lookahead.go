package engine

import "github.com/go-parlor/parlor/internal/budget"

type lookahead struct {
	*Tables
	work  *budget.Budget
	width int
	nodes []node // by the depth that remains
}

// LookAhead returns the candidates that tie for the best estimate after depth
// moves, and that estimate: the mover's margin, in Units. Each seat considers
// its width cells of highest gain, and twice as many for the first move. The
// answer means nothing if the budget stops.
func (t *Tables) LookAhead(marks [2]uint64, candidates uint64, depth, width int, work *budget.Budget) (best uint64, margin int) {
	l := lookahead{t, work, width, make([]node, depth+1)}
	root, child := &l.nodes[depth], &l.nodes[depth-1]
	t.root(root, marks)
	value, tried := int32(-infinity), 0
	for _, o := range root.options {
		if candidates>>o.cell&1 == 0 {
			continue
		}
		tried++
		if tried > 2*width {
			break
		}
		t.descend(child, root, o.cell)
		// The window is one wider than it need be, so that a tie is exact.
		switch reply := -l.value(depth-1, -infinity, 1-value); {
		case reply > value:
			value, best = reply, 1<<o.cell
		case reply == value:
			best |= 1 << o.cell
		}
	}
	return best, int(value)
}

// value is negamax with alpha-beta pruning.
func (l *lookahead) value(depth int, alpha, beta int32) int32 {
	n := &l.nodes[depth]
	if !l.work.Spend() || depth == 0 || len(n.options) == 0 {
		return n.estimate()
	}
	for _, o := range n.options[:min(l.width, len(n.options))] {
		l.descend(&l.nodes[depth-1], n, o.cell)
		alpha = max(alpha, -l.value(depth-1, -beta, -alpha))
		if alpha >= beta {
			break
		}
	}
	return alpha
}
