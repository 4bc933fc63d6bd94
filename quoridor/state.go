package quoridor

import (
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/hashing"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
)

// State is a position: an immutable value that can be compared with == and
// shared between goroutines. The zero State is no position: it lists no moves,
// and Validate and Play give [board.ErrInvalid]. A method that takes a seat
// panics unless it is one of the game's.
type State struct {
	// Four fields without arrays, in 32 bytes: the compiler keeps that in registers.
	placed maze.Walls
	pawns  bySeat // each pawn's maze.Cell
	left   bySeat // the walls in each hand
	table  table
}

type table struct {
	size    maze.Size
	players uint8
	walls   uint8 // each seat's at the start
	turn    uint8 // in a finished game, the seat after the winner
}

// bySeat holds a byte for each seat.
type bySeat uint32

func (b bySeat) of(seat board.Seat) uint8 { return uint8(b >> (8 * seat & 31)) }

func (b bySeat) with(seat board.Seat, value uint8) bySeat {
	return b ^ bySeat(b.of(seat)^value)<<(8*seat&31)
}

// Record is a game of Quoridor: a start and its moves.
type Record = board.Record[State, Move]

func (s State) isZero() bool                   { return s.table.players == 0 }
func (s State) maze() maze.Maze                { return maze.Maze{Walls: s.placed, Size: s.table.size} }
func (s State) pawn(seat board.Seat) maze.Cell { return maze.Cell(s.pawns.of(seat)) }
func (s State) mover() board.Seat              { return board.Seat(s.table.turn) }

// after returns the seat so many turns on. There are 2 or 4, so a mask wraps.
func (s State) after(seat board.Seat, turns int) board.Seat {
	return (seat + board.Seat(turns)) & board.Seat(s.table.players-1)
}

// goal gives two players the goals of seats 0 and 2 of four.
func (s State) goal(seat board.Seat) maze.Goal { return maze.Goal(seat << (s.table.players >> 1 & 1)) }

func (s State) arrived(seat board.Seat) bool {
	return s.table.size.Gap(s.pawn(seat), s.goal(seat)) == 0
}

// Players returns the number of seats, 2 or 4.
func (s State) Players() int { return int(s.table.players) }

// Turn returns the seat to move, or [board.Nobody] once a pawn has arrived.
func (s State) Turn() board.Seat {
	if s.isZero() || s.Over() {
		return board.Nobody
	}
	return s.mover()
}

// Over reports whether the game has ended.
func (s State) Over() bool { return !s.isZero() && s.arrived(s.after(s.mover(), -1)) }

// Result returns the outcome: the seat whose pawn has arrived wins.
func (s State) Result() board.Result {
	if !s.Over() {
		return board.Result{}
	}
	return board.Win(s.after(s.mover(), -1))
}

// Pawn returns the cell of the seat's pawn.
func (s State) Pawn(seat board.Seat) board.Cell {
	notation.CheckSeat(seat, s.Players())
	return s.pawn(seat).Square()
}

// At returns the seat whose pawn is on the cell, or [board.Nobody] and false.
func (s State) At(c board.Cell) (board.Seat, bool) {
	for seat := range board.Seat(s.Players()) {
		if s.Pawn(seat) == c {
			return seat, true
		}
	}
	return board.Nobody, false
}

// WallsLeft returns how many walls the seat has in hand.
func (s State) WallsLeft(seat board.Seat) int {
	notation.CheckSeat(seat, s.Players())
	return int(s.left.of(seat))
}

// Walls returns the walls on the board, as the moves that placed them: the
// horizontal ones and then the vertical ones, by rank and then file.
func (s State) Walls() []Move { return appendWalls(nil, s.placed) }

// Play returns the position after m. If [State.Check] refuses m, it returns s
// unchanged with that error.
func (s State) Play(m Move) (State, error) {
	if err := s.Check(m); err != nil {
		return s, err
	}
	return s.Next(m), nil
}

// Next is unchecked: m must be legal, or the result is meaningless. It returns
// the position after m. Use [State.Play] for a move that was not just listed.
func (s State) Next(m Move) State {
	switch seat := s.mover(); {
	case m.isWall():
		s.placed = s.placed.Or(m.wall().Set())
		s.left -= 1 << (8 * seat & 31)
	case m.code != passCode:
		s.pawns = s.pawns.with(seat, uint8(m.destination()))
	}
	s.table.turn = (s.table.turn + 1) & (s.table.players - 1)
	return s
}

// Hash implements [board.Hasher].
func (s State) Hash() uint64 {
	t := s.table
	h := hashing.Add(uint64(t.size.Width)|uint64(t.size.Height)<<8|uint64(t.players)<<16|uint64(t.walls)<<24|uint64(t.turn)<<32, 0)
	return hashing.Add(hashing.Add(hashing.Add(h, s.placed.H), s.placed.V), uint64(s.pawns)<<32|uint64(s.left))
}
