package survey

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/go-parlor/parlor/examples/balance/internal/report"
	"github.com/go-parlor/parlor/examples/balance/internal/stats"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/search/arena"
)

// gauge is one figure of a batch.
type gauge struct {
	report.Column
	of func(*batch) arena.Estimate
}

func sampled(title string, format func(float64) string, of func(*batch) arena.Estimate) gauge {
	return gauge{Column: report.Column{Title: title, Format: format, Sampled: true}, of: of}
}

func tallied(title string, of func(*batch) int) gauge {
	return gauge{
		Column: report.Column{Title: title, Format: report.Whole},
		of:     func(b *batch) arena.Estimate { return stats.Counted(of(b)) },
	}
}

var (
	medianTurns = sampled("Median turns", report.Whole, (*batch).medianTurns)
	meanTurns   = sampled("Mean turns", report.Tenths, (*batch).meanTurns)
	meanChoices = sampled("Legal moves", report.Tenths, (*batch).branching)
	meanScore   = sampled("Mean score", report.Tenths, func(b *batch) arena.Estimate {
		return b.bySeat[0].score.Mean(b.worth())
	})
	allDraw = sampled("Drawn by all", report.Percent, func(b *batch) arena.Estimate {
		return b.proportion(b.undecided, b.finished())
	})
	leaderLoses = sampled("Leader loses", report.Percent, func(b *batch) arena.Estimate {
		return b.lossRate(b.leaderLoses())
	})
)

func seatGauge(seat int) gauge {
	return sampled(report.SeatName(seat), report.Percent, func(b *batch) arena.Estimate { return b.seatShare(seat) })
}

// batchTable has a row for each batch: how it was played, and then the gauges.
func (s *Survey) batchTable(name, heading string, batches []*batch, gauges []gauge) *report.Table {
	gauges = slices.Concat([]gauge{
		tallied("Games", func(b *batch) int { return b.games }),
		tallied("Unfinished", func(b *batch) int { return b.unfinished }),
		tallied("Random opening", func(b *batch) int { return b.options.Opening }),
	}, gauges)
	t := &report.Table{Name: name, Heading: heading}
	for _, g := range gauges {
		t.Columns = append(t.Columns, g.Column)
	}
	for _, b := range batches {
		var figures []arena.Estimate
		for _, g := range gauges {
			figures = append(figures, g.of(b))
		}
		t.Add(b.name, b.setting != "" && s.isCurrent(b), figures...)
	}
	return t
}

const sweepPrefix = "sweep-"

// id is the setting's name, made fit to name a file.
func (sw settingSweep) id() string {
	id := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return '-'
	}, sw.setting.Name)
	if slices.Contains(questionIDs, id) {
		return sweepPrefix + id
	}
	return id
}

func (s *Survey) sweepFinding(sw settingSweep) report.Finding {
	var seats []gauge
	for _, step := range sw.steps {
		for len(seats) < step.start.Players() {
			seats = append(seats, seatGauge(len(seats)))
		}
	}
	gauges := slices.Concat([]gauge{medianTurns, meanTurns}, seats, []gauge{allDraw, leaderLoses, meanChoices})
	wins := s.sweepChart(sw, "Share of the wins", seats...)
	wins.IsShare = true
	switch {
	case len(seats) == 1:
		won := sampled("Won", report.Percent, seats[0].of)
		gauges = []gauge{medianTurns, meanTurns, won, meanScore, leaderLoses, meanChoices}
		wins.Title = "Share of games won"
	case !slices.ContainsFunc(sw.steps, func(b *batch) bool { return len(b.bySeat) != len(seats) }):
		wins.Level = 1 / float64(len(seats))
	}
	comebacks := s.sweepChart(sw, "How often the leader at half time loses", leaderLoses)
	comebacks.IsShare = true

	f := report.Finding{ID: sw.id(), Question: fmt.Sprintf("What difference does %s make?", sw.setting.Name)}
	f.Table = s.batchTable(f.ID, sw.setting.Name, sw.steps, gauges)
	f.Charts = []report.Chart{
		s.sweepChart(sw, "Turns in a game", medianTurns, meanTurns),
		wins,
		comebacks,
		s.sweepChart(sw, "Legal moves to choose from", meanChoices),
	}
	f.Verdict, f.Answer = sw.describe()
	f.Method = "All other settings stay as they are. " + turnMeaning
	return f
}

