package match

import (
	"fmt"
	"hash/fnv"
	"math"
	"slices"
	"time"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/search/arena"
)

const (
	fingerprinted  = 1000 // the games from index 0 among which repeats are counted
	listedForfeits = 20
)

// report is the results of some ranges of a run. It holds whole numbers, from
// which the estimates follow, so merged ranges give exactly the whole run's.
type report struct {
	Run     identity `json:"run"`
	Ranges  []span   `json:"ranges"`
	Players []row    `json:"players"`
	Seats   []row    `json:"seats"`
	// Forfeits lists the first few. A forfeited game is in no tally and no score.
	Forfeits     []forfeited `json:"forfeits,omitempty"`
	Repeats      int         `json:"repeats"`
	Fingerprints []uint64    `json:"fingerprints,omitempty"`
}

// identity is what the ranges of one run have in common, besides their players.
type identity struct {
	Game       string `json:"game"`
	Start      string `json:"start"`
	Seed       uint64 `json:"seed"`
	Opening    int    `json:"opening"`
	MaxMoves   int    `json:"maxMoves"`
	FixedSeats bool   `json:"fixedSeats"`
}

type span struct {
	First int `json:"first"`
	Games int `json:"games"`
}

type forfeited struct {
	Game   int    `json:"game"`
	Player int    `json:"player"`
	Cause  string `json:"cause"`
}

// row is the results of a player or of a seat.
type row struct {
	Name string `json:"name"`
	arena.Tally
	Forfeits int    `json:"forfeits"`
	Points   points `json:"points,omitzero"`

	// The estimates, absent where there is nothing to estimate.
	Rate      *arena.Estimate `json:"winRate,omitempty"`
	Rating    *arena.Estimate `json:"elo,omitempty"`
	MeanScore *arena.Estimate `json:"meanScore,omitempty"`

	perMove time.Duration // it would not repeat, so it is not stored
}

// points sums the scores of finished games. A player in several seats scores
// their total, since the scores of one game are not independent.
type points struct {
	Seats   int   `json:"seats"`
	Sum     int64 `json:"sum"`
	Squares int64 `json:"squares"`
}

func newReport(start game.State, o arena.Options, names []string) *report {
	r := &report{Run: identity{start.Game().Name(), start.String(), o.Seed, o.Opening, o.MaxMoves, o.FixedSeats}}
	for _, name := range names {
		r.Players = append(r.Players, row{Name: name})
	}
	for seat := range start.Players() {
		r.Seats = append(r.Seats, row{Name: fmt.Sprint("seat ", seat)})
	}
	return r
}

func (r *report) count(g playedGame) {
	end := g.record.State()
	if g.forfeit != nil {
		player := g.seating[end.Turn()]
		r.Players[player].Forfeits++
		r.Seats[end.Turn()].Forfeits++
		if len(r.Forfeits) < listedForfeits {
			r.Forfeits = append(r.Forfeits, forfeited{g.index, player, g.forfeit.cause})
		}
		return
	}
	result, scores := end.Result(), end.Scores()
	seatsOf := make([][]board.Seat, len(r.Players))
	for seat, player := range g.seating {
		r.Seats[seat].count(result, scores, []board.Seat{board.Seat(seat)})
		seatsOf[player] = append(seatsOf[player], board.Seat(seat))
	}
	for player, seats := range seatsOf {
		if len(seats) > 0 {
			r.Players[player].count(result, scores, seats)
		}
	}
	if g.index < fingerprinted {
		hash := fnv.New64a()
		fmt.Fprint(hash, g.seating, g.record)
		r.Fingerprints = append(r.Fingerprints, hash.Sum64()>>11) // 53 bits survive any JSON tool
	}
}

// count adds a game, which counts once, by the best of the row's seats.
func (r *row) count(result board.Result, scores []int, seats []board.Seat) {
	best, total := -1.0, int64(0)
	for _, seat := range seats {
		if best = max(best, result.Payoff(seat)); scores != nil {
			total += int64(scores[seat])
		}
	}
	switch {
	case !result.Over():
		r.Unfinished++
		return
	case best > 0:
		r.Wins++
	case best < 0:
		r.Losses++
	default:
		r.Draws++
	}
	if scores != nil {
		r.Points = points{len(seats), r.Points.Sum + total, r.Points.Squares + total*total}
	}
}

func (r *row) finished() int { return r.Wins + r.Draws + r.Losses }

// estimate works out all that follows from the counts.
func (r *report) estimate() {
	slices.Sort(r.Fingerprints)
	r.Repeats = len(r.Fingerprints) - len(slices.Compact(slices.Clone(r.Fingerprints)))
	for i := range r.Players {
		// A rating needs two sides with as many seats each.
		r.Players[i].estimate(len(r.Players) == 2 && len(r.Seats)%2 == 0)
	}
	if len(r.Players) == 1 && len(r.Seats) > 1 {
		r.Players[0].Rate = nil // it cannot lose to itself
	}
	for i := range r.Seats {
		r.Seats[i].estimate(false)
	}
}

func (r *row) estimate(rated bool) {
	r.Rate, r.Rating, r.MeanScore = nil, nil, nil
	if r.finished() > 0 {
		r.Rate = new(r.WinRate())
	}
	if r.finished() > 0 && rated {
		r.Rating = new(r.Elo())
	}
	if r.finished() > 1 && r.Points.Seats > 0 {
		r.MeanScore = new(r.Points.mean(r.finished()))
	}
}

// mean returns a seat's mean score over two or more games, with Student's interval.
func (p points) mean(games int) arena.Estimate {
	n, seats := float64(games), float64(p.Seats)
	mean := float64(p.Sum) / n
	variance := max(0, float64(p.Squares)-n*mean*mean) / (n - 1)
	margin := student(games-1) * math.Sqrt(variance/n)
	return arena.Estimate{Value: mean / seats, Low: (mean - margin) / seats, High: (mean + margin) / seats}
}

// student returns the 97.5th percentile of Student's t: from a table where
// Fisher's series in 1/freedom is poor, and otherwise by that series.
func student(freedom int) float64 {
	if few := []float64{12.706, 4.303, 3.182, 2.776}; freedom <= len(few) {
		return few[freedom-1]
	}
	x := 1 / float64(freedom)
	return 1.959964 + x*(2.372272+x*(2.822499+x*(2.555850+x*1.589534)))
}
