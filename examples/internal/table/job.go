package table

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/accordion"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/quinto"
	"github.com/go-parlor/parlor/search"
)

// Task is a kind of slow work.
type Task string

// The tasks.
const (
	TaskMove  Task = "move"  // a bot's move or roll
	TaskHint  Task = "hint"  // a move to suggest
	TaskSolve Task = "solve" // whether a game of Accordion can still be won
)

// Job is slow work, complete in itself, to be run anywhere. Jobs can be compared with ==.
type Job struct {
	Task     Task   `json:"task"`
	Version  int    `json:"version"`
	Position string `json:"position"`
	Level    string `json:"level"`
	Seed     uint32 `json:"seed"`
}

// Answer is the outcome of a Job.
type Answer struct {
	Job    Job    `json:"job"`
	Move   string `json:"move,omitempty"`
	Piles  int    `json:"piles,omitempty"`  // the fewest that a solve ended with
	Proved bool   `json:"proved,omitempty"` // whether no play ends with fewer
	Error  string `json:"error,omitempty"`
}

// solver gives up within seconds, and within the memory of a phone's browser.
var solver = accordion.Solver{Nodes: 10_000_000, Memory: 64 << 20}

// Run does the work, which is bounded and repeatable. It serves many goroutines.
func (j Job) Run(ctx context.Context) Answer {
	a := Answer{Job: j}
	if err := a.work(ctx); err != nil {
		a.Error = err.Error()
	}
	return a
}

func (a *Answer) work(ctx context.Context) error {
	s, err := parlor.Parse(a.Job.Position)
	if err != nil {
		return err
	}
	// In the open game a hint comes from the solver, so that it keeps a win in reach.
	patience, solvable := game.As[accordion.State](s)
	if solvable && (a.Job.Task == TaskSolve || a.Job.Task == TaskHint && patience.Config().Open) {
		return a.solve(ctx, patience)
	}
	// In Quinto it is the move that the score history will call the best.
	if tiles, ok := game.As[quinto.State](s); ok && a.Job.Task == TaskHint {
		best, _ := tiles.Best()
		a.Move = best.String()
		return nil
	}
	if s.Turn() == board.Chance {
		a.Move = Roll
		return nil
	}
	bot, err := botOf(s.Game(), a.Job.Level)
	if err != nil {
		return err
	}
	m, err := bot.Choose(ctx, s, rand.New(rand.NewPCG(uint64(a.Job.Seed), 0)))
	if err == nil {
		a.Move = m.String()
	}
	return err
}

func (a *Answer) solve(ctx context.Context, s accordion.State) error {
	solution, err := solver.Solve(ctx, s)
	if err != nil && !errors.Is(err, search.ErrLimit) {
		return err
	}
	a.Piles, a.Proved = solution.Piles, err == nil
	if len(solution.Moves) > 0 {
		a.Move = solution.Moves[0].String()
	}
	return nil
}

// bots keeps one of each, since a bot may remember a board that it has solved.
var bots sync.Map

func botOf(g *game.Game, name string) (game.Player, error) {
	level, err := search.ParseLevel(name)
	if err != nil {
		return nil, err
	}
	key := fmt.Sprint(g.Name(), level)
	if bot, ok := bots.Load(key); ok {
		return bot.(game.Player), nil
	}
	made, ok := g.Bot(level)
	if !ok {
		return nil, fmt.Errorf("%s has no bot", g.Name())
	}
	bot, _ := bots.LoadOrStore(key, made)
	return bot.(game.Player), nil
}
