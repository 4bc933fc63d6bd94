package arena

import (
	"cmp"
	"slices"

	"github.com/go-parlor/parlor/board"
)

// Pairs counts every two finished games of one rotation, by whether each was
// lost, drawn or won. They share an opening and dice, so they are not independent.
type Pairs struct {
	LL int `json:"ll"`
	LD int `json:"ld"`
	LW int `json:"lw"`
	DD int `json:"dd"`
	DW int `json:"dw"`
	WW int `json:"ww"`
}

// Pentanomial counts the pairs of games in which a player scored 0, ½, 1, 1½ and
// 2 points. It is what fastchess prints as Ptnml(0-2).
type Pentanomial [5]int

// Pentanomial returns the pairs by their points.
func (p Pairs) Pentanomial() Pentanomial { return Pentanomial{p.LL, p.LD, p.LW + p.DD, p.DW, p.WW} }

// Elo is [Standing.Elo], for a player that has played these pairs.
func (p Pentanomial) Elo() Estimate {
	return Standing{
		Tally:   Tally{Losses: 2*p[0] + p[1], Draws: p[1] + 2*p[2] + p[3], Wins: p[3] + 2*p[4]},
		Details: Details{Pairs: Pairs{LL: p[0], LD: p[1], DD: p[2], DW: p[3], WW: p[4]}},
	}.Elo()
}

func (p Pairs) total() float64 {
	return float64(p.LL) + float64(p.LD) + float64(p.LW) + float64(p.DD) + float64(p.DW) + float64(p.WW)
}

// count adds a pair, given its payoffs.
func (p *Pairs) count(a, b float64) {
	switch low, high := min(a, b), max(a, b); {
	case high < 0:
		p.LL++
	case low > 0:
		p.WW++
	case low < 0 && high > 0:
		p.LW++
	case low < 0:
		p.LD++
	case high > 0:
		p.DW++
	default:
		p.DD++
	}
}

func (p *Pairs) add(q Pairs) bool {
	return add(&p.LL, q.LL) && add(&p.LD, q.LD) && add(&p.LW, q.LW) && add(&p.DD, q.DD) && add(&p.DW, q.DW) && add(&p.WW, q.WW)
}

// Pending is a game whose rotation a report holds only a part of.
type Pending struct {
	Seed   uint64       `json:"seed"`
	Index  int          `json:"index"`
	Result board.Result `json:"result"`
	Scores []int        `json:"scores,omitempty"`
}

func (g Pending) compare(h Pending) int {
	return cmp.Or(cmp.Compare(g.Seed, h.Seed), cmp.Compare(g.Index, h.Index))
}

// shares reports whether two games are of one rotation, of the given length.
func (g Pending) shares(h Pending, length int) bool {
	return g.Seed == h.Seed && g.Index/length == h.Index/length
}

// standing returns the best payoff and the total score of a player's seats.
func (g Pending) standing(seating []int, player int) (payoff float64, score int64, seats int) {
	payoff = -1
	for seat, sitter := range seating {
		if sitter != player {
			continue
		}
		payoff = max(payoff, g.Result.Payoff(board.Seat(seat)))
		seats++
		if g.Scores != nil {
			score += int64(g.Scores[seat])
		}
	}
	return payoff, score, seats
}

// pair counts two games of one rotation.
func (r *Report) pair(g, h Pending, seatings [][]int) {
	if !g.Result.Over() || !h.Result.Over() {
		return
	}
	for player := range r.Players {
		payoffG, scoreG, _ := g.standing(seatings[g.Index%len(seatings)], player)
		payoffH, scoreH, _ := h.standing(seatings[h.Index%len(seatings)], player)
		r.Players[player].Pairs.count(payoffG, payoffH)
		r.Players[player].Points.pair(scoreG, scoreH)
	}
	for seat := range r.Seats {
		r.Seats[seat].Pairs.count(g.Result.Payoff(board.Seat(seat)), h.Result.Payoff(board.Seat(seat)))
		if g.Scores != nil && h.Scores != nil {
			r.Seats[seat].Points.pair(int64(g.Scores[seat]), int64(h.Scores[seat]))
		}
	}
}

func (p *Points) pair(a, b int64) {
	p.PairSum += a + b
	p.PairProducts += a * b
}

// pend pairs a new game with the others of its rotation, and keeps it for those to come.
func (r *Report) pend(g Pending, seatings [][]int) {
	inRotation := func(h Pending) bool { return g.shares(h, len(seatings)) }
	played := 1
	for _, h := range r.Pending {
		if inRotation(h) {
			r.pair(g, h, seatings)
			played++
		}
	}
	if played == len(seatings) {
		r.Pending = slices.DeleteFunc(r.Pending, inRotation)
	} else {
		r.Pending = append(r.Pending, g)
	}
}

// pairAcross pairs the games that different reports have pending, and keeps
// those whose rotations are still not whole.
func (r *Report) pairAcross(reports []Report) {
	type sourced struct {
		Pending
		report int
	}
	var games []sourced
	for i, report := range reports {
		for _, g := range report.Pending {
			g.Scores = slices.Clone(g.Scores)
			games = append(games, sourced{Pending: g, report: i})
		}
	}
	if len(games) == 0 {
		return
	}
	slices.SortStableFunc(games, func(g, h sourced) int { return g.compare(h.Pending) })
	games = slices.CompactFunc(games, func(g, h sourced) bool { return g.compare(h.Pending) == 0 })
	seatings := rotation(len(r.ByPlayer), len(r.BySeat), false)
	for len(games) > 0 {
		played := 1
		for played < len(games) && games[0].shares(games[played].Pending, len(seatings)) {
			played++
		}
		for i, g := range games[:played] {
			for _, h := range games[:i] {
				if g.report != h.report {
					r.pair(g.Pending, h.Pending, seatings)
				}
			}
			if played < len(seatings) {
				r.Pending = append(r.Pending, g.Pending)
			}
		}
		games = games[played:]
	}
}
