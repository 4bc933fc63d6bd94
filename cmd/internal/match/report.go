package match

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/text"
	"github.com/go-parlor/parlor/search/arena"
)

const (
	reportVersion  = 2 // the first had no number
	listedForfeits = 20
	fingerprinted  = 1000 // the games among which the arena counts repeats
)

// report is the results of some ranges of a run. Tables holds whole numbers, from
// which derive works out the rest, so merged ranges give exactly the whole run's.
type report struct {
	Version int      `json:"version"`
	Run     identity `json:"run"`

	Ranges      []arena.Range     `json:"ranges"` // of the last table, which is never ahead
	Players     []row             `json:"players"`
	Seats       []row             `json:"seats"`
	Test        *test             `json:"sprt,omitempty"`
	Lengths     arena.Lengths     `json:"lengths,omitzero"`
	Adjudicated arena.Adjudicated `json:"adjudicated,omitzero"`
	Forfeits    []arena.Forfeit   `json:"forfeits,omitempty"` // the first few
	Repeats     int               `json:"repeats"`

	// Fingerprints are of the games that came from reports of version 1.
	Fingerprints []uint64        `json:"fingerprints,omitempty"`
	Tables       arena.Standings `json:"tables"`
}

// identity is what the ranges of one run have in common, besides their players.
type identity struct {
	Game        string        `json:"game"`
	Start       string        `json:"start"`
	Seed        uint64        `json:"seed"`
	Opening     int           `json:"opening"`
	MaxMoves    int           `json:"maxMoves"`
	FixedSeats  bool          `json:"fixedSeats"`
	Openings    bookDigest    `json:"openings,omitzero"`
	Clock       time.Duration `json:"clockNs,omitempty"`
	Increment   time.Duration `json:"incrementNs,omitempty"`
	Repetitions int           `json:"repetitions,omitempty"`
	DrawAfter   int           `json:"drawAfter,omitempty"`
	Gauntlet    bool          `json:"gauntlet,omitempty"`
	SPRT        arena.SPRT    `json:"sprt,omitzero"`
}

// test is where an SPRT stands.
type test struct {
	LLR      float64        `json:"llr"`
	Lower    float64        `json:"lower"`
	Upper    float64        `json:"upper"`
	Decision arena.Decision `json:"decision"`
}

// row is the results of a player or of a seat.
type row struct {
	Name string `json:"name"`
	arena.Tally
	Forfeits    int               `json:"forfeits"`
	Faults      arena.Faults      `json:"faults,omitzero"`
	Pentanomial arena.Pentanomial `json:"pentanomial,omitzero"`
	Points      points            `json:"points,omitzero"`
	Times       arena.Times       `json:"times,omitzero"`

	// The estimates, absent where there is nothing to estimate.
	Rate      *arena.Estimate `json:"winRate,omitempty"`
	Rating    *arena.Estimate `json:"elo,omitempty"`
	MeanScore *arena.Estimate `json:"meanScore,omitempty"`

	alone bool // it is a player in every seat, so it beats only itself
}

// points sums the scores of finished games, in each of which a player had so many seats.
type points struct {
	Seats   int   `json:"seats"`
	Sum     int64 `json:"sum"`
	Squares int64 `json:"squares"`
}

func (m *match) newReport(start game.State, names []string) *report {
	o := m.options
	r := &report{Run: identity{
		Game: start.Game().Name(), Start: start.String(), Seed: o.Seed,
		Opening: o.Opening, MaxMoves: o.MaxMoves, FixedSeats: o.FixedSeats,
		Clock: o.Clock.Left, Increment: o.Clock.Increment,
		Repetitions: o.Repetitions, DrawAfter: o.DrawAfter,
		Gauntlet: m.gauntlet, SPRT: m.sprt,
	}}
	for _, name := range names {
		r.Players = append(r.Players, row{Name: name})
	}
	return r
}

func (r *report) seats() int { return len(r.Tables[0].Report.BySeat) }

// games returns the number at all tables.
func (r *report) games() (games int) {
	for _, t := range r.Tables {
		games += t.Games()
	}
	return games
}

