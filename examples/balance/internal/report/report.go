// Package report writes findings as a summary for the terminal, one HTML page with
// its charts, and a CSV file for each table.
package report

import (
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"path/filepath"
	"strings"

	"github.com/go-parlor/parlor/internal/files"
)

// PageFile is the name of the page in its folder.
const PageFile = "report.html"

//go:embed report.tmpl
var pageSource string

//go:embed report.css
var styles string

// Report is what was measured, in words, tables and charts.
type Report struct {
	Title, Setup string
	Rules        string
	Footer       string
	Headlines    []Headline
	Findings     []Finding
	Positions    []Position   // of a typical game
	Subject      Fragment     // a section in their place, or nil
	MoreStyles   template.CSS // for the fragments
}

// Styles is for the template.
func (r Report) Styles() template.CSS { return template.CSS(styles) + r.MoreStyles }

// Fragment draws a part of the page that only one game has.
type Fragment func() (template.HTML, error)

// Exhibit is a figure that is no chart, with its numbers for a CSV file.
type Exhibit struct {
	Draw  Fragment
	Table *Table
}

// Position is a game's own picture of itself.
type Position struct {
	Caption string
	SVG     template.HTML
}

// Finding is a question and what the study says to it.
type Finding struct {
	ID       string
	Question string
	Verdict  string // a few words
	Answer   string // the figures behind them
	Method   string
	Charts   []Chart
	Exhibit  *Exhibit
	Table    *Table
}

// Headline is a figure at the top of the page.
type Headline struct{ Figure, Meaning string }

// Summarize prints each question and its answer.
func (r Report) Summarize(w io.Writer) {
	fmt.Fprintf(w, "%s\n%s\n\n", r.Title, r.Setup)
	for _, f := range r.Findings {
		fmt.Fprintf(w, "%s %s\n%s\n", f.Question, f.Verdict, indent(f.Answer))
	}
}

// indent wraps a paragraph to fit a terminal.
func indent(paragraph string) string {
	const margin, width = "   ", 79
	var out strings.Builder
	line := margin
	for word := range strings.FieldsSeq(paragraph) {
		if len(line)+1+len(word) > width {
			out.WriteString(line + "\n")
			line = margin
		}
		line += " " + word
	}
	return out.String() + line + "\n"
}

// Save writes the page and the tables into a folder.
func (r Report) Save(saver *files.Saver, folder string) error {
	page, err := template.New(PageFile).Parse(pageSource)
	if err != nil {
		return err
	}
	writePage := func(w io.Writer) error { return page.Execute(w, r) }
	if err := writeFile(saver, filepath.Join(folder, PageFile), writePage); err != nil {
		return err
	}
	for _, t := range r.tables() {
		if err := writeFile(saver, filepath.Join(folder, t.Name+".csv"), t.writeCSV); err != nil {
			return err
		}
	}
	return nil
}

func (r Report) tables() (tables []*Table) {
	for _, f := range r.Findings {
		if f.Table != nil {
			tables = append(tables, f.Table)
		}
		if f.Exhibit != nil {
			tables = append(tables, f.Exhibit.Table)
		}
	}
	return tables
}

func writeFile(saver *files.Saver, path string, content func(io.Writer) error) error {
	var data strings.Builder
	if err := content(&data); err != nil {
		return err
	}
	return saver.Save(path, data.String())
}
