package turtlelab

import (
	"fmt"
	"html/template"
	"math"
	"strconv"

	"github.com/go-parlor/parlor/examples/balance/internal/report"
	"github.com/go-parlor/parlor/examples/balance/internal/stats"
)

// heat is the shortcut's grid, as coloured cells.
type heat struct {
	Bypasses []int
	Rows     []heatRow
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

func (s *study) heat() *report.Exhibit {
	if len(s.grid.cells) == 0 {
		return nil
	}
	h := heat{Bypasses: s.grid.bypasses}
	t := &report.Table{
		Name:    "shortcut-grid",
		Heading: costKnob.label,
		Columns: []report.Column{{Title: bypassKnob.label, Format: report.Whole}, daringWins.Column},
	}
	for i, cost := range s.grid.costs {
		row := heatRow{Cost: cost}
		for j, bypass := range s.grid.bypasses {
			dare, c := s.grid.cells[i][j], heatCell{Text: "–"}
			if lean := s.lean(dare); !math.IsNaN(lean) {
				c = heatCell{
					Text:  report.Whole(100 * dare.Share(0).Value),
					Style: tint(lean),
					Even:  math.Abs(lean) <= evenEnough/2,
				}
			}
			c.Current = cost == s.Board.ShortcutCost && bypass == bypassed(s.Board)
			row.Cells = append(row.Cells, c)
			t.Add(strconv.Itoa(cost), c.Current, stats.Counted(bypass), dare.Share(0))
		}
		h.Rows = append(h.Rows, row)
	}
	return &report.Exhibit{Draw: drawing("heat", h), Table: t}
}

// tint is orange for a trap and blue for a bargain, which all eyes tell apart.
func tint(lean float64) template.CSS {
	c := report.Palette[1]
	if lean > 0 {
		c = report.Palette[2]
	}
	return template.CSS(fmt.Sprintf("background:rgba(%d,%d,%d,%.2f)", c.R, c.G, c.B, 0.6*min(1, math.Abs(lean))))
}
