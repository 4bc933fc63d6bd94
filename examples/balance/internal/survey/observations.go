package survey

import (
	"hash/fnv"
	"io"
	"slices"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/examples/balance/internal/stats"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/search/arena"
)

const (
	// keptGames is how many finished games are kept whole.
	keptGames = 25
	// maxFingerprints bounds the memory that finding repeats takes.
	maxFingerprints = 100_000
	// phases is how many equal parts a game's decisions are split into.
	phases = 10
)

// observations is what was seen in many games. An unfinished one adds only to
// the counts of games and choices.
type observations struct {
	games, unfinished int
	fingerprints      map[uint64]bool
	hasChance         bool

	bySeat     []seatResults
	challenger stats.Ratio // the share of the wins of player 0, by rotation
	undecided  int         // games in which no seat did better than another

	turns  stats.Histogram
	length stats.Ratio

	choices        stats.Histogram // decisions, by their number of legal moves
	meanChoices    stats.Ratio
	choicesByPhase [phases]stats.Ratio

	leads
	kept []timeline
}

// seatResults is a seat's finished games.
type seatResults struct {
	wins, draws  int
	share, score stats.Ratio
}

func newObservations(start game.State, seed uint64) *observations {
	return &observations{
		fingerprints: map[uint64]bool{},
		bySeat:       make([]seatResults, start.Players()),
		leads:        leads{judge: newJudge(start, seed)},
	}
}

func (o *observations) finished() int   { return o.games - o.unfinished }
func (o *observations) mostlyEnd() bool { return o.finished() >= o.unfinished }

// distinct is the share of the games that differ from all before them.
func (o *observations) distinct() float64 {
	return float64(len(o.fingerprints)) / float64(min(o.games, maxFingerprints))
}

// decisions is how many a game has on average.
func (o *observations) decisions() float64 { return float64(o.choices.Total()) / float64(o.games) }

func (o *observations) repeating() bool { return o.distinct() < 0.9 }

// worth is how much of an independent game each game counts as. A repeat says
// nothing new of a game without chance; with chance, it shows what is likely.
func (o *observations) worth() float64 {
	if o.hasChance {
		return 1
	}
	return o.distinct()
}

func (o *observations) seatShare(seat int) arena.Estimate {
	if seat >= len(o.bySeat) {
		return stats.Unknown
	}
	return o.bySeat[seat].share.Rate(o.worth())
}

func (o *observations) meanTurns() arena.Estimate { return stats.Positive(o.length.Mean(o.worth())) }

func (o *observations) medianTurns() arena.Estimate { return o.turns.Median(o.worth()) }

func (o *observations) branching() arena.Estimate {
	return stats.Positive(o.meanChoices.Mean(o.worth()))
}

// proportion is the share that so many of the games are of so many others.
func (o *observations) proportion(part, whole int) arena.Estimate {
	return stats.Wilson(float64(part)/float64(whole), o.worth()*float64(whole), stats.Z95)
}

// addRotation takes games that share their opening and dice, or a single game.
func (o *observations) addRotation(games []arena.Game[game.State, game.Move]) {
	var won, finished float64
	for _, played := range games {
		seat := slices.Index(played.Players, 0)
		t := newTimeline(played.Record)
		o.addPlay(t, played.Record, seat)
		if !t.end.Over() {
			o.unfinished++
			continue
		}
		shares := winShares(t.end.Result(), len(o.bySeat))
		won += shares[seat]
		finished++
		o.addResult(t, shares)
		if len(games) == 1 {
			o.addLeads(t, played.Index)
		}
	}
	o.challenger.Add(won, finished)
}

// addPlay takes the moves of a game in which player 0 had a seat.
func (o *observations) addPlay(t timeline, record *game.Record, seat int) {
	o.games++
	o.hasChance = o.hasChance || t.hasChance
	if o.games <= maxFingerprints {
		hash := fnv.New64a()
		_, _ = hash.Write([]byte{byte(seat)})
		for _, m := range record.All() {
			_, _ = io.WriteString(hash, m.String()+" ")
		}
		o.fingerprints[hash.Sum64()] = true
	}
	var total float64
	var sums, counts [phases]float64
	for i, choices := range t.choices {
		o.choices.Add(choices, 1)
		phase := i * phases / len(t.choices)
		total += float64(choices)
		sums[phase] += float64(choices)
		counts[phase]++
	}
	o.meanChoices.Add(total, float64(len(t.choices)))
	for phase := range phases {
		o.choicesByPhase[phase].Add(sums[phase], counts[phase])
	}
}

func (o *observations) addResult(t timeline, shares []float64) {
	o.turns.Add(len(t.turns), 1)
	o.length.Add(float64(len(t.turns)), 1)
	if len(shares) > 1 && slices.Min(shares) == slices.Max(shares) {
		o.undecided++
	}
	scores := t.end.Scores()
	for seat, share := range shares {
		results := &o.bySeat[seat]
		results.share.Add(share, 1)
		switch t.end.Result().Payoff(board.Seat(seat)) {
		case 1:
			results.wins++
		case 0:
			results.draws++
		}
		if scores != nil {
			results.score.Add(float64(scores[seat]), 1)
		}
	}
}

// winShares splits one win among the seats that did best. A seat alone has to earn it.
func winShares(result board.Result, seats int) []float64 {
	if seats == 1 {
		return []float64{(result.Payoff(0) + 1) / 2}
	}
	payoffs := make([]float64, seats)
	for seat := range payoffs {
		payoffs[seat] = result.Payoff(board.Seat(seat))
	}
	best := highest(payoffs)
	shares := make([]float64, seats)
	for _, seat := range best {
		shares[seat] = 1 / float64(len(best))
	}
	return shares
}

// highest returns the indexes of the greatest value.
func highest(values []float64) (indexes []int) {
	top := slices.Max(values)
	for i, value := range values {
		if value == top {
			indexes = append(indexes, i)
		}
	}
	return indexes
}
