package main

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/go-parlor/parlor/search/arena"
)

func seatName(seat int) string { return fmt.Sprint("Seat ", seat) }

func (s *study) seats() finding {
	wins := s.main.winners
	t := &Table{Name: "seats", Heading: "Seat", Columns: []Column{{Title: "Starting tokens", Format: Whole, Sampled: false}, {Title: "Win share", Format: Percent, Sampled: true}}}
	if s.solves() {
		t.Columns = append(t.Columns, Column{Title: "Exact win chance", Format: Precise, Sampled: false})
	}
	c := Chart{Title: "Share of the wins", IsShare: true, Level: s.fairShare(), Lines: make([]Line, 1)}
	for seat := range s.players {
		figures := []arena.Estimate{Counted(s.board.StartTokens[seat]), wins.Share(seat)}
		if s.solves() {
			figures = append(figures, s.main.exact.chances[seat])
		}
		t.Add(strconv.Itoa(seat), false, figures...)
		c.AddBar(seatName(seat), wins.Share(seat))
	}
	best, worst := extremes(wins, s.players)
	return finding{
		ID: "seats", Question: "Are the seats fair?", Verdict: s.fairnessVerdict(best), Table: t, charts: []Chart{c},
		Answer: sentences(fmt.Sprintf("Seat %d wins %s and seat %d wins %s, where %s is fair.",
			best, Percent(wins.Share(best).Value), worst, Percent(wins.Share(worst).Value), Percent(s.fairShare())), s.main.exact.describe()),
		Method: fmt.Sprintf("Seat 0 goes first. With this many games, luck alone can open a gap of %s.", Points(noise(wins, s.players))),
	}
}

func (s *study) fairnessVerdict(best int) string {
	// Players would not notice a gap of a tenth of their share.
	slight := s.fairShare() / 10
	switch gap, noise := gap(s.main.winners, s.players), noise(s.main.winners, s.players); {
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
	if Known(e.chances[0]) {
		figures = fmt.Sprintf("With best play the exact chances are %s for seat 0 and %s for seat 1", Precise(e.chances[0].Value), Precise(e.chances[1].Value))
		if Known(e.turns) {
			figures += fmt.Sprintf(", in a game of %.3f turns", e.turns.Value)
		}
		figures += "."
	}
	return sentences(figures, e.note)
}

func listed(numbers []int) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(numbers), "[]"), " ", ", ")
}

func (s *study) fairStart() finding {
	t := &Table{Name: "start-tokens", Heading: "Starting tokens", Columns: s.seatColumns()}
	if t.Columns = append(t.Columns, Column{Title: "Gap", Format: Percent, Sampled: false}); s.solves() {
		t.Columns = append(t.Columns, Column{Title: "Seat 0, exact", Format: Precise, Sampled: false})
	}
	c := Chart{Title: "Share of the wins, by starting tokens", IsShare: true, Level: s.fairShare()}
	for seat := range s.players {
		c.Names = append(c.Names, seatName(seat))
	}
	for i, h := range s.starts {
		shares := s.seatShares(*h.wins)
		figures := append(shares, Exactly(gap(*h.wins, s.players)))
		if s.solves() {
			figures = append(figures, h.exact.chances[0])
		}
		t.Add(listed(h.tokens), i == 0, figures...)
		c.Lines = append(c.Lines, Line{Name: listed(h.tokens)})
		for seat, share := range shares {
			c.Lines[i].Add(float64(seat), share)
		}
	}
	f := finding{ID: "start-tokens", Question: "Which starting tokens are fairest?", Table: t, charts: []Chart{c},
		Method: "A search moves tokens from the seat that wins most to the seat that wins least. Its best find is then played again on fresh dice, beside the board's own tokens and equal ones."}
	f.Verdict, f.Answer = s.startAdvice()
	return f
}

func (s *study) startAdvice() (verdict, answer string) {
	own, best := s.starts[0], fairest(s.starts)
	doubt, basis := noise(*own.wins, s.players)/2, ""
	if Known(own.exact.chances[0]) && Known(best.exact.chances[0]) {
		doubt, basis = 0, ", with best play"
	}
	if own.gap()-best.gap() <= doubt {
		return "Keep " + listed(own.tokens) + ".",
			fmt.Sprintf("The best and worst seats are %s apart%s, and nothing that was tried is clearly fairer.", Points(own.gap()), basis)
	}
	return "Try " + listed(best.tokens) + ".", fmt.Sprintf("The gap between the best and worst seats falls to %s, from %s with %s%s.",
		Points(best.gap()), Points(own.gap()), listed(own.tokens), basis)
}

func (s *study) seatColumns() (columns []Column) {
	for seat := range s.players {
		columns = append(columns, Column{Title: seatName(seat), Format: Percent, Sampled: true})
	}
	return columns
}

func (s *study) seatShares(wins Histogram) (shares []arena.Estimate) {
	for seat := range s.players {
		shares = append(shares, wins.Share(seat))
	}
	return shares
}
