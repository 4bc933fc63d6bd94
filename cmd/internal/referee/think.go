package referee

import (
	"cmp"
	"context"
	"fmt"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/search"
)

// solveNodes bounds a proof unless the request does, so that a reply comes within a minute or so.
const solveNodes = 50_000_000

// line is one of the best moves in the reply to analyze.
type line struct {
	Move  string   `json:"move"`
	Value float64  `json:"value"`
	Exact bool     `json:"exact"`
	Then  []string `json:"then"`
}

func (c call) bot(ctx context.Context) (reply, error) {
	player, view, err := c.thinker(c.Player)
	if err != nil {
		return reply{}, err
	}
	m, err := player.Choose(ctx, view, c.rng())
	if err != nil {
		return reply{}, err
	}
	return reply{Move: m.String()}, nil
}

// thinker returns a player, and the position as the seat to move sees it.
func (c call) thinker(name string) (player game.Player, view game.State, err error) {
	if player, err = c.state.Game().Player(name); err != nil {
		return nil, view, err
	}
	if c.state.Turn() < 0 {
		return nil, view, search.ErrNoChoice
	}
	return player, c.state.View(c.state.Turn()), nil
}

func (c call) analyze(ctx context.Context) (reply, error) {
	player, view, err := c.thinker(cmp.Or(c.Player, search.Expert.String()))
	if err != nil {
		return reply{}, err
	}
	request := search.Request[game.State, game.Move]{
		State:  view,
		Lines:  c.Lines,
		Limits: search.Limits{Nodes: c.Nodes},
		Rand:   c.rng(),
	}
	if c.Depth != nil {
		request.Limits.Depth = *c.Depth
	}
	analysis, err := search.Best(ctx, player, request)
	if err != nil {
		return reply{}, err
	}
	r := reply{Depth: &analysis.Depth, Nodes: &analysis.Nodes}
	for _, l := range analysis.Lines {
		r.Lines = append(r.Lines, line{Move: l.Move.String(), Value: l.Value, Exact: l.Exact, Then: texts(l.Then)})
	}
	return r, nil
}

func (c call) solve(ctx context.Context) (reply, error) {
	if c.Nodes < 0 {
		return reply{}, fmt.Errorf("%w nodes: it is %d, and may not be negative", board.ErrInvalid, c.Nodes)
	}
	solution, err := c.state.Solve(ctx, game.Bounds{Nodes: cmp.Or(c.Nodes, solveNodes)})
	if err != nil {
		return reply{}, err
	}
	r := reply{Chances: solution.Chances, Unit: solution.Unit, Moves: texts(solution.Line), Summary: solution.Summary}
	if solution.Result.Over() {
		r.Result = solution.Result.String()
	}
	if solution.Unit != "" {
		r.Measure = &solution.Measure
	}
	return r, nil
}
