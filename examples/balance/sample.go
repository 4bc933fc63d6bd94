package main

import (
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/turtle"
)

// sample is what was seen in many games. An unfinished game is counted, and
// otherwise left out.
type sample struct {
	unfinished int
	winners    histogram // by seat
	turns      histogram // of all seats, lost ones included
	laps       histogram // of the winner, the last included
	shortcuts  histogram
	lostByAll  histogram // each seat's lost turns
	lostByWin  histogram // the winner's
	landings   histogram // moves, by the tile that they ended on
}

func (s *sample) finished() int { return s.winners.total() }
func (s *sample) games() int    { return s.finished() + s.unfinished }

func (s *sample) merge(other *sample) {
	s.unfinished += other.unfinished
	s.winners.merge(other.winners)
	s.turns.merge(other.turns)
	s.laps.merge(other.laps)
	s.shortcuts.merge(other.shortcuts)
	s.lostByAll.merge(other.lostByAll)
	s.lostByWin.merge(other.lostByWin)
	s.landings.merge(other.landings)
}

func (s *sample) add(record *turtle.Record) {
	end := record.State()
	if !end.Over() {
		s.unfinished++
		return
	}
	var g game
	for state, m := range record.All() {
		s.follow(&g, state, m)
	}
	winner := end.Active()
	s.winners.add(int(winner), 1)
	s.turns.add(g.turns, 1)
	s.laps.add(g.laps[winner]+1, 1)
	s.shortcuts.add(g.shortcuts, 1)
	s.lostByWin.add(g.lost[winner], 1)
	for _, lost := range g.lost[:end.Players()] {
		s.lostByAll.add(lost, 1)
	}
}

// game is the counts of one game.
type game struct {
	turns, shortcuts int
	laps, lost       [4]int
}

func (s *sample) follow(g *game, before turtle.State, m turtle.Move) {
	if m == turtle.Shortcut() {
		g.shortcuts++
	}
	seat, after := before.Active(), before.Next(m)
	if movesPawn(before) {
		g.turns++
		s.landings.add(after.Tile(seat), 1)
		// Explain allocates, so it is asked only when there may be news.
		if face, _ := m.Face(); face >= before.Distance(seat) && before.Explain(m).Lapped {
			g.laps[seat]++
		}
	}
	for _, skipped := range skips(before, m, after) {
		g.turns++
		g.lost[skipped]++
	}
}

func movesPawn(s turtle.State) bool {
	return s.Phase() == turtle.PhaseRoll || s.Phase() == turtle.PhaseShortcut
}

// skips returns the seats that lose a turn. If any does, the next seat is the first.
func skips(before turtle.State, m turtle.Move, after turtle.State) []board.Seat {
	if next := (before.Active() + 1) % board.Seat(before.Players()); !before.Jailed(next) || after.Jailed(next) {
		return nil
	}
	return before.Explain(m).Skipped
}
