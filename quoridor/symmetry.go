package quoridor

import (
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/dihedral"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
)

// Symmetries implements [board.Symmetric]. A game for two has one, which swaps
// left and right. A game for four has none, since that would reverse the order of play.
func (s State) Symmetries() []board.Symmetry {
	if s.Players() != 2 {
		return nil
	}
	return []board.Symmetry{s.symmetry(dihedral.Files)}
}

// Facing implements [board.Facer]: it turns the board until the seat's goal is
// north. A board that is not square takes only a half turn, so there the seats
// that cross it both head east.
func (s State) Facing(seat board.Seat) board.Symmetry {
	notation.CheckSeat(seat, s.Players())
	square := s.table.size.Width == s.table.size.Height
	switch goal := s.goal(seat); {
	case goal == maze.East && square:
		return s.symmetry(dihedral.Files | dihedral.Transpose)
	case goal == maze.West && square:
		return s.symmetry(dihedral.Ranks | dihedral.Transpose)
	case goal == maze.South, goal == maze.West:
		return s.symmetry(dihedral.Files | dihedral.Ranks)
	}
	return board.Symmetry{}
}

// symmetry takes the flip that leads from the image to the real board.
func (s State) symmetry(flip dihedral.Flip) board.Symmetry {
	width, height := int(s.table.size.Width), int(s.table.size.Height)
	observation := flip.Planes(s.Shape()[0], width, height)
	actions := make([]int, s.Actions())
	for action, offset := range pawnActions {
		actions[action] = slices.Index(pawnActions[:], flip.Of(offset, 1, 1))
	}
	actions[passAction] = passAction

	// Walls have a smaller grid, and the rest of their planes stays where it is.
	for i := range 2 * width * height {
		observation[i] = i
	}
	index := func(c board.Cell, o Orientation) int { return (int(o)*height+c.Row)*width + c.Col }
	for wall := range s.table.size.Inside().All {
		o, _ := wallMove(wall).Orientation()
		realCell, realWay := flip.Of(wall.Square(), width-1, height-1), o
		if flip&dihedral.Transpose != 0 {
			realWay = Horizontal + Vertical - o
		}
		observation[index(wall.Square(), o)] = index(realCell, realWay)
		actions[s.Action(wallMove(wall))] = s.Action(Wall(realCell, realWay))
	}
	return board.Symmetry{Observation: observation, Actions: actions}
}
