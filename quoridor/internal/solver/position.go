package solver

import "github.com/go-parlor/parlor/quoridor/internal/maze"

// Seat is one player's part of a position.
type Seat struct {
	Pawn maze.Cell
	Left uint8 // walls in hand
}

// Position is a two-player game on a board whose size is known from elsewhere.
type Position struct {
	Walls        maze.Walls
	Mover, Other Seat
	Turn         uint8 // 0 if the mover heads north, 1 if south
}

var goals = [2]maze.Goal{maze.North, maze.South}

// Move is a maze.Cell for the pawn, or 128 + a maze.Wall.
type Move uint8

const (
	noMove    Move = 127
	firstWall Move = 128
)

func place(w maze.Wall) Move { return firstWall + Move(w) }

// Wall returns the wall that m places, if it places one.
func (m Move) Wall() (maze.Wall, bool) { return maze.Wall(m - firstWall), m >= firstWall }

// Cell returns where the pawn goes, if m places no wall.
func (m Move) Cell() maze.Cell { return maze.Cell(m) }

func (m Move) mirrored(size maze.Size) Move {
	if w, ok := m.Wall(); ok {
		return place(size.MirrorWall(w))
	}
	if m == noMove {
		return m
	}
	return Move(size.MirrorCell(m.Cell()))
}

func (p Position) next(m Move) Position {
	if w, ok := m.Wall(); ok {
		p.Walls = p.Walls.Or(w.Set())
		p.Mover.Left--
	} else {
		p.Mover.Pawn = m.Cell()
	}
	return Position{p.Walls, p.Other, p.Mover, p.Turn ^ 1}
}

// key names a position in full, so that no proof rests on a hash.
type key struct {
	walls maze.Walls
	pawns uint32 // and the turn; never 0, since the pawns differ
	hands hands
}

type hands struct{ mover, other uint8 }

// covers reports whether the mover is at least as well off as with the other
// hands. A wall in hand never hurts, since its owner can play as if without it.
func (h hands) covers(other hands) bool { return h.mover >= other.mover && h.other <= other.other }

// key returns the same for a position and its mirror image, which have the
// same score. It reports whether it is the image that the key describes.
func (p Position) key(l *layout) (k key, mirrored bool) {
	// A hand that matches the free places never runs out, whatever its size.
	held := hands{min(p.Mover.Left, l.room), min(p.Other.Left, l.room)}
	pack := func(mover, other maze.Cell) uint32 { return uint32(mover) | uint32(other)<<8 | uint32(p.Turn)<<16 }
	pawns, image := pack(p.Mover.Pawn, p.Other.Pawn), pack(l.MirrorCell(p.Mover.Pawn), l.MirrorCell(p.Other.Pawn))
	if l.handedness > 0 || l.handedness == 0 && pawns <= image {
		return key{p.Walls, pawns, held}, false
	}
	return key{l.image, image, held}, true
}
