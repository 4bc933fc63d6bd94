package solver

import (
	"cmp"
	"math/bits"

	"github.com/go-parlor/parlor/quoridor/internal/maze"
)

// layout is what all positions with the same walls share.
type layout struct {
	maze.Maze
	toGoal     [2]maze.Survey // by Turn
	room       uint8          // no more walls than this can still be placed
	handedness int8           // how the walls compare with their mirror image
	image      maze.Walls
	fitting    maze.Walls
	passages   maze.Passages
	loops      maze.Loops
}

const (
	layoutBytes = 320
	minLayouts  = 1 << 6
	maxLayouts  = 1 << 16
)

// layouts is a cache, in which each layout has one place.
type layouts struct {
	size   maze.Size
	sides  [2]maze.Region
	slots  []layout
	limit  int
	misses int
}

func newLayouts(size maze.Size, memory int) layouts {
	return layouts{
		size:  size,
		sides: [2]maze.Region{size.Side(goals[0]), size.Side(goals[1])},
		slots: make([]layout, minLayouts),
		// The smaller caches that were outgrown count too.
		limit: min(maxLayouts, memory/layoutBytes*3/4),
	}
}

// of returns the layout of the walls. The next call may overwrite it.
func (c *layouts) of(walls maze.Walls) *layout {
	l := &c.slots[hash(key{walls: walls})&uint64(len(c.slots)-1)]
	if l.Walls != walls || l.Width == 0 {
		c.fill(l, maze.Maze{Walls: walls, Size: c.size})
	}
	return l
}

func (c *layouts) fill(l *layout, m maze.Maze) {
	l.Maze, l.image, l.fitting, l.passages = m, m.MirrorWalls(m.Walls), m.Fitting(), m.Passages()
	l.handedness = int8(cmp.Or(cmp.Compare(m.H, l.image.H), cmp.Compare(m.V, l.image.V)))
	l.room = uint8(bits.OnesCount64(l.fitting.H | l.fitting.V))
	l.loops.Find(m, l.fitting)
	for turn, side := range c.sides {
		l.toGoal[turn].Fill(&l.passages, side)
	}
	if c.misses++; c.misses > 4*len(c.slots) && 4*len(c.slots) <= c.limit {
		c.slots = make([]layout, 4*len(c.slots))
	}
}

// appendMoves appends the legal moves.
func (l *layout) appendMoves(dst []Move, p Position) []Move {
	for steps := l.steps(p); steps != 0; steps &= steps - 1 {
		dst = append(dst, Move(steps.First(p.Mover.Pawn)))
	}
	for w := range l.legalWalls(p).All {
		dst = append(dst, place(w))
	}
	return dst
}

func (l *layout) steps(p Position) maze.Reach {
	return l.Destinations(p.Mover.Pawn, maze.Near(p.Mover.Pawn, p.Other.Pawn))
}

func (l *layout) legalWalls(p Position) maze.Walls {
	switch {
	case p.Mover.Left == 0:
		return maze.Walls{}
	case l.loops.Closing.Empty():
		return l.fitting
	}
	return l.fitting.Minus(l.loops.Sealing(p.Mover.Pawn, goals[p.Turn&1])).Minus(l.loops.Sealing(p.Other.Pawn, goals[^p.Turn&1]))
}
