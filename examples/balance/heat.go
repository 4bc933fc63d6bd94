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
	table    *table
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
	h := &heat{Bypasses: s.grid.bypasses, table: &table{Name: "shortcut-grid", Heading: costKnob.label,
		Columns: []column{{bypassKnob.label, whole, false}, daringWins.column}}}
	for i, cost := range s.grid.costs {
		row := heatRow{Cost: cost}
		for j, bypass := range s.grid.bypasses {
			dare, c := s.grid.cells[i][j], heatCell{Text: "–"}
			if lean := s.lean(dare); !math.IsNaN(lean) {
				c = heatCell{Text: whole(100 * dare.share(0).Value), Style: tint(lean), Even: math.Abs(lean) <= evenEnough/2}
			}
			c.Current = cost == s.board.ShortcutCost && bypass == bypassed(s.board)
			row.Cells = append(row.Cells, c)
			h.table.add(strconv.Itoa(cost), c.Current, counted(bypass), dare.share(0))
		}
		h.Rows = append(h.Rows, row)
	}
	return h
}

// tint is orange for a trap and blue for a bargain, which all eyes tell apart.
func tint(lean float64) template.CSS {
	c := palette[1]
	if lean > 0 {
		c = palette[2]
	}
	return template.CSS(fmt.Sprintf("background:rgba(%d,%d,%d,%.2f)", c.R, c.G, c.B, 0.6*min(1, math.Abs(lean))))
}
