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
	t := &table{Name: "seats", Heading: "Seat", Columns: []column{{"Starting tokens", whole, false}, {"Win share", percent, true}}}
	if s.solves() {
		t.Columns = append(t.Columns, column{"Exact win chance", precise, false})
	}
	c := chart{title: "Share of the wins", isShare: true, level: s.fairShare(), lines: make([]line, 1)}
	for seat := range s.players {
		figures := []arena.Estimate{counted(s.board.StartTokens[seat]), wins.share(seat)}
		if s.solves() {
			figures = append(figures, s.main.exact.chances[seat])
		}
		t.add(strconv.Itoa(seat), false, figures...)
		c.addBar(seatName(seat), wins.share(seat))
	}
	best, worst := extremes(wins, s.players)
	return finding{
		ID: "seats", Question: "Are the seats fair?", Verdict: s.fairnessVerdict(best), Table: t, charts: []chart{c},
		Answer: sentences(fmt.Sprintf("Seat %d wins %s and seat %d wins %s, where %s is fair.",
			best, percent(wins.share(best).Value), worst, percent(wins.share(worst).Value), percent(s.fairShare())), s.main.exact.describe()),
		Method: fmt.Sprintf("Seat 0 goes first. With this many games, luck alone can open a gap of %s.", points(noise(wins, s.players))),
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
	if known(e.chances[0]) {
		figures = fmt.Sprintf("With best play the exact chances are %s for seat 0 and %s for seat 1", precise(e.chances[0].Value), precise(e.chances[1].Value))
		if known(e.turns) {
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
	t := &table{Name: "start-tokens", Heading: "Starting tokens", Columns: s.seatColumns()}
	if t.Columns = append(t.Columns, column{"Gap", percent, false}); s.solves() {
		t.Columns = append(t.Columns, column{"Seat 0, exact", precise, false})
	}
	c := chart{title: "Share of the wins, by starting tokens", isShare: true, level: s.fairShare()}
	for seat := range s.players {
		c.names = append(c.names, seatName(seat))
	}
	for i, h := range s.starts {
		shares := s.seatShares(*h.wins)
		figures := append(shares, exactly(gap(*h.wins, s.players)))
		if s.solves() {
			figures = append(figures, h.exact.chances[0])
		}
		t.add(listed(h.tokens), i == 0, figures...)
		c.lines = append(c.lines, line{name: listed(h.tokens)})
		for seat, share := range shares {
			c.lines[i].add(float64(seat), share)
		}
	}
	f := finding{ID: "start-tokens", Question: "Which starting tokens are fairest?", Table: t, charts: []chart{c},
		Method: "A search moves tokens from the seat that wins most to the seat that wins least. Its best find is then played again on fresh dice, beside the board's own tokens and equal ones."}
	f.Verdict, f.Answer = s.startAdvice()
	return f
}

func (s *study) startAdvice() (verdict, answer string) {
	own, best := s.starts[0], fairest(s.starts)
	doubt, basis := noise(*own.wins, s.players)/2, ""
	if known(own.exact.chances[0]) && known(best.exact.chances[0]) {
		doubt, basis = 0, ", with best play"
	}
	if own.gap()-best.gap() <= doubt {
		return "Keep " + listed(own.tokens) + ".",
			fmt.Sprintf("The best and worst seats are %s apart%s, and nothing that was tried is clearly fairer.", points(own.gap()), basis)
	}
	return "Try " + listed(best.tokens) + ".", fmt.Sprintf("The gap between the best and worst seats falls to %s, from %s with %s%s.",
		points(best.gap()), points(own.gap()), listed(own.tokens), basis)
}

func (s *study) seatColumns() (columns []column) {
	for seat := range s.players {
		columns = append(columns, column{seatName(seat), percent, true})
	}
	return columns
}

func (s *study) seatShares(wins histogram) (shares []arena.Estimate) {
	for seat := range s.players {
		shares = append(shares, wins.share(seat))
	}
	return shares
}
