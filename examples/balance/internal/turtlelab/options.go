// Package turtlelab asks the questions that only a Turtle Burglars board has: what
// a lost turn costs, how many laps a win takes, and what its numbers should be.
package turtlelab

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/go-parlor/parlor/examples/balance/internal/report"
	"github.com/go-parlor/parlor/turtle"
)

// The defaults of [Options].
const (
	DefaultGames    = 10_000
	DefaultMaxMoves = 10_000
)

// Options describe the study of a board. Each but the first two is the flag of its name.
type Options struct {
	Name     string // of the board
	Board    *turtle.Board
	Players  int
	Policy   string
	Games    int // 0 means DefaultGames
	MaxMoves int // 0 means DefaultMaxMoves
	Turns    int
	Workers  int
	Seed     uint64
	Exact    bool
	Sweeps   []string
}

// Plan is a study that has been checked, and can be run.
type Plan struct {
	Options
	sweeps []knobSweep
}

// New checks the options, and reads the sweeps.
func New(o Options) (*Plan, error) {
	o.Games = cmp.Or(o.Games, DefaultGames)
	o.MaxMoves = cmp.Or(o.MaxMoves, DefaultMaxMoves)
	if _, err := NewPolicy(o.Policy); err != nil {
		return nil, err
	}
	if _, err := o.start(o.Board); err != nil {
		return nil, err
	}
	p := &Plan{Options: o}
	if err := p.parseSweeps(o.Sweeps); err != nil {
		return nil, err
	}
	return p, nil
}

// Run plays and solves the boards. If stderr is a terminal, it shows the progress.
func (p *Plan) Run(ctx context.Context, stderr io.Writer) (report.Report, error) {
	s, err := conduct(ctx, *p, stderr)
	if err != nil {
		return report.Report{}, err
	}
	return s.report(), nil
}

// IsKnob reports whether a sweep names a number of the board.
func (o *Options) IsKnob(spec string) bool {
	name, _ := splitKnob(spec)
	return slices.ContainsFunc(knobs(o.Board, o.Players), func(k knob) bool { return k.name == name })
}

func (p *Plan) parseSweeps(specs []string) error {
	for _, spec := range specs {
		s, err := parseSweep(spec, p.Board, p.Players)
		if err != nil {
			return fmt.Errorf("-sweep %.100s: %w", spec, err)
		}
		if slices.ContainsFunc(p.sweeps, func(earlier knobSweep) bool { return earlier.name == s.name }) {
			return fmt.Errorf("%s is swept twice", s.name)
		}
		p.sweeps = append(p.sweeps, s)
	}
	return nil
}

func (o *Options) start(b *turtle.Board) (turtle.State, error) {
	return turtle.New(turtle.Config{Players: o.Players, Board: b})
}

// solves reports whether the study has exact figures.
func (o *Options) solves() bool { return o.Exact && o.Players == 2 }

// fairShare is what each seat would win in a fair game.
func (o *Options) fairShare() float64 { return 1 / float64(o.Players) }
