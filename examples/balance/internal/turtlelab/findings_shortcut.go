package turtlelab

import (
	"fmt"
	"math"

	"github.com/go-parlor/parlor/examples/balance/internal/report"
	"github.com/go-parlor/parlor/examples/balance/internal/stats"
	"github.com/go-parlor/parlor/turtle"
)

// evenEnough is how far from a fair share, as a part of it, a choice is still even.
const evenEnough = 0.2

// lean is how far always taking the shortcut is from an even choice, as a part
// of a fair share. It is NaN if no game ended.
func (s *study) lean(dare *stats.Histogram) float64 { return dare.Share(0).Value/s.fairShare() - 1 }

// evenest returns the trial in which the shortcut is the most even choice: the
// board's own, unless another is clearly more so.
func (s *study) evenest(c curve) (best trial, ok bool) {
	best, ok = c.least(func(t trial) float64 { return math.Abs(s.lean(t.dare)) })
	if now := c.get(s.Board); ok && now >= 0 {
		found := best.dare.Share(0)
		if math.Abs(s.lean(s.main.dare))-math.Abs(s.lean(best.dare)) < (found.High-found.Low)/2/s.fairShare() {
			best = s.main
			best.value = now
		}
	}
	return best, ok
}

// daring tells how always taking the shortcut fares in a trial, and as the board stands.
func (s *study) daring(c curve, best trial, at string) string {
	story := fmt.Sprintf("Always taking it wins %s "+at, report.Percent(best.dare.Share(0).Value), best.value)
	if now := c.get(s.Board); now != best.value && now >= 0 && stats.Known(s.main.dare.Share(0)) {
		story += fmt.Sprintf(" and %s "+at+", as now", report.Percent(s.main.dare.Share(0).Value), now)
	}
	return story + fmt.Sprintf(", where %s is fair.", report.Percent(s.fairShare()))
}

func (s *study) costAdvice(c curve) (verdict, answer string) {
	// A price that is seldom met also gives a fair share, by leaving no choice.
	// So look only up to where the shortcut pays worst.
	if worst, ok := c.least(func(t trial) float64 { return s.lean(t.dare) }); ok {
		for c.trials[len(c.trials)-1].value > worst.value {
			c.trials = c.trials[:len(c.trials)-1]
		}
	}
	best, ok := s.evenest(c)
	switch {
	case !ok:
		return noVerdict, noGames
	case math.Abs(s.lean(best.dare)) > evenEnough:
		verdict = "No cost tried makes it an even choice."
	case best.value == s.Board.ShortcutCost:
		verdict = fmt.Sprintf("Keep it at %d.", best.value)
	default:
		verdict = fmt.Sprintf("Charge %d.", best.value)
	}
	answer = s.daring(c, best, "at a cost of %d")
	if stats.Known(s.main.exact.shortcuts) {
		answer += fmt.Sprintf(" As it stands, best play takes it %.2f times a game.", s.main.exact.shortcuts.Value)
	}
	return report.Sentences(s.priceTag(), verdict), answer
}

func (s *study) bypassAdvice(c curve) (verdict, answer string) {
	best, ok := s.evenest(c)
	switch {
	case !ok:
		return noVerdict, noGames
	case math.Abs(s.lean(best.dare)) > evenEnough:
		verdict = fmt.Sprintf("At a cost of %d, no length makes it an even choice.", s.Board.ShortcutCost)
		return verdict, report.Sentences(s.daring(c, best, "with %d bypassed"), s.gridAdvice())
	case best.value == bypassed(s.Board):
		verdict = fmt.Sprintf("Keep it at %d.", best.value)
	default:
		verdict = fmt.Sprintf("%d, if the cost stays at %d.", best.value, s.Board.ShortcutCost)
	}
	return verdict, s.daring(c, best, "with %d bypassed")
}

func (s *study) priceTag() string {
	switch lean := s.lean(s.main.dare); {
	case lean < -evenEnough:
		return fmt.Sprintf("At %d it is a trap.", s.Board.ShortcutCost)
	case lean > evenEnough:
		return fmt.Sprintf("At %d it is a bargain.", s.Board.ShortcutCost)
	}
	return ""
}

// gridAdvice names the even choice that is nearest to the board's, first in cost.
// A cost counts only while raising it still hurts, as in costAdvice.
func (s *study) gridAdvice() (advice string) {
	nearest := math.MaxInt
	for j, bypass := range s.grid.bypasses {
		for i, cost := range s.grid.costs {
			lean := s.lean(s.grid.cells[i][j])
			distance := turtle.MaxTiles*abs(cost-s.Board.ShortcutCost) + abs(bypass-bypassed(s.Board))
			if math.Abs(lean) <= evenEnough/2 && bypass > 0 && distance < nearest {
				nearest = distance
				advice = fmt.Sprintf("Changing both, the nearest even choice is a cost of %d with %d bypassed.",
					cost, bypass)
			}
			if lean < -evenEnough {
				break
			}
		}
	}
	return advice
}

func abs(n int) int { return max(n, -n) }
