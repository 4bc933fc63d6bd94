package turtlelab

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/go-parlor/parlor/examples/balance/internal/report"
	"github.com/go-parlor/parlor/examples/balance/internal/stats"
	"github.com/go-parlor/parlor/search/arena"
)

func (s *study) findings() []report.Finding {
	var all []report.Finding
	if s.main.unfinished > 0 {
		all = append(all, s.endless())
	}
	if s.playable() {
		all = append(all, s.seats(), s.fairStart(), s.lostTurns(), s.laps(), s.length())
	}
	for _, c := range s.curves {
		all = append(all, s.curveFinding(c))
	}
	return all
}

func (s *study) endless() report.Finding {
	f := report.Finding{ID: "unfinished", Question: "Do games end?", Verdict: "Not always.",
		Answer: fmt.Sprintf("%s of %s games were unfinished after %s moves. The other figures leave those out.",
			report.Whole(float64(s.main.unfinished)), report.Whole(float64(s.main.games())),
			report.Whole(float64(s.MaxMoves)))}
	if !s.playable() {
		f.Verdict = "Seldom."
		f.Method = "Look for too few tokens on the board, a loss just before the finish, " +
			"or a policy that spends all it earns. If games are only long, raise -max-moves."
	}
	if s.main.finished() == 0 {
		f.Verdict = "No: nobody won."
	}
	f.Answer = report.Sentences(f.Answer, s.main.exact.note)
	return f
}

func (s *study) lostTurns() report.Finding {
	f := report.Finding{ID: "lost-turns", Question: "Does losing a turn lose the game?"}
	all, won := s.main.lostByAll, s.main.lostByWin
	if all.Between(1, math.MaxInt) == 0 {
		f.Verdict, f.Answer = "Nobody loses a turn.", "No turn was lost in any game."
		return f
	}
	f.Table = &report.Table{Name: f.ID, Heading: "Turns lost", Columns: []report.Column{
		{Title: "Share of players", Format: report.Percent},
		{Title: "Win share", Format: report.Percent, Sampled: true},
	}}
	c := report.Chart{
		Title:   "Chance of winning, by turns lost in the game",
		IsShare: true,
		Level:   s.fairShare(),
		Lines:   make([]report.Line, 1),
	}
	var shares []string
	for lost, label := range []string{"0", "1", "2", "3 or more"} {
		limit := []int{1, 2, 3, math.MaxInt}[lost]
		winShare := stats.Share(won.Between(lost, limit), all.Between(lost, limit))
		f.Table.Add(label, false, stats.Share(all.Between(lost, limit), all.Total()), winShare)
		c.AddBar(label, winShare)
		if stats.Known(winShare) {
			shares = append(shares, report.Percent(winShare.Value)+" after "+label)
		}
	}
	jailed := stats.Share(won.Between(1, math.MaxInt), all.Between(1, math.MaxInt))
	f.Charts, f.Verdict = []report.Chart{c}, jailVerdict(f.Table.Rows[0].Figures[1], jailed)
	f.Answer = fmt.Sprintf("By turns lost, a player wins %s. %s of winners lost at least one.",
		strings.Join(shares, ", "), report.Percent(stats.Share(won.Between(1, math.MaxInt), won.Total()).Value))
	f.Method = "Players are grouped by the turns that they spent in jail. " +
		"Long games give everyone more of those, so this shows what goes with jail, and not only what jail causes."
	return f
}

func jailVerdict(free, jailed arena.Estimate) string {
	switch {
	case !stats.Known(free):
		return "No: everyone loses some."
	case jailed.High < free.Low/4:
		return "Nearly always."
	case jailed.High < free.Low:
		return "No, but it hurts."
	}
	return "No: these games show no harm."
}

func (s *study) laps() report.Finding {
	laps := s.main.laps
	t := &report.Table{Name: "laps", Heading: "Winning lap", Columns: []report.Column{
		{Title: "Games", Format: report.Whole},
		{Title: "Share of games", Format: report.Percent, Sampled: true},
	}}
	c := report.Chart{
		Title:    "The lap on which the game is won",
		Across:   "Lap",
		IsShare:  true,
		Lines:    make([]report.Line, 1),
		BarWidth: 1,
	}
	last := max(4, laps.Quantile(0.999))
	c.Dense = last > 10
	for lap := 1; lap < len(laps); lap++ {
		if laps[lap] > 0 {
			t.Add(strconv.Itoa(lap), false, stats.Counted(laps[lap]), laps.Share(lap))
		}
		if lap <= last {
			c.Lines[0].Add(float64(lap), laps.Share(lap))
		}
	}
	more := 1 - laps.Share(1).Value
	verdict := "No: one lap always does."
	for _, grade := range []struct {
		above float64
		words string
	}{{0, "Seldom."}, {0.1, "Sometimes."}, {0.5, "Yes, usually."}, {0.95, "Yes, nearly always."}} {
		if more > grade.above {
			verdict = grade.words
		}
	}
	return report.Finding{ID: "laps", Question: "Does anyone need a second lap?", Verdict: verdict, Table: t,
		Charts: []report.Chart{c},
		Answer: fmt.Sprintf("%s of games are won on the first lap. "+
			"The winner needs %.1f laps on average, and 9 games in 10 are over by lap %d.",
			report.Percent(laps.Share(1).Value), laps.Mean().Value, laps.Quantile(0.9))}
}

func (s *study) length() report.Finding {
	turns := s.main.turns
	t := report.Lengths(turns, s.Players)
	// A bar is whole rounds, or the seats' places in the round would show as ripples.
	longest := turns.Quantile(0.998)
	width := s.Players * (1 + longest/(30*s.Players))
	c := report.Chart{
		Title:    "Share of games, by length",
		Across:   "Turns, of all players together",
		IsShare:  true,
		Dense:    true,
		BarWidth: float64(width),
		Lines:    make([]report.Line, 1),
	}
	for first := 0; first <= longest; first += width {
		c.Lines[0].Add(float64(first)+float64(width)/2, stats.Share(turns.Between(first, first+width), turns.Total()))
	}
	mean := turns.Mean().Value
	return report.Finding{ID: "length", Question: "How long is a game?", Table: t, Charts: []report.Chart{c},
		Verdict: fmt.Sprintf("About %.0f turns each.", mean/float64(s.Players)),
		Answer: fmt.Sprintf("A game has %.1f turns in all on average, and 9 in 10 have from %d to %d.",
			mean, turns.Quantile(0.05), turns.Quantile(0.95))}
}
