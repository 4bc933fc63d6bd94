package solver

import "github.com/go-parlor/parlor/quoridor/internal/maze"

// runner is one seat's view of the race to its goal.
type runner struct {
	pawn  maze.Cell
	rival Seat
	turn  uint8
	wait  int // 1 if the rival moves first
}

func (p Position) runners() (mover, other runner) {
	return runner{p.Mover.Pawn, p.Other, p.Turn & 1, 0}, runner{p.Other.Pawn, p.Mover, ^p.Turn & 1, 1}
}

// bounds returns what can be proved of a position without trying a move. It
// leaves out a costly bound that would not settle the target.
func (l *layout) bounds(p Position, target score) interval {
	mover, other := p.runners()
	mine, theirs := l.distance(mover), l.distance(other)
	if theirs == 0 {
		return interval{lossIn(0), lossIn(0)}
	}
	known := interval{lossIn(2 * l.fewestMoves(other)), winIn(2*l.fewestMoves(mover) - 1)}
	if _, ok := known.settles(target); ok {
		return known
	}
	if mine <= theirs {
		if win := winIn(2*mine - 1); win >= target && l.runsHome(mover) {
			known.low = win
		}
	} else if loss := lossIn(2 * theirs); loss < target && l.runsHome(other) {
		known.high = loss
	}
	return known
}

func (l *layout) distance(r runner) int { return int(l.toGoal[r.turn][r.pawn]) }

// behind reports whether the rival will be farther from the runner's goal than
// the runner when it is the runner's turn. So long as the runner keeps gaining
// a step a move, that stays so, and the pawns are never side by side on the
// rival's turn.
func (l *layout) behind(r runner) bool {
	return int(l.toGoal[r.turn][r.rival.Pawn]) > l.distance(r)+r.wait
}

// fewestMoves returns a lower bound on the runner's moves in a forced win.
// Later walls only take steps away, so distances in this layout are safe.
//
// A move gains two steps only by jumping a rival that is ahead. The rival can
// answer by stepping to the cell just left, which puts it behind, and to let it
// by again costs the runner the move it saved. So jumps save one move in all.
func (l *layout) fewestMoves(r runner) int {
	if l.behind(r) {
		return l.distance(r)
	}
	return max(1, l.distance(r)-1)
}

// afterAnyWall returns an upper bound on the score of every wall: the mover
// loses a move, and has no less far to go.
func (l *layout) afterAnyWall(p Position) score {
	mover, _ := p.runners()
	mover.wait = 1
	return winIn(2*l.fewestMoves(mover) + 1)
}

// runsHome is for the runner that is first by distance. It reports whether
// it finds a shortest path on which no wall or pawn can hinder the runner, nor
// can the rival gain a step by jumping it.
func (l *layout) runsHome(r runner) bool {
	behind := l.behind(r)
	if behind && r.rival.Left == 0 {
		return true
	}
	var threats maze.Walls
	if r.rival.Left > 0 {
		threats = l.fitting
	}
	path, ok := l.walk(r, threats)
	if !ok {
		return false
	}
	// A wall across one step of the path that would now cut the runner off does
	// so until the runner is past it, and then does no harm.
	if !path.cuts.Empty() && !path.cuts.Minus(l.loops.Sealing(path.exposed, goals[r.turn])).Empty() {
		return false
	}
	return behind || !l.reaches(r.rival.Pawn, path.lastStep, l.distance(r)-1+r.wait)
}

// path is what matters of a shortest path.
type path struct {
	exposed  maze.Cell   // the runner's cell when the rival first moves
	cuts     maze.Walls  // the threats across it from there on
	lastStep maze.Region // its last two cells
}

// walk looks for a shortest path that is crossed only by threats that close a
// loop, and so may be illegal, and by none of those twice.
func (l *layout) walk(r runner, threats maze.Walls) (found path, ok bool) {
	toGoal, avoid := &l.toGoal[r.turn], threats.Minus(l.loops.Closing)
	from, at := r.pawn, r.pawn
	if r.wait == 0 { // the first step comes before any wall
		at, _, _ = l.descend(toGoal, from, maze.Walls{})
	}
	for found.exposed = at; toGoal[at] > 0; {
		var across maze.Walls
		from = at
		if at, across, ok = l.descend(toGoal, from, avoid.Or(found.cuts)); !ok {
			return found, false
		}
		found.cuts = found.cuts.Or(across.And(threats))
	}
	found.lastStep = from.Region().Or(at.Region())
	return found, true
}

// descend finds a step nearer the goal that no wall to avoid would lie across.
func (l *layout) descend(toGoal *maze.Survey, from maze.Cell, avoid maze.Walls) (to maze.Cell, across maze.Walls, ok bool) {
	for exits := l.Exits(from); exits != 0; exits &= exits - 1 {
		if to = exits.First(from); toGoal[to] < toGoal[from] {
			if across = maze.Between(from, to); across.And(avoid).Empty() {
				return to, across, true
			}
		}
	}
	return from, across, false
}

// reaches reports whether a pawn can get to a region in so many steps. A rival
// that could meet the runner anywhere on its path could follow it from there,
// and so would reach the path's last step in time.
func (l *layout) reaches(pawn maze.Cell, region maze.Region, steps int) bool {
	flooded := pawn.Region()
	for ; steps > 0 && flooded.And(region).Empty(); steps-- {
		flooded = l.passages.Spread(flooded)
	}
	return !flooded.And(region).Empty()
}
