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
	column
	of func(trial) arena.Estimate
}

var (
	gamesPlayed    = measure{column{"Games", whole, false}, func(t trial) arena.Estimate { return counted(t.games()) }}
	gamesLeft      = measure{column{"Unfinished", whole, false}, func(t trial) arena.Estimate { return counted(t.unfinished) }}
	turnsPlayed    = measure{column{"Turns", tenths, true}, func(t trial) arena.Estimate { return t.turns.mean() }}
	lapsRun        = measure{column{"Laps", hundredths, true}, func(t trial) arena.Estimate { return t.laps.mean() }}
	shortcutsTaken = measure{column{"Shortcuts", hundredths, true}, func(t trial) arena.Estimate { return t.shortcuts.mean() }}
	daringWins     = measure{column{"Always taking it wins", percent, true}, func(t trial) arena.Estimate { return t.dare.share(0) }}
	exactChance    = measure{column{"Seat 0, exact", precise, false}, func(t trial) arena.Estimate { return t.exact.chances[0] }}
	exactTurns     = measure{column{"Turns, exact", hundredths, false}, func(t trial) arena.Estimate { return t.exact.turns }}
	exactShortcuts = measure{column{"Shortcuts, exact", hundredths, false}, func(t trial) arena.Estimate { return t.exact.shortcuts }}
)

func seatWins(seat int) measure {
	return measure{column{seatName(seat), percent, true}, func(t trial) arena.Estimate { return t.winners.share(seat) }}
}

func (s *study) curveTable(c curve) *table {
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
	t := &table{Name: c.name, Heading: c.label}
	for _, m := range measures {
		t.Columns = append(t.Columns, m.column)
	}
	for _, trial := range c.trials {
		var figures []arena.Estimate
		for _, m := range measures {
			figures = append(figures, m.of(trial))
		}
		t.add(strconv.Itoa(trial.value), trial.value == c.get(s.board), figures...)
	}
	return t
}

func (c curve) line(name string, m measure) line {
	l := line{name: name}
	for _, t := range c.trials {
		l.add(float64(t.value), m.of(t))
	}
	return l
}

// plot charts a measure, with its exact counterpart if the study has one.
func (s *study) plot(c curve, title string, simulated measure, solved ...measure) chart {
	mark := float64(c.get(s.board))
	ch := chart{title: title, across: c.label, mark: &mark, joined: true, lines: []line{c.line("Simulated", simulated)}}
	if len(solved) > 0 && s.solves() {
		ch.lines = append(ch.lines, c.line("Best play, exact", solved[0]))
	}
	return ch
}

func (s *study) turnsChart(c curve) chart {
	return s.plot(c, "Turns in a game, of all players together", turnsPlayed, exactTurns)
}

func (s *study) seatsChart(c curve) chart {
	ch := s.plot(c, "Share of the wins, by seat", seatWins(0))
	ch.isShare, ch.level, ch.lines = true, s.fairShare(), nil
	for seat := range s.players {
		ch.lines = append(ch.lines, c.line(seatName(seat), seatWins(seat)))
	}
	return ch
}

func (s *study) shortcutCharts(c curve) []chart {
	daring := s.plot(c, "Wins of a player who always takes the shortcut", daringWins)
	daring.isShare, daring.level = true, s.fairShare()
	return []chart{daring, s.plot(c, "Shortcuts taken in a game", shortcutsTaken, exactShortcuts)}
}

func (s *study) curveFinding(c curve) finding {
	f := finding{ID: c.name, Table: s.curveTable(c)}
	switch c.name {
	case winKnob.name:
		f.Question, f.charts = "How many tokens should win?", []chart{s.turnsChart(c), s.seatsChart(c)}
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
			fmt.Sprintf("Each cell of the grid is %s games.", whole(float64(s.gridGames())))
	default:
		f.Question, f.charts = c.label+": what difference does it make?", []chart{s.turnsChart(c), s.seatsChart(c)}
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
	each := func(t trial) float64 { return t.turns.mean().Value / float64(s.players) }
	best, ok := c.least(func(t trial) float64 { return math.Abs(each(t) - float64(s.turns)) })
	if !ok {
		return noVerdict, noGames
	}
	tell := func(tokens int, t trial) string {
		return fmt.Sprintf("With %d to win, each player has %.1f turns and the winner runs %.1f laps.", tokens, each(t), t.laps.mean().Value)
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
	shortest, _ := c.least(func(t trial) float64 { return t.turns.mean().Value })
	longest, _ := c.least(func(t trial) float64 { return -t.turns.mean().Value })
	return fmt.Sprintf("Games last from %.0f turns at %d to %.0f at %d.", shortest.turns.mean().Value, shortest.value, longest.turns.mean().Value, longest.value),
		fmt.Sprintf("The seats are closest at %d, where the best and worst are %s apart. Luck alone can open a gap of %s.",
			fairest.value, points(gap(fairest.winners, s.players)), points(noise(fairest.winners, s.players)))
}
