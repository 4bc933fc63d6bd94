package match

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/go-parlor/parlor/internal/cli"
	"github.com/go-parlor/parlor/internal/text"
	"github.com/go-parlor/parlor/search/arena"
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
		case r.Version > reportVersion:
			return nil, fmt.Errorf("report %d has version %d, and this release reads up to %d", n, r.Version, reportVersion)
		case err != nil || !r.restore():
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

// restore brings a report that was read up to date, and reports whether a run
// could have given it.
func (r *report) restore() bool {
	if r.Version != reportVersion && (r.Version != 0 || !r.upgrade()) {
		return false
	}
	checked, err := r.Tables.Merge(nil)
	if err != nil || len(checked) == 0 || r.Run.SPRT != (arena.SPRT{}) && r.Run.SPRT.Validate() != nil {
		return false
	}
	r.Tables = checked
	var seated []int
	for _, t := range r.Tables {
		seated = append(seated, t.Players...)
	}
	slices.Sort(seated)
	return seated[len(seated)-1] == len(r.Players)-1 && len(slices.Compact(seated)) == len(r.Players)
}

func (r *report) add(other *report) (err error) {
	if differs := r.difference(other); differs != "" {
		return fmt.Errorf("it is of another run: its %s", differs)
	}
	r.Fingerprints = append(r.Fingerprints, other.Fingerprints...)
	r.Tables, err = r.Tables.Merge(other.Tables)
	return err
}

// difference says how two reports are not of one run, or nothing if they are.
func (r *report) difference(other *report) string {
	switch a, b := r.Run, other.Run; {
	case a.Game != b.Game || a.Start != b.Start || r.seats() != other.seats():
		return "game, settings or start differ"
	case !slices.EqualFunc(r.Players, other.Players, func(a, b row) bool { return a.Name == b.Name }):
		return "players differ"
	case a.Seed != b.Seed:
		return fmt.Sprintf("seed is %d, and not %d", b.Seed, a.Seed)
	case a.Openings != b.Openings:
		return "-openings differ"
	case a.Clock != b.Clock || a.Increment != b.Increment:
		return "-clock differs"
	case a.SPRT != b.SPRT || a.Gauntlet != b.Gauntlet:
		return "-sprt or -gauntlet differs"
	case a != b:
		return "-opening, -max-moves, -fixed-seats, -repetitions or -draw-after differ"
	}
	return ""
}
