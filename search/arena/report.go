package arena

import (
	"cmp"
	"slices"
)

const (
	listedForfeits = 20
	maxSeats       = 64 // as in a board.Result
)

// Report is the totals of a run. It survives a trip through JSON.
type Report struct {
	// ByPlayer has a tally for each of the players argument. A player in several
	// seats counts each game once, by its best seat, so for one that is in every
	// seat only BySeat tells anything.
	ByPlayer []Tally `json:"byPlayer"`
	// BySeat has a tally for each seat, whoever sat there.
	BySeat []Tally `json:"bySeat"`
	// Players and Seats go with ByPlayer and BySeat: see [Report.Player].
	Players []Details `json:"players,omitempty"`
	Seats   []Details `json:"seats,omitempty"`

	Lengths     Lengths     `json:"lengths,omitzero"`
	Adjudicated Adjudicated `json:"adjudicated,omitzero"`
	// Forfeits lists the first 20.
	Forfeits []Forfeit `json:"forfeits,omitempty"`

	// Repeats counts the games, among the run's first 1,000, with the same moves
	// as an earlier one, whoever made them. They add nothing, and make the
	// intervals too narrow; the cure is a longer [Options.Opening].
	Repeats int `json:"repeats"`
	// Fingerprints lets [Merge] find the repeats between ranges.
	Fingerprints Fingerprints `json:"fingerprints,omitempty"`
	// Pending lets Merge find the pairs between ranges.
	Pending []Pending `json:"pending,omitempty"`
}

// Player returns all that is known of a player. It panics if there is no such one.
func (r Report) Player(i int) Standing { return standingOf(r.ByPlayer, r.Players, i) }

// Seat returns all that is known of a seat. It panics if there is no such one.
func (r Report) Seat(i int) Standing { return standingOf(r.BySeat, r.Seats, i) }

func standingOf(tallies []Tally, details []Details, i int) Standing {
	if len(details) == 0 {
		return Standing{Tally: tallies[i]}
	}
	return Standing{Tally: tallies[i], Details: details[i]}
}

// Merge adds up reports. Ranges of one run, in any order and any grouping, give
// exactly the report of the whole run, times aside. The zero Report adds nothing.
// Reports that differ in their number of players or seats, or that hold what no
// run could give, are [board.ErrInvalid].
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
		if !r.fits() {
			return Report{}, invalid("report %d: its details, forfeits or pending games do not fit its players and seats", i)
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
		if !sum.add(r) || !add(&sum.Repeats, r.Repeats-repeats(own)) {
			return Report{}, invalid("report %d: a count is negative or too large", i)
		}
		prints = append(prints, own...)
	}
	sum.keep(prints)
	sum.pairAcross(reports)
	return sum, nil
}

// fits reports whether all of r is about its own players and seats.
func (r Report) fits() bool {
	players, seats := len(r.ByPlayer), len(r.BySeat)
	for _, f := range r.Forfeits {
		if f.Player < 0 || f.Player >= players || int(f.Seat) >= seats {
			return false
		}
	}
	for _, g := range r.Pending {
		if g.Index < 0 || g.Scores != nil && len(g.Scores) != seats {
			return false
		}
	}
	if len(r.Players)+len(r.Seats)+len(r.Pending) == 0 {
		return true
	}
	return len(r.Players) == players && len(r.Seats) == seats && 0 < players && players <= seats && seats <= maxSeats
}

// add adds the counts of a report that fits, or reports false if one is out of range.
func (r *Report) add(other Report) bool {
	if r.Players == nil && len(other.Players) > 0 {
		r.Players, r.Seats = make([]Details, len(r.ByPlayer)), make([]Details, len(r.BySeat))
	}
	r.Forfeits = firstForfeits(append(r.Forfeits, other.Forfeits...))
	return addEach(r.ByPlayer, other.ByPlayer, (*Tally).add) && addEach(r.BySeat, other.BySeat, (*Tally).add) &&
		addEach(r.Players, other.Players, (*Details).add) && addEach(r.Seats, other.Seats, (*Details).add) &&
		r.Lengths.add(other.Lengths) &&
		add(&r.Adjudicated.Repetition, other.Adjudicated.Repetition) && add(&r.Adjudicated.Length, other.Adjudicated.Length)
}

func addEach[T any](sums, terms []T, add func(*T, T) bool) bool {
	for i, term := range terms {
		if !add(&sums[i], term) {
			return false
		}
	}
	return true
}

// keep stores the first of the fingerprints, and adds the repeats among them.
func (r *Report) keep(prints []fingerprint) {
	slices.SortFunc(prints, fingerprint.compare)
	prints = prints[:min(len(prints), maxFingerprints)]
	r.Repeats += repeats(prints)
	r.Fingerprints = pack(prints)
}

func firstForfeits(all []Forfeit) []Forfeit {
	slices.SortStableFunc(all, func(a, b Forfeit) int { return cmp.Compare(a.Game, b.Game) })
	return all[:min(len(all), listedForfeits)]
}
