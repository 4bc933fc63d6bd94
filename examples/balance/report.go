package main

import (
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"path/filepath"
	"strings"

	"github.com/go-parlor/parlor/internal/files"
)

const PageFile = "report.html"

//go:embed report.tmpl
var pageSource string

//go:embed page.tmpl
var fragmentSource string

//go:embed report.css
var styles string

// report is a study in words, tables and charts.
type report struct {
	Name, Setup, Rules string
	BoardFile          string
	Styles             template.CSS
	Picture            picture
	Headlines          []headline
	Findings           []finding
}

type headline struct{ Figure, Meaning string }

func (r report) Summarize(w io.Writer) {
	fmt.Fprintf(w, "Turtle Burglars on %s\n%s\n\n", r.Name, r.Setup)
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
func (r report) Save(saver *files.Saver, folder string) error {
	page, err := template.New(PageFile).Parse(pageSource + fragmentSource)
	if err != nil {
		return err
	}
	if err := writeFile(saver, filepath.Join(folder, PageFile), func(w io.Writer) error { return page.Execute(w, r) }); err != nil {
		return err
	}
	for _, t := range r.tables() {
		if err := writeFile(saver, filepath.Join(folder, t.Name+".csv"), t.writeCSV); err != nil {
			return err
		}
	}
	return nil
}

func (r report) tables() (tables []*Table) {
	for _, f := range r.Findings {
		if f.Table != nil {
			tables = append(tables, f.Table)
		}
		if f.Heat != nil {
			tables = append(tables, f.Heat.table)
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
