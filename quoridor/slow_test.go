package quoridor_test

// This file is the rules once more, slowly and plainly, as a graph: a wall
// removes edges, and a jump reroutes the edges of the other pawn's node. The
// properties hold the bitboards to it. It is the place to read when porting.

import (
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/quoridor"
)

type edge struct{ from, to board.Cell }

type slowWall struct {
	at       board.Cell
	vertical bool
}

type slowGame struct {
	width, height int
	pawns         []board.Cell
	left          []int
	walls         []slowWall
	turn          int
	removed       map[edge]bool
}

func plus(c board.Cell, cols, rows int) board.Cell {
	return board.Cell{Col: c.Col + cols, Row: c.Row + rows}
}

func newSlowGame(c quoridor.Config) *slowGame {
	g := &slowGame{width: c.Width, height: c.Height, removed: map[edge]bool{}}
	south, north := board.Cell{Col: c.Width / 2}, board.Cell{Col: c.Width / 2, Row: c.Height - 1}
	west, east := board.Cell{Row: c.Height / 2}, board.Cell{Col: c.Width - 1, Row: c.Height / 2}
	if g.pawns = []board.Cell{south, north}; c.Players == 4 {
		g.pawns = []board.Cell{south, west, north, east}
	}
	g.left = slices.Repeat([]int{*c.Walls}, c.Players)
	return g
}

// edges returns the two steps that the wall stops.
func (w slowWall) edges() [2]edge {
	if w.vertical {
		return [2]edge{{w.at, plus(w.at, 1, 0)}, {plus(w.at, 0, 1), plus(w.at, 1, 1)}}
	}
	return [2]edge{{w.at, plus(w.at, 0, 1)}, {plus(w.at, 1, 0), plus(w.at, 1, 1)}}
}

func (w slowWall) String() string {
	if w.vertical {
		return w.at.String() + "v"
	}
	return w.at.String() + "h"
}

func (g *slowGame) setEdges(w slowWall, removed bool) {
	for _, e := range w.edges() {
		g.removed[e], g.removed[edge{e.to, e.from}] = removed, removed
	}
}

func (g *slowGame) neighbours(c board.Cell) (cells []board.Cell) {
	for _, next := range []board.Cell{plus(c, 0, -1), plus(c, -1, 0), plus(c, 1, 0), plus(c, 0, 1)} {
		if next.In(g.width, g.height) && !g.removed[edge{c, next}] {
			cells = append(cells, next)
		}
	}
	return cells
}

func (g *slowGame) isGoal(seat int, c board.Cell) bool {
	if len(g.pawns) == 2 {
		return []bool{c.Row == g.height-1, c.Row == 0}[seat]
	}
	return []bool{c.Row == g.height-1, c.Col == g.width-1, c.Row == 0, c.Col == 0}[seat]
}

// distance is a breadth-first search, in which pawns are no obstacle. It is -1
// if there is no way.
func (g *slowGame) distance(seat int) int {
	var seen [9][9]bool
	ring := []board.Cell{g.pawns[seat]}
	for steps := 0; len(ring) > 0; steps++ {
		var next []board.Cell
		for _, c := range ring {
			if g.isGoal(seat, c) {
				return steps
			}
			if !seen[c.Col][c.Row] {
				seen[c.Col][c.Row] = true
				next = append(next, g.neighbours(c)...)
			}
		}
		ring = next
	}
	return -1
}

func (g *slowGame) result() board.Result {
	for seat, pawn := range g.pawns {
		if g.isGoal(seat, pawn) {
			return board.Win(board.Seat(seat))
		}
	}
	return board.Result{}
}

// destinations takes each neighbouring pawn's node out of the graph, and joins
// the mover to that node's free neighbours: only the one straight behind, if
// that is among them.
func (g *slowGame) destinations() (cells []board.Cell) {
	pawn := g.pawns[g.turn]
	occupied := func(c board.Cell) bool { return slices.Contains(g.pawns, c) }
	for _, next := range g.neighbours(pawn) {
		rerouted := []board.Cell{next}
		if occupied(next) {
			rerouted = slices.DeleteFunc(g.neighbours(next), occupied)
			if behind := plus(next, next.Col-pawn.Col, next.Row-pawn.Row); slices.Contains(rerouted, behind) {
				rerouted = []board.Cell{behind}
			}
		}
		cells = append(cells, rerouted...)
	}
	return cells
}

// refusal returns why a wall on the board may not be placed, or nil.
func (g *slowGame) refusal(w slowWall) error {
	switch edges := w.edges(); {
	case g.left[g.turn] == 0:
		return quoridor.ErrNoWalls
	case g.removed[edges[0]] || g.removed[edges[1]]:
		return quoridor.ErrOverlap
	case slices.Contains(g.walls, slowWall{w.at, !w.vertical}):
		return quoridor.ErrCross
	}
	g.setEdges(w, true)
	defer g.setEdges(w, false)
	for seat := range g.pawns {
		if g.distance(seat) < 0 {
			return quoridor.ErrBlocks
		}
	}
	return nil
}

// moves lists the legal moves as text, in the documented order.
func (g *slowGame) moves() (moves []string) {
	if g.result().Over() {
		return nil
	}
	destinations := g.destinations()
	for _, c := range cellsOf(g.width, g.height) {
		if slices.Contains(destinations, c) {
			moves = append(moves, c.String())
		}
	}
	for _, vertical := range []bool{false, true} {
		for _, c := range cellsOf(g.width-1, g.height-1) {
			if w := (slowWall{c, vertical}); g.refusal(w) == nil {
				moves = append(moves, w.String())
			}
		}
	}
	if len(moves) == 0 {
		return []string{"pass"}
	}
	return moves
}

func cellsOf(width, height int) (cells []board.Cell) {
	for row := range height {
		for col := range width {
			cells = append(cells, board.Cell{Col: col, Row: row})
		}
	}
	return cells
}

func (g *slowGame) play(m quoridor.Move) {
	switch c, _ := m.Cell(); m.Kind() {
	case quoridor.KindStep:
		g.pawns[g.turn] = c
	case quoridor.KindWall:
		g.place(m)
		g.left[g.turn]--
	}
	g.turn = (g.turn + 1) % len(g.pawns)
}

func slowWallOf(m quoridor.Move) slowWall {
	c, _ := m.Cell()
	o, _ := m.Orientation()
	return slowWall{c, o == quoridor.Vertical}
}

func (g *slowGame) place(m quoridor.Move) {
	g.walls = append(g.walls, slowWallOf(m))
	g.setEdges(slowWallOf(m), true)
}

// slowGameOf copies a position through its accessors.
func slowGameOf(s quoridor.State) *slowGame {
	g := newSlowGame(s.Config())
	for seat := range board.Seat(s.Players()) {
		g.pawns[seat], g.left[seat] = s.Pawn(seat), s.WallsLeft(seat)
	}
	for _, m := range s.Walls() {
		g.place(m)
	}
	g.turn = max(int(s.Turn()), 0)
	return g
}
