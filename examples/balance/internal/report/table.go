package report

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"

	"github.com/go-parlor/parlor/examples/balance/internal/stats"
	"github.com/go-parlor/parlor/search/arena"
)

// Table is figures for the page, and for a CSV file of its name.
type Table struct {
	Name    string
	Heading string // of the rows' labels
	Columns []Column
	Rows    []Row
}

// Column is one figure of each row.
type Column struct {
	Title   string
	Format  func(float64) string
	Sampled bool // its figures have intervals
}

// Row is a label and a figure for each column.
type Row struct {
	Label   string
	Current bool // it is the game as it stands
	Figures []arena.Estimate
}

// Add appends a row.
func (t *Table) Add(label string, current bool, figures ...arena.Estimate) {
	t.Rows = append(t.Rows, Row{Label: label, Current: current, Figures: figures})
}

// Cell is a figure as the page shows it.
type Cell struct{ Value, Margin string }

// Cells is for the template.
func (t *Table) Cells(r Row) []Cell {
	cells := make([]Cell, len(r.Figures))
	for i, e := range r.Figures {
		switch c := t.Columns[i]; {
		case !stats.Known(e):
			cells[i].Value = "–"
		case c.Sampled && stats.Bounded(e):
			margin := c.Format(max(e.High-e.Value, e.Value-e.Low))
			cells[i] = Cell{Value: c.Format(e.Value), Margin: "±" + strings.TrimSuffix(margin, "%")}
		default:
			cells[i].Value = c.Format(e.Value)
		}
	}
	return cells
}

// writeCSV gives each sampled figure three columns, and leaves an unknown one empty.
func (t *Table) writeCSV(w io.Writer) error {
	header := []string{asText(t.Heading)}
	for _, c := range t.Columns {
		header = append(header, c.Title)
		if c.Sampled {
			header = append(header, c.Title+" (low)", c.Title+" (high)")
		}
	}
	records := [][]string{header}
	for _, r := range t.Rows {
		record := []string{asText(r.Label)}
		for i, e := range r.Figures {
			record = append(record, plain(e.Value))
			if t.Columns[i].Sampled {
				record = append(record, plain(e.Low), plain(e.High))
			}
		}
		records = append(records, record)
	}
	return csv.NewWriter(w).WriteAll(records)
}

// asText keeps a spreadsheet from running a label as a formula.
func asText(label string) string {
	_, err := strconv.Atoi(label)
	if err != nil && strings.IndexAny(strings.TrimSpace(label), "=+-@") == 0 {
		return "'" + label
	}
	return label
}

func plain(n float64) string {
	if !stats.Known(stats.Exactly(n)) {
		return ""
	}
	return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(n, 'f', 6, 64), "0"), ".")
}

// Lengths is the table of how many turns games take.
func Lengths(turns stats.Histogram, seats int) *Table {
	t := &Table{Name: "length", Heading: "Share of games", Columns: []Column{
		{Title: "Over within, in turns", Format: Whole},
		{Title: "For each player", Format: Tenths},
	}}
	for _, part := range []float64{0.05, 0.25, 0.5, 0.75, 0.95, 0.99} {
		within := float64(turns.Quantile(part))
		t.Add(Whole(100*part)+"%", false, stats.Exactly(within), stats.Exactly(within/float64(seats)))
	}
	return t
}
