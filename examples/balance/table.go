package main

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"

	"github.com/go-parlor/parlor/search/arena"
)

// Table is figures for the page, and for a CSV file of its name.
type Table struct {
	Name    string
	Heading string // of the rows' labels
	Columns []Column
	Rows    []row
}

type Column struct {
	Title   string
	Format  func(float64) string
	Sampled bool // its figures have intervals
}

type row struct {
	Label   string
	Current bool // it is the board as it stands
	Figures []arena.Estimate
}

func Counted(n int) arena.Estimate { return Exactly(float64(n)) }

func (t *Table) Add(label string, current bool, figures ...arena.Estimate) {
	t.Rows = append(t.Rows, row{Label: label, Current: current, Figures: figures})
}

// cell is a figure as the page shows it.
type cell struct{ Value, Margin string }

// Cells is for the template.
func (t *Table) Cells(r row) []cell {
	cells := make([]cell, len(r.Figures))
	for i, e := range r.Figures {
		switch c := t.Columns[i]; {
		case !Known(e):
			cells[i].Value = "–"
		case c.Sampled:
			cells[i] = cell{Value: c.Format(e.Value), Margin: "±" + strings.TrimSuffix(c.Format(max(e.High-e.Value, e.Value-e.Low)), "%")}
		default:
			cells[i].Value = c.Format(e.Value)
		}
	}
	return cells
}

// writeCSV gives each sampled figure three columns, and leaves an unknown one empty.
func (t *Table) writeCSV(w io.Writer) error {
	header := []string{t.Heading}
	for _, c := range t.Columns {
		if header = append(header, c.Title); c.Sampled {
			header = append(header, c.Title+" (low)", c.Title+" (high)")
		}
	}
	records := [][]string{header}
	for _, r := range t.Rows {
		record := []string{r.Label}
		for i, e := range r.Figures {
			if record = append(record, plain(e.Value)); t.Columns[i].Sampled {
				record = append(record, plain(e.Low), plain(e.High))
			}
		}
		records = append(records, record)
	}
	return csv.NewWriter(w).WriteAll(records)
}

func plain(n float64) string {
	if !Known(Exactly(n)) {
		return ""
	}
	return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(n, 'f', 6, 64), "0"), ".")
}
