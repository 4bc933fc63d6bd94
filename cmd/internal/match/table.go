package match

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/go-parlor/parlor/internal/cli"
	"github.com/go-parlor/parlor/search/arena"
)

// columns are those of the table. One that is empty in every row is left out.
var columns = []struct {
	title string
	cell  func(row) string
}{
	{"player", func(r row) string { return label(r.Name) }},
	{"won", func(r row) string { return r.result(strconv.Itoa(r.Wins)) }},
	{"drawn", func(r row) string { return r.result(strconv.Itoa(r.Draws)) }},
	{"lost", func(r row) string { return r.result(strconv.Itoa(r.Losses)) }},
	{"unfinished", func(r row) string { return r.result(unlessZero(r.Unfinished)) }},
	{"forfeited", func(r row) string { return unlessZero(r.Forfeits) }},
	{"win rate", func(r row) string { return interval("%.1f%% (%.1f to %.1f)", 100, r.Rate) }},
	{"Elo", func(r row) string { return interval("%+.0f (%+.0f to %+.0f)", 1, r.Rating) }},
	{"mean score", func(r row) string { return interval("%.1f (%.1f to %.1f)", 1, r.MeanScore) }},
	{"a move", func(r row) string { return unlessZero(roughly(r.Times.Mean())) }},
	{"longest", func(r row) string { return unlessZero(roughly(r.Times.Longest)) }},
}

// result leaves out what a player did against itself.
func (r row) result(cell string) string {
	if r.alone {
		return ""
	}
	return cell
}

// String returns the report for people.
func (r *report) String() string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s\n\n%s\n", r.heading(), r.table())
	if r.roundRobin() {
		fmt.Fprintln(&out, r.crossTable())
	}
	for _, note := range slices.Concat(r.notesOnGames(), r.notesOnRepeats(), r.notesOnFaults(), r.notesOnTest()) {
		fmt.Fprintln(&out, note)
	}
	return out.String()
}

func (r *report) heading() string {
	var ranges []string
	for _, s := range r.Ranges {
		ranges = append(ranges, fmt.Sprintf("%d to %d", s.First, s.First+s.Games-1))
	}
	heading := fmt.Sprintf("%s, games: %d", r.Run.Game, r.Tables[len(r.Tables)-1].Games())
	if ranges != nil {
		heading += " (" + strings.Join(ranges, ", ") + ")"
	}
	if len(r.Tables) > 1 {
		heading += fmt.Sprintf(" at each of %d tables, %d in all", len(r.Tables), r.games())
	}
	heading += fmt.Sprintf(", seed %d, opening %d", r.Run.Seed, r.Run.Opening)
	if r.Run.Openings.Count > 0 {
		heading += fmt.Sprintf(" after a book of %d", r.Run.Openings.Count)
	}
	if r.Run.Clock > 0 {
		heading += fmt.Sprintf(", clock %v+%v", r.Run.Clock, r.Run.Increment)
	}
	return heading
}

// ranking returns the players in the order given, or in a round robin, best first.
func (r *report) ranking() []int {
	order, ratings := make([]int, len(r.Players)), make([]float64, len(r.Players))
	for i, p := range r.Players {
		order[i] = i
		if r.roundRobin() && p.Rating != nil {
			ratings[i] = p.Rating.Value
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(ratings[b], ratings[a]) })
	return order
}

func (r *report) table() string {
	var rows []row
	for _, i := range r.ranking() {
		rows = append(rows, r.Players[i])
	}
	if len(r.Seats) > 1 {
		for _, seat := range r.Seats {
			seat.Times = arena.Times{} // a mixture of the players'
			rows = append(rows, seat)
		}
	}
	lines := make([]string, 1+len(rows))
	for _, column := range columns {
		if slices.ContainsFunc(rows, func(r row) bool { return column.cell(r) != "" }) {
			lines[0] += column.title + "\t"
			for i, r := range rows {
				lines[1+i] += column.cell(r) + "\t"
			}
		}
	}
	return align(lines)
}

// crossTable has a row's results against each column.
func (r *report) crossTable() string {
	ranking, lines := r.ranking(), []string{"won-drawn-lost\t"}
	for place, player := range ranking {
		lines[0] += fmt.Sprintf("v %d\t", place+1)
		line := fmt.Sprintf("%d %s\t", place+1, label(r.Players[player].Name))
		for _, opponent := range ranking {
			if t := r.Tables.Versus(player, opponent).Tally; opponent != player && t != (arena.Tally{}) {
				line += fmt.Sprintf("%d-%d-%d", t.Wins, t.Draws, t.Losses)
			}
			line += "\t"
		}
		lines = append(lines, line)
	}
	return align(lines)
}

// align pads the cells of some lines, each of which ends in a tab.
func align(lines []string) string {
	var padded, out strings.Builder
	table := cli.Table(&padded)
	fmt.Fprintln(table, strings.Join(lines, "\n"))
	_ = table.Flush() // a Builder takes everything
	for line := range strings.Lines(padded.String()) {
		fmt.Fprintln(&out, strings.TrimRight(line, " \n"))
	}
	return out.String()
}

// shorten keeps both ends of a long name.
func shorten(name string) string {
	const half = 16
	runes := []rune(strings.Join(strings.Fields(name), " "))
	if len(runes) <= 2*half+3 {
		return string(runes)
	}
	return string(runes[:half]) + "..." + string(runes[len(runes)-half:])
}

func unlessZero[T int | time.Duration](value T) string {
	if value == 0 {
		return ""
	}
	return fmt.Sprint(value)
}

func interval(format string, scale float64, e *arena.Estimate) string {
	if e == nil {
		return ""
	}
	return fmt.Sprintf(format, scale*e.Value, scale*e.Low, scale*e.High)
}

// roughly rounds to three digits.
func roughly(d time.Duration) time.Duration {
	unit := time.Nanosecond
	for d/unit >= 1000 {
		unit *= 10
	}
	return d.Round(unit)
}
