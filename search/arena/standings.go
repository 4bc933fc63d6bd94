package arena

import (
	"fmt"
	"slices"
)

// Standings is the results of a [Tournament]. It survives a trip through JSON.
// Pass any that was stored through [Standings.Merge], which checks it.
type Standings []Table

// Table is the games between one set of players.
type Table struct {
	// Players indexes [Tournament.Players], and Report numbers them in this order.
	Players []int `json:"players"`
	// Ranges is the games that have been played, in order.
	Ranges []Range `json:"ranges,omitempty"`
	Report Report  `json:"report"`
}

// Games returns the number of games that have been played.
func (t Table) Games() (games int) {
	for _, r := range t.Ranges {
		games += r.Games
	}
	return games
}

// Player returns a player's results at all its tables.
func (s Standings) Player(player int) Standing { return s.Versus(player, player) }

// Versus returns a player's results at the tables that it shared with an
// opponent, which is a cell of the cross table.
func (s Standings) Versus(player, opponent int) (sum Standing) {
	for _, t := range s {
		if i := slices.Index(t.Players, player); i >= 0 && slices.Contains(t.Players, opponent) {
			sum.add(t.Report.Player(i))
		}
	}
	return sum
}

// Seat returns a seat's results at all tables. It panics if there is no such seat.
func (s Standings) Seat(seat int) (sum Standing) {
	for _, t := range s {
		sum.add(t.Report.Seat(seat))
	}
	return sum
}

// Lengths returns those of the games at all tables.
func (s Standings) Lengths() (sum Lengths) {
	for _, t := range s {
		sum.add(t.Report.Lengths)
	}
	return sum
}

// Merge adds the standings of other ranges of the same tournament, as [Merge]
// does. Nil standings add nothing. Tables that differ, ranges that overlap, and
// what no run could give are [board.ErrInvalid].
func (s Standings) Merge(other Standings) (Standings, error) {
	var sum Standings
	for _, part := range []Standings{s, other} {
		if len(part) == 0 {
			continue
		}
		if sum == nil {
			for _, t := range part {
				sum = append(sum, Table{Players: slices.Clone(t.Players)})
			}
		}
		if !slices.EqualFunc(sum, part, func(a, b Table) bool { return slices.Equal(a.Players, b.Players) }) {
			return nil, invalid("standings: their tables differ")
		}
		for i, t := range part {
			if err := sum[i].add(t, len(part[0].Report.BySeat)); err != nil {
				return nil, fmt.Errorf("table %d: %w", i, err)
			}
		}
	}
	return sum, nil
}

func (t *Table) add(other Table, seats int) (err error) {
	if t.Ranges, err = join(append(t.Ranges, other.Ranges...)); err != nil {
		return err
	}
	if t.Report, err = Merge(t.Report, other.Report); err != nil {
		return err
	}
	if !other.sound(seats) {
		return invalid("report: it does not have a result for each player and seat in each game")
	}
	return nil
}

func (t Table) sound(seats int) bool {
	r := t.Report
	if len(t.Players) == 0 || len(t.Players) != len(r.ByPlayer) || len(t.Players) > seats || len(r.BySeat) != seats {
		return false
	}
	for i, player := range t.Players {
		if player < 0 || player > maxTables+maxSeats || i > 0 && player <= t.Players[i-1] {
			return false
		}
	}
	return !slices.ContainsFunc(slices.Concat(r.ByPlayer, r.BySeat), func(tally Tally) bool {
		return tally.finished()+float64(tally.Unfinished) != float64(t.Games())
	})
}
