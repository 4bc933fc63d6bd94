package survey

import (
	"fmt"
	"strconv"

	"github.com/go-parlor/parlor/examples/balance/internal/report"
	"github.com/go-parlor/parlor/examples/balance/internal/stats"
	"github.com/go-parlor/parlor/search/arena"
)

func (s *Survey) seatsFinding() report.Finding {
	b := s.main
	scored := b.start.Scores() != nil
	t := &report.Table{Name: "seats", Heading: "Seat", Columns: []report.Column{
		{Title: "Wins", Format: report.Whole},
		{Title: "Draws", Format: report.Whole},
		{Title: "Win share", Format: report.Percent, Sampled: true},
	}}
	if scored {
		t.Columns = append(t.Columns, report.Column{Title: "Mean score", Format: report.Tenths, Sampled: true})
	}
	c := report.Chart{Title: "Share of the wins", IsShare: true, Level: b.fairShare(), Lines: make([]report.Line, 1)}
	for seat, results := range b.bySeat {
		figures := []arena.Estimate{stats.Counted(results.wins), stats.Counted(results.draws), b.seatShare(seat)}
		if scored {
			figures = append(figures, results.score.Mean(b.worth()))
		}
		t.Add(strconv.Itoa(seat), false, figures...)
		c.AddBar(report.SeatName(seat), b.seatShare(seat))
	}
	if s.seats() == 1 {
		return s.winRate(t)
	}
	best, worst := b.extremeSeats()
	f := report.Finding{
		ID:       t.Name,
		Question: "Is a seat favoured?",
		Verdict:  b.favouritism(),
		Table:    t,
		Charts:   []report.Chart{c},
	}
	f.Answer = fmt.Sprintf("With %s in every seat, seat %d takes %s of the wins and seat %d takes %s, "+
		"where %s is fair.",
		s.policy, best, report.WithInterval(b.seatShare(best)),
		worst, report.WithInterval(b.seatShare(worst)), report.Percent(b.fairShare()))
	if b.undecided > 0 {
		f.Answer += fmt.Sprintf(" %s of games are drawn by all seats.", report.Percent(allDraw.of(b).Value))
	}
	f.Method = "Seats that tie split the win. The edge may be this bot's and not the game's, " +
		"so try a second -policy, or an -opening of random moves."
	if s.control != nil && s.control.finished() > 0 {
		s.addControl(&f, best)
	}
	return f
}

// addControl tells what became of the best seat's edge after a random opening.
func (s *Survey) addControl(f *report.Finding, best int) {
	own, varied := s.main.seatShare(best), s.control.seatShare(best)
	opening := report.Plural(s.control.options.Opening, "random move")
	f.Answer += fmt.Sprintf(" After an opening of %s, seat %d takes %s.", opening, best, report.WithInterval(varied))
	if varied.Low <= s.main.fairShare() {
		f.Verdict = fmt.Sprintf("Seat %d is, but not clearly after a random opening.", best)
		if varied.High < own.Low {
			f.Answer += " So the edge depends on how the game is opened, and may be only this bot's habit."
		}
	}
}

// winRate stands in for the seats in a game for one.
func (s *Survey) winRate(t *report.Table) report.Finding {
	b := s.main
	f := report.Finding{ID: t.Name, Question: "How often is it won?", Table: t}
	f.Verdict = fmt.Sprintf("In %s of games, by %s.", report.Percent(b.seatShare(0).Value), s.policy)
	f.Answer = fmt.Sprintf("The %s policy wins %s of %s: %s.", s.policy, report.Whole(float64(b.bySeat[0].wins)),
		report.Plural(b.finished(), "game"), report.WithInterval(b.seatShare(0)))
	if score := b.bySeat[0].score; score.Units > 0 {
		f.Answer += fmt.Sprintf(" Its mean score is %.1f.", score.Value())
	}
	return f
}

func (o *observations) fairShare() float64 { return 1 / float64(len(o.bySeat)) }

// extremeSeats returns the seats that win most and least, which differ even in a tie.
func (o *observations) extremeSeats() (best, worst int) {
	for seat, results := range o.bySeat {
		if results.share.Sum > o.bySeat[best].share.Sum {
			best = seat
		}
		if results.share.Sum <= o.bySeat[worst].share.Sum {
			worst = seat
		}
	}
	return best, worst
}

// strictShare widens a seat's interval, since the seat is picked for standing out
// from several, in so many batches. Two shares add up to 1, and so are only one figure.
func (o *observations) strictShare(seat, batches int) arena.Estimate {
	figures := len(o.bySeat)
	if figures == 2 {
		figures = 1
	}
	share := o.bySeat[seat].share
	return stats.Wilson(share.Value(), o.worth()*share.Trials(), stats.ZAmong(figures*batches))
}

// uneven reports whether the seats differ by more than luck would make them
// in any of so many batches.
func (o *observations) uneven(batches int) bool {
	best, worst := o.extremeSeats()
	return o.strictShare(best, batches).Low > o.fairShare() || o.strictShare(worst, batches).High < o.fairShare()
}

func (o *observations) favouritism() string {
	best, worst := o.extremeSeats()
	high, low, fair := o.strictShare(best, 1), o.strictShare(worst, 1), o.fairShare()
	switch {
	case high.Low > fair && high.Value < 1.1*fair:
		return fmt.Sprintf("Slightly: seat %d has an edge.", best)
	case high.Low > fair:
		return fmt.Sprintf("Yes: seat %d has the advantage.", best)
	case low.High < fair:
		return fmt.Sprintf("Seat %d is at a disadvantage.", worst)
	case high.High-high.Low > fair/2:
		return "Too few games to tell."
	}
	return "Not that these games show."
}
