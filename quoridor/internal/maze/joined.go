package maze

// Joined returns, for each side of the board, the inner points that are joined to
// it by a chain of walls. Every way between two sides passes between the chains
// of the other two.
func (m Maze) Joined() (points [West + 1]uint64) {
	var l Loops
	l.Find(m, Walls{})
	return [...]uint64{
		North: l.follow(l.lastRank & l.toNorth),
		East:  l.follow(l.lastFile & l.toEast),
		South: l.follow(firstRank & l.toSouth),
		West:  l.follow(firstFile & l.toWest),
	}
}

// follow returns some points, and all that walls join to them.
func (l *Loops) follow(points uint64) uint64 {
	for {
		wider := points | east(points)&l.toWest | west(points)&l.toEast | north(points)&l.toSouth | south(points)&l.toNorth
		if wider == points {
			return points
		}
		points = wider
	}
}
