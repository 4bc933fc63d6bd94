package maze

// Which walls would cut a pawn off from its goal is found for all walls at
// once, by a flood along the walls rather than one through the cells for each.
//
// Count the board's edge as wall, except on the side of the goal. The pawn is
// cut off exactly when a loop of wall goes round it, and a loop goes round it
// exactly when it crosses a ray from the pawn an odd number of times. The ray
// here runs due south, and then round the outside of the board to the goal.
//
// So flood each connected group of walls, labelling its points even or odd by
// how often the way there crosses the ray. While the pawn is free, every loop
// is even and the labels cannot clash. A new wall closes an odd loop exactly
// when its three points include an even and an odd one of the same group.

// Loops is what the floods of all pawns share.
type Loops struct {
	// Closing holds the walls that fit and touch a wall or the edge twice. No
	// other wall closes a loop, so no other wall can cut a pawn off.
	Closing Walls

	// The points from which a wall runs in each direction.
	toWest, toEast, toSouth, toNorth uint64
	// The points that have the board's edge next to them, where the west and
	// south sides are the constants firstFile and firstRank.
	lastFile, lastRank uint64
}

// Find prepares the floods for a maze and its [Maze.Fitting] walls.
func (l *Loops) Find(m Maze, fitting Walls) {
	l.lastFile, l.lastRank = firstFile<<((m.Width-2)&63), firstRank<<((8*(m.Height-2))&63)
	l.toWest, l.toEast = m.H|east(m.H&^l.lastFile), m.H|west(m.H)
	l.toSouth, l.toNorth = m.V|north(m.V&^l.lastRank), m.V|south(m.V)
	taken := l.taken()
	l.Closing = fitting.And(Walls{
		twoOf(east(taken)|firstFile, taken, west(taken)|l.lastFile),
		twoOf(north(taken)|firstRank, taken, south(taken)|l.lastRank),
	})
}

func (l *Loops) taken() uint64 { return l.toWest | l.toEast | l.toSouth | l.toNorth }

func twoOf(a, b, c uint64) uint64 { return a&b | c&(a|b) }

// southOf returns a point, if there is one, and the points south of it.
func southOf(point uint64) uint64 {
	point |= point >> 8
	point |= point >> 16
	return point | point>>32
}

// labels are points by the parity of the way to them.
type labels struct{ even, odd uint64 }

// flipped swaps the labels of the points in the mask.
func (a labels) flipped(mask uint64) labels {
	swap := (a.even ^ a.odd) & mask
	return labels{a.even ^ swap, a.odd ^ swap}
}

// ray describes the flood for one pawn.
type ray struct {
	// The points whose link to the west, or to the east, crosses the ray.
	crossWest, crossEast uint64
	// The labels of the edge, as seen from the points next to it.
	west, east, south, north labels
}

// Sealing returns the walls of Closing that would cut a pawn off from its
// goal. The pawn must have a way there now.
func (l *Loops) Sealing(pawn Cell, goal Goal) Walls {
	f := &fences[pawn]
	// The points at the pawn's lower corners, and all those due south of them.
	r := ray{crossWest: southOf(f.south & f.east), crossEast: southOf(f.south & f.west)}

	// The ray cuts the south edge in two. Going on from there to the west the
	// edge is even, and to the east odd, until each part meets the goal.
	southWest := firstRank & (1<<(f.col&63) - 1)
	r.west.even, r.east.odd, r.south = firstFile, l.lastFile, labels{southWest, firstRank &^ southWest}
	switch goal {
	case East:
		r.east.odd, r.north.even = 0, l.lastRank
	case West:
		r.west.even, r.north.odd = 0, l.lastRank
	case South:
		// The ray ends at the goal, so the other three sides are one piece.
		r.south, r.east, r.north.even = labels{}, labels{even: l.lastFile}, l.lastRank
	}

	sealing, flooded := l.flood(&r, 0)

	// A group that is clear of the edge can only hold an odd label if it crosses
	// the ray, or if a new wall that touches it does.
	r.west, r.east, r.south, r.north = labels{}, labels{}, labels{}, labels{}
	crossings := r.crossWest | r.crossEast
	newWalls := l.Closing.H & crossings
	seeds := l.toWest&r.crossWest | l.toEast&r.crossEast | (newWalls|east(newWalls)|west(newWalls))&l.taken()
	for seeds &^= flooded; seeds != 0; seeds &^= flooded {
		var more Walls
		more, flooded = l.flood(&r, seeds&-seeds)
		sealing = sealing.Or(more)
	}
	return sealing.And(l.Closing)
}

// flood labels the group that holds the seed and the ray's edges. It returns
// the walls that would join an even point of it to an odd one, and its points.
func (l *Loops) flood(r *ray, seed uint64) (sealing Walls, group uint64) {
	for at := (labels{even: seed}); ; {
		// The label that each point would get from its neighbour on each side.
		w := labels{east(at.even) | r.west.even, east(at.odd) | r.west.odd}.flipped(r.crossWest)
		e := labels{west(at.even) | r.east.even, west(at.odd) | r.east.odd}.flipped(r.crossEast)
		s := labels{north(at.even) | r.south.even, north(at.odd) | r.south.odd}
		n := labels{south(at.even) | r.north.even, south(at.odd) | r.north.odd}
		wider := labels{
			at.even | w.even&l.toWest | e.even&l.toEast | s.even&l.toSouth | n.even&l.toNorth,
			at.odd | w.odd&l.toWest | e.odd&l.toEast | s.odd&l.toSouth | n.odd&l.toNorth,
		}
		if wider == at {
			return Walls{
				(w.even | at.even | e.even) & (w.odd | at.odd | e.odd),
				(s.even | at.even | n.even) & (s.odd | at.odd | n.odd),
			}, at.even | at.odd
		}
		at = wider
	}
}
