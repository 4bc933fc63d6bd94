package match

import (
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
	{"player", func(r row) string { return shorten(r.Name) }},
	{"won", func(r row) string { return strconv.Itoa(r.Wins) }},
	{"drawn", func(r row) string { return strconv.Itoa(r.Draws) }},
	{"lost", func(r row) string { return strconv.Itoa(r.Losses) }},
	{"unfinished", func(r row) string { return unlessZero(r.Unfinished) }},
	{"forfeited", func(r row) string { return unlessZero(r.Forfeits) }},
	{"win rate", func(r row) string { return interval("%.1f%% (%.1f to %.1f)", 100, r.Rate) }},
	{"Elo", func(r row) string { return interval("%+.0f (%+.0f to %+.0f)", 1, r.Rating) }},
	{"mean score", func(r row) string { return interval("%.1f (%.1f to %.1f)", 1, r.MeanScore) }},
	{"a move", func(r row) string { return unlessZero(roughly(r.perMove)) }},
}

// String returns the report for people.
func (r *report) String() string {
	var out strings.Builder
	games, ranges := 0, []string{}
	for _, s := range r.Ranges {
		games, ranges = games+s.Games, append(ranges, fmt.Sprintf("%d to %d", s.First, s.First+s.Games-1))
	}
	fmt.Fprintf(&out, "%s, games: %d (%s), seed %d, opening %d\n\n", r.Run.Game, games, strings.Join(ranges, ", "), r.Run.Seed, r.Run.Opening)
	r.writeTable(&out)
	fmt.Fprintln(&out, "\nIntervals are 95%. A draw counts half; unfinished and forfeited games are left out.")
	if r.Repeats > 0 {
		fmt.Fprintf(&out, "Games that repeat an earlier one: %d. They make the intervals too narrow; raise -opening.\n", r.Repeats)
	}
	for _, f := range r.Forfeits {
		fmt.Fprintf(&out, "Game %d was forfeited by %s: %s\n", f.Game, shorten(r.Players[f.Player].Name), f.Cause)
	}
	return out.String()
}

func (r *report) writeTable(out *strings.Builder) {
	rows := r.Players
	if len(r.Seats) > 1 {
		rows = slices.Concat(rows, r.Seats)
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
	var padded strings.Builder
	table := cli.Table(&padded)
	fmt.Fprintln(table, strings.Join(lines, "\n"))
	_ = table.Flush() // a Builder takes everything
	for line := range strings.Lines(padded.String()) {
		fmt.Fprintln(out, strings.TrimRight(line, " \n"))
	}
}

// brief is a row's part in the line of progress.
func (r row) brief() string {
	return fmt.Sprintf("%s has won %d, drawn %d and lost %d", shorten(r.Name), r.Wins, r.Draws, r.Losses)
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
