package engine

import (
	"math"
	"math/bits"
)

// position keeps the state of every line, and their sums for seat 0.
type position struct {
	marks    [2]uint64
	states   [maxLines + 2]uint16 // from 1; padded to whole words
	expected int32
	rest     span
}

func count(marks [2]uint64) int { return bits.OnesCount64(marks[0] | marks[1]) }
func mover(marks [2]uint64) int { return count(marks) & 1 }

func (t *Tables) positionOf(marks [2]uint64) position {
	t.analysed.Do(t.analyse)
	p := position{marks: marks}
	for i := range t.lines {
		state := t.lines[i].state(marks)
		p.states[1+i] = state
		p.expected += t.expected[state]
		p.rest = span{p.rest.low + t.rests[state].low, p.rest.high + t.rests[state].high}
	}
	return p
}

func (t *Tables) play(p *position, cell int) {
	seat := mover(p.marks)
	p.marks[seat] |= 1 << cell
	for _, c := range &t.crossings[cell] {
		before := p.states[c.line]
		after := before + c.digit<<seat
		p.states[c.line] = after
		p.expected += t.expected[after] - t.expected[before]
		p.rest.low += t.rests[after].low - t.rests[before].low
		p.rest.high += t.rests[after].high - t.rests[before].high
	}
}

// option is an empty cell, with the most that it can swing the margin.
type option struct {
	gain, high int32
	cell       int32
}

// node is a position with its moves worked out.
type node struct {
	position
	buffer  [maxCells]option
	options []option // highest gain first

	// surest is the cell whose least swing, sure, is greatest.
	surest, sure int32

	barred uint64 // cells that a root may not play
}

// restrict bars all other cells. A barred cell dominates none.
func (n *node) restrict(candidates uint64) {
	n.barred = ^candidates
	if n.barred>>n.surest&1 != 0 {
		n.sure = math.MinInt32
	}
}

func (t *Tables) root(n *node, marks [2]uint64) {
	n.position, n.options = t.positionOf(marks), n.buffer[:0]
	for empty := t.cells &^ (marks[0] | marks[1]); empty != 0; empty &= empty - 1 {
		n.options = append(n.options, option{cell: int32(first(empty))})
	}
	t.weigh(n, n.options, -1)
}

// descend makes child the node after a move. The parent's order is nearly
// right, so sorting by insertion takes few steps.
func (t *Tables) descend(child, parent *node, cell int32) {
	child.position = parent.position
	t.play(&child.position, int(cell))
	t.weigh(child, parent.options, cell)
}

func (t *Tables) weigh(n *node, cells []option, taken int32) {
	options, swings, size := &n.buffer, t.swings, 0
	surest, sure := int32(0), int32(math.MinInt32)
	for _, o := range cells {
		if o.cell == taken {
			continue
		}
		// A cell's lines share no other cell, so their ranges add up exactly.
		at := &t.crossings[o.cell%maxCells]
		a, b := &swings[n.states[at[0].line]][at[0].place%maxSide], &swings[n.states[at[1].line]][at[1].place%maxSide]
		c, d := &swings[n.states[at[2].line]][at[2].place%maxSide], &swings[n.states[at[3].line]][at[3].place%maxSide]
		gain := a.gain + b.gain + c.gain + d.gain
		if low := a.low + b.low + c.low + d.low; low > sure {
			surest, sure = o.cell, low
		}
		i := size
		for ; i > 0 && options[i-1].gain < gain; i-- {
			options[i] = options[i-1]
		}
		options[i] = option{gain, a.high + b.high + c.high + d.high, o.cell}
		size++
	}
	n.options, n.surest, n.sure = options[:size], surest, sure
}

// dominated reports whether the surest cell is at least as good a move. The
// games after the two moves are the same but for the owners of those two
// cells, and where the owners differ, the greater swing is the one to have.
func (n *node) dominated(o option) bool { return o.high <= n.sure && o.cell != n.surest }

// estimate returns the mover's margin in Units if gains never changed. The
// seats would then take the cells in order of gain.
func (n *node) estimate() int32 {
	var sum int32
	for i := len(n.options) - 1; i >= 0; i-- {
		sum = n.options[i].gain - sum
	}
	if mover(n.marks) == 0 {
		return sum + n.expected
	}
	return sum - n.expected
}

// bounds returns a range, in points, that holds the mover's margin with best
// play. By taking cells in order of gain either seat gets its share of the
// estimate, whatever the other does, and only the rest is in doubt. It is
// exact once no line has two empty cells.
func (n *node) bounds() span {
	estimate, rest := n.estimate(), n.rest
	if mover(n.marks) == 1 {
		rest = span{-rest.high, -rest.low}
	}
	return span{(estimate + rest.low + Unit - 1) >> maxSide, (estimate + rest.high) >> maxSide}
}
