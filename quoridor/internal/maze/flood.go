package maze

// Region is a set of cells: ranks 1 to 7 in one word and ranks 8 and 9 in the
// other, nine bits to a rank. No rank straddles the words, so a step sideways
// carries nothing between them.
type Region struct{ low, high uint64 }

const (
	lowCells   = 7 * MaxSide
	lowTopRank = 6 * MaxSide
	rankCells  = 1<<MaxSide - 1
	fileLow    = (1<<lowCells - 1) / rankCells // the a-file in the low word
	fileHigh   = 1 | 1<<MaxSide
)

// Region returns the set of that one cell.
func (c Cell) Region() Region { return Region{1 << c &^ (1 << lowCells), 1 << (c - lowCells)} }

// Words returns the cells 0 to 62 as the bits of one word, and the rest as those of another.
func (r Region) Words() (low, high uint64) { return r.low, r.high }

// Bit returns the cell's place in the two Words of a region, from 0 to 127.
func (c Cell) Bit() int { return int(c + c/lowCells) }

// Or returns the cells in either region.
func (r Region) Or(other Region) Region { return Region{r.low | other.low, r.high | other.high} }

// And returns the cells in both regions.
func (r Region) And(other Region) Region { return Region{r.low & other.low, r.high & other.high} }

// Minus returns the cells that are not in the other region.
func (r Region) Minus(other Region) Region { return Region{r.low &^ other.low, r.high &^ other.high} }

// Empty reports whether the region has no cell.
func (r Region) Empty() bool { return r.low|r.high == 0 }

// Has reports whether the cell is in the region.
func (r Region) Has(c Cell) bool { return !r.And(c.Region()).Empty() }

// rectangle returns the cells of the first cols columns in the first rows rows.
func rectangle(cols, rows uint8) Region {
	rank := uint64(1)<<cols - 1
	lowRows := min(rows, 7)
	return Region{rank * fileLow & (1<<(MaxSide*lowRows) - 1), rank * fileHigh & (1<<(MaxSide*(rows-lowRows)) - 1)}
}

// Side returns the cells of a goal.
func (s Size) Side(goal Goal) Region {
	switch goal {
	case North:
		return rectangle(s.Width, s.Height).Minus(rectangle(s.Width, s.Height-1))
	case East:
		return rectangle(s.Width, s.Height).Minus(rectangle(s.Width-1, s.Height))
	case South:
		return rectangle(s.Width, 1)
	}
	return rectangle(1, s.Height)
}

// lowerLeft returns the cells to the lower left of the points. Rank r moves
// from bit 8r to bit 9r, by 4, 2 and 1 according to the bits of r.
func lowerLeft(points uint64) Region {
	x := points&0x00000000ffffffff | points&0x00ffffff00000000<<4
	x = x&0x000ffff00000ffff | x&0x0ff00000ffff0000<<2
	x = x&0x3fc00ff003fc00ff | x&0x000ff003fc00ff00<<1
	return Region{x, points >> 56}
}

// Passages are the steps that no wall or edge stops. Each is named by the cell
// at its south or west end.
type Passages struct{ North, East Region }

// Passages returns the maze in the form that a flood needs.
func (m Maze) Passages() Passages {
	open := Passages{rectangle(m.Width, m.Height-1), rectangle(m.Width-1, m.Height)}
	return open.Without(m.Walls)
}

// Closed returns the passages that the walls close.
func (w Walls) Closed() Passages {
	h, v := lowerLeft(w.H), lowerLeft(w.V)
	return Passages{
		Region{h.low | h.low<<1, h.high | h.high<<1},
		Region{v.low | v.low<<MaxSide, v.high | v.high<<MaxSide | v.low>>lowTopRank},
	}
}

// Without returns the passages that the walls leave open.
func (p Passages) Without(walls Walls) Passages {
	closed := walls.Closed()
	return Passages{p.North.Minus(closed.North), p.East.Minus(closed.East)}
}

// Spread returns a region and every cell one step from it.
func (p *Passages) Spread(r Region) Region { return Region{p.spreadLow(r), p.spreadHigh(r)} }

// The two words of Spread. Unlike the whole, each is small enough to be inlined in a hot loop.

func (p *Passages) spreadLow(r Region) uint64 {
	return r.low | r.low&p.East.low<<1 | r.low>>1&p.East.low |
		r.low&p.North.low<<(MaxSide+1)>>1 | (r.low>>MaxSide|r.high<<lowTopRank)&p.North.low
}

func (p *Passages) spreadHigh(r Region) uint64 {
	return r.high | r.high&p.East.high<<1 | r.high>>1&p.East.high |
		r.high&p.North.high<<MaxSide | r.low&p.North.low>>lowTopRank | r.high>>MaxSide&p.North.high
}

// Distance returns the fewest steps from a cell to a region, or false if
// there is no way.
func (p *Passages) Distance(from Cell, goal Region) (steps int, ok bool) {
	for flooded := from.Region(); flooded.And(goal).Empty(); steps++ {
		wider := p.Spread(flooded)
		if wider == flooded {
			return 0, false
		}
		flooded = wider
	}
	return steps, true
}

// Distance returns the fewest steps from a cell to a goal, ignoring pawns, or
// false if the walls leave no way.
func (m Maze) Distance(from Cell, goal Goal) (steps int, ok bool) {
	passages := m.Passages()
	return passages.Distance(from, m.Side(goal))
}

// AppendPath appends a shortest way from a cell to a goal, both ends included,
// or nothing if there is none.
func (m Maze) AppendPath(dst []Cell, from Cell, goal Goal) []Cell {
	passages := m.Passages()
	var within [Cells]Region // the cells at most so many steps from the goal
	steps := 0
	for within[0] = m.Side(goal); !within[steps].Has(from); steps++ {
		if steps+1 == Cells {
			return dst
		}
		within[steps+1] = passages.Spread(within[steps])
	}
	for dst = append(dst, from); steps > 0; dst = append(dst, from) {
		steps--
		exits := m.Exits(from)
		for !within[steps].Has(exits.First(from)) {
			exits &= exits - 1
		}
		from = exits.First(from)
	}
	return dst
}
