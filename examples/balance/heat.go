package main

import (
	"fmt"
	"html/template"
	"math"
	"strconv"
)

// heat is the shortcut's grid, as coloured cells.
type heat struct {
	Bypasses []int
	Rows     []heatRow
	table    *Table
}

type heatRow struct {
	Cost  int
	Cells []heatCell
}

type heatCell struct {
	Text    string
	Style   template.CSS
	Even    bool
	Current bool
}

func (s *study) heat() *heat {
	if len(s.grid.cells) == 0 {
		return nil
	}
	h := &heat{Bypasses: s.grid.bypasses, table: &Table{Name: "shortcut-grid", Heading: costKnob.label,
		Columns: []Column{{Title: bypassKnob.label, Format: Whole, Sampled: false}, daringWins.Column}}}
	for i, cost := range s.grid.costs {
		row := heatRow{Cost: cost}
		for j, bypass := range s.grid.bypasses {
			dare, c := s.grid.cells[i][j], heatCell{Text: "–"}
			if lean := s.lean(dare); !math.IsNaN(lean) {
				c = heatCell{Text: Whole(100 * dare.Share(0).Value), Style: tint(lean), Even: math.Abs(lean) <= evenEnough/2}
			}
			c.Current = cost == s.board.ShortcutCost && bypass == bypassed(s.board)
			row.Cells = append(row.Cells, c)
			h.table.Add(strconv.Itoa(cost), c.Current, Counted(bypass), dare.Share(0))
		}
		h.Rows = append(h.Rows, row)
	}
	return h
}

// tint is orange for a trap and blue for a bargain, which all eyes tell apart.
func tint(lean float64) template.CSS {
	c := Palette[1]
	if lean > 0 {
		c = Palette[2]
	}
	return template.CSS(fmt.Sprintf("background:rgba(%d,%d,%d,%.2f)", c.R, c.G, c.B, 0.6*min(1, math.Abs(lean))))
}
