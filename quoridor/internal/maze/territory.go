package maze

// Territory is where a pawn can go before it arrives. That bounds how far more walls could send it.
type Territory struct {
	LongWay   Region // the cells on the shortest ways to the furthest cells of the goal
	Furthest  uint8  // the steps to those
	GoalCells uint8  // how many it can arrive on
	Cells     uint8  // how many it can reach, those included
}

// Find sets t to the territory of a pawn that has a way to its goal, and is not there yet.
func (t *Territory) Find(p *Passages, from Cell, goal Region, within *Layers) {
	var ends Region
	flooded, furthest := from.Region(), 0
	for steps := 0; ; steps++ {
		open := flooded.Minus(goal)
		within[steps] = open
		fresh := Region{p.spreadLow(open), p.spreadHigh(open)}.Minus(flooded)
		if fresh.Empty() {
			break
		}
		if arrivals := fresh.And(goal); !arrivals.Empty() {
			ends, furthest = arrivals, steps+1
		}
		flooded = flooded.Or(fresh)
	}
	way := ends
	for ring, steps := ends, furthest-1; steps >= 0; steps-- {
		ring = Region{p.spreadLow(ring), p.spreadHigh(ring)}.And(within[steps])
		way = way.Or(ring)
	}
	*t = Territory{
		LongWay:   way,
		Furthest:  uint8(furthest),
		GoalCells: uint8(flooded.And(goal).Len()),
		Cells:     uint8(flooded.Len()),
	}
}
