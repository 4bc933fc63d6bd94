package engine

import "github.com/go-parlor/parlor/quoridor/internal/maze"

// node is a position with what the search has worked out about it.
type node struct {
	Position
	passages maze.Passages
	racers   [2]racer
}

// racer is one pawn's way home.
type racer struct {
	maze.Route
	cuts  maze.Walls // those that close a step of some shortest way
	stops maze.Walls // those that close a step of every shortest way
}

// router finds routes on one board.
type router struct {
	goals  [2]maze.Region
	layers maze.Layers
}

// start sets n to a position, which must be valid.
func (r *router) start(n *node, p Position) {
	n.Position, n.passages = p, p.Maze.Passages()
	for seat := range uint8(2) {
		r.goals[seat] = p.Maze.Side(goals[seat])
		r.find(n, seat)
	}
}

// play sets child to the position after a pawn's move or a wall that fits. It
// reports false if the wall seals a pawn in, so a wall's legality costs nothing
// until the search tries it.
func (r *router) play(child, parent *node, m Move) bool {
	*child = *parent
	child.Play(m)
	if !m.IsWall() {
		return r.find(child, parent.Turn&1)
	}
	child.passages = child.passages.Without(m.Wall().Set())
	for seat := range uint8(2) {
		// A wall that misses every shortest way leaves the route as it was.
		if child.racers[seat].cuts.Has(m.Wall()) && !r.find(child, seat) {
			return false
		}
	}
	return true
}

func (r *router) find(n *node, seat uint8) bool {
	racer := &n.racers[seat]
	if !racer.Find(&n.passages, n.Pawns[seat], r.goals[seat], &r.layers) {
		return false
	}
	racer.cuts, racer.stops = n.passages.Inside(racer.Cells).Cutting(), n.passages.Inside(racer.Narrow).Cutting()
	return true
}

// sides returns the racers of the mover and of its rival.
func (n *node) sides() (own, rival *racer) { return &n.racers[n.Turn&1], &n.racers[^n.Turn&1] }

// legalWalls returns the walls that a seat with one in hand could place.
func (n *node) legalWalls() (legal, closing maze.Walls) {
	legal = n.Maze.Fitting()
	var loops maze.Loops
	loops.Find(n.Maze, legal)
	for seat := range 2 {
		if !loops.Closing.And(n.racers[seat].cuts).Empty() {
			legal = legal.Minus(loops.Sealing(n.Pawns[seat], goals[seat]))
		}
	}
	return legal, loops.Closing
}

// settled scores a race whose leader no wall can delay. Pawns that meet can
// jump or block each other, so the lead must be clear unless the routes share
// no cell. That is all but certain, and is not taken for a proof.
func (n *node) settled(ply int) (score int, ok bool) {
	if n.Left[0] != 0 && n.Left[1] != 0 {
		return 0, false
	}
	own, rival := n.sides()
	margin := 0
	if !own.Cells.And(rival.Cells).Empty() {
		margin = 2
	}
	switch {
	case n.Left[^n.Turn&1] == 0 && own.Steps+margin <= rival.Steps:
		return settledScore - ply - 2*own.Steps + 1, true
	case n.Left[n.Turn&1] == 0 && rival.Steps+margin < own.Steps:
		return -(settledScore - ply - 2*rival.Steps), true
	}
	return 0, false
}
