package turtlelab

import (
	"context"
	"io"
	"slices"

	"github.com/go-parlor/parlor/examples/balance/internal/stats"
	"github.com/go-parlor/parlor/turtle"
)

// The board itself gets more games than a step of a sweep, since seats differ
// by little, and a cell of the shortcut's grid gets fewer.
const (
	mainFactor  = 10
	gridDivisor = 4
)

// study is all that was measured.
type study struct {
	Plan
	main   trial
	curves []curve // the three questions about the board's numbers, then the user's own
	grid   grid
	starts []handicap // the board's own first
}

// trial is the measures of one board.
type trial struct {
	value int // of the knob
	*sample
	dare  *stats.Histogram // empty on a board with no shortcut
	exact *exact
}

type curve struct {
	knob
	trials []trial
}

// grid is the wins of daring the shortcut, for each cost and number of tiles bypassed.
type grid struct {
	costs, bypasses []int
	cells           [][]*stats.Histogram
}

func conduct(ctx context.Context, p Plan, stderr io.Writer) (*study, error) {
	l, s := newLab(p.Options, stderr), &study{Plan: p}
	s.main = l.try(p.Board, mainFactor*p.Games)
	if err := l.run(ctx, "Playing the board"); err != nil {
		return nil, err
	}
	if s.main.exact.tooLarge {
		l.Exact = false // its variants would most likely take as long to fail
	}
	for _, sw := range s.allSweeps() {
		c, err := l.trace(sw, s.main)
		if err != nil {
			return nil, err
		}
		s.curves = append(s.curves, c)
	}
	if !s.playable() {
		return s, l.run(ctx, "Sweeping")
	}
	err := s.layGrid(l)
	if err == nil {
		err = l.run(ctx, "Sweeping")
	}
	if err == nil {
		s.starts, err = l.findFairStart(ctx, s.main)
	}
	return s, err
}

// playable reports whether most games end, without which there is little to study.
func (s *study) playable() bool { return s.main.finished() >= s.main.unfinished }

// allSweeps lists the sweeps. One that the user asks for replaces ours of the same number.
func (s *study) allSweeps() []knobSweep {
	b := s.Board
	reach := max(4, b.TokensToWin/2)
	low, high := max(0, b.TokensToWin-reach), min(turtle.MaxTokens, b.TokensToWin+reach)
	if !s.playable() {
		low, high = 0, b.TokensToWin
	}
	plan := []knobSweep{{winKnob, around(b.TokensToWin, low, high, 13)}}
	if hasShortcut(b) && s.playable() {
		// Past the tokens that win, nobody has them to spend.
		dearest := max(4, min(b.ShortcutCost+b.ShortcutCost/2, b.TokensToWin))
		plan = append(plan,
			knobSweep{costKnob, around(b.ShortcutCost, 0, dearest, 9)},
			knobSweep{bypassKnob, around(bypassed(b), 0, len(longWay(b))-1, 12)})
	}
	for _, own := range s.sweeps {
		if i := slices.IndexFunc(plan, func(ours knobSweep) bool { return ours.name == own.name }); i >= 0 {
			plan[i] = own
		} else {
			plan = append(plan, own)
		}
	}
	return plan
}

func (l *lab) try(b *turtle.Board, games int) trial {
	t := trial{sample: l.observe(b, games), dare: new(stats.Histogram), exact: l.solve(b)}
	if hasShortcut(b) {
		t.dare = l.dare(b, games)
	}
	return t
}

// trace queues a sweep. At the board's own value it reuses the main trial.
func (l *lab) trace(s knobSweep, main trial) (curve, error) {
	c := curve{knob: s.knob}
	for _, value := range s.values {
		b, err := s.turned(l.Board, value)
		if err != nil {
			return c, err
		}
		t := main
		if value != s.get(l.Board) {
			t = l.try(b, l.Games)
		}
		t.value = value
		c.trials = append(c.trials, t)
	}
	return c, nil
}

func (s *study) curve(k knob) (c curve, ok bool) {
	if i := slices.IndexFunc(s.curves, func(c curve) bool { return c.name == k.name }); i >= 0 {
		return s.curves[i], true
	}
	return c, false
}

// values returns at most about a dozen of the curve's, evenly picked.
func (c curve) values() (values []int) {
	for i := 0; i < len(c.trials); i += 1 + len(c.trials)/14 {
		values = append(values, c.trials[i].value)
	}
	return values
}

func (s *study) gridGames() int { return max(1, s.Games/gridDivisor) }

func (s *study) layGrid(l *lab) error {
	costs, _ := s.curve(costKnob)
	bypasses, _ := s.curve(bypassKnob)
	s.grid = grid{costs: costs.values(), bypasses: bypasses.values()}
	for _, cost := range s.grid.costs {
		var row []*stats.Histogram
		for _, bypass := range s.grid.bypasses {
			b, err := bypassKnob.turned(s.Board, bypass)
			if err != nil {
				return err
			}
			b.ShortcutCost = cost
			row = append(row, l.dare(b, s.gridGames()))
		}
		s.grid.cells = append(s.grid.cells, row)
	}
	return nil
}
