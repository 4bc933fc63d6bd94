package quoridor

import (
	"fmt"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/internal/text"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
)

const gameName = "quoridor"

// String returns the position as one line, which [Parse] reads.
func (s State) String() string {
	if s.isZero() {
		return notation.ZeroState
	}
	var (
		pawns []board.Cell
		left  []int
	)
	for seat := range board.Seat(s.Players()) {
		pawns, left = append(pawns, s.Pawn(seat)), append(left, s.WallsLeft(seat))
	}
	t := s.table
	return fmt.Sprintf("%s size=%dx%d players=%d walls=%d pawns=%s left=%s placed=%s turn=%d", notation.Header(gameName),
		t.size.Width, t.size.Height, t.players, t.walls, notation.JoinSeats(pawns), notation.JoinSeats(left), notation.Join(s.Walls()), t.turn)
}

// Parse reads a position. Text that cannot be read is [board.ErrSyntax], and a
// position that fails [State.Validate] is [board.ErrInvalid]. It also reads the
// position string of other engines, as [Standard] does in [Dialect.ParsePosition].
func Parse(position string) (State, error) { return Standard.ParsePosition(position) }

func parseFields(position string) (State, error) {
	f := notation.ReadFields(gameName, position)
	var c Config
	c.Width, c.Height = f.Size()
	c.Players = notation.Get(f, "players", notation.Positive)
	c.Walls = new(notation.Get(f, "walls", notation.Int))
	pawns := notation.Get(f, "pawns", notation.BySeat(board.ParseCell))
	left := notation.Get(f, "left", notation.BySeat(notation.Int))
	placed := notation.Get(f, "placed", parseWalls)
	turn := notation.Get(f, "turn", notation.Int)
	if err := f.Err(); err != nil {
		return State{}, err
	}
	return c.position(pawns, left, placed, turn)
}

// position builds and validates a position from its parts.
func (c Config) position(pawns []board.Cell, left []int, placed maze.Walls, turn int) (State, error) {
	s, err := New(c)
	switch {
	case err != nil:
		return State{}, err
	case len(pawns) != c.Players || len(left) != c.Players:
		return State{}, notation.Impossible("the fields pawns and left need one entry for each of the %d seats", c.Players)
	case turn < 0 || turn >= c.Players:
		return State{}, notation.Impossible("turn is %d, and must be 0..%d", turn, c.Players-1)
	}
	s.placed, s.table.turn = placed, uint8(turn)
	for seat := range board.Seat(c.Players) {
		if s, err = s.seated(seat, pawns[seat], left[seat]); err != nil {
			return State{}, err
		}
	}
	if err := s.Validate(); err != nil {
		return State{}, err
	}
	return s, nil
}

// seated refuses what a State has no room for, and leaves the rest to Validate.
func (s State) seated(seat board.Seat, pawn board.Cell, left int) (State, error) {
	if !pawn.In(maze.MaxSide, maze.MaxSide) {
		return s, notation.Impossible("the pawn of seat %d is off the board, at %v", seat, pawn)
	}
	if left < 0 || left > maxWalls {
		return s, notation.Impossible("seat %d has %d walls left of %d", seat, left, s.table.walls)
	}
	s.pawns, s.left = s.pawns.with(seat, uint8(maze.CellAt(pawn.Col, pawn.Row))), s.left.with(seat, uint8(left))
	return s, nil
}

func parseWalls(list string) (maze.Walls, error) {
	moves, err := notation.List(ParseMove)(list)
	if err != nil {
		return maze.Walls{}, err
	}
	return wallsOf(moves)
}

func wallsOf(moves []Move) (walls maze.Walls, err error) {
	for _, m := range moves {
		switch {
		case !m.isWall():
			return walls, notation.Syntax("%v is not a wall such as e3h", m)
		case walls.Has(m.wall()):
			return walls, notation.Impossible("the wall %v is placed twice", m)
		}
		walls = walls.Or(m.wall().Set())
	}
	return walls, nil
}

// MarshalText returns the position's text. The zero State is [board.ErrInvalid].
func (s State) MarshalText() ([]byte, error) { return notation.Marshal(s, notation.ErrZeroState) }

// UnmarshalText reads a position as [Parse] does.
func (s *State) UnmarshalText(data []byte) error { return text.Unmarshal(s, data, Parse) }
