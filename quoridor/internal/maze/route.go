package maze

import "math/bits"

// Route is all the shortest ways of a pawn to its goal.
type Route struct {
	Steps  int
	Cells  Region // those on any shortest way
	Narrow Region // those on every shortest way
}

// Layers is room for finding a route: the cells within each number of steps of the goal.
type Layers [Cells + 1]Region

// Find sets r to the route from a cell to a goal, and reports whether there is one.
func (r *Route) Find(p *Passages, from Cell, goal Region, within *Layers) bool {
	ring, steps := from.Region(), 0
	for flooded := goal; flooded.And(ring).Empty(); steps++ {
		within[steps] = flooded
		wider := p.Spread(flooded)
		if wider == flooded {
			return false
		}
		flooded = wider
	}
	r.Steps = steps
	cells, narrow := ring, ring
	for steps--; steps >= 0; steps-- {
		ring = p.Spread(ring).And(within[steps])
		cells = cells.Or(ring)
		// All ones if the ring is a single cell; a branch here would be a coin toss.
		single := uint64(int64(ring.Len()-2) >> 63)
		narrow = narrow.Or(ring.And(Region{single, single}))
	}
	r.Cells, r.Narrow = cells, narrow
	return true
}

// Len returns the number of cells.
func (r Region) Len() int { return bits.OnesCount64(r.low) + bits.OnesCount64(r.high) }

// All yields the cells by rank and then file.
func (r Region) All(yield func(Cell) bool) {
	for set := r.low; set != 0; set &= set - 1 {
		if !yield(Cell(bits.TrailingZeros64(set))) {
			return
		}
	}
	for set := r.high; set != 0; set &= set - 1 {
		if !yield(Cell(bits.TrailingZeros64(set)) + lowCells) {
			return
		}
	}
}

// Inside returns the passages that have both ends in a region.
func (p *Passages) Inside(r Region) Passages {
	return Passages{
		p.North.And(r).And(Region{r.low>>MaxSide | r.high<<lowTopRank, r.high >> MaxSide}),
		p.East.And(r).And(Region{r.low >> 1, r.high >> 1}),
	}
}

// Cutting returns the walls that would close one of the passages, fitting or not.
func (p Passages) Cutting() Walls {
	n, e := p.North, p.East
	return Walls{
		upperRight(Region{n.low | n.low>>1, n.high | n.high>>1}),
		upperRight(Region{e.low | e.low>>MaxSide | e.high<<lowTopRank, e.high | e.high>>MaxSide}),
	}
}

// upperRight is the inverse of lowerLeft. It drops the last file and rank.
func upperRight(r Region) uint64 {
	x := r.low
	x = x&0x3fc00ff003fc00ff | x>>1&0x000ff003fc00ff00
	x = x&0x000ffff00000ffff | x>>2&0x0ff00000ffff0000
	x = x&0x00000000ffffffff | x>>4&0x00ffffff00000000
	return x | r.high<<56
}

// Around returns the walls that have their middle at a corner of the cell.
func (c Cell) Around() Walls {
	corners := fences[c].south | fences[c].north
	return Walls{corners, corners}
}

// Touching returns the walls that would touch one of the set, fitting or not.
func (w Walls) Touching() Walls {
	spans := w.Overlapping()
	taken := spans.H | spans.V
	return Walls{taken, taken}.Overlapping()
}
