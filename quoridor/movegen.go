package quoridor

import (
	"math/bits"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
)

// Moves returns the legal moves in a new slice.
func (s State) Moves() []Move { return s.AppendMoves(nil) }

// AppendMoves appends the legal moves to dst: the pawn's, the horizontal walls
// and the vertical walls, each by rank and then file; or else a pass. It does
// not allocate if dst has room.
func (s State) AppendMoves(dst []Move) []Move {
	if s.Turn() == board.Nobody {
		return dst
	}
	reach, walls := s.destinations(), s.legalWalls()
	if reach == 0 && walls.Empty() {
		return append(dst, Pass())
	}
	for pawn := s.pawn(s.mover()); reach != 0; reach &= reach - 1 {
		dst = append(dst, stepMove(reach.First(pawn)))
	}
	if walls.Empty() {
		return dst
	}
	return appendWalls(dst, walls)
}

func (s State) destinations() maze.Reach {
	pawn := s.pawn(s.mover())
	others := maze.Near(pawn, s.pawn(0)) | maze.Near(pawn, s.pawn(1))
	if s.table.players == maxPlayers {
		others |= maze.Near(pawn, s.pawn(2)) | maze.Near(pawn, s.pawn(3))
	}
	return s.maze().Destinations(pawn, others)
}

func (s State) legalWalls() maze.Walls {
	if s.left.of(s.mover()) == 0 {
		return maze.Walls{}
	}
	walls := s.maze().Fitting()
	var loops maze.Loops
	if loops.Find(s.maze(), walls); !loops.Closing.Empty() {
		for seat := range board.Seat(s.Players()) {
			walls = walls.Minus(loops.Sealing(s.pawn(seat), s.goal(seat)))
		}
	}
	return walls
}

// wallRows holds the moves of each set of walls within one rank: first the
// eight ranks of horizontal walls, then those of vertical ones.
var wallRows [16][256][8]Move

func init() {
	for rank := range wallRows {
		for set := 1; set < 256; set++ {
			// A set's list is that of the set without its last wall, and then that wall.
			last := bits.Len(uint(set)) - 1
			wallRows[rank][set] = wallRows[rank][set&^(1<<last)]
			wallRows[rank][set][bits.OnesCount(uint(set))-1] = wallMove(maze.Wall(8*rank + last))
		}
	}
}

// appendWalls writes a rank of walls with one 8-byte store, whose unused tail
// the next store covers. That is done in a buffer of its own, so that nothing
// is written to dst past its new length.
func appendWalls(dst []Move, walls maze.Walls) []Move {
	var buffer [maze.Places + 8]Move
	n := uint(0)
	for rank := range 8 {
		set := uint8(walls.H >> (8 * rank))
		*(*[8]Move)(buffer[n%maze.Places:]) = wallRows[rank][set]
		n += uint(bits.OnesCount8(set))
	}
	for rank := range 8 {
		set := uint8(walls.V >> (8 * rank))
		*(*[8]Move)(buffer[n%maze.Places:]) = wallRows[8+rank][set]
		n += uint(bits.OnesCount8(set))
	}
	return append(dst, buffer[:n]...)
}
