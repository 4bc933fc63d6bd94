package main

import (
	"image/color"
	"slices"

	"charm.land/lipgloss/v2"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/examples/internal/ui"
)

// signStyle is how a kind of marked move looks: a character, since colour is never the only signal.
type signStyle struct {
	glyph  string
	colour color.Color
}

var signStyles = map[ui.MarkedKind]signStyle{
	ui.MarkedBest:   {glyph: "*", colour: lipgloss.Color("#cbb2ff")},
	ui.MarkedOther:  {glyph: "~", colour: lipgloss.Color("#8fb8d8")},
	ui.MarkedPlayed: {glyph: "?", colour: lipgloss.Color("#ffa066")},
}

func (s signStyle) pen() pen { return pen{fg: s.colour, bold: true} }

// signOn returns the sign that lies on top on a cell, walls apart.
func signOn(signs []ui.Sign, cell board.Cell) (ui.Sign, bool) {
	for _, sign := range slices.Backward(signs) {
		if sign.At == cell && sign.Wall == nil {
			return sign, true
		}
	}
	return ui.Sign{}, false
}

// seenAt returns where a cell of a grid is drawn, which for a flipped board is half a turn away. It is its own inverse.
func seenAt(s *ui.Scene, cell board.Cell, width, height int) board.Cell {
	if s.Flipped {
		return board.Cell{Col: width - 1 - cell.Col, Row: height - 1 - cell.Row}
	}
	return cell
}
