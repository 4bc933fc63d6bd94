package solver

// score is the value of a position for the seat to move: positive for a win,
// higher if it is sooner; negative for a loss, higher if it is later; and 0
// for endless play. It depends on the position alone, never on the way there.
type score int16

const (
	draw score = 0
	// decided is the score of a win in no plies.
	decided score = 30000
)

func winIn(plies int) score  { return decided - score(plies) }
func lossIn(plies int) score { return score(plies) - decided }

// survives returns the least score that does not lose within so many plies.
func survives(plies int) score { return lossIn(plies) + 1 }

func (s score) sign() score { return max(-1, min(s, 1)) }

// plies returns how far off the end is, or 0 for a draw.
func (s score) plies() int { return int(s.sign() * (s.sign()*decided - s)) }

// before returns the score of a move, given that of the position it leads to.
func (s score) before() score { return s.sign() - s }

// after is the inverse of before.
func (s score) after() score { return -s - s.sign() }

// reply returns the target that the opponent must miss after a move, for the
// move to reach this target.
func (s score) reply() score { return s.after() + 1 }

// interval is what has been proved of a score.
type interval struct{ low, high score }

var anything = interval{-decided, decided}

func (a interval) and(b interval) interval { return interval{max(a.low, b.low), min(a.high, b.high)} }

// settles returns a bound that shows which side of the target the score is on:
// a lower bound that reaches the target, or an upper bound that falls short.
func (a interval) settles(target score) (bound score, ok bool) {
	if a.low >= target {
		return a.low, true
	}
	return a.high, a.high < target
}
