package main

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/go-parlor/parlor/search/arena"
)

// finding is a question and what the study says to it.
type finding struct {
	ID       string
	Question string
	Verdict  string // a few words
	Answer   string // the figures behind them
	Method   string
	charts   []Chart
	Heat     *heat
	Table    *Table
}

func (s *study) findings() []finding {
	var all []finding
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

func (s *study) endless() finding {
	f := finding{ID: "unfinished", Question: "Do games end?", Verdict: "Not always.",
		Answer: fmt.Sprintf("%s of %s games were unfinished after %s moves. The other figures leave those out.",
			Whole(float64(s.main.unfinished)), Whole(float64(s.main.games())), Whole(float64(s.maxMoves)))}
	if !s.playable() {
		f.Verdict = "Seldom."
		f.Method = "Look for too few tokens on the board, a loss just before the finish, or a policy that spends all it earns. If games are only long, raise -max-moves."
	}
	if s.main.finished() == 0 {
		f.Verdict = "No: nobody won."
	}
	f.Answer = sentences(f.Answer, s.main.exact.note)
	return f
}

func sentences(parts ...string) string {
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}

func (s *study) lostTurns() finding {
	f := finding{ID: "lost-turns", Question: "Does losing a turn lose the game?"}
	all, won := s.main.lostByAll, s.main.lostByWin
	if all.Between(1, math.MaxInt) == 0 {
		f.Verdict, f.Answer = "Nobody loses a turn.", "No turn was lost in any game."
		return f
	}
	f.Table = &Table{Name: f.ID, Heading: "Turns lost", Columns: []Column{{Title: "Share of players", Format: Percent, Sampled: false}, {Title: "Win share", Format: Percent, Sampled: true}}}
	c := Chart{Title: "Chance of winning, by turns lost in the game", IsShare: true, Level: s.fairShare(), Lines: make([]Line, 1)}
	var shares []string
	for lost, label := range []string{"0", "1", "2", "3 or more"} {
		limit := []int{1, 2, 3, math.MaxInt}[lost]
		winShare := Share(won.Between(lost, limit), all.Between(lost, limit))
		f.Table.Add(label, false, Share(all.Between(lost, limit), all.Total()), winShare)
		if c.AddBar(label, winShare); Known(winShare) {
			shares = append(shares, Percent(winShare.Value)+" after "+label)
		}
	}
	f.charts, f.Verdict = []Chart{c}, jailVerdict(f.Table.Rows[0].Figures[1], Share(won.Between(1, math.MaxInt), all.Between(1, math.MaxInt)))
	f.Answer = fmt.Sprintf("By turns lost, a player wins %s. %s of winners lost at least one.",
		strings.Join(shares, ", "), Percent(Share(won.Between(1, math.MaxInt), won.Total()).Value))
	f.Method = "Players are grouped by the turns that they spent in jail. Long games give everyone more of those, so this shows what goes with jail, and not only what jail causes."
	return f
}

func jailVerdict(free, jailed arena.Estimate) string {
	switch {
	case !Known(free):
		return "No: everyone loses some."
	case jailed.High < free.Low/4:
		return "Nearly always."
	case jailed.High < free.Low:
		return "No, but it hurts."
	}
	return "No: these games show no harm."
}

func (s *study) laps() finding {
	laps := s.main.laps
	t := &Table{Name: "laps", Heading: "Winning lap", Columns: []Column{{Title: "Games", Format: Whole, Sampled: false}, {Title: "Share of games", Format: Percent, Sampled: true}}}
	c := Chart{Title: "The lap on which the game is won", Across: "Lap", IsShare: true, Lines: make([]Line, 1), BarWidth: 1}
	last := max(4, laps.Quantile(0.999))
	c.Dense = last > 10
	for lap := 1; lap < len(laps); lap++ {
		if laps[lap] > 0 {
			t.Add(strconv.Itoa(lap), false, Counted(laps[lap]), laps.Share(lap))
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
	return finding{ID: "laps", Question: "Does anyone need a second lap?", Verdict: verdict, Table: t, charts: []Chart{c},
		Answer: fmt.Sprintf("%s of games are won on the first lap. The winner needs %.1f laps on average, and 9 games in 10 are over by lap %d.",
			Percent(laps.Share(1).Value), laps.Mean().Value, laps.Quantile(0.9))}
}

func (s *study) length() finding {
	turns := s.main.turns
	t := &Table{Name: "length", Heading: "Share of games", Columns: []Column{{Title: "Over within, in turns", Format: Whole, Sampled: false}, {Title: "For each player", Format: Tenths, Sampled: false}}}
	for _, part := range []float64{0.05, 0.25, 0.5, 0.75, 0.95, 0.99} {
		within := float64(turns.Quantile(part))
		t.Add(Whole(100*part)+"%", false, Exactly(within), Exactly(within/float64(s.players)))
	}
	// A bar is whole rounds, or the seats' places in the round would show as ripples.
	longest := turns.Quantile(0.998)
	width := s.players * (1 + longest/(30*s.players))
	c := Chart{Title: "Share of games, by length", Across: "Turns, of all players together", IsShare: true, Dense: true, BarWidth: float64(width), Lines: make([]Line, 1)}
	for first := 0; first <= longest; first += width {
		c.Lines[0].Add(float64(first)+float64(width)/2, Share(turns.Between(first, first+width), turns.Total()))
	}
	mean := turns.Mean().Value
	return finding{ID: "length", Question: "How long is a game?", Table: t, charts: []Chart{c},
		Verdict: fmt.Sprintf("About %.0f turns each.", mean/float64(s.players)),
		Answer:  fmt.Sprintf("A game has %.1f turns in all on average, and 9 in 10 have from %d to %d.", mean, turns.Quantile(0.05), turns.Quantile(0.95))}
}
