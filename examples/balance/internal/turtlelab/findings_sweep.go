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

// measure is one figure of a trial.
type measure struct {
	report.Column
	of func(trial) arena.Estimate
}

func sampled(title string, format func(float64) string, of func(trial) arena.Estimate) measure {
	return measure{Column: report.Column{Title: title, Format: format, Sampled: true}, of: of}
}

func certain(title string, format func(float64) string, of func(trial) arena.Estimate) measure {
	return measure{Column: report.Column{Title: title, Format: format}, of: of}
}

var (
	gamesPlayed = certain("Games", report.Whole, func(t trial) arena.Estimate {
		return stats.Counted(t.games())
	})
	gamesLeft = certain("Unfinished", report.Whole, func(t trial) arena.Estimate {
		return stats.Counted(t.unfinished)
	})
	turnsPlayed = sampled("Turns", report.Tenths, func(t trial) arena.Estimate {
		return t.turns.Mean()
	})
	lapsRun = sampled("Laps", report.Hundredths, func(t trial) arena.Estimate {
		return t.laps.Mean()
	})
	shortcutsTaken = sampled("Shortcuts", report.Hundredths, func(t trial) arena.Estimate {
		return t.shortcuts.Mean()
	})
	daringWins = sampled("Always taking it wins", report.Percent, func(t trial) arena.Estimate {
		return t.dare.Share(0)
	})
	exactChance = certain("Seat 0, exact", report.Precise, func(t trial) arena.Estimate {
		return t.exact.chances[0]
	})
	exactTurns = certain("Turns, exact", report.Hundredths, func(t trial) arena.Estimate {
		return t.exact.turns
	})
	exactShortcuts = certain("Shortcuts, exact", report.Hundredths, func(t trial) arena.Estimate {
		return t.exact.shortcuts
	})
)

func seatWins(seat int) measure {
	return sampled(report.SeatName(seat), report.Percent, func(t trial) arena.Estimate {
		return t.winners.Share(seat)
	})
}

func (s *study) curveTable(c curve) *report.Table {
	measures := []measure{gamesPlayed, gamesLeft, turnsPlayed, lapsRun}
	for seat := range s.Players {
		measures = append(measures, seatWins(seat))
	}
	if hasShortcut(s.Board) {
		measures = append(measures, shortcutsTaken, daringWins)
	}
	if s.solves() {
		measures = append(measures, exactChance, exactTurns, exactShortcuts)
	}
	t := &report.Table{Name: c.name, Heading: c.label}
	for _, m := range measures {
		t.Columns = append(t.Columns, m.Column)
	}
	for _, trial := range c.trials {
		var figures []arena.Estimate
		for _, m := range measures {
			figures = append(figures, m.of(trial))
		}
		t.Add(strconv.Itoa(trial.value), trial.value == c.get(s.Board), figures...)
	}
	return t
}

func (c curve) line(name string, m measure) report.Line {
	l := report.Line{Name: name}
	for _, t := range c.trials {
		l.Add(float64(t.value), m.of(t))
	}
	return l
}

// plot charts a measure, with its exact counterpart if the study has one.
func (s *study) plot(c curve, title string, simulated measure, solved ...measure) report.Chart {
	mark := float64(c.get(s.Board))
	ch := report.Chart{
		Title:    title,
		Across:   c.label,
		Mark:     &mark,
		MarkName: "This board",
		Joined:   true,
		Lines:    []report.Line{c.line("Simulated", simulated)},
	}
	if len(solved) > 0 && s.solves() {
		ch.Lines = append(ch.Lines, c.line("Best play, exact", solved[0]))
	}
	return ch
}

func (s *study) turnsChart(c curve) report.Chart {
	return s.plot(c, "Turns in a game, of all players together", turnsPlayed, exactTurns)
}

func (s *study) seatsChart(c curve) report.Chart {
	ch := s.plot(c, "Share of the wins, by seat", seatWins(0))
	ch.IsShare, ch.Level, ch.Lines = true, s.fairShare(), nil
	for seat := range s.Players {
		ch.Lines = append(ch.Lines, c.line(report.SeatName(seat), seatWins(seat)))
	}
	return ch
}

