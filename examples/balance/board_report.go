package main

import (
	"fmt"
	"html/template"
	"strings"
)

func NewReport(s *study) report {
	return report{
		Name: s.name, BoardFile: s.board.String(), Styles: template.CSS(styles), Picture: s.picture(), Headlines: s.headlines(), Findings: s.findings(),
		Setup: fmt.Sprintf("%d players, the %s policy, %s games, seed %d", s.players, strings.ToLower(s.policy), Whole(float64(s.main.games())), s.seed),
		Rules: s.rules(),
	}
}

func (s *study) rules() string {
	die := "the faces " + listed(s.board.Die)
	if sides := dieSides(s.board); sides > 0 {
		die = fmt.Sprint(sides, " sides")
	}
	return fmt.Sprintf("Reach tile 1 with %d tokens to win. The die has %s, and the seats start with %s.",
		s.board.TokensToWin, die, listed(s.board.StartTokens[:s.players]))
}

func (s *study) headlines() []headline {
	if !s.playable() {
		return nil
	}
	return []headline{
		{Figure: Tenths(s.main.turns.Mean().Value), Meaning: "turns a game, of all players together"},
		{Figure: Tenths(s.main.laps.Mean().Value), Meaning: "laps for the winner"},
		{Figure: Tenths(100 * gap(s.main.winners, s.players)), Meaning: "points between the best and worst seats"},
		{Figure: Hundredths(s.main.shortcuts.Mean().Value), Meaning: "shortcuts taken a game"},
	}
}
