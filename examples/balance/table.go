package main

import (
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/go-parlor/parlor/search/arena"
)

// table is figures for the page, and for a CSV file of its name.
type table struct {
	Name    string
	Heading string // of the rows' labels
	Columns []column
	Rows    []row
}

type column struct {
	Title   string
	format  func(float64) string
	sampled bool // its figures have intervals
}

type row struct {
	Label   string
	Current bool // it is the board as it stands
	figures []arena.Estimate
}

func percent(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }
func precise(share float64) string { return fmt.Sprintf("%.4f%%", 100*share) }
func points(share float64) string  { return fmt.Sprintf("%.1f points", 100*share) }
func tenths(n float64) string      { return fmt.Sprintf("%.1f", n) }
func hundredths(n float64) string  { return fmt.Sprintf("%.2f", n) }

// whole writes a count with commas.
func whole(n float64) string {
	digits := strconv.FormatFloat(n, 'f', 0, 64)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

func counted(n int) arena.Estimate { return exactly(float64(n)) }

func (t *table) add(label string, current bool, figures ...arena.Estimate) {
	t.Rows = append(t.Rows, row{label, current, figures})
}

// cell is a figure as the page shows it.
type cell struct{ Value, Margin string }

// Cells is for the template.
func (t *table) Cells(r row) []cell {
	cells := make([]cell, len(r.figures))
	for i, e := range r.figures {
		switch c := t.Columns[i]; {
		case !known(e):
			cells[i].Value = "–"
		case c.sampled:
			cells[i] = cell{c.format(e.Value), "±" + strings.TrimSuffix(c.format(max(e.High-e.Value, e.Value-e.Low)), "%")}
		default:
			cells[i].Value = c.format(e.Value)
		}
	}
	return cells
}

// writeCSV gives each sampled figure three columns, and leaves an unknown one empty.
func (t *table) writeCSV(w io.Writer) error {
	header := []string{t.Heading}
	for _, c := range t.Columns {
		if header = append(header, c.Title); c.sampled {
			header = append(header, c.Title+" (low)", c.Title+" (high)")
		}
	}
	records := [][]string{header}
	for _, r := range t.Rows {
		record := []string{r.Label}
		for i, e := range r.figures {
			if record = append(record, plain(e.Value)); t.Columns[i].sampled {
				record = append(record, plain(e.Low), plain(e.High))
			}
		}
		records = append(records, record)
	}
	return csv.NewWriter(w).WriteAll(records)
}

func plain(n float64) string {
	if !known(exactly(n)) {
		return ""
	}
	return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(n, 'f', 6, 64), "0"), ".")
}
