package arena

import (
	"slices"

	"github.com/go-parlor/parlor/board"
)

// Report is the totals of a run. It survives a trip through JSON.
type Report struct {
	// ByPlayer has a tally for each of the players argument. A player in several
	// seats counts each game once, by its best seat.
	ByPlayer []Tally `json:"byPlayer"`
	// BySeat has a tally for each seat, whoever sat there.
	BySeat []Tally `json:"bySeat"`
	// Repeats counts the games, among the run's first 1,000, with the same seating
	// and moves as an earlier one. They make the intervals too narrow; the cure
	// is a longer [Options.Opening].
	Repeats int `json:"repeats"`
	// Fingerprints lets [Merge] find the repeats between ranges.
	Fingerprints Fingerprints `json:"fingerprints,omitempty"`
}

// count adds a game, in which seating gives the player in each seat.
func (r *Report) count(result board.Result, seating []int) {
	for seat := range seating {
		r.BySeat[seat].count(result, result.Payoff(board.Seat(seat)))
	}
	for player := range r.ByPlayer {
		best := -1.0
		for seat, sitter := range seating {
			if sitter == player {
				best = max(best, result.Payoff(board.Seat(seat)))
			}
		}
		r.ByPlayer[player].count(result, best)
	}
}

// Merge adds up reports. Ranges of one run, in any order and any grouping, give
// exactly the report of the whole run. The zero Report adds nothing. Reports
// that differ in their number of players or seats, or that hold what no run
// could give, are [board.ErrInvalid].
func Merge(reports ...Report) (Report, error) {
	var (
		sum    Report
		prints []fingerprint
	)
	for i, r := range reports {
		own, ok := r.Fingerprints.unpack()
		if !ok || r.Repeats < repeats(own) {
			return Report{}, invalid("report %d: its repeats or fingerprints are damaged", i)
		}
		if len(r.ByPlayer)+len(r.BySeat)+r.Repeats+len(own) == 0 {
			continue
		}
		if sum.ByPlayer == nil {
			sum.ByPlayer, sum.BySeat = make([]Tally, len(r.ByPlayer)), make([]Tally, len(r.BySeat))
		}
		if len(r.ByPlayer) != len(sum.ByPlayer) || len(r.BySeat) != len(sum.BySeat) {
			return Report{}, invalid("report %d: it has %d players in %d seats, and those before it have %d in %d",
				i, len(r.ByPlayer), len(r.BySeat), len(sum.ByPlayer), len(sum.BySeat))
		}
		// Repeats that come without their fingerprints can only be added.
		if !addTallies(sum.ByPlayer, r.ByPlayer) || !addTallies(sum.BySeat, r.BySeat) || !add(&sum.Repeats, r.Repeats-repeats(own)) {
			return Report{}, invalid("report %d: a count is negative or too large", i)
		}
		prints = append(prints, own...)
	}
	slices.SortFunc(prints, fingerprint.compare)
	prints = prints[:min(len(prints), maxFingerprints)]
	sum.Repeats += repeats(prints)
	sum.Fingerprints = pack(prints)
	return sum, nil
}

func addTallies(sums, tallies []Tally) bool {
	for i, t := range tallies {
		sum := &sums[i]
		if !add(&sum.Wins, t.Wins) || !add(&sum.Draws, t.Draws) || !add(&sum.Losses, t.Losses) || !add(&sum.Unfinished, t.Unfinished) {
			return false
		}
	}
	return true
}

// add reports false if n is negative or the sum overflows.
func add(sum *int, n int) bool {
	*sum += n
	return n >= 0 && *sum >= 0
}
