package beam

import "math/bits"

// node is a position, with its worth and the step that led to it.
type node struct {
	line  line
	cards cardSet
	counts
	floor uint8 // see game.floor
	worth int32
	link
}

// counts is all of a position but its line.
type counts struct {
	left, piles     uint8 // the cards in the line, and those of them on the table
	combo           uint8 // pile moves towards the next earned delete
	deletes, clears uint8
}

// link is a step from a node of the level before.
type link struct {
	parent uint32
	step   Step
}

// game is Rules in the form that the search reads.
type game struct {
	distances                    []uint8 // shortest first; never empty
	byRank, bySuit               bool
	noRank, noSuit               uint64 // all ones if that kind of match does not count
	capacity, columns, earnEvery uint8
}

func (g *game) set(r Rules) {
	*g = game{
		distances: g.distances[:0], byRank: r.ByRank, bySuit: r.BySuit,
		capacity: uint8(r.Capacity), columns: uint8(r.Columns), earnEvery: uint8(r.EarnEvery),
	}
	for reach := r.Reach; reach != 0; reach &= reach - 1 {
		g.distances = append(g.distances, uint8(bits.TrailingZeros64(reach)))
	}
	if !r.ByRank {
		g.noRank = ^uint64(0)
	}
	if !r.BySuit {
		g.noSuit = ^uint64(0)
	}
}

func (g *game) root(p Problem) node {
	n := node{line: lineOf(p.Cards), counts: counts{left: uint8(len(p.Cards)), piles: uint8(p.Piles), deletes: uint8(p.Deletes)}}
	for _, c := range p.Cards {
		n.cards |= c.bit()
	}
	if p.EarnEvery > 0 {
		n.combo = uint8(p.Combo % p.EarnEvery)
	}
	if p.Columns > 1 { // to clear a lone column would leave no pile
		n.clears = uint8(p.Clears)
	}
	return n
}

// matches returns the places that match the one so many places before, with
// noise past the end of the line.
func (g *game) matches(l *line, distance uint8) uint64 {
	rank, suit := l.differences(distance)
	return ^((rank|g.noRank)&(suit|g.noSuit) | below(distance))
}

// dealFreely fills the table, unless that might cost something. More piles at
// the end of the line never forbid a move, so it can only matter by ending a
// row that is on its way to a delete, or by changing what a clear takes.
func (g *game) dealFreely(n *node) {
	if n.combo|n.clears == 0 {
		n.piles = min(n.left, g.capacity)
	}
}

// stack sets child to the position after a pile move.
func (g *game) stack(child, n *node, from, to uint8) {
	child.line.stack(&n.line, from, to)
	child.cards = n.cards &^ n.line.at(to).bit()
	child.counts = n.counts
	child.left--
	child.piles--
	if g.earnEvery > 0 {
		if child.combo++; child.combo == g.earnEvery {
			child.combo, child.deletes = 0, child.deletes+1
		}
	}
}

// apply sets child to the position after any step, but for the free deals.
func (g *game) apply(child, n *node, step Step) {
	if step.Kind == Stack {
		g.stack(child, n, step.From, step.To)
		return
	}
	*child = *n
	child.combo = 0
	switch step.Kind {
	case Deal:
		child.piles++
	case Delete:
		child.deletes--
		child.remove(step.From)
	case Clear:
		child.clears--
		for place := step.From; place < child.piles; place += g.columns - 1 {
			child.remove(place)
		}
	}
}

func (n *node) remove(place uint8) {
	n.cards &^= n.line.at(place).bit()
	n.line.remove(place)
	n.left--
	n.piles--
}

// floor is a bound on the cards that will be left. Pile moves leave a pile for
// each group, and as many piles as the shortest distance; power-ups take more.
func (g *game) floor(n *node) uint8 {
	least := max(n.cards.groups(g.byRank, g.bySuit), int(min(n.left, g.distances[0])))
	if least == 1 || n.deletes|n.clears|g.earnEvery == 0 {
		return uint8(least)
	}
	least -= int(n.deletes)
	if n.clears > 0 {
		least -= int(n.clears) * int((g.capacity+g.columns-1)/g.columns)
	}
	if g.earnEvery > 0 {
		least -= int((n.combo + n.left - 1) / g.earnEvery)
	}
	return uint8(max(least, 1))
}
