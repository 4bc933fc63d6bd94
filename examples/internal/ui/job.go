package ui

import (
	"context"
	"errors"
	"math/rand/v2"
	"sync"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/game/session"
	"github.com/go-parlor/parlor/search"
)

// Task is a kind of slow work.
type Task string

// The tasks.
const (
	TaskMove  Task = "move"  // a bot's move or roll
	TaskHint  Task = "hint"  // a move to suggest
	TaskSolve Task = "solve" // what best play makes of the position
)

// Job is slow work, complete in itself, to be run anywhere. Unlike a
// [session.Job] it travels as JSON, and can be compared with ==.
type Job struct {
	Task    Task   `json:"task"`
	Version int    `json:"version"`
	Source  Source `json:"source"`
	Player  string `json:"player"` // a name for [game.Game.Player]
	Seed    uint32 `json:"seed"`
}

// Answer is the outcome of a Job.
type Answer struct {
	Job     Job    `json:"job"`
	Move    string `json:"move,omitempty"`
	Measure int    `json:"measure,omitempty"` // of the best line that a solve found, as in [game.Solution]
	Proved  bool   `json:"proved,omitempty"`  // whether none is better
	Error   string `json:"error,omitempty"`
}

// Run does the work, for one of some games. It is bounded and repeatable, and a
// done ctx gets the best move so far. It serves many goroutines.
func (j Job) Run(ctx context.Context, games game.Set) Answer {
	a := j.work(ctx, games)
	a.Job = j
	return a
}

func failed(err error) Answer { return Answer{Error: err.Error()} }

func (j Job) work(ctx context.Context, games game.Set) Answer {
	request, err := j.Source.request(games)
	if err != nil {
		return failed(err)
	}
	s := request.State
	switch hint := screenOf(s.Game()).hint; {
	case j.Task == TaskSolve:
		return solve(ctx, s)
	case s.Turn() == board.Chance:
		return Answer{Move: session.Roll}
	case j.Task == TaskHint && hint != nil:
		if a, ok := hint(ctx, s); ok {
			return a
		}
	}
	player, err := playerOf(s.Game(), j.Player)
	if err != nil {
		return failed(err)
	}
	request.Rand = rand.New(rand.NewPCG(uint64(j.Seed), 0))
	analysis, err := search.Best(ctx, player, request)
	if err != nil {
		return failed(err)
	}
	return Answer{Move: analysis.Lines[0].Move.String()}
}

func solve(ctx context.Context, s game.State) Answer {
	// It gives up within seconds, and within the memory of a phone's browser.
	solution, err := s.Solve(ctx, game.Bounds{Nodes: 10_000_000, Memory: 64 << 20})
	if err != nil && !errors.Is(err, search.ErrLimit) {
		return failed(err)
	}
	a := Answer{Measure: solution.Measure, Proved: err == nil}
	if len(solution.Line) > 0 {
		a.Move = solution.Line[0].String()
	}
	return a
}

type playerKey struct {
	game *game.Game
	name string
}

// players keeps one of each, since a bot may remember a board that it has solved.
var players sync.Map

func playerOf(g *game.Game, name string) (game.Player, error) {
	key := playerKey{game: g, name: name}
	if kept, ok := players.Load(key); ok {
		return kept.(game.Player), nil
	}
	made, err := g.Player(name)
	if err != nil {
		return nil, err
	}
	kept, _ := players.LoadOrStore(key, made)
	return kept.(game.Player), nil
}
