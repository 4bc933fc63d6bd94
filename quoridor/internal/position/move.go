package position

import "github.com/go-parlor/parlor/quoridor/internal/maze"

// Move is numbered as in package quoridor: 1 + a cell, or 128 + a wall.
type Move uint8

// The moves that are neither steps nor walls.
const (
	NoMove Move = 0
	Pass   Move = 1 + maze.Cells
)

// MaxMoves is the most that a position can have, with room to spare.
const MaxMoves = maze.Places + 8

const firstWall = 128

// Step returns the move of the pawn to a cell.
func Step(to maze.Cell) Move { return Move(to) + 1 }

// Place returns the move that places a wall.
func Place(w maze.Wall) Move { return Move(w) + firstWall }

// IsWall reports whether m places a wall.
func (m Move) IsWall() bool { return m >= firstWall }

// Wall returns the wall that m places.
func (m Move) Wall() maze.Wall { return maze.Wall(m % firstWall) }

// To returns the cell that m moves the pawn to.
func (m Move) To() maze.Cell { return maze.Cell(m - 1) }
