package turtlelab

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/go-parlor/parlor/examples/balance/internal/report"
	"github.com/go-parlor/parlor/examples/balance/internal/stats"
	"github.com/go-parlor/parlor/search/arena"
)

func (s *study) seats() report.Finding {
	wins := s.main.winners
	t := &report.Table{Name: "seats", Heading: "Seat", Columns: []report.Column{
		{Title: "Starting tokens", Format: report.Whole},
		{Title: "Win share", Format: report.Percent, Sampled: true},
	}}
	if s.solves() {
		t.Columns = append(t.Columns, report.Column{Title: "Exact win chance", Format: report.Precise})
	}
	c := report.Chart{Title: "Share of the wins", IsShare: true, Level: s.fairShare(), Lines: make([]report.Line, 1)}
	for seat := range s.Players {
		figures := []arena.Estimate{stats.Counted(s.Board.StartTokens[seat]), wins.Share(seat)}
		if s.solves() {
			figures = append(figures, s.main.exact.chances[seat])
		}
		t.Add(strconv.Itoa(seat), false, figures...)
		c.AddBar(report.SeatName(seat), wins.Share(seat))
	}
	best, worst := extremes(wins, s.Players)
	return report.Finding{
		ID: "seats", Question: "Are the seats fair?", Verdict: s.fairnessVerdict(best), Table: t,
		Charts: []report.Chart{c},
		Answer: report.Sentences(fmt.Sprintf("Seat %d wins %s and seat %d wins %s, where %s is fair.",
			best, report.Percent(wins.Share(best).Value), worst, report.Percent(wins.Share(worst).Value),
			report.Percent(s.fairShare())), s.main.exact.describe()),
		Method: fmt.Sprintf("Seat 0 goes first. With this many games, luck alone can open a gap of %s.",
			report.Points(noise(wins, s.Players))),
	}
}

func (s *study) fairnessVerdict(best int) string {
	// Players would not notice a gap of a tenth of their share.
	slight := s.fairShare() / 10
	switch gap, noise := gap(s.main.winners, s.Players), noise(s.main.winners, s.Players); {
	case gap <= noise && noise > 2*slight:
		return "Too few games to tell."
	case gap <= noise:
		return "Yes, as far as these games show."
	case gap <= slight:
		return fmt.Sprintf("Nearly: seat %d has a slight edge.", best)
	}
	return fmt.Sprintf("No: seat %d has the advantage.", best)
}

func (e *exact) describe() string {
	var figures string
	if stats.Known(e.chances[0]) {
		figures = fmt.Sprintf("With best play the exact chances are %s for seat 0 and %s for seat 1",
			report.Precise(e.chances[0].Value), report.Precise(e.chances[1].Value))
		if stats.Known(e.turns) {
			figures += fmt.Sprintf(", in a game of %.3f turns", e.turns.Value)
		}
		figures += "."
	}
	return report.Sentences(figures, e.note)
}

func listed(numbers []int) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(numbers), "[]"), " ", ", ")
}

func (s *study) fairStart() report.Finding {
	t := &report.Table{Name: "start-tokens", Heading: "Starting tokens", Columns: s.seatColumns()}
	t.Columns = append(t.Columns, report.Column{Title: "Gap", Format: report.Percent})
	if s.solves() {
		t.Columns = append(t.Columns, report.Column{Title: "Seat 0, exact", Format: report.Precise})
	}
	c := report.Chart{Title: "Share of the wins, by starting tokens", IsShare: true, Level: s.fairShare()}
	for seat := range s.Players {
		c.Names = append(c.Names, report.SeatName(seat))
	}
	for i, h := range s.starts {
		shares := s.seatShares(*h.wins)
		figures := append(shares, stats.Exactly(gap(*h.wins, s.Players)))
		if s.solves() {
			figures = append(figures, h.exact.chances[0])
		}
		t.Add(listed(h.tokens), i == 0, figures...)
		c.Lines = append(c.Lines, report.Line{Name: listed(h.tokens)})
		for seat, share := range shares {
			c.Lines[i].Add(float64(seat), share)
		}
	}
	f := report.Finding{ID: "start-tokens", Question: "Which starting tokens are fairest?", Table: t,
		Charts: []report.Chart{c},
		Method: "A search moves tokens from the seat that wins most to the seat that wins least. " +
			"Its best find is then played again on fresh dice, beside the board's own tokens and equal ones."}
	f.Verdict, f.Answer = s.startAdvice()
	return f
}

func (s *study) startAdvice() (verdict, answer string) {
	own, best := s.starts[0], fairest(s.starts)
	doubt, basis := noise(*own.wins, s.Players)/2, ""
	if stats.Known(own.exact.chances[0]) && stats.Known(best.exact.chances[0]) {
		doubt, basis = 0, ", with best play"
	}
	if own.gap()-best.gap() <= doubt {
		return "Keep " + listed(own.tokens) + ".",
			fmt.Sprintf("The best and worst seats are %s apart%s, and nothing that was tried is clearly fairer.",
				report.Points(own.gap()), basis)
	}
	return "Try " + listed(best.tokens) + ".",
		fmt.Sprintf("The gap between the best and worst seats falls to %s, from %s with %s%s.",
			report.Points(best.gap()), report.Points(own.gap()), listed(own.tokens), basis)
}

func (s *study) seatColumns() (columns []report.Column) {
	for seat := range s.Players {
		columns = append(columns, report.Column{Title: report.SeatName(seat), Format: report.Percent, Sampled: true})
	}
	return columns
}

func (s *study) seatShares(wins stats.Histogram) (shares []arena.Estimate) {
	for seat := range s.Players {
		shares = append(shares, wins.Share(seat))
	}
	return shares
}
