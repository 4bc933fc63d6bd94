package maze

import "math/bits"

// Unreachable is the distance of a cell that has no way to the goal.
const Unreachable = 255

// Survey holds each cell's distance to one goal, ignoring pawns.
type Survey [Cells]uint8

// Fill measures every cell's distance to the goal.
func (s *Survey) Fill(p *Passages, goal Region) {
	for c := range s {
		s[c] = Unreachable
	}
	var steps uint8
	for flooded, front := goal, goal; !front.Empty(); steps++ {
		for set := front.low; set != 0; set &= set - 1 {
			s[bits.TrailingZeros64(set)] = steps
		}
		for set := front.high; set != 0; set &= set - 1 {
			s[lowCells+bits.TrailingZeros64(set)] = steps
		}
		front = p.Spread(front).Minus(flooded)
		flooded = flooded.Or(front)
	}
}

// Between returns the walls that would stop a step between two neighbouring cells.
func Between(a, b Cell) Walls {
	f, g := &fences[a], &fences[b]
	shared := (f.south | f.north) & (g.south | g.north)
	if f.row == g.row {
		return Walls{V: shared}
	}
	return Walls{H: shared}
}

// MirrorCell returns the cell's image when east and west are swapped.
func (s Size) MirrorCell(c Cell) Cell { return c + Cell(s.Width-1-2*fences[c].col) }

// MirrorWall returns the wall's image when east and west are swapped.
func (s Size) MirrorWall(w Wall) Wall { return w + Wall(s.Width-2) - 2*(w&7) }

// MirrorWalls returns the walls' images when east and west are swapped.
func (s Size) MirrorWalls(w Walls) Walls {
	mirror := func(points uint64) uint64 {
		return bits.ReverseBytes64(bits.Reverse64(points)) >> ((MaxSide - s.Width) & 63)
	}
	return Walls{mirror(w.H), mirror(w.V)}
}