// twoSided reports whether each table has two players, with as many seats each.
func (r *report) twoSided() bool { return len(r.Tables[0].Players) == 2 && r.seats()%2 == 0 }

// roundRobin reports whether players meet at several tables, as in a gauntlet too.
func (r *report) roundRobin() bool { return len(r.Tables) > 1 && r.seats() > 1 }

// derive works out all that follows from the tables.
func (r *report) derive() {
	r.Version, r.Ranges, r.Lengths = reportVersion, r.Tables[len(r.Tables)-1].Ranges, r.Tables.Lengths()
	r.Seats = nil
	for seat := range r.seats() {
		r.Seats = append(r.Seats, rowOf(fmt.Sprint("seat ", seat), r.Tables.Seat(seat)))
	}
	r.derivePlayers()
	r.Test = r.testOf(r.Tables)

	slices.Sort(r.Fingerprints)
	r.Repeats = len(r.Fingerprints) - len(slices.Compact(slices.Clone(r.Fingerprints)))
	r.Forfeits, r.Adjudicated = nil, arena.Adjudicated{}
	for _, t := range r.Tables {
		r.Repeats += t.Report.Repeats
		r.Adjudicated.Repetition += t.Report.Adjudicated.Repetition
		r.Adjudicated.Length += t.Report.Adjudicated.Length
		for _, f := range t.Report.Forfeits {
			f.Player = t.Players[f.Player]
			r.Forfeits = append(r.Forfeits, f)
		}
	}
	slices.SortStableFunc(r.Forfeits, func(a, b arena.Forfeit) int { return cmp.Compare(a.Game, b.Game) })
	r.Forfeits = r.Forfeits[:min(len(r.Forfeits), listedForfeits)]
}

func (r *report) derivePlayers() {
	var ratings []arena.Estimate
	if r.roundRobin() {
		ratings = r.Tables.Ratings()
	}
	for i := range r.Players {
		standing := r.Tables.Player(i)
		p := rowOf(r.Players[i].Name, standing)
		if r.twoSided() {
			p.Pentanomial = standing.Pairs.Pentanomial()
		}
		switch {
		case len(r.Players) == 1 && r.seats() > 1:
			p.Tally, p.Rate, p.alone = sumOf(r.Seats), nil, true
		case p.Rate == nil:
		case ratings != nil:
			p.Rating = &ratings[i]
		case r.twoSided():
			p.Rating = new(standing.Elo())
		}
		r.Players[i] = p
	}
}

func rowOf(name string, s arena.Standing) row {
	r := row{
		Name: name, Tally: s.Tally, Forfeits: s.Faults.Total(), Faults: s.Faults, Times: s.Times,
		Points: points{Seats: s.Points.Seats / max(s.Points.Games, 1), Sum: s.Points.Sum, Squares: s.Points.Squares},
	}
	if r.finished() > 0 {
		r.Rate = new(s.WinRate())
	}
	if mean, ok := s.MeanScore(); ok {
		r.MeanScore = &mean
	}
	return r
}

func (r row) finished() int { return r.Wins + r.Draws + r.Losses }

func sumOf(rows []row) (sum arena.Tally) {
	for _, r := range rows {
		sum.Wins += r.Wins
		sum.Draws += r.Draws
		sum.Losses += r.Losses
		sum.Unfinished += r.Unfinished
	}
	return sum
}

// testOf returns nil if the run has no SPRT.
func (r *report) testOf(s arena.Standings) *test {
	sprt, pairs := r.Run.SPRT, s.Player(0).Pairs.Pentanomial()
	if sprt == (arena.SPRT{}) {
		return nil
	}
	lower, upper := sprt.Bounds()
	return &test{LLR: sprt.LLR(pairs), Lower: lower, Upper: upper, Decision: sprt.Decide(pairs)}
}

// encode returns one line of JSON.
func (r *report) encode() (string, error) {
	data, err := json.Marshal(r)
	if err == nil && len(data) >= text.MaxBytes {
		// Hundreds of tables: better to miss some repeats than not to read back.
		for i := range r.Tables {
			r.Tables[i].Report.Fingerprints = ""
		}
		data, err = json.Marshal(r)
	}
	return string(data) + "\n", err
}
