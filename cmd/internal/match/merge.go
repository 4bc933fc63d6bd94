package match

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/go-parlor/parlor/internal/cli"
	"github.com/go-parlor/parlor/internal/text"
)

// mergeFiles adds up the reports in the files, or else on standard input.
func mergeFiles(command *cli.Command, paths []string) (*report, error) {
	if len(paths) == 0 {
		paths = []string{"-"}
	}
	var sum *report
	for _, path := range paths {
		data, err := command.Read(path)
		if err != nil {
			return nil, err
		}
		if sum, err = merge(sum, data); err != nil {
			if path == "-" {
				path = "standard input"
			}
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	return sum, nil
}

// merge adds one or more reports in JSON to a sum, which may be nil.
func merge(sum *report, data string) (*report, error) {
	clean, err := text.Clean(data)
	if err != nil {
		return nil, err
	}
	decoder := json.NewDecoder(strings.NewReader(clean))
	for n := 1; ; n++ {
		r := new(report)
		switch err := decoder.Decode(r); {
		case errors.Is(err, io.EOF) && n > 1:
			return sum, nil
		case err != nil || !r.sound():
			return nil, fmt.Errorf("report %d is missing or damaged: it must be as match -json wrote it", n)
		case sum == nil:
			sum = r
		default:
			if err := sum.add(r); err != nil {
				return nil, fmt.Errorf("report %d: %w", n, err)
			}
		}
	}
}

// sound reports whether a run could have given r: its ranges are in order, and
// each player has a result for every game in them.
func (r *report) sound() bool {
	end, games := 0, 0
	for _, s := range r.Ranges {
		if s.First < end || s.Games < 1 || s.Games > math.MaxInt/8-s.First {
			return false
		}
		end, games = s.First+s.Games, games+s.Games
	}
	forfeits := 0
	for _, row := range slices.Concat(r.Seats, r.Players) {
		counts := []int{row.Wins, row.Draws, row.Losses, row.Unfinished, row.Forfeits}
		if slices.Min(counts) < 0 || slices.Max(counts) > games*max(1, len(r.Players)) {
			return false
		}
	}
	for _, row := range r.Players {
		forfeits += row.Forfeits
	}
	return games > 0 && len(r.Players) > 0 && len(r.Seats) > 0 &&
		!slices.ContainsFunc(r.Players, func(p row) bool { return p.finished()+p.Unfinished+forfeits != games }) &&
		!slices.ContainsFunc(r.Forfeits, func(f forfeited) bool { return f.Player < 0 || f.Player >= len(r.Players) })
}

func (r *report) add(other *report) (err error) {
	if differs := r.difference(other); differs != "" {
		return fmt.Errorf("it is of another run: its %s", differs)
	}
	if r.Ranges, err = join(slices.Concat(r.Ranges, other.Ranges)); err != nil {
		return err
	}
	for i := range r.Players {
		r.Players[i].add(other.Players[i])
	}
	for i := range r.Seats {
		r.Seats[i].add(other.Seats[i])
	}
	r.Fingerprints = append(r.Fingerprints, other.Fingerprints...)
	r.Forfeits = append(r.Forfeits, other.Forfeits...)
	slices.SortFunc(r.Forfeits, func(a, b forfeited) int { return cmp.Compare(a.Game, b.Game) })
	r.Forfeits = r.Forfeits[:min(len(r.Forfeits), listedForfeits)]
	return nil
}

// difference says how two reports are not of one run, or nothing if they are.
func (r *report) difference(other *report) string {
	switch a, b := r.Run, other.Run; {
	case a.Game != b.Game || a.Start != b.Start || len(r.Seats) != len(other.Seats):
		return "game, settings or start differ"
	case !slices.EqualFunc(r.Players, other.Players, func(a, b row) bool { return a.Name == b.Name }):
		return "players differ"
	case a.Seed != b.Seed:
		return fmt.Sprintf("seed is %d, and not %d", b.Seed, a.Seed)
	case a != b:
		return "-opening, -max-moves or -fixed-seats differ"
	}
	return ""
}

// join sorts ranges, and makes one of those that touch.
func join(spans []span) ([]span, error) {
	slices.SortFunc(spans, func(a, b span) int { return cmp.Compare(a.First, b.First) })
	joined := spans[:1]
	for _, s := range spans[1:] {
		switch last := &joined[len(joined)-1]; cmp.Compare(s.First, last.First+last.Games) {
		case -1:
			return nil, fmt.Errorf("the ranges overlap: game %d would count twice", s.First)
		case 0:
			last.Games += s.Games
		default:
			joined = append(joined, s)
		}
	}
	return joined, nil
}

func (r *row) add(other row) {
	r.Wins += other.Wins
	r.Draws += other.Draws
	r.Losses += other.Losses
	r.Unfinished += other.Unfinished
	r.Forfeits += other.Forfeits
	r.Points = points{max(r.Points.Seats, other.Points.Seats), r.Points.Sum + other.Points.Sum, r.Points.Squares + other.Points.Squares}
}