// sweepChart has a line for each gauge. Numbers lie on a scale, and other values side by side.
func (s *Survey) sweepChart(sw settingSweep, title string, gauges ...gauge) report.Chart {
	const labelRoom, mostLabels = 56, 10
	c := report.Chart{
		Title:    title,
		Across:   sw.setting.Name,
		Joined:   true,
		MarkName: "This game",
		Lines:    make([]report.Line, len(gauges)),
	}
	every := 1 + (len(sw.steps)-1)/mostLabels
	for i, step := range sw.steps {
		x := float64(i)
		switch {
		case sw.setting.Kind == game.KindNumber && len(sw.steps) > 1:
			x, _ = strconv.ParseFloat(step.name, 64)
		case i%every == 0:
			c.Names = append(c.Names, report.Shorten(step.name, labelRoom*every/len(sw.steps)))
		default:
			c.Names = append(c.Names, "")
		}
		if s.isCurrent(step) {
			c.Mark = &x
		}
		for j, g := range gauges {
			c.Lines[j].Name = g.Title
			c.Lines[j].Add(x, g.of(step))
		}
	}
	return c
}

func (sw settingSweep) describe() (verdict, answer string) {
	ended := slices.DeleteFunc(slices.Clone(sw.steps), func(b *batch) bool { return b.finished() == 0 })
	if len(ended) == 0 {
		return "These games cannot say.", "No game was finished."
	}
	var lengths, won, uneven, endless []string
	for _, b := range ended {
		lengths = append(lengths, fmt.Sprintf("%d (%.1f) at %s", b.turns.Quantile(0.5), b.length.Value(), b.name))
		best, _ := b.extremeSeats()
		result := fmt.Sprintf("%s at %s", report.WithInterval(b.seatShare(best)), b.name)
		if len(b.bySeat) == 1 {
			won = append(won, result)
		} else if b.uneven(len(ended)) {
			uneven = append(uneven, fmt.Sprintf("seat %d with %s", best, result))
		}
	}
	for _, b := range sw.steps {
		if b.unfinished > 0 {
			endless = append(endless, fmt.Sprintf("%d of %d at %s", b.unfinished, b.games, b.name))
		}
	}
	seats := report.Sentences(listing("Games won", won), listing("The seats are uneven, and the best is", uneven))
	return lengthRange(ended), report.Sentences(
		listing("Median turns, with the mean in brackets", lengths),
		cmp.Or(seats, "At no value do these games show a favoured seat."),
		listing("Unfinished games", endless),
	)
}

// lengthRange names the steps with the shortest and the longest games.
func lengthRange(steps []*batch) string {
	median := func(b *batch) int { return b.turns.Quantile(0.5) }
	byLength := func(a, b *batch) int { return cmp.Compare(median(a), median(b)) }
	shortest, longest := slices.MinFunc(steps, byLength), slices.MaxFunc(steps, byLength)
	least := report.Plural(median(shortest), "turn")
	if median(shortest) == median(longest) {
		return fmt.Sprintf("A typical game lasts %s throughout.", least)
	}
	return fmt.Sprintf("A typical game lasts from %s (%s) to %d (%s).",
		least, shortest.title(), median(longest), longest.title())
}

// listing makes a sentence of the first dozen items, or nothing if there are none.
func listing(heading string, items []string) string {
	const most = 12
	if len(items) == 0 {
		return ""
	}
	if len(items) > most {
		items = append(items[:most:most], fmt.Sprintf("and %d more in the table", len(items)-most))
	}
	return heading + ": " + strings.Join(items, "; ") + "."
}
