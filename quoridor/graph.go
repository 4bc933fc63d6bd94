package quoridor

import (
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
	"github.com/go-parlor/parlor/search"
)

// Distance returns the fewest steps from the seat's pawn to its goal, as if no
// other pawn were on the board. It does not allocate.
func (s State) Distance(seat board.Seat) int {
	notation.CheckSeat(seat, s.Players())
	if s.isZero() {
		return 0
	}
	steps, _ := s.maze().Distance(s.pawn(seat), s.goal(seat))
	return steps
}

// Path returns a way of [State.Distance] steps, the pawn's own cell first.
func (s State) Path(seat board.Seat) []board.Cell {
	notation.CheckSeat(seat, s.Players())
	if s.isZero() {
		return nil
	}
	var path []board.Cell
	for _, c := range s.maze().AppendPath(make([]maze.Cell, 0, maze.Cells), s.pawn(seat), s.goal(seat)) {
		path = append(path, c.Square())
	}
	return path
}

// Goal returns the cells that the seat races to, by rank and then file.
func (s State) Goal(seat board.Seat) []board.Cell {
	notation.CheckSeat(seat, s.Players())
	var cells []board.Cell
	for c := range s.cells {
		if s.table.size.Gap(c, s.goal(seat)) == 0 {
			cells = append(cells, c.Square())
		}
	}
	return cells
}

// Graph returns a new graph of the board, whose nodes are the cells, numbered
// Row*Width + Col. An edge is a step that no wall stops; pawns are ignored.
func (s State) Graph() *search.Graph {
	node := func(c maze.Cell) int { return c.Row()*int(s.table.size.Width) + c.Col() }
	g := new(search.Graph)
	for c := range s.cells {
		for exits := s.maze().Exits(c); exits != 0; exits &= exits - 1 {
			g.AddEdge(node(c), node(exits.First(c)))
		}
	}
	return g
}

// cells yields the board by rank and then file.
func (s State) cells(yield func(maze.Cell) bool) {
	for c := range maze.Cell(maze.Cells) {
		if s.table.size.Holds(c) && !yield(c) {
			return
		}
	}
}
