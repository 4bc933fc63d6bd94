package turtlelab

import (
	_ "embed"
	"fmt"
	"html/template"
	"strings"

	"github.com/go-parlor/parlor/examples/balance/internal/report"
)

//go:embed page.tmpl
var fragmentSource string

//go:embed page.css
var ownStyles string

var fragments = template.Must(template.New("").Parse(fragmentSource))

// drawing fills in one of the templates.
func drawing[Data track | heat](name string, data Data) report.Fragment {
	return func() (template.HTML, error) {
		var out strings.Builder
		err := fragments.ExecuteTemplate(&out, name, data)
		return template.HTML(out.String()), err
	}
}

// track is a board as the page shows it.
type track struct {
	Rules   string
	Picture picture
	File    string
}

func (s *study) report() report.Report {
	return report.Report{
		Title: "Turtle Burglars on " + s.Name,
		Setup: fmt.Sprintf("%d players, the %s policy, %s games, seed %d",
			s.Players, strings.ToLower(s.Policy), report.Whole(float64(s.main.games())), s.Seed),
		Footer:     "Turns include those lost in jail.\nTurtle Burglars is a game by Shawn Anderson and his daughter.",
		Headlines:  s.headlines(),
		Findings:   s.findings(),
		Subject:    drawing("board", track{Rules: s.rules(), Picture: s.picture(), File: s.Board.String()}),
		MoreStyles: template.CSS(ownStyles),
	}
}

func (s *study) rules() string {
	die := "the faces " + listed(s.Board.Die)
	if sides := dieSides(s.Board); sides > 0 {
		die = fmt.Sprint(sides, " sides")
	}
	return fmt.Sprintf("Reach tile 1 with %d tokens to win. The die has %s, and the seats start with %s.",
		s.Board.TokensToWin, die, listed(s.Board.StartTokens[:s.Players]))
}

func (s *study) headlines() []report.Headline {
	if !s.playable() {
		return nil
	}
	return []report.Headline{
		{Figure: report.Tenths(s.main.turns.Mean().Value), Meaning: "turns a game, of all players together"},
		{Figure: report.Tenths(s.main.laps.Mean().Value), Meaning: "laps for the winner"},
		{
			Figure:  report.Tenths(100 * gap(s.main.winners, s.Players)),
			Meaning: "points between the best and worst seats",
		},
		{Figure: report.Hundredths(s.main.shortcuts.Mean().Value), Meaning: "shortcuts taken a game"},
	}
}
