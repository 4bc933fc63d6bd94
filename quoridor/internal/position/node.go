package position

import "github.com/go-parlor/parlor/quoridor/internal/maze"

// Node is a position with its routes.
type Node struct {
	Position
	Passages maze.Passages
	Racers   [MaxPlayers]Racer
}

// Racer is one pawn's way home.
type Racer struct {
	maze.Route
	Cuts  maze.Walls // those that close a step of some shortest way
	Stops maze.Walls // those that close a step of every shortest way
}

// Racer returns the way of the seat that moves so many turns from now.
func (n *Node) Racer(turns uint8) *Racer { return &n.Racers[n.Seat(turns)] }

// Router finds routes. Its zero value is ready.
type Router struct {
	Goals  [MaxPlayers]maze.Region // of the last position started
	layers maze.Layers
}

// Start sets n to a position, which must be valid.
func (r *Router) Start(n *Node, p Position) {
	*n = Node{Position: p}
	for seat := range p.Players {
		r.Goals[seat] = p.Maze.Side(p.Goal(seat))
	}
	r.Refresh(n)
}

// Refresh finds the routes of a node whose Position has been played on from the last one started.
func (r *Router) Refresh(n *Node) {
	n.Passages = n.Maze.Passages()
	for seat := range n.Players {
		r.find(n, seat)
	}
}

// Follow finds the routes of a node whose Position is its parent's after a legal move.
func (r *Router) Follow(n, parent *Node, m Move) {
	n.Passages = parent.Passages
	if m.IsWall() {
		n.Passages = n.Passages.Without(m.Wall().Set())
	}
	for seat := range n.Players {
		// A wall that misses every shortest way leaves the route as it was.
		was := &parent.Racers[seat]
		if m.IsWall() && was.Cuts.Has(m.Wall()) || n.Pawns[seat] != parent.Pawns[seat] {
			r.find(n, seat)
		} else {
			n.Racers[seat] = *was
		}
	}
}

// Play sets child to the node after a legal move.
func (r *Router) Play(child, parent *Node, m Move) {
	child.Position = parent.Position
	child.Play(m)
	r.Follow(child, parent, m)
}

func (r *Router) find(n *Node, seat uint8) {
	racer := &n.Racers[seat]
	racer.Find(&n.Passages, n.Pawns[seat], r.Goals[seat], &r.layers)
	racer.Cuts, racer.Stops = n.Passages.Inside(racer.Cells).Cutting(), n.Passages.Inside(racer.Narrow).Cutting()
}

// Settled returns the moves left in a race for two whose leader no wall can
// delay: an odd number if the mover wins. Pawns that meet can jump or block each
// other, so the lead must be clear unless the routes share no cell. That is all
// but certain, and is not taken for a proof.
func (n *Node) Settled() (plies int, ok bool) {
	if n.Left[0] != 0 && n.Left[1] != 0 || n.Players != 2 {
		return 0, false
	}
	own, rival := n.Racer(0), n.Racer(1)
	margin := 0
	if !own.Cells.And(rival.Cells).Empty() {
		margin = 2
	}
	switch {
	case n.Left[n.Seat(1)] == 0 && own.Steps+margin <= rival.Steps:
		return 2*own.Steps - 1, true
	case n.Left[n.Seat(0)] == 0 && rival.Steps+margin < own.Steps:
		return 2 * rival.Steps, true
	}
	return 0, false
}

// WinsAtOnce reports whether the mover can step onto its goal. It may miss a win by a jump.
func (n *Node) WinsAtOnce() bool {
	own := n.Racer(0)
	if own.Steps != 1 {
		return false
	}
	for turns := uint8(1); turns < n.Players; turns++ {
		if own.Cells.Has(n.Pawns[n.Seat(turns)]) {
			return false
		}
	}
	return true
}

// Winner returns the seat that has won, wins at once, or leads a settled race.
func (n *Node) Winner() (seat uint8, ok bool) {
	if n.Racers[n.Last()].Steps == 0 {
		return n.Last(), true
	}
	if n.WinsAtOnce() {
		return n.Turn, true
	}
	plies, ok := n.Settled()
	return n.Seat(uint8(1 + plies)), ok
}