func (s *study) shortcutCharts(c curve) []report.Chart {
	daring := s.plot(c, "Wins of a player who always takes the shortcut", daringWins)
	daring.IsShare, daring.Level = true, s.fairShare()
	return []report.Chart{daring, s.plot(c, "Shortcuts taken in a game", shortcutsTaken, exactShortcuts)}
}

func (s *study) curveFinding(c curve) report.Finding {
	f := report.Finding{ID: c.name, Table: s.curveTable(c)}
	switch c.name {
	case winKnob.name:
		f.Question, f.Charts = "How many tokens should win?", []report.Chart{s.turnsChart(c), s.seatsChart(c)}
		f.Verdict, f.Answer = s.lengthAdvice(c)
		f.Method = "This number sets the length of the game. Say how long you would like it with -turns."
	case costKnob.name:
		f.Question, f.Charts = "What should the shortcut cost?", s.shortcutCharts(c)
		f.Verdict, f.Answer = s.costAdvice(c)
		f.Method = "One player always takes the shortcut, the others never do, and the seats rotate. " +
			"The choice is hardest where that player wins a fair share."
	case bypassKnob.name:
		f.Question, f.Charts, f.Exhibit = "How many tiles should it bypass?", s.shortcutCharts(c), s.heat()
		f.Verdict, f.Answer = s.bypassAdvice(c)
		f.Method = "The same test, with the far end of the shortcut moved. " +
			"Bypassing a tile also bypasses its tokens, so longer is not always better. " +
			fmt.Sprintf("Each cell of the grid is %s games.", report.Whole(float64(s.gridGames())))
	default:
		f.Question = c.label + ": what difference does it make?"
		f.Charts = []report.Chart{s.turnsChart(c), s.seatsChart(c)}
		f.Verdict, f.Answer = s.sweepAdvice(c)
	}
	return f
}

// least returns the trial with the least cost, among those whose games mostly end.
func (c curve) least(cost func(trial) float64) (best trial, ok bool) {
	lowest := math.Inf(1)
	for _, t := range c.trials {
		if t.finished() >= t.unfinished && cost(t) < lowest {
			best, lowest, ok = t, cost(t), true
		}
	}
	return best, ok
}

const (
	noVerdict = "These games cannot say."
	noGames   = "Most games were unfinished, at every value that was tried."
)

func (s *study) lengthAdvice(c curve) (verdict, answer string) {
	each := func(t trial) float64 { return t.turns.Mean().Value / float64(s.Players) }
	best, ok := c.least(func(t trial) float64 { return math.Abs(each(t) - float64(s.Turns)) })
	if !ok {
		return noVerdict, noGames
	}
	tell := func(tokens int, t trial) string {
		return fmt.Sprintf("With %d to win, each player has %.1f turns and the winner runs %.1f laps.",
			tokens, each(t), t.laps.Mean().Value)
	}
	answer = tell(best.value, best)
	if best.value != s.Board.TokensToWin && s.playable() {
		answer = report.Sentences(answer, strings.Replace(tell(s.Board.TokensToWin, s.main), " to win", ", as now", 1))
	}
	if math.Abs(each(best)/float64(s.Turns)-1) > 0.25 {
		return fmt.Sprintf("%d comes nearest to %d turns each, but not near.", best.value, s.Turns), answer
	}
	return fmt.Sprintf("%d, for about %d turns each.", best.value, s.Turns), answer
}

func (s *study) sweepAdvice(c curve) (verdict, answer string) {
	fairest, ok := c.least(func(t trial) float64 { return gap(t.winners, s.Players) })
	if !ok {
		return noVerdict, noGames
	}
	shortest, _ := c.least(func(t trial) float64 { return t.turns.Mean().Value })
	longest, _ := c.least(func(t trial) float64 { return -t.turns.Mean().Value })
	return fmt.Sprintf("Games last from %.0f turns at %d to %.0f at %d.",
			shortest.turns.Mean().Value, shortest.value, longest.turns.Mean().Value, longest.value),
		fmt.Sprintf("The seats are closest at %d, where the best and worst are %s apart. "+
			"Luck alone can open a gap of %s.",
			fairest.value, report.Points(gap(fairest.winners, s.Players)),
			report.Points(noise(fairest.winners, s.Players)))
}
