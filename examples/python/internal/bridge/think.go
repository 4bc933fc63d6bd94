package bridge

import (
	"context"

	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/search"
)

type thinkTask struct {
	Position       string
	Players        [1]playerSpec
	Seed           uint64
	Limits         search.Limits
	Lines, Threads int
}

func (t thinkTask) prepare(j *job) (game.State, player, error) {
	s, err := stateAt(t.Position)
	if err != nil {
		return s, nil, err
	}
	p, err := j.player(s, 0, t.Players[0])
	return s, p, err
}

func choose(ctx context.Context, j *job, t thinkTask) (value[string], error) {
	s, p, err := t.prepare(j)
	if err != nil {
		return value[string]{}, err
	}
	m, err := p.Choose(ctx, s, seeded(t.Seed))
	if err != nil {
		return value[string]{}, err
	}
	return valueOf(m.String())
}

type analysis struct {
	Lines []line `json:"lines"`
	Depth int    `json:"depth"`
	Nodes int    `json:"nodes"`
}

type line struct {
	Move   string   `json:"move"`
	Value  float64  `json:"value"`
	Exact  bool     `json:"exact"`
	Visits int      `json:"visits"`
	Then   []string `json:"then"`
}

func analyze(ctx context.Context, j *job, t thinkTask) (analysis, error) {
	s, p, err := t.prepare(j)
	if err != nil {
		return analysis{}, err
	}
	best, err := search.Best(ctx, p, search.Request[game.State, game.Move]{
		State: s, Limits: t.Limits, Lines: t.Lines, Threads: t.Threads, Rand: seeded(t.Seed),
	})
	a := analysis{Depth: best.Depth, Nodes: best.Nodes}
	for _, l := range best.Lines {
		a.Lines = append(a.Lines, line{
			Move: l.Move.String(), Value: l.Value, Exact: l.Exact, Visits: l.Visits, Then: texts(l.Then),
		})
	}
	return a, err
}

type solveTask struct {
	Position string
	Nodes    int
}

type solution struct {
	Result  *result   `json:"result,omitzero"`
	Chances []float64 `json:"chances,omitzero"`
	Measure int       `json:"measure"`
	Unit    string    `json:"unit"`
	Line    []string  `json:"line"`
	Summary string    `json:"summary"`
}

func solve(ctx context.Context, _ *job, t solveTask) (solution, error) {
	s, err := stateAt(t.Position)
	if err != nil {
		return solution{}, err
	}
	proof, err := s.Solve(ctx, game.Bounds{Nodes: t.Nodes})
	return solution{
		Result: resultOf(proof.Result, s.Players()), Chances: proof.Chances,
		Measure: proof.Measure, Unit: proof.Unit, Line: texts(proof.Line), Summary: proof.Summary,
	}, err
}
