package ui

import (
	"context"
	"errors"
	"iter"
	"math/rand/v2"
	"runtime"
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

	// These have many answers.
	TaskAnalyse Task = "analyse" // the best lines, as they deepen
	TaskReview  Task = "review"  // a verdict on each move of a game
)

// Job is slow work, complete in itself, to be run anywhere. Unlike a
// [session.Job] it travels as JSON, and can be compared with ==.
type Job struct {
	Task    Task   `json:"task"`
	Version int    `json:"version"`
	Source  Source `json:"source"`
	Player  string `json:"player"` // a name for [game.Game.Player]
	Seed    uint32 `json:"seed"`
	// Clock is the mover's, in a timed game.
	Clock search.Clock `json:"clock,omitzero"`
}

// Answer is the outcome of a Job.
type Answer struct {
	Job     Job    `json:"job"`
	Move    string `json:"move,omitempty"`
	Measure int    `json:"measure,omitempty"` // of the best line that a solve found, as in [game.Solution]
	Proved  bool   `json:"proved,omitempty"`  // whether none is better
	Error   string `json:"error,omitempty"`

	Lines   []Line   `json:"lines,omitempty"`
	Depth   int      `json:"depth,omitempty"`
	Verdict *Verdict `json:"verdict,omitempty"`
	More    bool     `json:"more,omitempty"` // whether another answer follows
}

func failed(err error) Answer { return Answer{Error: err.Error()} }

func (a Answer) err() error {
	if a.Error == "" {
		return nil
	}
	return errors.New(a.Error)
}

// Answers does the work, for one of some games, and yields at least one answer.
// It is bounded, and a done ctx gets the best move so far. It serves many goroutines.
func (j Job) Answers(ctx context.Context, games game.Set) iter.Seq[Answer] {
	return func(yield func(Answer) bool) {
		reply := func(a Answer) bool {
			a.Job = j
			return yield(a)
		}
		if err := j.work(ctx, games, reply); err != nil {
			reply(failed(err))
		}
	}
}

// Run returns the last of the Answers.
func (j Job) Run(ctx context.Context, games game.Set) (last Answer) {
	for a := range j.Answers(ctx, games) {
		last = a
	}
	return last
}

// work returns what keeps it from starting.
func (j Job) work(ctx context.Context, games game.Set, yield func(Answer) bool) error {
	variant, err := games.Find(j.Source.Game)
	if err != nil {
		return err
	}
	player, err := playerOf(variant.Game, j.Player)
	if err != nil {
		return err
	}
	if j.Task == TaskReview {
		played, err := j.Source.load(variant.Game)
		if err == nil {
			judge(ctx, player, played.Record(), yield)
		}
		return err
	}
	request, err := j.Source.request(variant.Game)
	switch {
	case err != nil:
	case j.Task == TaskAnalyse:
		analyse(ctx, player, request, yield)
	default:
		yield(j.choose(ctx, player, request))
	}
	return err
}

// choose answers the tasks that end in a move.
func (j Job) choose(ctx context.Context, player game.Player, request search.Request[game.State, game.Move]) Answer {
	s := request.State
	switch screen := screenOf(s.Game()); {
	case j.Task == TaskSolve && screen.solve != nil:
		return screen.solve(ctx, s)
	case s.Turn() == board.Chance:
		return Answer{Move: session.Roll}
	case j.Task == TaskHint && screen.hint != nil:
		if a, ok := screen.hint(ctx, s); ok {
			return a
		}
	}
	request.Clock, request.Rand = j.Clock, rand.New(rand.NewPCG(uint64(j.Seed), 0))
	analysis, err := search.Best(ctx, player, request)
	if err != nil {
		return failed(err)
	}
	return Answer{Move: analysis.Lines[0].Move.String()}
}

type playerKey struct {
	game *game.Game
	name string
}

// players keeps one of each, since a bot may remember a board that it has solved.
var players sync.Map

// newPlayer is [game.Game.Player], but in a browser, where every engine for every
// game would make the module a fifth larger. There the hard bot stands in for an engine.
func newPlayer(g *game.Game, name string) (game.Player, error) {
	if runtime.GOOS != "js" {
		return g.Player(name)
	}
	level, err := search.ParseLevel(name)
	if err != nil {
		level = search.Hard
	}
	return g.Bot(level), g.CheckPlayer(name)
}

func playerOf(g *game.Game, name string) (game.Player, error) {
	key := playerKey{game: g, name: name}
	if kept, ok := players.Load(key); ok {
		return kept.(game.Player), nil
	}
	made, err := newPlayer(g, name)
	if err != nil {
		return nil, err
	}
	kept, _ := players.LoadOrStore(key, made)
	return kept.(game.Player), nil
}
