package survey

import (
	"fmt"
	"strings"

	"github.com/go-parlor/parlor/examples/balance/internal/report"
	"github.com/go-parlor/parlor/examples/balance/internal/stats"
	"github.com/go-parlor/parlor/search/arena"
)

func (b *batch) challengerShare() arena.Estimate { return b.challenger.Rate(b.worth()) }

func (s *Survey) skill() report.Finding {
	f := report.Finding{ID: "skill", Question: "How much does skill matter?"}
	f.Table = s.batchTable(f.ID, "Level", s.ladder, s.skillGauges())
	c := report.Chart{
		Title:   "Share of the wins of each level against the one below",
		IsShare: true,
		Level:   s.main.fairShare(),
		Lines:   make([]report.Line, 1),
	}
	f.Method = "One bot plays against the level below it in all other seats. " +
		"It takes each seat in turn, with the same dice and opening. " +
		"Each game has its own bots, so these figures do not compare one game with another."
	if s.seats() == 1 {
		c.Title, c.Level = "Share of games won", 0
		f.Method = "Each level plays alone."
	}
	var results []string
	for _, rung := range s.ladder {
		share := rung.challengerShare()
		c.AddBar(report.Shorten(rung.name, 60/len(s.ladder)+2), share)
		if stats.Known(share) {
			games := report.Plural(rung.finished(), "game")
			results = append(results, fmt.Sprintf("%s, %s in %s", rung.name, report.WithInterval(share), games))
		}
	}
	if len(results) == 0 {
		f.Verdict, f.Answer = "These games cannot say.", "No game of these levels was finished."
		return f
	}
	f.Charts, f.Verdict = []report.Chart{c}, s.skillVerdict()
	f.Answer = fmt.Sprintf("Each level's share of the wins against the one below, where %s is even: %s.",
		report.Percent(s.main.fairShare()), strings.Join(results, "; "))
	if s.seats() == 1 {
		f.Answer = fmt.Sprintf("Games won: %s.", strings.Join(results, "; "))
	}
	return f
}

func (s *Survey) skillGauges() []gauge {
	gauges := []gauge{sampled("Win share", report.Percent, (*batch).challengerShare)}
	if s.seats() == 1 && s.main.start.Scores() != nil {
		gauges = append(gauges, meanScore)
	}
	return gauges
}

// skillVerdict counts the steps up in level that do better beyond doubt.
func (s *Survey) skillVerdict() string {
	const tooWide = 0.2 // an interval that could hide a large gain
	var steps, gains, unsure int
	for i, rung := range s.ladder {
		toBeat := s.main.fairShare()
		if s.seats() == 1 {
			if i == 0 {
				continue
			}
			toBeat = s.ladder[i-1].challengerShare().High
		}
		steps++
		switch share := rung.challengerShare(); {
		case share.Low > toBeat:
			gains++
		case !stats.Known(share) || share.High-share.Low > tooWide:
			unsure++
		}
	}
	switch {
	case gains == steps:
		return "Every level beats the one below."
	case unsure == steps:
		return "Too few games to tell."
	case unsure > 0:
		return fmt.Sprintf("A clear gain at %d of %d steps up, and too few games at %d.", gains, steps, unsure)
	case gains == 0:
		return "No level clearly beats the one below."
	}
	return fmt.Sprintf("A clear gain at %d of %d steps up.", gains, steps)
}
