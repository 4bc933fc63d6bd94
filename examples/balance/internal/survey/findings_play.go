package survey

import (
	"fmt"

	"github.com/go-parlor/parlor/examples/balance/internal/report"
	"github.com/go-parlor/parlor/examples/balance/internal/stats"
)

func (s *Survey) length() report.Finding {
	turns, seats := s.main.turns, s.seats()
	f := report.Finding{
		ID:       "length",
		Question: "How long is a game?",
		Table:    report.Lengths(turns, seats),
		Charts:   []report.Chart{spread(turns, seats, "Share of games, by length", "Turns")},
		Method:   turnMeaning,
	}
	shortest, longest := turns.Extent()
	mean := s.main.meanTurns()
	// The median leads, since a few long games can put the mean far from most.
	median := report.Plural(turns.Quantile(0.5), "turn")
	f.Verdict = fmt.Sprintf("Typically %s.", median)
	f.Answer = fmt.Sprintf("Half are over within %s, and 9 in 10 have from %d to %d. ",
		median, turns.Quantile(0.05), turns.Quantile(0.95))
	f.Answer += fmt.Sprintf("The shortest had %d and the longest %d. The mean is %s",
		shortest, longest, report.WithMargin(mean))
	if shortest == longest && s.main.finished() > 1 {
		f.Verdict = fmt.Sprintf("%s every time.", median)
		f.Answer = fmt.Sprintf("All %s had %s", report.Plural(s.main.finished(), "game"), median)
	}
	if seats > 1 {
		f.Answer += fmt.Sprintf(", which is %.1f for each player", mean.Value/float64(seats))
	}
	f.Answer += "."
	return f
}

// spread charts a histogram in some 30 bars. Where a bar holds several values
// they are whole rounds, or the seats' places in the round would show as ripples.
func spread(h stats.Histogram, round int, title, across string) report.Chart {
	const bars, margin = 30, 2
	first, last := max(0, h.Quantile(0.002)-margin), h.Quantile(0.998)+margin
	width := 1
	if last-first > bars {
		width = round * (1 + (last-first)/(bars*round))
	}
	c := report.Chart{
		Title:    title,
		Across:   across,
		IsShare:  true,
		Dense:    true,
		BarWidth: float64(width),
		Lines:    make([]report.Line, 1),
	}
	for low := first; low <= last; low += width {
		c.Lines[0].Add(float64(low)+float64(width-1)/2, stats.Share(h.Between(low, low+width), h.Total()))
	}
	return c
}

func (s *Survey) choices() report.Finding {
	b := s.main
	f := report.Finding{ID: "choices", Question: "How many choices does a turn offer?"}
	if b.choices.Total() == 0 {
		f.Verdict, f.Answer = "None.", "Chance makes every move."
		return f
	}
	f.Table = &report.Table{Name: f.ID, Heading: "Part of the game", Columns: []report.Column{
		{Title: "Legal moves", Format: report.Tenths, Sampled: true},
	}}
	c := report.Chart{
		Title:  "Legal moves, through the game",
		Across: "Percentage of the game played",
		Joined: true,
		Lines:  make([]report.Line, 1),
	}
	for phase, choices := range b.choicesByPhase {
		const width = 100 / phases
		mean := stats.Positive(choices.Mean(b.worth()))
		f.Table.Add(fmt.Sprintf("%d%% to %d%%", phase*width, (phase+1)*width), false, mean)
		c.Lines[0].Add((float64(phase)+0.5)*width, mean)
	}
	f.Table.Add("All", false, b.branching())
	_, most := b.choices.Extent()
	f.Charts = []report.Chart{c, spread(b.choices, 1, "Share of decisions, by their legal moves", "Legal moves")}
	median := report.Whole(float64(b.choices.Quantile(0.5)))
	f.Verdict = fmt.Sprintf("Typically %s.", median)
	f.Answer = fmt.Sprintf("A decision has %s legal moves on average, half have %s or fewer, and the most was %s. ",
		report.WithMargin(b.branching()), median, report.Whole(float64(most)))
	if forced := b.choices.Share(1).Value; forced >= 0.001 {
		f.Answer += fmt.Sprintf("%s have only one. ", report.Percent(forced))
	}
	f.Answer += fmt.Sprintf("A game has %.1f decisions.", b.decisions())
	f.Method = "Every legal move counts, however poor. Dice and draws are not decisions."
	return f
}
