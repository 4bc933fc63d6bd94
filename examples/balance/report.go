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

const reportFile = "report.html"

//go:embed report.tmpl
var pageSource string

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

func newReport(s *study) report {
	return report{
		Name: s.name, BoardFile: s.board.String(), Styles: template.CSS(styles), Picture: s.picture(), Headlines: s.headlines(), Findings: s.findings(),
		Setup: fmt.Sprintf("%d players, the %s policy, %s games, seed %d", s.players, strings.ToLower(s.policy), whole(float64(s.main.games())), s.seed),
		Rules: s.rules(),
	}
}

func (s *study) rules() string {
	die := "the faces " + listed(s.board.Die)
	if sides := dieSides(s.board); sides > 0 {
		die = fmt.Sprint(sides, " sides")
	}
	return fmt.Sprintf("Reach tile 1 with %d tokens to win. The die has %s, and the seats start with %s.",
		s.board.TokensToWin, die, listed(s.board.StartTokens[:s.players]))
}

func (s *study) headlines() []headline {
	if !s.playable() {
		return nil
	}
	return []headline{
		{tenths(s.main.turns.mean().Value), "turns a game, of all players together"},
		{tenths(s.main.laps.mean().Value), "laps for the winner"},
		{tenths(100 * gap(s.main.winners, s.players)), "points between the best and worst seats"},
		{hundredths(s.main.shortcuts.mean().Value), "shortcuts taken a game"},
	}
}

func (r report) summarize(w io.Writer) {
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

// save writes the page and the tables into a folder.
func (r report) save(saver *files.Saver, folder string) error {
	page, err := template.New(reportFile).Parse(pageSource)
	if err != nil {
		return err
	}
	if err := writeFile(saver, filepath.Join(folder, reportFile), func(w io.Writer) error { return page.Execute(w, r) }); err != nil {
		return err
	}
	for _, t := range r.tables() {
		if err := writeFile(saver, filepath.Join(folder, t.Name+".csv"), t.writeCSV); err != nil {
			return err
		}
	}
	return nil
}

func (r report) tables() (tables []*table) {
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
