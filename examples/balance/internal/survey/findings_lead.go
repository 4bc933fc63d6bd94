package survey

import (
	"fmt"

	"github.com/go-parlor/parlor/examples/balance/internal/report"
	"github.com/go-parlor/parlor/examples/balance/internal/stats"
	"github.com/go-parlor/parlor/search/arena"
)

func (o *observations) lossRate(f fate) arena.Estimate { return o.proportion(f.lost, f.led) }

func (s *Survey) lead() report.Finding {
	if s.seats() == 1 {
		return s.soloLead()
	}
	b := s.main
	f := report.Finding{ID: "lead", Question: "How often does the leader at half time lose?"}
	f.Method = fmt.Sprintf("The leader is judged by %v, at the end of the round nearest the middle of each game. "+
		"Games with no sole leader are left out, and a draw is not a loss.", b.judge)
	if b.lowScoreWins() {
		f.Method += " The lowest score leads, since that is what won."
	}
	f.Table = &report.Table{Name: f.ID, Heading: "Game played", Columns: []report.Column{
		{Title: "Games with a leader", Format: report.Whole},
		{Title: "Leader loses", Format: report.Percent, Sampled: true},
	}}
	c := report.Chart{
		Title:   "How often the leader goes on to lose",
		Across:  "Part of the game played",
		IsShare: true,
		Lines:   make([]report.Line, 1),
	}
	for i, stage := range b.fates() {
		label := report.Whole(100*stages[i]) + "%"
		f.Table.Add(label, false, stats.Counted(stage.led), b.lossRate(stage))
		c.AddBar(label, b.lossRate(stage))
	}
	f.Charts = []report.Chart{c}
	half := b.leaderLoses()
	if half.led == 0 {
		f.Verdict = "Nobody leads by then."
		f.Answer = fmt.Sprintf("By %v, no game had a sole leader at half time.", b.judge)
		return f
	}
	f.Verdict = fmt.Sprintf("In %.0f%% of the games that have one.", 100*b.lossRate(half).Value)
	f.Answer = fmt.Sprintf("Judged by %v, %s of %s had a sole leader at half time, who lost %s. ", b.judge,
		report.Whole(float64(half.led)), report.Plural(b.finished(), "game"), report.WithInterval(b.lossRate(half)))
	f.Answer += fmt.Sprintf("A seat picked at random would lose %.0f%% of those games.",
		100*float64(half.losers)/float64(half.led*s.seats()))
	return f
}

func (s *Survey) soloLead() report.Finding {
	b := s.main
	ahead, rest := b.soloFates()
	f := report.Finding{ID: "lead", Question: "How often is a game that is ahead at half time lost?"}
	f.Method = fmt.Sprintf("With no rival, a game is ahead if it stands above the average after %s, "+
		"half a typical game, judged by %v.", report.Plural(b.soloTurn, "turn"), b.judge)
	f.Table = &report.Table{Name: f.ID, Heading: "At half time", Columns: []report.Column{
		{Title: "Games", Format: report.Whole},
		{Title: "Lost", Format: report.Percent, Sampled: true},
	}}
	f.Table.Add("Ahead", false, stats.Counted(ahead.led), b.lossRate(ahead))
	f.Table.Add("The rest", false, stats.Counted(rest.led), b.lossRate(rest))
	if ahead.led == 0 || rest.led == 0 {
		f.Verdict = "No game is ahead by then."
		f.Answer = fmt.Sprintf("By %v, all games stand alike at half time.", b.judge)
		return f
	}
	c := report.Chart{Title: "Games lost, by how they stood at half time", IsShare: true, Lines: make([]report.Line, 1)}
	c.AddBar("Ahead", b.lossRate(ahead))
	c.AddBar("The rest", b.lossRate(rest))
	f.Charts = []report.Chart{c}
	f.Verdict = fmt.Sprintf("In %s of games, against %s of the rest.",
		report.Percent(b.lossRate(ahead).Value), report.Percent(b.lossRate(rest).Value))
	if b.lossRate(ahead).High >= b.lossRate(rest).Low {
		f.Verdict = fmt.Sprintf("In %s of games: not clearly less than the rest.",
			report.Percent(b.lossRate(ahead).Value))
	}
	f.Answer = fmt.Sprintf("Judged by %v, %s of the games that are ahead are lost, and %s of the rest.",
		b.judge, report.WithInterval(b.lossRate(ahead)), report.WithInterval(b.lossRate(rest)))
	return f
}
