package turtlelab

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/go-parlor/parlor/examples/balance/internal/stats"
	"github.com/go-parlor/parlor/turtle"
)

// handicap is a choice of starting tokens, and the wins by seat that follow.
type handicap struct {
	tokens []int
	wins   *stats.Histogram
	exact  *exact
}

// extremes returns the seats that win most and least.
func extremes(wins stats.Histogram, players int) (best, worst int) {
	for seat := range players {
		if wins.Share(seat).Value > wins.Share(best).Value {
			best = seat
		}
		if wins.Share(seat).Value < wins.Share(worst).Value {
			worst = seat
		}
	}
	return best, worst
}

// gap returns the best seat's share of the wins less the worst's.
func gap(wins stats.Histogram, players int) float64 {
	best, worst := extremes(wins, players)
	return wins.Share(best).Value - wins.Share(worst).Value
}

// noise returns the gap that luck alone exceeds about one time in twenty when
// the seats are equal: the studentized range of so many shares.
func noise(wins stats.Histogram, players int) float64 {
	return []float64{2: 2.77, 3: 3.31, 4: 3.63}[players] / math.Sqrt(float64(players)*float64(wins.Total()))
}

// gap is exact where it can be, and is 1 if no game ended.
func (h handicap) gap() float64 {
	switch {
	case h.exact != nil && stats.Known(h.exact.chances[0]):
		return math.Abs(h.exact.chances[0].Value - h.exact.chances[1].Value)
	case h.wins.Total() == 0:
		return 1
	}
	return gap(*h.wins, len(h.tokens))
}

func (l *lab) withStart(tokens []int) *turtle.Board {
	b := l.Board.Clone()
	copy(b.StartTokens, tokens)
	return b
}

// findFairStart returns the board's own starting tokens, equal ones, and the
// fairest that it finds, without repeats. They are measured on fresh dice, since
// the search favours whatever was lucky with its own.
func (l *lab) findFairStart(ctx context.Context, main trial) ([]handicap, error) {
	own := l.Board.StartTokens[:l.Players]
	found, err := l.climb(ctx, handicap{tokens: own, wins: &main.winners})
	if err != nil {
		return nil, err
	}
	starts := []handicap{{own, l.race(l.Board, mainFactor*l.Games, l.Seed+1), main.exact}}
	for _, tokens := range [][]int{slices.Repeat([]int{slices.Min(own)}, l.Players), found} {
		if !slices.ContainsFunc(starts, func(h handicap) bool { return slices.Equal(h.tokens, tokens) }) {
			b := l.withStart(tokens)
			starts = append(starts, handicap{tokens, l.race(b, mainFactor*l.Games, l.Seed+1), l.solve(b)})
		}
	}
	return starts, l.run(ctx, "Checking the fairest start")
}

// climb moves tokens from the seat that wins most to the seat that wins least,
// in ever smaller steps, for as long as that narrows the gap.
func (l *lab) climb(ctx context.Context, best handicap) ([]int, error) {
	const maxRounds = 24
	seen := map[string]bool{fmt.Sprint(best.tokens): true}
	step := max(1, l.Board.TokensToWin/16, (slices.Max(best.tokens)-slices.Min(best.tokens))/4)
	for round := 1; round <= maxRounds && step > 0; round++ {
		var tried []handicap
		for _, tokens := range best.neighbours(step) {
			if key := fmt.Sprint(tokens); !seen[key] {
				seen[key] = true
				tried = append(tried, handicap{
					tokens: tokens,
					wins:   l.race(l.withStart(tokens), mainFactor*l.Games, l.Seed),
				})
			}
		}
		if err := l.run(ctx, fmt.Sprint("Seeking a fair start, round ", round)); err != nil {
			return nil, err
		}
		if next := fairest(append([]handicap{best}, tried...)); next.wins != best.wins {
			best = next
		} else {
			step /= 2
		}
	}
	return best.tokens, nil
}

func (h handicap) neighbours(step int) (all [][]int) {
	best, worst := extremes(*h.wins, len(h.tokens))
	for _, change := range [][2]int{{0, step}, {step, 0}, {step, step}} {
		tokens := slices.Clone(h.tokens)
		tokens[best] = max(0, tokens[best]-change[0])
		tokens[worst] = min(turtle.MaxTokens, tokens[worst]+change[1])
		all = append(all, tokens)
	}
	// Lifting every seat that trails gets past a tie for last.
	tokens := slices.Clone(h.tokens)
	for seat := range tokens {
		if h.wins.Share(seat).Value < 1/float64(len(tokens)) {
			tokens[seat] = min(turtle.MaxTokens, tokens[seat]+step)
		}
	}
	return append(all, tokens)
}

// fairest returns the first with the least gap.
func fairest(all []handicap) handicap {
	best := all[0]
	for _, h := range all {
		if h.gap() < best.gap() {
			best = h
		}
	}
	return best
}
