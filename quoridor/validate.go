package quoridor

import (
	"errors"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
)

// The reasons for refusing a move, in the order that [State.Check] tests them.
const (
	ErrEmpty       = board.Reason("empty")        // the zero Move
	ErrOffBoard    = board.Reason("off-board")    // the cell or the wall is not on this board
	ErrOccupied    = board.Reason("occupied")     // a pawn is on the cell
	ErrUnreachable = board.Reason("unreachable")  // no step or jump leads to the cell
	ErrNoWalls     = board.Reason("no-walls")     // the seat has no wall in hand
	ErrOverlap     = board.Reason("wall-overlap") // the wall lies along another
	ErrCross       = board.Reason("wall-cross")   // the wall crosses another at its middle
	ErrBlocks      = board.Reason("wall-blocks")  // the wall leaves a pawn no path to its goal
	ErrMustMove    = board.Reason("must-move")    // a pass, when there is another move
)

// Check returns nil if m is legal, and otherwise a [*board.MoveError] with
// [board.ErrOver] or one of the reasons that start at [ErrEmpty].
func (s State) Check(m Move) error {
	switch {
	case s.isZero():
		return notation.ErrZeroState
	case s.Over():
		return notation.Over(m)
	}
	switch m.Kind() {
	case KindStep:
		return s.checkStep(m)
	case KindWall:
		return s.checkWall(m)
	case KindPass:
		if s.destinations() != 0 || !s.legalWalls().Empty() {
			return notation.Refuse(m, ErrMustMove, nil, "a seat may pass only when it has no other move")
		}
		return nil
	}
	return notation.Refuse(m, ErrEmpty, nil, "it names no cell or wall")
}

func (s State) refuseOffBoard(m Move) error {
	return notation.Refuse(m, ErrOffBoard, nil, "it does not fit a board of %d×%d", s.table.size.Width, s.table.size.Height)
}

func (s State) checkStep(m Move) error {
	from, to := s.pawn(s.mover()), m.destination()
	if s.destinations()&maze.Near(from, to) != 0 {
		return nil
	}
	if !s.table.size.Holds(to) {
		return s.refuseOffBoard(m)
	}
	cells := []board.Cell{to.Square()}
	if seat, occupied := s.At(to.Square()); occupied {
		return notation.Refuse(m, ErrOccupied, cells, "the pawn of seat %d is there", seat)
	}
	if stepsApart(from.Square(), to.Square()) == 1 {
		return notation.Refuse(m, ErrUnreachable, cells, "a wall is in the way from %v", from.Square())
	}
	return notation.Refuse(m, ErrUnreachable, cells, "no step or jump leads there from %v", from.Square())
}

func stepsApart(a, b board.Cell) int {
	return max(a.Col-b.Col, b.Col-a.Col) + max(a.Row-b.Row, b.Row-a.Row)
}

func (s State) checkWall(m Move) error {
	wall := m.wall()
	switch {
	case !s.table.size.Inside().Has(wall):
		return s.refuseOffBoard(m)
	case s.left.of(s.mover()) == 0:
		return notation.Refuse(m, ErrNoWalls, nil, "seat %d has no walls left", s.mover())
	}
	for other := range s.placed.And(wall.Set().Overlapping()).All {
		return notation.Refuse(m, ErrOverlap, cellsAround(other), "it overlaps the wall %v", wallMove(other))
	}
	for other := range s.placed.And(wall.Set().Crossing()).All {
		return notation.Refuse(m, ErrCross, cellsAround(other), "it crosses the wall %v", wallMove(other))
	}
	for seat := range board.Seat(s.Players()) {
		if _, ok := s.maze().With(wall).Distance(s.pawn(seat), s.goal(seat)); !ok {
			return notation.Refuse(m, ErrBlocks, []board.Cell{s.Pawn(seat)}, "it leaves seat %d no path to its goal", seat)
		}
	}
	return nil
}

// cellsAround returns the four cells that meet at a wall's middle.
func cellsAround(w maze.Wall) []board.Cell {
	c := w.Square()
	return []board.Cell{c, {Col: c.Col + 1, Row: c.Row}, {Col: c.Col, Row: c.Row + 1}, {Col: c.Col + 1, Row: c.Row + 1}}
}

// Validate returns a [board.ErrInvalid] that names every invariant s breaks.
// The walls lie on the board, clear of each other, and with those in hand they
// make up the set. Each pawn has a cell to itself and a path to its goal, and
// only the seat that moved last can have arrived. Whatever [New], [Parse] and
// [State.Play] return is valid.
func (s State) Validate() error {
	if s.isZero() {
		return notation.ErrZeroState
	}
	return errors.Join(append(s.wallFaults(), s.pawnFaults()...)...)
}

func (s State) wallFaults() (faults []error) {
	var earlier maze.Walls
	for wall := range s.placed.All {
		if !s.table.size.Inside().Has(wall) {
			faults = append(faults, notation.Impossible("the wall %v is off the board", wallMove(wall)))
		}
		for other := range earlier.And(wall.Set().Overlapping()).All {
			faults = append(faults, notation.Impossible("the walls %v and %v overlap", wallMove(other), wallMove(wall)))
		}
		for other := range earlier.And(wall.Set().Crossing()).All {
			faults = append(faults, notation.Impossible("the walls %v and %v cross", wallMove(other), wallMove(wall)))
		}
		earlier = earlier.Or(wall.Set())
	}
	each, inHand := int(s.table.walls), 0
	for seat := range board.Seat(s.Players()) {
		inHand += s.WallsLeft(seat)
		if s.WallsLeft(seat) > each {
			faults = append(faults, notation.Impossible("seat %d has %d walls left of %d", seat, s.WallsLeft(seat), each))
		}
	}
	if s.placed.Len()+inHand != each*s.Players() {
		faults = append(faults, notation.Impossible("%d walls are placed and %d are left, but the game has %d",
			s.placed.Len(), inHand, each*s.Players()))
	}
	return faults
}

func (s State) pawnFaults() (faults []error) {
	for seat := range board.Seat(s.Players()) {
		if !s.table.size.Holds(s.pawn(seat)) {
			faults = append(faults, notation.Impossible("the pawn of seat %d is off the board, at %v", seat, s.Pawn(seat)))
			continue
		}
		if first, _ := s.At(s.Pawn(seat)); first != seat {
			faults = append(faults, notation.Impossible("the pawns of seats %d and %d are both on %v", first, seat, s.Pawn(seat)))
		}
		if _, ok := s.maze().Distance(s.pawn(seat), s.goal(seat)); !ok {
			faults = append(faults, notation.Impossible("seat %d has no path to its goal", seat))
		}
		if next := s.after(seat, 1); s.arrived(seat) && s.mover() != next {
			faults = append(faults, notation.Impossible("seat %d has arrived, so it moved last and turn must be %d", seat, next))
		}
	}
	return faults
}
