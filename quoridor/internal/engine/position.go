// Package engine plays two-player Quoridor: a principal-variation search whose
// evaluation and move ordering come from a small net on the standard board,
// and from a few tuned terms on any other.
package engine

import (
	"github.com/go-parlor/parlor/internal/hashing"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
)

// Position is a two-player game. Seat 0 races north and seat 1 south.
type Position struct {
	Maze  maze.Maze
	Pawns [2]maze.Cell
	Left  [2]uint8 // walls in hand
	Turn  uint8
}

var goals = [2]maze.Goal{maze.North, maze.South}

// Move is numbered as in package quoridor: 1 + a cell, or 128 + a wall.
type Move uint8

// NoMove is the zero Move.
const NoMove Move = 0

const firstWall = 128

// Step returns the move of the pawn to a cell.
func Step(to maze.Cell) Move { return Move(to) + 1 }

// Place returns the move that places a wall.
func Place(w maze.Wall) Move { return Move(w) + firstWall }

// IsWall reports whether m places a wall.
func (m Move) IsWall() bool { return m >= firstWall }

// Wall returns the wall that m places.
func (m Move) Wall() maze.Wall { return maze.Wall(m - firstWall) }

// To returns the cell that m moves the pawn to.
func (m Move) To() maze.Cell { return maze.Cell(m - 1) }

// Play changes p by a move, unchecked.
func (p *Position) Play(m Move) {
	if m.IsWall() {
		p.Maze = p.Maze.With(m.Wall())
		p.Left[p.Turn&1]--
	} else {
		p.Pawns[p.Turn&1] = m.To()
	}
	p.Turn ^= 1
}

// Lost reports whether the seat that just moved has arrived.
func (p *Position) Lost() bool {
	rival := ^p.Turn & 1
	return p.Maze.Gap(p.Pawns[rival], goals[rival]) == 0
}

// AppendSteps appends the mover's pawn moves.
func (p *Position) AppendSteps(dst []Move) []Move {
	pawn := p.Pawns[p.Turn&1]
	for reach := p.Maze.Destinations(pawn, maze.Near(pawn, p.Pawns[^p.Turn&1])); reach != 0; reach &= reach - 1 {
		dst = append(dst, Step(reach.First(pawn)))
	}
	return dst
}

func (p *Position) hash() uint64 {
	rest := uint64(p.Pawns[0]) | uint64(p.Pawns[1])<<8 | uint64(p.Left[0])<<16 | uint64(p.Left[1])<<24 | uint64(p.Turn)<<32
	return hashing.Add(hashing.Add(hashing.Add(0, p.Maze.H), p.Maze.V), rest)
}
