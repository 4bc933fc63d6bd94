package search_test

import (
	"math"
	"slices"

	"github.com/go-parlor/parlor/board"
)

// The searches as the textbooks give them: no pruning, no table, no ordering.

func slowEstimate[S any](s S, seat board.Seat) float64 {
	if e, ok := any(s).(board.Evaluator); ok {
		return e.Evaluate(seat)
	}
	return 0
}

// slowEnding is the score of a win, less its moves, so that it outranks any estimate.
const slowEnding = 1000

// slowMinimax scores s, which is ply moves from the root, for the seat me.
func slowMinimax[S board.State[S, M], M comparable](s S, me board.Seat, ply, depth int) float64 {
	switch {
	case s.Turn() == board.Nobody:
		return s.Result().Payoff(me) * float64(slowEnding-ply)
	case s.Turn() == board.Chance, ply == depth:
		return slowEstimate(s, me)
	}
	var scores []float64
	for _, m := range s.AppendMoves(nil) {
		scores = append(scores, slowMinimax(s.Next(m), me, ply+1, depth))
	}
	if s.Turn() == me {
		return slices.Max(scores)
	}
	return slices.Min(scores)
}

// span is the least and the most that a value can be. They differ when a seat
// has equally good moves that are not equally good for the others.
type span struct{ low, high float64 }

const tolerance = 1e-9

func (s span) holds(value float64) bool { return s.low-tolerance <= value && value <= s.high+tolerance }

// slowExpectimax returns what each seat can expect of s, however ties are broken.
func slowExpectimax[S board.State[S, M], M comparable](s S, depth int) []span {
	values, turn := make([]span, s.Players()), s.Turn()
	if turn == board.Nobody || depth == 0 {
		for seat := range values {
			value := s.Result().Payoff(board.Seat(seat))
			if turn != board.Nobody {
				value = slowEstimate(s, board.Seat(seat))
			}
			values[seat] = span{value, value}
		}
		return values
	}
	var (
		outcomes [][]span
		weights  []float64
		total    float64
	)
	for _, m := range s.AppendMoves(nil) {
		weight := 1.0
		if w, ok := any(s).(board.Weighter[M]); ok && turn == board.Chance {
			weight = float64(w.Weight(m))
		}
		outcomes, weights, total = append(outcomes, slowExpectimax(s.Next(m), depth-1)), append(weights, weight), total+weight
	}
	if turn == board.Chance {
		for i, outcome := range outcomes {
			for seat := range values {
				values[seat].low += outcome[seat].low * weights[i] / total
				values[seat].high += outcome[seat].high * weights[i] / total
			}
		}
		return values
	}
	assured := math.Inf(-1)
	for _, outcome := range outcomes {
		assured = max(assured, outcome[turn].low)
	}
	for seat := range values {
		values[seat] = span{math.Inf(1), math.Inf(-1)}
		for _, outcome := range outcomes {
			if outcome[turn].high >= assured-tolerance {
				values[seat] = span{min(values[seat].low, outcome[seat].low), max(values[seat].high, outcome[seat].high)}
			}
		}
	}
	return values
}

// slowCheapest returns the cost of the cheapest path by relaxing every edge
// until nothing changes (Bellman and Ford).
func slowCheapest(edges map[[2]int]bool, from int, goals []int, cost func(u, v int) int) (total int, ok bool) {
	totals := map[int]int{from: 0}
	for changed := true; changed; {
		changed = false
		for edge := range edges {
			before, reached := totals[edge[0]]
			if old, known := totals[edge[1]]; reached && (!known || before+cost(edge[0], edge[1]) < old) {
				totals[edge[1]], changed = before+cost(edge[0], edge[1]), true
			}
		}
	}
	for _, goal := range goals {
		if t, reached := totals[goal]; reached && (!ok || t < total) {
			total, ok = t, true
		}
	}
	return total, ok
}
