// Package dihedral turns and reflects the planes of an observation.
package dihedral

import "github.com/go-parlor/parlor/board"

// Flip is one of the eight symmetries of a square, as a set of these steps.
type Flip int

// The steps of a Flip, in the order in which they are taken.
const (
	Files     Flip = 1 << iota // left becomes right
	Ranks                      // bottom becomes top
	Transpose                  // ranks become files, on a square board only
	Flips                      // how many there are
)

// Of returns where a cell goes. On a board of 1×1, it flips an offset.
func (f Flip) Of(c board.Cell, width, height int) board.Cell {
	if f&Files != 0 {
		c.Col = width - 1 - c.Col
	}
	if f&Ranks != 0 {
		c.Row = height - 1 - c.Row
	}
	if f&Transpose != 0 {
		c.Col, c.Row = c.Row, c.Col
	}
	return c
}

// Planes returns where each index of so many planes goes.
func (f Flip) Planes(planes, width, height int) []int {
	order := make([]int, planes*width*height)
	for i := range order {
		c := f.Of(board.Cell{Col: i % width, Row: i / width % height}, width, height)
		order[i] = (i/(width*height)*height+c.Row)*width + c.Col
	}
	return order
}
