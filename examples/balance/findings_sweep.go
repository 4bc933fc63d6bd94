package main

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/go-parlor/parlor/search/arena"
)

// measure is one figure of a trial.
type measure struct {
	Column
	of func(trial) arena.Estimate
}

var (
	gamesPlayed    = measure{Column{Title: "Games", Format: Whole, Sampled: false}, func(t trial) arena.Estimate { return Counted(t.games()) }}
	gamesLeft      = measure{Column{Title: "Unfinished", Format: Whole, Sampled: false}, func(t trial) arena.Estimate { return Counted(t.unfinished) }}
	turnsPlayed    = measure{Column{Title: "Turns", Format: Tenths, Sampled: true}, func(t trial) arena.Estimate { return t.turns.Mean() }}
	lapsRun        = measure{Column{Title: "Laps", Format: Hundredths, Sampled: true}, func(t trial) arena.Estimate { return t.laps.Mean() }}
	shortcutsTaken = measure{Column{Title: "Shortcuts", Format: Hundredths, Sampled: true}, func(t trial) arena.Estimate { return t.shortcuts.Mean() }}
	daringWins     = measure{Column{Title: "Always taking it wins", Format: Percent, Sampled: true}, func(t trial) arena.Estimate { return t.dare.Share(0) }}
	exactChance    = measure{Column{Title: "Seat 0, exact", Format: Precise, Sampled: false}, func(t trial) arena.Estimate { return t.exact.chances[0] }}
	exactTurns     = measure{Column{Title: "Turns, exact", Format: Hundredths, Sampled: false}, func(t trial) arena.Estimate { return t.exact.turns }}
	exactShortcuts = measure{Column{Title: "Shortcuts, exact", Format: Hundredths, Sampled: false}, func(t trial) arena.Estimate { return t.exact.shortcuts }}
)

func seatWins(seat int) measure {
	return measure{Column{Title: seatName(seat), Format: Percent, Sampled: true}, func(t trial) arena.Estimate { return t.winners.Share(seat) }}
}

func (s *study) curveTable(c curve) *Table {
	measures := []measure{gamesPlayed, gamesLeft, turnsPlayed, lapsRun}
	for seat := range s.players {
		measures = append(measures, seatWins(seat))
	}
	if hasShortcut(s.board) {
		measures = append(measures, shortcutsTaken, daringWins)
	}
	if s.solves() {
		measures = append(measures, exactChance, exactTurns, exactShortcuts)
	}
	t := &Table{Name: c.name, Heading: c.label}
	for _, m := range measures {
		t.Columns = append(t.Columns, m.Column)
	}
	for _, trial := range c.trials {
		var figures []arena.Estimate
		for _, m := range measures {
			figures = append(figures, m.of(trial))
		}
		t.Add(strconv.Itoa(trial.value), trial.value == c.get(s.board), figures...)
	}
	return t
}

func (c curve) line(name string, m measure) Line {
	l := Line{Name: name}
	for _, t := range c.trials {
		l.Add(float64(t.value), m.of(t))
	}
	return l
}

// plot charts a measure, with its exact counterpart if the study has one.
func (s *study) plot(c curve, title string, simulated measure, solved ...measure) Chart {
	mark := float64(c.get(s.board))
	ch := Chart{Title: title, Across: c.label, Mark: &mark, Joined: true, Lines: []Line{c.line("Simulated", simulated)}}
	if len(solved) > 0 && s.solves() {
		ch.Lines = append(ch.Lines, c.line("Best play, exact", solved[0]))
	}
	return ch
}

func (s *study) turnsChart(c curve) Chart {
	return s.plot(c, "Turns in a game, of all players together", turnsPlayed, exactTurns)
}

func (s *study) seatsChart(c curve) Chart {
	ch := s.plot(c, "Share of the wins, by seat", seatWins(0))
	ch.IsShare, ch.Level, ch.Lines = true, s.fairShare(), nil
	for seat := range s.players {
		ch.Lines = append(ch.Lines, c.line(seatName(seat), seatWins(seat)))
	}
	return ch
}

func (s *study) shortcutCharts(c curve) []Chart {
	daring := s.plot(c, "Wins of a player who always takes the shortcut", daringWins)
	daring.IsShare, daring.Level = true, s.fairShare()
	return []Chart{daring, s.plot(c, "Shortcuts taken in a game", shortcutsTaken, exactShortcuts)}
}

func (s *study) curveFinding(c curve) finding {
	f := finding{ID: c.name, Table: s.curveTable(c)}
	switch c.name {
	case winKnob.name:
		f.Question, f.charts = "How many tokens should win?", []Chart{s.turnsChart(c), s.seatsChart(c)}
		f.Verdict, f.Answer = s.lengthAdvice(c)
		f.Method = "This number sets the length of the game. Say how long you would like it with -turns."
	case costKnob.name:
		f.Question, f.charts = "What should the shortcut cost?", s.shortcutCharts(c)
		f.Verdict, f.Answer = s.costAdvice(c)
		f.Method = "One player always takes the shortcut, the others never do, and the seats rotate. The choice is hardest where that player wins a fair share."
	case bypassKnob.name:
		f.Question, f.charts, f.Heat = "How many tiles should it bypass?", s.shortcutCharts(c), s.heat()
		f.Verdict, f.Answer = s.bypassAdvice(c)
		f.Method = "The same test, with the far end of the shortcut moved. Bypassing a tile also bypasses its tokens, so longer is not always better. " +
			fmt.Sprintf("Each cell of the grid is %s games.", Whole(float64(s.gridGames())))
	default:
		f.Question, f.charts = c.label+": what difference does it make?", []Chart{s.turnsChart(c), s.seatsChart(c)}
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
	each := func(t trial) float64 { return t.turns.Mean().Value / float64(s.players) }
	best, ok := c.least(func(t trial) float64 { return math.Abs(each(t) - float64(s.turns)) })
	if !ok {
		return noVerdict, noGames
	}
	tell := func(tokens int, t trial) string {
		return fmt.Sprintf("With %d to win, each player has %.1f turns and the winner runs %.1f laps.", tokens, each(t), t.laps.Mean().Value)
	}
	if answer = tell(best.value, best); best.value != s.board.TokensToWin && s.playable() {
		answer = sentences(answer, strings.Replace(tell(s.board.TokensToWin, s.main), " to win", ", as now", 1))
	}
	if math.Abs(each(best)/float64(s.turns)-1) > 0.25 {
		return fmt.Sprintf("%d comes nearest to %d turns each, but not near.", best.value, s.turns), answer
	}
	return fmt.Sprintf("%d, for about %d turns each.", best.value, s.turns), answer
}

func (s *study) sweepAdvice(c curve) (verdict, answer string) {
	fairest, ok := c.least(func(t trial) float64 { return gap(t.winners, s.players) })
	if !ok {
		return noVerdict, noGames
	}
	shortest, _ := c.least(func(t trial) float64 { return t.turns.Mean().Value })
	longest, _ := c.least(func(t trial) float64 { return -t.turns.Mean().Value })
	return fmt.Sprintf("Games last from %.0f turns at %d to %.0f at %d.", shortest.turns.Mean().Value, shortest.value, longest.turns.Mean().Value, longest.value),
		fmt.Sprintf("The seats are closest at %d, where the best and worst are %s apart. Luck alone can open a gap of %s.",
			fairest.value, Points(gap(fairest.winners, s.players)), Points(noise(fairest.winners, s.players)))
}
