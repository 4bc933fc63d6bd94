package turtlelab

import (
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/examples/balance/internal/stats"
	"github.com/go-parlor/parlor/turtle"
)

// sample is what was seen in many games. An unfinished game is counted, and
// otherwise left out.
type sample struct {
	unfinished int
	winners    stats.Histogram // by seat
	turns      stats.Histogram // of all seats, lost ones included
	laps       stats.Histogram // of the winner, the last included
	shortcuts  stats.Histogram
	lostByAll  stats.Histogram // each seat's lost turns
	lostByWin  stats.Histogram // the winner's
	landings   stats.Histogram // moves, by the tile that they ended on
}

func (s *sample) finished() int { return s.winners.Total() }
func (s *sample) games() int    { return s.finished() + s.unfinished }

func (s *sample) merge(other *sample) {
	s.unfinished += other.unfinished
	s.winners.Merge(other.winners)
	s.turns.Merge(other.turns)
	s.laps.Merge(other.laps)
	s.shortcuts.Merge(other.shortcuts)
	s.lostByAll.Merge(other.lostByAll)
	s.lostByWin.Merge(other.lostByWin)
	s.landings.Merge(other.landings)
}

func (s *sample) add(record *turtle.Record) {
	end := record.State()
	if !end.Over() {
		s.unfinished++
		return
	}
	var g counts
	for state, m := range record.All() {
		s.follow(&g, state, m)
	}
	winner := end.Active()
	s.winners.Add(int(winner), 1)
	s.turns.Add(g.turns, 1)
	s.laps.Add(g.laps[winner]+1, 1)
	s.shortcuts.Add(g.shortcuts, 1)
	s.lostByWin.Add(g.lost[winner], 1)
	for _, lost := range g.lost[:end.Players()] {
		s.lostByAll.Add(lost, 1)
	}
}

// counts is what happened in one game.
type counts struct {
	turns, shortcuts int
	laps, lost       [4]int
}

func (s *sample) follow(g *counts, before turtle.State, m turtle.Move) {
	if m == turtle.Shortcut() {
		g.shortcuts++
	}
	seat, after := before.Active(), before.Next(m)
	if movesPawn(before) {
		g.turns++
		s.landings.Add(after.Tile(seat), 1)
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
