package survey

import (
	"slices"

	"github.com/go-parlor/parlor/board"
)

// stages are the parts of a game after which its leader is noted.
var stages = [...]float64{0.1, 0.25, 0.5, 0.75, 0.9}

const halfTime = 2 // in stages

// fate is how the games went on from one stage.
type fate struct {
	led, lost int
	losers    int // the seats that lost those games, leaders or not
}

// leads is what became of those who were ahead.
type leads struct {
	judge judge
	// Which of the highest and the lowest standing leads is known only from the
	// results, since in some games a score is a penalty.
	high, low         [len(stages)]fate
	highWins, lowWins int

	// A seat alone has no rival, so it is compared with the other games at one turn.
	soloTurn int
	solos    []solo
}

// solo is a game for one, and how it stood at half time.
type solo struct {
	standing float64
	lost     bool
}

func (l *leads) lowScoreWins() bool { return l.lowWins > l.highWins }

func (l *leads) fates() [len(stages)]fate {
	if l.lowScoreWins() {
		return l.low
	}
	return l.high
}

// addLeads takes a finished game.
func (o *observations) addLeads(t timeline, index int) {
	if len(o.kept) < keptGames {
		o.kept = append(o.kept, t)
	} else if len(o.bySeat) == 1 {
		o.judgeKept()
		o.addSolo(t, index)
	}
	if len(o.bySeat) == 1 || len(t.turns) == 0 {
		return
	}
	result := t.end.Result()
	for i, part := range stages {
		standings := o.judge.standings(t.after(t.turnAt(part)), t.moves, index)
		o.high[i].add(standings, result)
		o.low[i].add(negated(standings), result)
	}
	if winner, ok := result.Winner(); ok && o.judge.basis == byScore {
		scores := t.end.Scores()
		if scores[winner] == slices.Max(scores) {
			o.highWins++
		}
		if scores[winner] == slices.Min(scores) {
			o.lowWins++
		}
	}
}

func (f *fate) add(standings []float64, result board.Result) {
	leaders := highest(standings)
	if len(leaders) != 1 {
		return
	}
	f.led++
	for seat := range standings {
		if result.Payoff(board.Seat(seat)) < 0 {
			f.losers++
		}
	}
	if result.Payoff(board.Seat(leaders[0])) < 0 {
		f.lost++
	}
}

func negated(values []float64) (opposite []float64) {
	for _, value := range values {
		opposite = append(opposite, -value)
	}
	return opposite
}

// judgeKept fixes half time in a game for one, from the first games, and judges
// them. Each game's own half would not do: a long game would look ahead for its
// length alone.
func (o *observations) judgeKept() {
	if len(o.bySeat) > 1 || len(o.solos) > 0 {
		return
	}
	o.soloTurn = o.turns.Quantile(0.5) / 2
	for i, t := range o.kept {
		o.addSolo(t, i)
	}
}

func (o *observations) addSolo(t timeline, index int) {
	if o.soloTurn < len(t.turns) {
		standing := o.judge.standings(t.after(o.soloTurn), t.moves, index)[0]
		o.solos = append(o.solos, solo{standing: standing, lost: t.end.Result().Payoff(0) < 0})
	}
}

// soloFates splits the games for one into those that stood above the mean and the rest.
func (l *leads) soloFates() (ahead, rest fate) {
	var sum float64
	for _, s := range l.solos {
		sum += s.standing - l.solos[0].standing // so that equal standings sum to exactly 0
	}
	for _, s := range l.solos {
		group := &rest
		if s.standing-l.solos[0].standing > sum/float64(len(l.solos)) {
			group = &ahead
		}
		group.led++
		if s.lost {
			group.lost++
		}
	}
	return ahead, rest
}

// leaderLoses is the fate of those ahead at half time.
func (o *observations) leaderLoses() fate {
	if len(o.bySeat) == 1 {
		ahead, _ := o.soloFates()
		return ahead
	}
	return o.fates()[halfTime]
}
