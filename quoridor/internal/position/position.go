// Package position is a Quoridor position as the engines and the nets take it,
// with each pawn's shortest ways.
package position

import (
	"github.com/go-parlor/parlor/internal/hashing"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
)

// MaxPlayers is the most seats of a game.
const MaxPlayers = 4

// Position is a game for two or four. The entries of seats that it lacks are 0.
type Position struct {
	Maze    maze.Maze
	Pawns   [MaxPlayers]maze.Cell
	Left    [MaxPlayers]uint8 // walls in hand
	Players uint8
	Turn    uint8
}

// Start returns the opening position of a variant.
func Start(players uint8, size maze.Size, walls uint8) Position {
	p := Position{Maze: maze.Maze{Size: size}, Players: players}
	for seat := range players {
		p.Pawns[seat], p.Left[seat] = size.Home(p.Goal(seat)), walls
	}
	return p
}

// Goal returns the side that a seat races to. Two players have those of seats 0 and 2 of four.
func (p *Position) Goal(seat uint8) maze.Goal { return maze.Goal(seat << (p.Players >> 1 & 1)) }

// Seat returns the seat that moves so many turns from now.
func (p *Position) Seat(turns uint8) uint8 { return (p.Turn + turns) & (p.Players - 1) % MaxPlayers }

// Last returns the seat that has just moved.
func (p *Position) Last() uint8 { return p.Seat(p.Players - 1) }

// Over reports whether the seat that has just moved has arrived.
func (p *Position) Over() bool { return p.Maze.Gap(p.Pawns[p.Last()], p.Goal(p.Last())) == 0 }

// Play changes p by a move, unchecked.
func (p *Position) Play(m Move) {
	switch {
	case m.IsWall():
		p.Maze = p.Maze.With(m.Wall())
		p.Left[p.Seat(0)]--
	case m != Pass:
		p.Pawns[p.Seat(0)] = m.To()
	}
	p.Turn = p.Seat(1)
}

// Rivals returns the cells of the pawns other than the mover's, as seen from a cell.
func (p *Position) Rivals(from maze.Cell) (cells maze.Reach) {
	for turns := uint8(1); turns < p.Players; turns++ {
		cells |= maze.Near(from, p.Pawns[p.Seat(turns)])
	}
	return cells
}

// AppendSteps appends the mover's pawn moves.
func (p *Position) AppendSteps(dst []Move) []Move {
	pawn := p.Pawns[p.Seat(0)]
	for reach := p.Maze.Destinations(pawn, p.Rivals(pawn)); reach != 0; reach &= reach - 1 {
		dst = append(dst, Step(reach.First(pawn)))
	}
	return dst
}

// Hash returns the key of a position for two in a transposition table. It leaves out the board's size.
func (p *Position) Hash() uint64 {
	pawns, left := uint64(p.Pawns[0])|uint64(p.Pawns[1])<<8, uint64(p.Left[0])|uint64(p.Left[1])<<8
	rest := pawns | left<<16 | uint64(p.Turn)<<32
	return hashing.Add(hashing.Add(hashing.Add(0, p.Maze.H), p.Maze.V), rest)
}
