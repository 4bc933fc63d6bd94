package quoridor

import (
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/notation"
	"github.com/go-parlor/parlor/internal/text"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
)

// Move steps the pawn, places a wall or passes. Moves can be compared with ==.
// The zero Move is never legal.
type Move struct {
	//  0        no move
	//  1..81    1 + the maze.Cell that the pawn goes to
	//  82       pass
	//  128..255 128 + a maze.Wall
	code uint8
}

const (
	passCode = 1 + maze.Cells
	wallCode = 128
)

// Kind tells the kinds of move apart.
type Kind int

// The kinds of move.
const (
	KindNone Kind = iota // the zero Move
	KindStep             // a step or a jump
	KindWall
	KindPass
)

var kindNames = [...]string{notation.ZeroMove, "step", "wall", "pass"}

// String returns step, wall or pass, and none for KindNone.
func (k Kind) String() string { return notation.NameOf(kindNames[:], "Kind", int(k)) }

// Orientation is the way that a wall lies.
type Orientation int

const (
	// Horizontal walls lie between two ranks.
	Horizontal Orientation = iota
	// Vertical walls lie between two files.
	Vertical
)

// String returns h or v, as in a move's text.
func (o Orientation) String() string {
	if o == Vertical {
		return "v"
	}
	return "h"
}

// Step returns the move of the pawn to a cell, by a step or a jump. It is the
// zero Move if the cell lies outside a1..i9.
func Step(to board.Cell) Move {
	if !to.In(maze.MaxSide, maze.MaxSide) {
		return Move{}
	}
	return stepMove(maze.CellAt(to.Col, to.Row))
}

// Wall returns the move that places a wall, named by the cell to the lower
// left of its middle. It is the zero Move if the cell lies outside a1..h8.
func Wall(at board.Cell, o Orientation) Move {
	if !at.In(maze.MaxSide-1, maze.MaxSide-1) || o != Horizontal && o != Vertical {
		return Move{}
	}
	return wallMove(maze.WallAt(at.Col, at.Row, o == Vertical))
}

// Pass returns the move of a seat that has no other.
func Pass() Move { return Move{passCode} }

func stepMove(to maze.Cell) Move { return Move{1 + uint8(to)} }
func wallMove(w maze.Wall) Move  { return Move{wallCode + uint8(w)} }

func (m Move) isWall() bool           { return m.code >= wallCode }
func (m Move) wall() maze.Wall        { return maze.Wall(m.code - wallCode) }
func (m Move) destination() maze.Cell { return maze.Cell(m.code - 1) }

// Kind returns what m does.
func (m Move) Kind() Kind {
	switch {
	case m.isWall():
		return KindWall
	case m.code == passCode:
		return KindPass
	case m.code == 0:
		return KindNone
	}
	return KindStep
}

// Cell returns where the pawn goes, or the cell that names the wall. A pass has none.
func (m Move) Cell() (board.Cell, bool) {
	switch m.Kind() {
	case KindStep:
		return m.destination().Square(), true
	case KindWall:
		return m.wall().Square(), true
	}
	return board.Cell{}, false
}

// Orientation returns the way that the wall lies, or false if m places none.
func (m Move) Orientation() (Orientation, bool) {
	if m.isWall() && m.wall().Vertical() {
		return Vertical, true
	}
	return Horizontal, m.isWall()
}

// ParseMove reads a move such as e2, e3h, e3v or pass. Anything else, and a
// move that lies outside the largest board, is [board.ErrSyntax].
func ParseMove(move string) (Move, error) {
	word, err := text.Word(move)
	if err != nil {
		return Move{}, err
	}
	if word == passText {
		return Pass(), nil
	}
	name, horizontal := strings.CutSuffix(word, "h")
	vertical := false
	if !horizontal {
		name, vertical = strings.CutSuffix(word, "v")
	}
	c, err := board.ParseCell(name)
	if err != nil || strings.ContainsAny(name, " \n") {
		return Move{}, notation.Syntax("%s is not a move such as e2, e3h, e3v or pass", text.Quote(move))
	}
	m := Step(c)
	if horizontal {
		m = Wall(c, Horizontal)
	} else if vertical {
		m = Wall(c, Vertical)
	}
	if m == (Move{}) {
		return m, notation.Syntax("%s lies on no board: pawns go from a1 to i9, and walls from a1 to h8", text.Quote(move))
	}
	return m, nil
}

const passText = "pass"

// String returns the move's text, such as e2, e3h or pass.
func (m Move) String() string {
	c, _ := m.Cell()
	switch m.Kind() {
	case KindStep:
		return c.String()
	case KindWall:
		o, _ := m.Orientation()
		return c.String() + o.String()
	case KindPass:
		return passText
	}
	return notation.ZeroMove
}

// MarshalText returns the move's text. The zero Move is [board.ErrInvalid].
func (m Move) MarshalText() ([]byte, error) { return notation.Marshal(m, notation.ErrZeroMove) }

// UnmarshalText reads a move as [ParseMove] does.
func (m *Move) UnmarshalText(data []byte) error { return text.Unmarshal(m, data, ParseMove) }
