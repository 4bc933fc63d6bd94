package match

import (
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/search/arena"
)

// upgrade makes the tables of a report of version 1, which had only rows. It
// reports false if they are not as a run left them.
func (r *report) upgrade() bool {
	if len(r.Players) == 0 || len(r.Seats) == 0 || len(r.Ranges) == 0 {
		return false
	}
	r.Tables = nil
	if len(r.Seats) == 1 {
		for i := range r.Players {
			alone := r.Players[i : i+1]
			r.Tables = append(r.Tables, r.oldTable(i, alone, alone))
		}
		return sumOf(r.Players) == r.Seats[0].Tally && len(r.Forfeits) == 0
	}
	r.Tables = arena.Standings{r.oldTable(0, r.Players, r.Seats)}
	return true
}

// oldTable returns the table of some players, of whom the first has an index.
func (r *report) oldTable(first int, players, seats []row) arena.Table {
	t := arena.Table{Ranges: slices.Clone(r.Ranges)}
	for i := range players {
		t.Players = append(t.Players, first+i)
	}
	t.Report.ByPlayer, t.Report.Players = oldRows(players)
	t.Report.BySeat, t.Report.Seats = oldRows(seats)
	for _, f := range r.Forfeits {
		f.Seat = board.Nobody // it was not kept
		t.Report.Forfeits = append(t.Report.Forfeits, f)
	}
	return t
}

// oldRows turns forfeits, which version 1 kept out of the tallies, into losses.
// Only games for two had them. Their kinds were not kept, so all count as crashes.
func oldRows(rows []row) (tallies []arena.Tally, details []arena.Details) {
	forfeits := 0
	for _, r := range rows {
		forfeits += r.Forfeits
	}
	for _, r := range rows {
		d := arena.Details{Faults: arena.Faults{Crashes: r.Forfeits}}
		if p := r.Points; p.Seats > 0 {
			d.Points = arena.Points{Games: r.finished(), Seats: p.Seats * r.finished(), Sum: p.Sum, Squares: p.Squares}
		}
		r.Losses += r.Forfeits
		r.Wins += forfeits - r.Forfeits
		tallies, details = append(tallies, r.Tally), append(details, d)
	}
	return tallies, details
}
